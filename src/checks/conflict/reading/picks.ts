import type { ChoiceGroup, Option } from '../vocabulary/index.js';
import { subjectTerms, termsOf, without, type Pick } from './claim.js';
import type { Frame } from './frame.js';
import { has, type Word } from './lexicon.js';
import { isTelling, type Phrase, type Predicate } from './predicate.js';
import { isContent } from './sentence.js';
import { facetsOf } from './situation.js';
import { wordsIn, type Around } from './stances.js';

/** To support one option, or to move away from it, settles nothing about the others. */
const UNSETTLING = new Set([
  'support',
  'accept',
  'allow',
  'translate',
  'convert',
  'migration',
  'replace',
  'delete',
  'label',
  'detect',
  'uninstall',
  'deprecate',
  'reject',
  'flag',
  'ignore',
  'disable',
]);

/** Whether a clause can settle on anything. */
export function settles({ stance, verb, words }: Predicate): boolean {
  return stance === 'must' && !UNSETTLING.has(verb?.id ?? '') && !words.some(({ role }) => role === 'also');
}

/** A title, or a lone word in an inventory. */
function isMereMention({ verb, isOrder, words }: Predicate, around: Around, frame: Frame): boolean {
  if (verb || isOrder || around.length > 0 || has(words, 'it')) return false;
  const isTitle = words.length > 3 && words.every((word) => isContent(word) && word.value === undefined);
  return isTitle || (termsOf(words).length === 1 && frame.subject.length === 0);
}

/** Whether the clause uses the word as what it chooses, and names no rival beside it. */
function isChosen(
  word: Word,
  { group, option }: Option,
  own: Phrase | undefined,
  predicate: Predicate,
  around: Around,
): boolean {
  const isRival = ({ traits }: Word): boolean =>
    traits.options?.some((each) => each.group === group && each.option !== option) ?? false;
  if (predicate.words.some(isRival) || around.some(isRival)) return false;
  // People write "CamelCase" for both kinds.
  if (word.text === 'CamelCase') return false;
  // "BEM or utility classes" leaves the choice open.
  const at = predicate.words.indexOf(word);
  const isOr = ({ role, text }: Word): boolean => role === 'or' && text !== '/';
  const end = predicate.words[at + 1]?.role === 'comma' ? undefined : at + 2;
  if (predicate.words.slice(Math.max(at - 1, 0), end).some(isOr)) return false;
  if (word.isInCommand && (group.needsTopic || group.perSubject) && !word.id.includes(' ')) return false;
  if (
    (group.needsTopic && predicate.act?.id === 'edit') ||
    (!group.perSubject && own?.lead === 'to' && predicate.act?.id === 'publish')
  )
    return false;
  return own?.lead !== 'without' && own?.lead !== 'of' && !(own?.lead === 'for' && predicate.isOrder);
}

const topicOf = (group: ChoiceGroup, option: string): string => `pick ${group.id} ${option}`;

function pick(
  word: Word,
  { group, option }: Option,
  own: Phrase | undefined,
  predicate: Predicate,
  around: Around,
): Pick {
  const { topicWords, needsTopic = false, perSubject = false } = group;
  const { act, objects, others, isOrder } = predicate;
  const words = [...predicate.words, ...around];
  const hasTopic = needsTopic || words.some(({ id, isInCommand }) => !isInCommand && topicWords.includes(id));
  const rest = words.filter((other) => other !== word && !(other.isName && own?.words.includes(other) && !perSubject));
  const named = subjectTerms(
    rest.filter((other) => (other !== act || other.traits.facets) && !topicWords.includes(other.id)),
  );
  // A commit's message and its text are the same thing.
  const subject = named.length > 1 ? without(named, ['text']) : named;
  const circumstances = [...wordsIn([...objects, ...others].filter((phrase) => phrase !== own)), ...around];
  return {
    kind: 'pick',
    topic: topicOf(group, option),
    opposes: without(group.names, [option]).map((name) => topicOf(group, name)),
    side: option,
    keys: perSubject ? subject : [],
    limits: perSubject ? subject : without(termsOf(circumstances), [...topicWords, word.id]),
    facets: facetsOf(rest),
    isOrder,
    point: [word],
    name: group.name,
    act: act?.id,
    cues: needsTopic ? topicWords : undefined,
    isIncidental:
      !hasTopic && (word.isInCommand || act !== undefined || (own?.words.filter(isTelling).length ?? 0) > 1),
    perSubject,
  };
}

/** The options that a clause settles on. */
export function pickClaims(predicate: Predicate, around: Around, frame: Frame): Pick[] {
  const picks: Pick[] = [];
  for (const word of predicate.words) {
    if (!word.traits.options) continue;
    if (!settles(predicate) || isMereMention(predicate, around, frame)) break;
    const own = [...predicate.objects, ...predicate.others].find((phrase) => phrase.words.includes(word));
    for (const option of word.traits.options) {
      if (isChosen(word, option, own, predicate, around)) picks.push(pick(word, option, own, predicate, around));
    }
  }
  return picks;
}
