import { NONE, type Claim } from './claim.js';

/** An array that grew by `push` keeps room for 17 items. A large project keeps very many of them. */
export function trimmed<T>(items: readonly T[]): readonly T[] {
  return items.length === 0 ? NONE : items.slice();
}

/** A list with the same items that is kept anyway serves for both. */
function sharedOrTrimmed<T>(items: readonly T[], kept: readonly T[]): readonly T[] {
  return items.length === kept.length && items.every((item, at) => item === kept[at]) ? kept : trimmed(items);
}

/** Gives back the spare room in a finished claim's lists, and in the phrases of a demand. */
export function trimClaim(claim: Claim, statementTerms: readonly string[]): Claim {
  Object.assign(claim, { keys: trimmed(claim.keys), limits: trimmed(claim.limits) });
  if (claim.kind !== 'demand') return claim;
  for (const phrase of claim.phrases) Object.assign(phrase, { words: trimmed(phrase.words) });
  const { terms, means, places, phrases } = claim;
  const objects = trimmed(claim.objects);
  return Object.assign(claim, {
    terms: sharedOrTrimmed(terms, statementTerms),
    objects,
    means: trimmed(means),
    places: trimmed(places),
    phrases: sharedOrTrimmed(phrases, objects),
  });
}
