// Finds the decisions that a sentence may answer. Every sentence passes through here, so it makes no string per word.
import { groupBy } from '../../core/collections.js';
import { fold } from '../../prose/patterns.js';
import { wordsOf } from '../../prose/tokens.js';

/** An anchor this short is a whole word, or "pr" would be found in every "project". */
const SHORT_ANCHOR = 2;

const isInWord = (code: number): boolean => (code >= 97 && code <= 122) || (code >= 48 && code <= 57) || code > 127;

const keyAt = (text: string, at: number): number => text.charCodeAt(at) * 128 + text.charCodeAt(at + 1);

function isAt(text: string, at: number, anchor: string): boolean {
  if (!text.startsWith(anchor, at)) return false;
  const end = at + anchor.length;
  return anchor.length > SHORT_ANCHOR || !isInWord(text.charCodeAt(text[end] === 's' ? end + 1 : end));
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
    ([{ anchor }]) => keyAt(anchor, 0),
  );
  return (written) => {
    const text = /[\x80-\uFFFF]/.test(written) ? wordsOf(fold(written)).join(' ') : written.toLowerCase();
    const found: T[] = [];
    for (let at = 0; at < text.length - 1; at++) {
      if (!isInWord(text.charCodeAt(at))) continue;
      for (const group of byStart.get(keyAt(text, at)) ?? []) {
        if (isAt(text, at, group[0].anchor)) for (const { item } of group) if (!found.includes(item)) found.push(item);
      }
      while (at < text.length && isInWord(text.charCodeAt(at))) at++;
    }
    return found;
  };
}
