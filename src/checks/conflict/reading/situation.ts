import type { Word } from './lexicon.js';
import { trimmed } from './trim.js';

/** For each facet, a bit for each value that is named; 0 or nothing when it is left open. */
export type Facets = readonly (number | undefined)[];

export const OPEN: Facets = [];

/** What the words name, and for the other facets what the surroundings do. */
export function facetsOf(words: readonly Word[], outer: Facets = OPEN): Facets {
  let own: (number | undefined)[] | undefined;
  for (const { traits } of words) {
    if (!traits.facets) continue;
    own ??= [];
    for (const [facet, bit] of traits.facets) own[facet] = (own[facet] ?? 0) | bit;
  }
  return own ? narrowed(outer, trimmed(own)) : outer;
}

/** The programming language and the framework, which are the first two facets. */
export function platformOf(words: readonly Word[]): Facets {
  return facetsOf(words).slice(0, 2);
}

export function narrowed(outer: Facets, inner: Facets): Facets {
  if (outer.length === 0 || inner.length === 0) return outer.length === 0 ? inner : outer;
  const facets: (number | undefined)[] = [];
  for (let facet = 0; facet < outer.length || facet < inner.length; facet++) facets.push(inner[facet] ?? outer[facet]);
  return facets.every((values, facet) => values === outer[facet]) ? outer : trimmed(facets);
}

export function areApart(a: Facets, b: Facets): boolean {
  for (let facet = 0; facet < a.length; facet++) {
    const [left, right] = [a[facet], b[facet]];
    if (left && right && (left & right) === 0) return true;
  }
  return false;
}

/** Whether both name the same value of a facet other than the programming language and the framework, which say too little. */
export function meet(a: Facets, b: Facets): boolean {
  return a.some((values = 0, facet) => facet > 1 && (values & (b[facet] ?? 0)) !== 0);
}
