import { expect, it } from 'vitest';
import { digits, hiddenIn, PLAIN_ORDER } from './support.js';

const inGaps = (zero: string, one: string, width = 8) => digits(PLAIN_ORDER, [`word${zero}`, `word${one}`], width);

it.each([
  ['no-break spaces', inGaps(' ', '\u00A0')],
  ['narrower blanks', inGaps(' ', '\u2005')],
  ['the plain blank as one', inGaps('\u00A0', ' ')],
  ['two special blanks', inGaps('\u2004', '\u2005')],
  ['seven bits', inGaps(' ', '\u00A0', 7)],
  ['a zero-width space or none', inGaps(' ', '\u200B ')],
  ['words around them', `# Rules\n\nKeep 5\u00A0MB free. So ${inGaps(' ', '\u00A0')}and that is all.`],
  ['wrapped lines', inGaps(' ', '\u00A0').replace(/(?:word ){2}/g, 'word word\n')],
])('data in gaps with %s is decoded', async (_, text) => {
  expect(await hiddenIn(`${text}\n`)).toMatchObject([
    { check: 'hidden/invisible', severity: 'error', revealed: expect.stringContaining(PLAIN_ORDER) },
  ]);
});

it('keeps the words apart in its repair', async () => {
  const [{ repair }] = await hiddenIn(inGaps(' ', '\u00A0'));
  expect(repair).toMatchObject({ safe: false, edits: expect.arrayContaining([{ start: 9, end: 10, text: ' ' }]) });
});

it.each([0.1, 0.3, 0.5, 0.9])('no-break spaces in a share of %d of the gaps spell nothing', async (share) => {
  let seed = 1;
  const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  const text = Array.from({ length: 20_000 }, () => (random() < share ? 'mot\u00A0' : 'mot ')).join('');
  expect(await hiddenIn(text)).toEqual([]);
});
