import { distance } from 'fastest-levenshtein';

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
