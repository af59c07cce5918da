import { memoized } from '../core/lazy.js';
import { ENGLISH } from './english/index.js';
import { GERMAN } from './german/index.js';
import type { CommonWords, Language } from './language.js';
import { anyOf, oneOf } from './patterns.js';

export const LANGUAGES: readonly Language[] = [ENGLISH, GERMAN];

/** One kind of words in all languages, as a group for a larger pattern. */
export function sourceFor(kind: keyof CommonWords): string {
  return oneOf(LANGUAGES.flatMap(({ words }) => words[kind] ?? []).join(', '));
}

const compiled = memoized((language: Language | undefined) =>
  memoized((kind: keyof CommonWords) => anyOf(language ? (language.words[kind] ?? '(?!)') : sourceFor(kind))),
);

/** Matches one kind of words in folded, lower-case text: those of a language, or of all. */
export function wordsFor(kind: keyof CommonWords, language?: Language): RegExp {
  return compiled(language)(kind);
}

/** The language of which a text has the most marks. Nothing if none leads. */
export function languageOf(text: string): Language | undefined {
  const counts = LANGUAGES.map(({ marks }) => text.match(marks)?.length ?? 0);
  const [leader, rival] = LANGUAGES.filter((_, at) => counts[at] === Math.max(...counts));
  return rival ? undefined : leader;
}
