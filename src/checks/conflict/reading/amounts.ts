import type { Role } from '../languages/language.js';
import { IMPLIED_UNITS, UNITS } from '../vocabulary/traits.js';
import { subjectTerms, termsOf, type Amount } from './claim.js';

import type { Word } from './lexicon.js';
import { has, type Predicate } from './predicate.js';
import { isContent } from './sentence.js';
import { facetsOf } from './situation.js';
import type { Around } from './stances.js';

interface Measure {
  readonly unit: string;
  readonly low: number;
  readonly high: number;
  /** The words that it is made of. */
  readonly words: readonly Word[];
}

const BOUNDS = new Set<Role | undefined>(['atMost', 'atLeast', 'below', 'above', 'over', 'exactly']);
const INVERSE: Readonly<Partial<Record<Role, Role>>> = {
  atLeast: 'atMost',
  atMost: 'atLeast',
  above: 'below',
  below: 'above',
};
const HAIR = 1e-6;
const MINORS = 1000;

const asNoun = (term: string): string => (term === 'line length' ? 'line' : term);

/** "Node 18" is every 18.x, and 3.12 comes after 3.9. */
function version(product: Word, number: Word): Measure {
  const [major = 0, minor] = number.id.split('.').map(Number);
  const low = major * MINORS + (minor ?? 0);
  return {
    unit: `version ${product.id}`,
    low,
    high: minor === undefined ? low + MINORS - 1 : low,
    words: [product, number],
  };
}

function measureAt(words: readonly Word[], at: number, around: Around): Measure | undefined {
  const number = words[at];
  if (number?.value === undefined) return undefined;
  const isJoined = ['to', 'and', 'or'].includes(words[at + 1]?.role ?? '') && words[at + 2]?.value !== undefined;
  const end = isJoined ? at + 2 : words[at + 1]?.value === undefined ? at : at + 1;
  const noun = words.slice(end + 1, end + 4).find(({ role, traits }) => role !== 'atLeast' && !traits.isWeak);
  const product =
    words.slice(Math.max(0, at - 3), at).findLast(({ role, id }) => !BOUNDS.has(role) && id !== 'version') ?? around[0];
  const named = noun && isContent(noun) ? noun : undefined;
  const isVersioned =
    product &&
    isContent(product) &&
    (product.traits.facets?.[0]?.[0] === 0 ||
      (/^[A-Z]/.test(product.text) && words.indexOf(product) > 0 && !product.traits.isVerb && !named));
  const implied = [...words, ...around].find(({ id }) => Object.hasOwn(IMPLIED_UNITS, id));
  if (isVersioned && !implied && !(named && Object.hasOwn(UNITS, named.id))) return version(product, number);
  // "On port 3000" has its unit in front.
  const counted = words[at - 2]?.role === 'in' && product && isContent(product) ? product.id : '';
  const name = named?.id ?? (implied ? IMPLIED_UNITS[implied.id] : undefined) ?? counted;
  const [unit, factor] = (Object.hasOwn(UNITS, name) ? UNITS[name] : undefined) ?? [name, 1];
  const high = Math.max(number.value, words[end]?.value ?? 0);
  return {
    unit,
    low: number.value * factor,
    high: high * factor,
    words: [...words.slice(at, end + 1), ...(named ? [named] : [])],
  };
}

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
  if (before?.text === 'within') return { ...before, role: 'atMost' };
  if ((verb?.id === 'set' || verb?.id === 'config') && words[at - 1]?.role === 'to')
    return words.slice(at).find(isBound);
  return words.slice(0, at).findLast(isBound) ?? words.slice(at).find(isBound);
}

/** After a bound, an article is a number: "at most a day". */
function withOne(words: readonly Word[]): readonly Word[] {
  if (words.filter(({ value }) => value !== undefined).length > 1)
    return words.filter(({ text }) => text.toLowerCase() !== 'one');
  const at = words.findIndex(
    ({ role, text }, index) =>
      role === 'article' &&
      /^(?:an?|eine?[mnr]?)$/.test(text) &&
      index > 1 &&
      (['atMost', 'atLeast', 'exactly'].includes(words[index - 1]?.role ?? '') ||
        (Object.hasOwn(UNITS, words[index + 1]?.id ?? '') && !words.some(({ value }) => value !== undefined))),
  );
  const article = words[at];
  const single = words.findIndex(({ id }, index) => id === 'single' && words[index - 1]?.role === 'article');
  const word = words[single];
  if (word && !words.some(({ value }) => value !== undefined))
    return words.with(single, { ...word, id: '1', value: 1 });
  return article ? words.with(at, { ...article, role: undefined, id: '1', value: 1 }) : words;
}

/** The range that a clause gives a number. A clause with several numbers is too tangled to read. */
export function amountClaims(predicate: Predicate, around: Around): Amount[] {
  if (
    !predicate.words.some(({ value, id }) => value !== undefined || id === 'single') &&
    !has(predicate.words, 'article')
  )
    return [];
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
  // "At least every 90 days" bounds the frequency, and so the interval the other way.
  const isInterval = measure.unit === 'time' && words[at - 1]?.role === 'always';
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
    (words[at]?.isName || words.slice(at - 1, at).some(isContent) || words.length + around.length === 1)
  )
    return [];
  const rest = [...words, ...around].filter((word) => !measure.words.includes(word) && word.id !== 'version');
  const isVersion = measure.unit.startsWith('version ');
  const nouns = subjectTerms(rest.filter((word) => word !== act && word.id !== 'run'));
  const named = nouns.length > 0 ? nouns : termsOf(rest.filter(({ traits }) => !traits.isBroad));

  const [low, high] = range;
  const shape = low === -Infinity ? 'max' : high === Infinity ? 'min' : 'exact';
  return [
    {
      kind: 'amount',
      topic: `${shape} ${measure.unit}`,
      opposes: ['max', 'min', 'exact']
        .filter((other) => other !== shape || shape === 'exact')
        .map((other) => `${other} ${measure.unit}`),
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
    },
  ];
}
