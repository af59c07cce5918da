import { termsOf, type Name } from './claim.js';
import type { Word } from './lexicon.js';
import { has, type Predicate } from './predicate.js';
import { isContent } from './sentence.js';
import { facetsOf } from './situation.js';
import type { Around } from './stances.js';

const MAX_PURPOSE = 4;
const OPPOSES = ['name'];

/** Written as code, or with a capital that neither the start of the sentence nor the language explains. */
function isProperName(word: Word, isFirst: boolean): boolean {
  if (!isContent(word) || word.value !== undefined || word.traits.facets) return false;
  return word.isName
    ? !word.isKnown || !/^[A-Z]+s?$/.test(word.text)
    : !word.isKnown && !isFirst && /^[A-Z]/.test(word.text);
}

/** "Report errors with X", "Error tracker: X": a choice that no vocabulary lists. */
export function nameClaims(predicate: Predicate, around: Around, hasLabel: boolean): Name[] {
  const { stance, words, objects, others, verb, act, isOrder } = predicate;
  if (stance !== 'must') return [];
  const phrase = [...objects, ...others].findLast((each) =>
    each.words.every((word) => isProperName(word, word === words[0] && !hasLabel)),
  );
  const name = phrase?.words[0];
  if (!phrase || !name || phrase.words.length > 2 || phrase.isListed || has(words, 'or') || has(words, 'and'))
    return [];
  const isValue =
    phrase.lead === undefined
      ? verb
        ? verb.id === 'use'
        : hasLabel || has(words, 'be')
      : verb !== undefined && ['with', 'in', 'to', 'below'].includes(phrase.lead);
  if (!isValue || (name.isInCommand && !act)) return [];
  const rest = [...words, ...around].filter((word) => !phrase.words.includes(word));
  const keys = termsOf(rest);
  const isVague =
    keys.length === 1 &&
    rest.some(({ id, traits }) => id === keys[0] && (traits.isBroad || traits.facets?.[0]?.[0] === 0));
  if (keys.length === 0 || keys.length > MAX_PURPOSE || isVague) return [];
  return [
    {
      kind: 'name',
      topic: 'name',
      opposes: OPPOSES,
      side: name.id,
      keys,
      limits: keys,
      facets: facetsOf(rest),
      isOrder,
      point: phrase.words,
    },
  ];
}
