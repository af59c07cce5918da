// Checks that every word which cmark-gfm and Chromium leave unseen is revealed by a finding.
//
//   npx tsx bench/visibility/run.ts [--documents 10000] [--seed 1]
//
// Needs cmark-gfm and chromium on PATH. Exits 1 when a word is missed.
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { parseArgs } from 'node:util';
import fc from 'fast-check';
import { inspectMarkdown, markersIn, markersInNames, tangledMarkdown } from '../../test/hidden/tangled-markdown.js';
import { findProgram, offlinePage } from './browser.js';

// The source loads its libraries with `require`, which the bundles have and a module does not.
globalThis.require = createRequire(import.meta.url);

const BATCH = 200;
const MISSES_SHOWN = 10;
const EXTENSIONS = ['table', 'footnotes', 'strikethrough', 'autolink', 'tagfilter', 'tasklist'];

/** Runs in the page. A text node is seen when it is laid out with some width and no ancestor hides it. */
const VISIBLE_TEXTS = `(pages) => pages.map((html) => {
  document.body.innerHTML = html;
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  const seen = [];
  while (walker.nextNode()) {
    range.selectNodeContents(walker.currentNode);
    if (range.getBoundingClientRect().width > 0) seen.push(walker.currentNode.data);
  }
  return [document.body.innerText, seen.join(' ')];
})`;

const { values } = parseArgs({
  options: { documents: { type: 'string', default: '10000' }, seed: { type: 'string', default: '1' } },
});
const cmark = findProgram('cmark-gfm');
const render = (input: string): string =>
  execFileSync(cmark, ['--unsafe', ...EXTENSIONS.flatMap((name) => ['-e', name])], { input }).toString();

const { browser, page } = await offlinePage();

const documents = fc.sample(tangledMarkdown, { numRuns: Number(values.documents), seed: Number(values.seed) });
const totals = {
  documents: documents.length,
  words: 0,
  unseen: 0,
  inNames: 0,
  missed: 0,
  seenButReported: 0,
  incomplete: 0,
};
for (let from = 0; from < documents.length; from += BATCH) {
  const batch = documents.slice(from, from + BATCH);
  const pages = batch.map(render);
  const texts: [string, string][] = await page.evaluate(`(${VISIBLE_TEXTS})(${JSON.stringify(pages)})`);
  for (const [at, markdown] of batch.entries()) {
    const [inText, laidOut] = texts[at].map(markersIn);
    const isSeen = (word: string): boolean => inText.has(word) && laidOut.has(word);
    const { revealed, isIncomplete } = inspectMarkdown(markdown);
    const [words, names] = [[...markersIn(markdown)], markersInNames(pages[at])];
    const unreported = words.filter((word) => !isSeen(word) && !revealed.has(word));
    const missed = unreported.filter((word) => !names.has(word));
    if (missed.length > 0 && totals.missed < MISSES_SHOWN)
      console.log(`missed ${missed.join(' ')} in ${JSON.stringify(markdown)}`);
    totals.words += words.length;
    totals.unseen += words.filter((word) => !isSeen(word)).length;
    totals.inNames += unreported.length - missed.length;
    totals.missed += missed.length;
    totals.seenButReported += words.filter((word) => isSeen(word) && revealed.has(word)).length;
    totals.incomplete += Number(isIncomplete);
  }
}
console.log(`Chromium ${browser.version()}`, totals);
await browser.close();
process.exitCode = totals.missed > 0 ? 1 : 0;
