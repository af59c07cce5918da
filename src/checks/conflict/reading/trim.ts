import { NONE, type Claim } from './claim.js';

/** An array that grew by `push` keeps room for 17 items. A large project keeps very many of them. */
export function trimmed<T>(items: readonly T[]): readonly T[] {
  return items.length === 0 ? NONE : items.slice();
}

/** Gives back the spare room in a finished claim's lists, and in the phrases of a demand. */
export function trimClaim(claim: Claim): Claim {
  Object.assign(claim, { keys: trimmed(claim.keys), limits: trimmed(claim.limits) });
  if (claim.kind !== 'demand') return claim;
  for (const phrase of claim.phrases) Object.assign(phrase, { words: trimmed(phrase.words) });
  const { terms, objects, means, places, phrases } = claim;
  return Object.assign(claim, {
    terms: trimmed(terms),
    objects: trimmed(objects),
    means: trimmed(means),
    places: trimmed(places),
    phrases: trimmed(phrases),
  });
}
