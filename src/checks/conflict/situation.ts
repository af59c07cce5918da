// Whether two rules can apply to the same thing at once.
import { memoized, once } from '../../core/lazy.js';
import type { Claim } from './claim.js';
import { FACETS, type Facet } from './decisions/facets.js';
import { wordsIn } from './patterns.js';
import type { Source } from './sources.js';
import { exceptionsOf, termsOf } from './terms.js';

/** A claim in the file that makes it. */
export interface Entry {
  readonly claim: Claim;
  readonly source: Source;
  /** For each facet of its question, the values that the nearest words name. None means all. */
  readonly facets: () => readonly (readonly string[])[];
  readonly terms: () => ReadonlySet<string>;
}

const wordsOfFacet = memoized((facet: Facet) => {
  const values = FACETS[facet].split(/;\s+/);
  return { values, any: wordsIn(values.join(', ')) };
});

function valuesOf(facet: Facet, levels: readonly string[]): string[] {
  const { values, any } = wordsOfFacet(facet);
  const level = levels.find((each) => any.test(each));
  return level === undefined ? [] : values.filter((value) => wordsIn(value).test(level));
}

export function entryOf(claim: Claim, source: Source): Entry {
  const { text, context, language } = claim.rule;
  const above = [...context.slice(1), ...source.subject];
  return {
    claim,
    source,
    facets: once(() => claim.question.facets.map((facet) => valuesOf(facet, [text, ...above]))),
    terms: once(() => new Set(termsOf([text, ...above].join(' '), language))),
  };
}

export function shareFacets(a: Entry, b: Entry): boolean {
  const others = b.facets();
  return a
    .facets()
    .every((own, at) => !own.length || !others[at]?.length || own.some((value) => others[at]?.includes(value)));
}

/** Whether the second rule speaks of all that the first is limited to. */
export function isWithin({ claim }: Entry, other: Entry): boolean {
  return claim.limits.every((term) => other.terms().has(term));
}

function excepts({ claim }: Entry, other: Entry): boolean {
  return exceptionsOf(claim.rule).some((term) => other.terms().has(term));
}

/** A narrow demand breaks a general ban, but a narrow ban leaves a general demand room. */
function reaches(entry: Entry, other: Entry): boolean {
  if (excepts(entry, other)) return false;
  if (entry.claim.isBan || entry.claim.range) return isWithin(entry, other);
  const [own, theirs, { isCatalogued, variesByPart }] = [entry.claim.limits, other.claim.limits, entry.claim.question];
  // Two choices may be for different cases. A ban speaks for itself, and so does a way of working.
  if (other.claim.isBan || (isCatalogued && !variesByPart)) return true;
  return !own.length || !theirs.length || own.some((term) => theirs.includes(term));
}

/** Words outside the catalogue may mean anything, so their headings and their limits must agree too. */
function areOnOneSubject(a: Entry, b: Entry): boolean {
  const isUnrelated = ({ claim: { rule } }: Entry, other: Entry): boolean => {
    const heading =
      rule.block.headings.length > 0 ? termsOf(rule.context.at(-rule.block.headings.length) ?? '', rule.language) : [];
    return heading.length > 0 && !heading.some((term) => other.terms().has(term));
  };
  const areAlike = !a.claim.limits.length || !b.claim.limits.length || (isWithin(a, b) && isWithin(b, a));
  return areAlike && !(isUnrelated(a, b) && isUnrelated(b, a));
}

export function meet(a: Entry, b: Entry): boolean {
  return (
    shareFacets(a, b) && reaches(a, b) && reaches(b, a) && (a.claim.question.isCatalogued || areOnOneSubject(a, b))
  );
}
