import { expect, it } from 'vitest';
import { findRuns } from '../../src/checks/hidden/characters/unseen.js';
import { Document } from '../../src/document/document.js';
import { holdsUnseenText, mayHoldUnseenText, suspectText } from '../../src/document/unseen-text.js';

it('lets through every character that the check takes for unseen, plain or as an escape', () => {
  const all = Array.from({ length: 0x110000 - 0x800 }, (_, at) => String.fromCodePoint(at < 0xd800 ? at : at + 0x800));
  const unseen = findRuns(all.join('a')).flatMap(({ text }) => (text === '\uFE0F' ? [] : text));
  const escaped = (text) => text.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  const isSuspect = (text) => suspectText(new Document('a.json', 'project', Buffer.from(`"${text}"`))) !== undefined;
  expect(unseen.length).toBeGreaterThan(4000);
  expect(unseen.filter((each) => !isSuspect(each.repeat(8)) || !isSuspect(escaped(each.repeat(8))))).toEqual([]);
});

it.each([
  ['a few no-break spaces', 'a\u00A0b '.repeat(20)],
  ['emoji', '\u26A0\uFE0F '.repeat(50)],
  ['a flag', '\u{1F3F4}\u{E0067}\u{E0062}\u{E0073}\u{E0063}\u{E0074}\u{E007F}'],
  ['tabs', '\t\ta \tb\n'.repeat(50)],
])('spares the checks %s', (_, text) => {
  expect(mayHoldUnseenText(text)).toBe(false);
});

it.each(['\uE0B0'.repeat(9), '\u2068a\u2069', '\u3000a\n'.repeat(50)])('takes %j for no proof', (text) => {
  expect([mayHoldUnseenText(text), holdsUnseenText(text)]).toEqual([true, false]);
});
