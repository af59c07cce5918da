import { termsOf, type Name } from './claim.js';
import { has, type Word } from './lexicon.js';
import { settles } from './picks.js';
import { isTelling, type Phrase, type Predicate } from './predicate.js';
import { facetsOf } from './situation.js';
import type { Around } from './stances.js';

const MAX_PURPOSE = 4;
const MAX_NAME = 4;
const OPPOSES = ['name'];
const LEADS = new Set(['with', 'in', 'to', 'below']);
/** A thing can be put or kept in one place only. */
const PLACING = new Set(['put', 'store', 'host']);

/** Written as code, or with a capital that the start of the sentence does not explain. */
function isProperName(word: Word, first: Word | undefined): boolean {
  if (word.isName)
    return !word.isKnown || word.isInCommand || !/^[A-Z]+s?$/.test(word.text) || word.traits.options !== undefined;
  return word !== first && /^[A-Z]/.test(word.text) && (!word.isKnown || word.traits.options !== undefined);
}

/** The phrase that answers "with what?" or "where?". */
function valueOf({ words, objects, others, verb }: Predicate, hasLabel: boolean): Phrase | undefined {
  const isValue = ({ lead }: Phrase): boolean =>
    lead === undefined
      ? verb
        ? verb.traits.isLight && verb.id === 'use'
        : hasLabel || has(words, 'be')
      : LEADS.has(lead) && (verb !== undefined || has(words, 'be') || objects.length > 0);
  const candidates = [...objects, ...others].filter(
    (phrase) => isValue(phrase) && phrase.words.length <= MAX_NAME && phrase.words.some(isTelling),
  );
  const first = hasLabel && words.length <= 2 ? undefined : words[0];
  const isNamed = (phrase: Phrase): boolean =>
    phrase.words.filter(isTelling).every((word) => !word.isKnown || isProperName(word, first));
  return (
    candidates.findLast((phrase) => phrase.words.some(({ isName }) => isName) && isNamed(phrase)) ??
    candidates.findLast((phrase) => phrase.words.some((word) => isProperName(word, first)) && isNamed(phrase)) ??
    candidates.findLast(isNamed) ??
    candidates.at(-1)
  );
}

/** "Report errors to X", "Error tracker: X": a choice that no vocabulary lists. */
export function nameClaims(predicate: Predicate, around: Around, hasLabel: boolean, isOnly: boolean): Name[] {
  const { words, verb, isOrder } = predicate;
  const value =
    settles(predicate) && !has(words, 'or') && !has(words, 'and') ? valueOf(predicate, hasLabel) : undefined;
  // Two commands can both be run.
  if (
    !value ||
    value.words[0]?.value !== undefined ||
    (value.words[0]?.isInCommand && [...words, ...around].some(({ id }) => id === 'run'))
  )
    return [];
  if (value.words.some(({ traits }) => traits.facets?.[0]?.[0] === 0 && !traits.options)) return [];
  const isProper = value.words.some((word) => isProperName(word, hasLabel && words.length <= 2 ? undefined : words[0]));
  const isPlace = value.lead !== undefined && value.lead !== 'with' && PLACING.has(verb?.id ?? '');
  const isRare = value.words.some(({ isKnown }) => !isKnown) && value.words.length === 1;
  if (!isProper && !isPlace && !isOnly && !isRare) return [];
  const rest = [...words, ...around].filter((word) => !value.words.includes(word));
  const nouns = rest.filter((word) => word !== verb && isTelling(word) && word.role === undefined);
  const keys = termsOf(nouns.length > 0 ? nouns : rest);
  const terms = termsOf(rest);
  const isGeneral = ({ traits }: Word): boolean => traits.isBroad || traits.facets?.[0]?.[0] === 0;
  const isVague =
    keys.length === 1 &&
    (terms.length === 1 || !isOnly) &&
    rest.every((word) => !isTelling(word) || word.role !== undefined || isGeneral(word));
  if (
    verb &&
    value.lead !== undefined &&
    !has(words, 'be') &&
    words.indexOf(verb) > words.findIndex((word) => value.words.includes(word)) &&
    keys.length === 0
  )
    return [];
  if ((keys.length === 0 && !isProper) || terms.length > MAX_PURPOSE || isVague) return [];
  return [
    {
      kind: 'name',
      topic: 'name',
      opposes: OPPOSES,
      side: termsOf(value.words).join(' '),
      keys,
      limits: termsOf(nouns),
      facets: facetsOf(rest),
      isOrder,
      point: value.words,
      act: predicate.act?.id,
      isProper,
      isPlace,
      isOnly,
    },
  ];
}
