import { unique } from '../../../core/collections.js';
import type { Role } from '../languages/language.js';
import { UNITS } from '../vocabulary/traits.js';
import { subjectTerms, termsOf, type Amount } from './claim.js';
import { changedWord, has, type Word } from './lexicon.js';
import { BOUNDS, mayCount, measureAt, withOne, type Measure } from './measures.js';
import type { Predicate } from './predicate.js';
import { isContent } from './sentence.js';
import { facetsOf } from './situation.js';
import type { Around } from './stances.js';

const INVERSE: Readonly<Partial<Record<Role, Role>>> = {
  atLeast: 'atMost',
  atMost: 'atLeast',
  above: 'below',
  below: 'above',
};
const COUNTS = new Set(['size', 'count', 'number']);
const HAIR = 1e-6;

const asNoun = (term: string): string => (term === 'line length' ? 'line' : term);

function rangeOf({ low, high }: Measure, bound: Role | undefined, isNegated: boolean): [number, number] | undefined {
  if (bound === 'atMost') return [-Infinity, high];
  if (bound === 'atLeast') return [low, Infinity];
  if (bound === 'below') return isNegated ? [low, Infinity] : [-Infinity, low - HAIR];
  if (bound === 'above' || bound === 'over') return isNegated ? [-Infinity, high] : [high + HAIR, Infinity];
  return isNegated ? undefined : [low, high];
}

/** The bound nearest to the number. "Set the limit to 10" has none: it fixes a setting. */
function boundOf(words: readonly Word[], at: number, verb: Word | undefined): Word | undefined {
  const isBound = ({ role }: Word): boolean => BOUNDS.has(role);
  const before = words[at - 1];
  if (before?.text === 'within') return changedWord(before, { role: 'atMost' });
  if ((verb?.id === 'set' || verb?.id === 'config') && words[at - 1]?.role === 'to')
    return words.slice(at).find(isBound);
  return words.slice(0, at).findLast(isBound) ?? words.slice(at).find(isBound);
}

/** "Split functions of more than 60 lines" picks out the cases to mend, and does not ask for them. */
function onlySelects(
  { stance, act, verb }: Predicate,
  words: readonly Word[],
  bound: Word | undefined,
  measure: Measure,
): boolean {
  if (stance !== 'must') return false;
  if (measure.unit.startsWith('version '))
    return (
      (act?.traits.isRemedy === true && act.id !== 'upgrade') || (!bound && words.some(({ id }) => id === 'support'))
    );
  if (!bound || !['above', 'below', 'over'].includes(bound.role ?? '')) return false;
  const isInSubject =
    verb !== undefined && words.indexOf(verb) > words.indexOf(bound) && !/^[a-zäöü]+n$/.test(verb.text);
  const before = words[words.indexOf(bound) - 1];
  return (
    isInSubject ||
    (act !== undefined && (act.traits.isRemedy || (before !== act && !act.traits.isBroad && measure.unit === '')))
  );
}

/** The range that a clause gives a number. A clause with several numbers is too tangled to read. */
export function amountClaims(predicate: Predicate, around: Around): Amount[] {
  if (!predicate.words.some(mayCount)) return [];
  const { stance, act } = predicate;
  const words = withOne(predicate.words);
  const at = words.findIndex(({ value }) => value !== undefined);
  const measure = at < 0 ? undefined : measureAt(words, at, around);
  if (
    !measure ||
    stance === 'needless' ||
    (stance === 'may' && !words.some(({ role }) => BOUNDS.has(role))) ||
    words.some((word) => word.value !== undefined && !measure.words.includes(word))
  )
    return [];
  const bound =
    boundOf(words, at, predicate.verb) ?? around.find(({ role }) => role === 'atMost' || role === 'atLeast');
  if (onlySelects(predicate, words, bound, measure)) return [];
  // "At least every 90 days" bounds the frequency, and so the interval the other way.
  // "At the latest" speaks of the interval itself.
  const isInterval =
    measure.unit === 'time' && words[at - 1]?.role === 'always' && !/late|spät|earl|früh/i.test(bound?.text ?? '');
  const range = rangeOf(
    measure,
    isInterval && bound ? INVERSE[bound.role ?? 'exactly'] : bound?.role,
    stance === 'not',
  );
  // "30 or snappier" is a bound that the data lacks.
  if (!range || (!bound && has(words.slice(at + 1), 'or') && measure.low === measure.high)) return [];
  // "Step 2" counts nothing.
  if (
    measure.unit === '' &&
    !bound &&
    (words[at]?.isName ||
      words.slice(at - 1, at).some((word) => isContent(word) && !word.traits.isLight) ||
      words.length + around.length === 1)
  )
    return [];
  const rest = [...words, ...around].filter((word) => !measure.words.includes(word) && word.id !== 'version');
  const isVersion = measure.unit.startsWith('version ');
  const nouns = subjectTerms(rest.filter((word) => word !== act && word.id !== 'run'));
  const named = nouns.length > 0 ? nouns : termsOf(rest.filter(({ traits }) => !traits.isBroad || traits.facets));

  const [low, high] = range;
  const shape = low === -Infinity ? 'max' : high === Infinity ? 'min' : 'exact';
  // "A page size of 20 items" is also "page size: 20".
  const isCount =
    rest.some(({ id }) => COUNTS.has(id) || id === measure.unit) &&
    !isVersion &&
    !Object.values(UNITS).some(([base]) => base === measure.unit);
  return unique([measure.unit, ...(isCount ? [''] : [])]).map((unit) => ({
    kind: 'amount',
    topic: `${shape} ${unit}`,
    opposes: ['max', 'min', 'exact']
      .filter((other) => other !== shape || shape === 'exact')
      .map((other) => `${other} ${unit}`),
    side: `${low} ${high}`,
    keys: isVersion ? [] : named.map(asNoun),
    isVersion,
    act: act?.id,
    limits: nouns.map(asNoun),
    facets: facetsOf(rest),
    isOrder: predicate.isOrder || bound !== undefined,
    point: [
      ...(stance === 'not' ? words.filter(({ role }) => role === 'not' || role === 'no') : []),
      ...words.filter((word) => word.text === bound?.text || measure.words.includes(word)),
    ],
    low,
    high,
  }));
}
