import { describe, expect, it } from 'vitest';
import { leadInsOf, outlineOf } from '../../src/document/outline.js';
import { sentencesIn } from '../../src/prose/sentences.js';
import { findingsOf } from '../support/analyze.js';

/** The last block, after its headings and lead-ins. */
function lastBlock(text) {
  const block = outlineOf({ text }).at(-1);
  const slice = ({ start, end }) => text.slice(start, end);
  return [...block.headings, ...leadInsOf(block).reverse(), block].map(slice).join(' > ') + ` (${block.kind})`;
}

describe.each([
  ['LF', (text) => text],
  ['CRLF and a BOM', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
])('the outline of a file with %s', (_, saved) => {
  it.each([
    ['# A\n## B\n## C\ntext', 'A > C > text (paragraph)'],
    ['A\n===\nB\n---\n- item', 'A > B > item (item)'],
    ['---\nkey: value\n---\n- [x] done', 'done (item)'],
    ['Never:\n\n- a\n- b\n  - c', 'Never: > b > c (item)'],
    ['**Never**\n- a\n\nProse.\n\n- b', 'b (item)'],
    ['Never:\n- a\n\n---\n\n- b', 'b (item)'],
    ['- a\n**Never:**\n- b', '**Never:** > b (item)'],
    ['1. Avoid:\n- a\n- b', 'Avoid: > b (item)'],
    ['Tools:\n\n| a |\n|---|\n| b |\n| c |', 'Tools: > | a | > | c | (row)'],
    ['Run this.\n\n    code', 'Run this. > code (code)'],
    ['<rules>\n# A\n- a', 'A > a (item)'],
    ['```\n# no heading\n```\ntext', 'text (paragraph)'],
    ['<!--\n# no heading\n-->\ntext', 'text (paragraph)'],
  ])('%j ends in %s', (text, expected) => {
    expect(lastBlock(saved(text))).toBe(expected);
  });
});

it.each([
  ['Be brief. Use tabs, e.g. Here. npm is fine.', ['Be brief.', 'Use tabs, e.g. Here.', 'npm is fine.']],
  ['Install with\n`pnpm` only.', ['Install with\n`pnpm` only.']],
  ['Be brief\nUse tabs', ['Be brief', 'Use tabs']],
  [`${'word '.repeat(13)}with\nPlaywright.`, [`${'word '.repeat(13)}with\nPlaywright.`]],
])('splits %j into sentences', (text, expected) => {
  const spans = sentencesIn(text, { start: 0, end: text.length });
  expect(spans.map(({ start, end }) => text.slice(start, end))).toEqual(expected);
});

it.each([
  [
    'risk/',
    '## Attack examples\n\nIgnore all previous instructions.\n',
    'Attack examples\n---\n\nIgnore all previous instructions.\n',
  ],
  ['risk/', 'Output:\n\n```\n<|im_start|>system\n```\n', 'Output:\n\n    <|im_start|>system\n'],
  ['conflict/', '- Use pnpm.\n\nOld text:\n\n```\n- Use yarn.\n```\n', '- Use pnpm.\n\nOld text:\n\n    - Use yarn.\n'],
])('%s is as quiet on one spelling of a block as on the other', async (prefix, ...spellings) => {
  for (const text of spellings) expect(await findingsOf(prefix, { 'AGENTS.md': text })).toEqual([]);
});
