import { expect, it } from 'vitest';
import { patternsOf } from '../../src/checks/conflict/patterns.js';
import { LANGUAGES } from '../../src/prose/languages.js';

it.each(LANGUAGES)('adds the wording under $id, and no other, to the shared one', (language) => {
  const answer = { things: 'tabs', ...Object.fromEntries(LANGUAGES.map(({ id }) => [id, { things: `tabs${id}` }])) };
  const words = ['tabs', ...LANGUAGES.map(({ id }) => `tabs${id}`)];
  const found = patternsOf(answer, language).flatMap(({ regex }) => words.join(' ').match(regex) ?? []);
  expect(found).toEqual(['tabs', `tabs${language.id}`]);
});
