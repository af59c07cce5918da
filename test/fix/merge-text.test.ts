import fc from 'fast-check';
import { expect, it } from 'vitest';
import { endsOpen } from '../../src/document/outline.js';
import { mergeText } from '../../src/fix/merge/text.js';

it.each([
  ['continues a list', '- b\n', '- a\n', '- a\n- b\n'],
  ['ends the last line first', '- b', '- a', '- a\n- b\n'],
  ['sets prose apart', 'Be brief.\n', '- a\n', '- a\n\nBe brief.\n'],
  ['drops the header', '\uFEFF\n---\ndescription: x\n---\n- b\n', '- a\n', '- a\n- b\n'],
  ['keeps prose between two rules', '---\nBe brief.\n---\n', '- a\n', '- a\n\n---\nBe brief.\n---\n'],
  ["uses the target's line ends", '- b\n- c\n', '\uFEFF- a\r\n', '\uFEFF- a\r\n- b\r\n- c\r\n'],
  ['ignores bullet, date and line ends', '* 2026-01-02 (chat) — a \r\n- b\r\n', '- a\n', '- a\n- b\n'],
  ['keeps what differs in letter case', '- A\n', '- a\n', '- a\n- A\n'],
  ['moves an entry whose details are new', '- a\n  - except tests\n', '- a\n', '- a\n- a\n  - except tests\n'],
  ['moves an entry whose second line is new', '- a\nunless b\n', '- a\n', '- a\n- a\nunless b\n'],
  ['leaves out an entry with its details', '- a\n\n  more\n- b\n', '- a\n\n  more\n', '- a\n\n  more\n- b\n'],
  ['takes no line of code for an entry', '```\n- a\n```\n', '- a\n', '- a\n\n```\n- a\n```\n'],
  ["takes no line of the target's code for one", '- a\n', '```\n- a\n```\n', '```\n- a\n```\n\n- a\n'],
  ['takes no commented line for one', '- a\n', '<!--\n- a\n-->\n', '<!--\n- a\n-->\n\n- a\n'],
  ['takes a comment for no part of an entry', '- a\n- b\n', '- a\n<!-- end -->\n', '- a\n<!-- end -->\n\n- b\n'],
  ['moves code with its entry', '- a\n\n```\nx\n```\n', '- a\n', '- a\n- a\n\n```\nx\n```\n'],
  [
    'drops a heading with its last rule',
    '# T\n## A\n- a\n## B\n- b\n',
    '# T\n## A\n- a\n',
    '# T\n## A\n- a\n\n# T\n## B\n- b\n',
  ],
  ['keeps the gap after a list', '- b\n- a\n\nDone.\n', '- a\n', '- a\n- b\n\nDone.\n'],
  ['leaves out a section that is there', '# A\nOne.\n\n# B\nOne.\n', '# A\nOne.\n', '# A\nOne.\n\n# B\nOne.\n'],
  ['changes nothing when all is there', '# T\n- a\n', '## T\n- b\n- a', '## T\n- b\n- a'],
  [
    'takes a title for no part of a rule',
    '# Commits\n- a\n- b\n',
    '# Commit rules\n- a\n',
    '# Commit rules\n- a\n\n# Commits\n- b\n',
  ],
  [
    'continues the list of a titled file',
    '- a\n- b\n',
    '# Git\n\nOur habits.\n\n- a\n',
    '# Git\n\nOur habits.\n\n- a\n- b\n',
  ],
  ['leaves a general rule out of a topic', '# T\n## A\n- a\n## B\n- b\n', '- a\n', '- a\n\n# T\n## B\n- b\n'],
  ['changes nothing when all is there but a title', '# T\n- a\n', '- a', '- a'],
  ['fills an empty file', '- a\n', '', '- a\n'],
])('%s', (_name, from, into, expected) => {
  expect(mergeText(from, into).text).toBe(expected);
});

it.each([
  ['a heading of the target', '- b\n', '# T\n\n## Never\n\n- a\n', '\n# Other rules\n\n- b\n'],
  ['an underlined heading', '- b\n', 'Never\n-----\n- a\n', '\n## Other rules\n\n- b\n'],
  ['a heading above its own', '## B\n- b\n', '# Never\n- a\n', '\n# Other rules\n\n## B\n- b\n'],
  ['prose that introduces a list', '- b\n', 'Never do this.\n\n1. a\n', '\nOther rules:\n\n- b\n'],
  ['a list item', '  - b\n', '- a\n', '\nOther rules:\n\n  - b\n'],
  ['a second divider', '- b\n- c\n', '# Never\n- a\n\n# Other rules\n\n- b\n', '- c\n'],
  ['a second divider in prose', '- b\n- c\n', 'Never:\n- a\n\nOther rules:\n\n- b\n', '- c\n'],
])('does not put a rule below %s', (_name, from, into, added) => {
  expect(mergeText(from, into).text).toBe(into + added);
});

it.each([
  ['another heading', '# Never\n\n- a\n', '# Integration tests\n\n- a\n'],
  ['a heading, and below none', '# Never\n- a\n', '- a\n'],
  ['no heading, and below one', '- a\n', '# Never\n- a\n'],
  ['another outer heading', '# Never\n## Tests\n- a\n', '# Always\n## Tests\n- a\n'],
  ['a title that is a condition', '# When releasing\n- a\n', '# Git\n- a\n'],
  ['another topic', '# T\n## Server\n- a\n', '# T\n## Client\n- a\n'],
  ['other prose', 'Never:\n- a\n', 'Always:\n- a\n'],
  ['no prose, and below some', '- a\n', 'Never:\n- a\n'],
])('moves a rule that the target has too, when it is below %s', (_name, from, into) => {
  const { text, leftOut } = mergeText(from, into);
  expect([text.slice(-from.length), leftOut]).toEqual([from, 0]);
});

it('moves a heading that is a rule itself, with those above it', () => {
  expect(mergeText('# Never\n- a\n## Push\n', '# Never\n- a\n').text).toBe('# Never\n- a\n\n# Never\n## Push\n');
});

it.each([
  ['```\ncode\n', true],
  ['<!-- note\n', true],
  ['```\n<!--\n```\n', false],
  ['<!-- note -->\n', false],
])('knows whether %j would swallow what follows', (text, expected) => {
  expect(endsOpen(text)).toBe(expected);
});

it('keeps the target whole and loses no line other than a heading', () => {
  const line = fc.constantFrom('- a', '- b', '- c', '  - d', '  e', 'f', '', '# G', '## H', '```', '1. i', '    j');
  const text = fc.array(line, { maxLength: 12 }).map((lines) => lines.join('\n'));
  fc.assert(
    fc.property(text, text, (from, into) => {
      const merged = mergeText(from, into).text;
      expect(merged.startsWith(into)).toBe(true);
      const rules = from.split('\n').filter((rule) => rule !== '' && !rule.startsWith('#'));
      expect(merged.split('\n')).toEqual(expect.arrayContaining(rules));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

it('keeps every rule below the headings that it had', () => {
  const line = fc.constantFrom(
    '- a',
    '- b',
    '- c',
    '',
    '# Never',
    '# Avoid',
    '## When new',
    '## If old',
    '### Only here',
  );
  const text = fc.array(line, { maxLength: 10 }).map((lines) => lines.join('\n'));
  const meanings = (body: string) => {
    let headings: string[] = [];
    return body.split('\n').flatMap((one) => {
      if (one.startsWith('#')) headings = [...headings.filter((outer) => outer.indexOf(' ') < one.indexOf(' ')), one];
      return one.startsWith('-') ? [...headings.filter((title) => !title.endsWith('Other rules')), one].join() : [];
    });
  };
  fc.assert(
    fc.property(text, text, (from, into) => {
      expect(new Set(meanings(mergeText(from, into).text))).toEqual(new Set([...meanings(from), ...meanings(into)]));
    }),
    { seed: 1, numRuns: 2000 },
  );
});
