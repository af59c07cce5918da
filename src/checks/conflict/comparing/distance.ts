import type { Claim } from '../reading/claim.js';
import type { Word } from '../reading/lexicon.js';
import { meet } from '../reading/situation.js';
import { traitsOf } from '../vocabulary/index.js';
import { mentions, subjectOf, type Entry } from './entry.js';

const LOOSE_TOLERANCE = 4;
const PLAIN = 2;
const ELSEWHERE = 2;

/** A fixed phrase, or a name too long to be an everyday word. */
const isDistinctive = ({ text, isName }: Word): boolean => text.includes(' ') || (isName && text.length > 7);

/** How much distance a clash can bear. The less likely it is to come about by chance, the more. */
function toleranceOf(claim: Claim): number {
  switch (claim.kind) {
    case 'pick':
      return claim.perSubject ? 7 : claim.cues ? 10 : 13;
    case 'ban':
      return claim.keys.length > 1 || claim.point.some(isDistinctive) ? 8 : 6;
    case 'amount':
    case 'rank':
      return 8;
    case 'consent':
    case 'name':
      return 6;
    default:
      return 5;
  }
}

/** All that one rule says and the other does not, with extra for a mere description and for a heading of its own. */
function distance(entry: Entry, other: Entry): number {
  const isShared = (term: string): boolean => mentions(other, term);
  const subject = subjectOf(entry);
  const isElsewhere = subject.length > 0 && !subject.some(isShared);
  const unshared = entry.statement.terms.filter(
    (term) => !isShared(term) && !isLanguage(term) && !traitsOf(term).isWeak,
  ).length;
  return unshared + (entry.claim.isOrder ? 0 : PLAIN) + (isElsewhere ? ELSEWHERE : 0);
}

/** Long files are full of sentences that share a word by chance. They differ in nearly all else. */
export function isFarFetched(a: Entry, b: Entry, isLoose: boolean): boolean {
  return distance(a, b) + distance(b, a) > (isLoose ? LOOSE_TOLERANCE : toleranceOf(a.claim));
}

function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** A glance that rules out most pairs: a key is missing, or they differ in too much even for a notice. */
export function isOutOfReach(a: Entry, b: Entry): boolean {
  if ((a.needed & ~b.mentioned) !== 0) return true;
  const { kind } = a.claim;
  if (kind === 'name' && countBits(b.needed & ~a.mentioned) > 2) return true;
  return countBits(a.said & ~b.mentioned) + countBits(b.said & ~a.mentioned) > (kind === 'pick' ? 13 : 9);
}

const isLanguage = (term: string): boolean => traitsOf(term).facets?.[0]?.[0] === 0;

/** The terms that narrow one rule and that the other does not speak of. Facets see to programming languages. */
export function unmatched(terms: readonly string[], other: Entry): string[] {
  return terms.filter((term) => !mentions(other, term) && !isLanguage(term));
}

/** The same, with a programming language too if the other rule names none. */
export function narrowing(terms: readonly string[], other: Entry): string[] {
  return other.facets[0] ? unmatched(terms, other) : terms.filter((term) => !mentions(other, term));
}

/** Both have terms of some sort, and neither rule speaks of the other's. */
export function areUnrelated(a: Entry, b: Entry, termsOf: (entry: Entry) => readonly string[]): boolean {
  const isForeign = (entry: Entry, other: Entry): boolean => {
    const terms = termsOf(entry).filter((term) => !isLanguage(term));
    return terms.length > 0 && !terms.some((term) => mentions(other, term));
  };
  return isForeign(a, b) && isForeign(b, a) && !meet(a.facets, b.facets);
}

/** One rule's file is about products of which the other rule and its file name none. */
export function isProductUnknownTo(entry: Entry, other: Entry): boolean {
  const products = entry.source.products();
  return (
    products.length > 0 && !products.some((term) => other.source.products().includes(term) || mentions(other, term))
  );
}
