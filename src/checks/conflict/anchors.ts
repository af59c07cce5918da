// Finds the decisions that a sentence may answer. Every sentence passes through here, so it makes no string per word.
import { groupBy } from '../../core/collections.js';
import { fold } from '../../prose/patterns.js';
import { wordsOf } from '../../prose/tokens.js';

/** An anchor this short is a whole word or its plural, or "pr" would be found in every "project". */
const SHORT_ANCHOR = 2;

const isInWord = (code: number): boolean => (code >= 97 && code <= 122) || (code >= 48 && code <= 57) || code > 127;

/** The first letters of a word, as a number. */
function keyAt(text: string, at: number, length: number): number {
  let key = 0;
  for (let next = at; next < at + length; next++) key = key * 128 + text.charCodeAt(next);
  return key;
}

/** Gives a search for the items that have an anchor at the start of a word, in the order of those words. */
export function anchorSearch<T>(
  items: readonly T[],
  anchorsOf: (item: T) => readonly string[],
): (written: string) => T[] {
  const byAnchor = groupBy(
    items.flatMap((item) => anchorsOf(item).map((anchor) => ({ anchor, item }))),
    ({ anchor }) => anchor,
  );
  const byStart = groupBy(
    [...byAnchor.values()].sort(([a], [b]) => a.anchor.length - b.anchor.length),
    ([{ anchor }]) => keyAt(anchor, 0, Math.min(anchor.length, SHORT_ANCHOR + 1)),
  );
  return (written) => {
    const text = /[\x80-\uFFFF]/.test(written) ? wordsOf(fold(written)).join(' ') : written.toLowerCase();
    const found: T[] = [];
    const look = (at: number, length: number): void => {
      for (const group of byStart.get(keyAt(text, at, length)) ?? []) {
        if (text.startsWith(group[0].anchor, at))
          for (const { item } of group) if (!found.includes(item)) found.push(item);
      }
    };
    for (let at = 0, end = 0; at < text.length; at = ++end) {
      while (end < text.length && isInWord(text.charCodeAt(end))) end++;
      if (end - at === SHORT_ANCHOR || (end - at === SHORT_ANCHOR + 1 && text[end - 1] === 's')) look(at, SHORT_ANCHOR);
      if (end - at > SHORT_ANCHOR) look(at, SHORT_ANCHOR + 1);
    }
    return found;
  };
}
