import type { ChoiceGroup } from '../vocabulary/index.js';
import { subjectTerms, termsOf, without, type Pick } from './claim.js';
import type { Frame } from './frame.js';
import type { Word } from './lexicon.js';
import { isTelling, type Predicate } from './predicate.js';
import { facetsOf } from './situation.js';
import { wordsIn, type Around } from './stances.js';

function pick(
  word: Word,
  option: string,
  group: ChoiceGroup,
  predicate: Predicate,
  around: Around,
  frame: Frame,
): Pick | undefined {
  const { topicWords, needsTopic, perSubject = false } = group;
  const words = [...predicate.words, ...around];
  const isRival = (other: Word): boolean =>
    other.traits.options?.some((each) => each.group === group && each.option !== option) ?? false;
  if (
    words.some(isRival) ||
    (!predicate.verb && termsOf(words).length === 1 && !predicate.isOrder && frame.subject.length === 0)
  )
    return undefined;
  const hasTopic = words.some(({ id, isInCommand }) => !isInCommand && topicWords.includes(id));

  if (word.isInCommand && (needsTopic || perSubject) && !word.id.includes(' ')) return undefined;
  if (needsTopic && predicate.act?.id === 'edit') return undefined;
  const isTitle =
    !predicate.verb &&
    around.length === 0 &&
    predicate.words.length > 3 &&
    predicate.words.every(({ role, value }) => role === undefined && value === undefined);
  if (isTitle) return undefined;
  const phrases = [...predicate.objects, ...predicate.others];
  const own = phrases.find((phrase) => phrase.words.includes(word));
  if ((own?.lead === 'for' && predicate.isOrder) || own?.lead === 'without' || own?.lead === 'of') return undefined;
  const rest = words.filter((other) => other !== word && !(other.isName && own?.words.includes(other) && !perSubject));
  const nouns = rest.filter((other) => other !== predicate.act || other.traits.facets);
  const subject = subjectTerms(nouns.filter(({ id }) => !topicWords.includes(id)));

  return {
    kind: 'pick',
    topic: `pick ${group.id} ${option}`,
    opposes: group.names.filter((name) => name !== option).map((name) => `pick ${group.id} ${name}`),
    side: option,
    keys: perSubject ? subject : [],
    limits: perSubject
      ? subject
      : without(termsOf([...wordsIn(phrases.filter((phrase) => phrase !== own)), ...around]), topicWords),
    facets: facetsOf(rest),
    isOrder: predicate.isOrder,
    point: [word],
    name: group.name,
    act: predicate.act?.id,
    cues: needsTopic ? topicWords : undefined,
    isIncidental:
      !hasTopic &&
      !needsTopic &&
      (word.isInCommand || predicate.act !== undefined || (own?.words.filter(isTelling).length ?? 0) > 1),
    perSubject,
  };
}

/** The options that a clause settles on. */
export function pickClaims(predicate: Predicate, around: Around, frame: Frame): Pick[] {
  const picks: Pick[] = [];
  if (predicate.stance !== 'must') return picks;
  for (const word of predicate.words) {
    for (const { group, option } of word.traits.options ?? []) {
      const claim = pick(word, option, group, predicate, around, frame);
      if (claim) picks.push(claim);
    }
  }
  return picks;
}
