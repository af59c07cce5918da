import { expect, it } from 'vitest';
import { visible } from '../../src/core/escape.js';

it.each([
  ['a family', '\u{1F468}\u200D\u{1F469}\u200D\u{1F467}'],
  ['a keycap', '1\uFE0F\u20E3'],
  ['a sign with its selector', '\u26A0\uFE0F'],
  ['the flag of Wales', '\u{1F3F4}\u{E0067}\u{E0062}\u{E0077}\u{E006C}\u{E0073}\u{E007F}'],
  ['a single emoji', '\u2705'],
])('keeps %s whole, and spells out what is unseen beside it', (_, emoji) => {
  expect(visible(`a\u200Bb ${emoji} c`)).toBe(`a<U+200B>b ${emoji} c`);
  expect(visible(`${emoji}\u200B`)).toBe(`${emoji}<U+200B>`);
});
