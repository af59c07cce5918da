import { lazyConfusables } from '../libraries.js';

/** The ASCII letter that a character is taken for, if any. */
export function asciiTwin(character: string): string | undefined {
  const styled = character.normalize('NFKC');
  if (/^[a-z]$/i.test(styled)) return styled;
  const prototype = lazyConfusables()[character];
  // Unicode's prototypes are `l` for every upright stroke and `rn` for `m`.
  if (prototype === 'l' && character !== character.toLowerCase()) return 'I';
  return prototype === 'rn' ? 'm' : prototype && /^[a-z]$/i.test(prototype) ? prototype : undefined;
}

/** A word as it looks. */
export function asSeen(word: string): string {
  return word.replace(/\P{ASCII}/gu, (character) => asciiTwin(character) ?? character);
}
