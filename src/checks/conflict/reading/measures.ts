import type { Role } from '../languages/language.js';
import { IMPLIED_UNITS, UNITS } from '../vocabulary/traits.js';
import { changedWord, type Word } from './lexicon.js';
import { isContent } from './sentence.js';
import type { Around } from './stances.js';

export interface Measure {
  readonly unit: string;
  readonly low: number;
  readonly high: number;
  /** The words that it is made of. */
  readonly words: readonly Word[];
}

export const BOUNDS = new Set<Role | undefined>(['atMost', 'atLeast', 'below', 'above', 'over', 'exactly']);
const MINORS = 1000;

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

/** The number or range at a place, with its unit. */
export function measureAt(words: readonly Word[], at: number, around: Around): Measure | undefined {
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
  if (isVersioned && !implied && !named?.traits.isUnit) return version(product, number);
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

const EXACT_BOUNDS = new Set<Role | undefined>(['atMost', 'atLeast', 'exactly']);

/** A number, or a word beside which `withOne` may find one. */
export function mayCount({ value, id, role, traits }: Word): boolean {
  return value !== undefined || traits.isUnit || id === 'single' || (role !== undefined && EXACT_BOUNDS.has(role));
}

/** After a bound, an article is a number: "at most a day". */
export function withOne(words: readonly Word[]): readonly Word[] {
  if (words.filter(({ value }) => value !== undefined).length > 1)
    return words.filter(({ text }, at) => text.toLowerCase() !== 'one' || words[at + 2]?.value !== undefined);
  const at = words.findIndex(
    ({ role, text }, index) =>
      role === 'article' &&
      /^(?:an?|eine?[mnr]?)$/.test(text) &&
      index > 1 &&
      (EXACT_BOUNDS.has(words[index - 1]?.role) ||
        (words[index + 1]?.traits.isUnit && !words.some(({ value }) => value !== undefined))),
  );
  const article = words[at];
  const single = words.findIndex(({ id }, index) => id === 'single' && words[index - 1]?.role === 'article');
  const word = words[single];
  if (word && !words.some(({ value }) => value !== undefined))
    return words.with(single, changedWord(word, { id: '1', value: 1 }));
  return article ? words.with(at, changedWord(article, { role: undefined, id: '1', value: 1 })) : words;
}
