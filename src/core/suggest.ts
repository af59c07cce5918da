import { distance } from 'fastest-levenshtein';

/** Whether one slip of the fingers makes `typed` of `meant`: a letter lost, added or wrong, or two swapped. */
export function isTypo(typed: string, meant: string): boolean {
  if (Math.abs(typed.length - meant.length) > 1) return false;
  const letters = (word: string): string => word.split('').sort().join('');
  return distance(typed, meant) <= (letters(typed) === letters(meant) ? 2 : 1);
}

/** ` Did you mean "x"?` for the nearest known word, or nothing when none is near. */
export function didYouMean(typed: string, known: readonly string[]): string {
  const word = typed.slice(0, 100).toLowerCase();
  let best: { candidate: string; cost: number } | undefined;
  for (const candidate of known) {
    const lower = candidate.toLowerCase();
    // "bidi" is as good as "hidden/bidi".
    const cost = Math.min(
      distance(word, lower),
      distance(word.slice(word.indexOf('/') + 1), lower.slice(lower.indexOf('/') + 1)) + 0.5,
    );
    if (cost <= Math.max(2.5, word.length / 3) && (!best || cost < best.cost)) best = { candidate, cost };
  }
  return best ? ` Did you mean "${best.candidate}"?` : '';
}
