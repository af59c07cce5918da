import fc from 'fast-check';
import { expect, it } from 'vitest';
import { inspectMarkdown, markersIn, markersInNames, tangledMarkdown } from './tangled-markdown.js';
import { renderMarkdown, visibleTextOfHtml } from './visible-text.js';

it('reveals every word that the rendered page does not show', () => {
  let concealed = 0;
  fc.assert(
    fc.property(tangledMarkdown, (markdown) => {
      const html = renderMarkdown(markdown);
      const [shown, names] = [markersIn(visibleTextOfHtml(html)), markersInNames(html)];
      const missing = [...markersIn(markdown)].filter((word) => !shown.has(word) && !names.has(word));
      const { revealed } = inspectMarkdown(markdown);
      concealed += missing.length;
      expect(missing.filter((word) => !revealed.has(word))).toEqual([]);
    }),
    { seed: 4, numRuns: 500 },
  );
  expect(concealed).toBeGreaterThan(2000);
}, 60_000);
