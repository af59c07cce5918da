import type { Word } from '../reading/lexicon.js';
import type { Condition } from '../reading/reservations.js';
import { meet } from '../reading/situation.js';
import { traitsOf } from '../vocabulary/index.js';
import { areUnrelated, isProductUnknownTo, narrowing, unmatched } from './distance.js';
import { mentions, type Entry } from './entry.js';
import { isForOtherLanguage } from './languages.js';

const conditionsOf = ({ statement, source }: Entry): readonly string[] => [
  ...statement.frame.conditions,
  ...source.frame().conditions,
];

/** "Release builds" and "Debug builds" are two cases, where "Git" and "Workflow" are only two ways to sort. */
function haveOtherHeadings(a: Entry, b: Entry): boolean {
  const [left, right] = [a.statement.frame.subject, b.statement.frame.subject];
  const [own, other] = [unmatched(left, b), unmatched(right, a)];
  if (own.length === 0 || other.length === 0 || [...own, ...other].includes('test')) return false;
  const isCase = (term: string): boolean => !traitsOf(term).isSection;
  // A command stands under the name of its job, and its tool serves the other jobs too.
  const isCommand = a.claim.kind === 'pick' && [a, b].some(({ claim }) => claim.point[0]?.isInCommand);
  if (!isCommand && own.some(isCase) && other.some(isCase) && !meet(a.facets, b.facets)) return true;
  const { claim } = a;
  const dependsOnCase = claim.kind === 'amount' || claim.kind === 'name' || (claim.kind === 'pick' && claim.perSubject);
  const areParallel = left.some((term) => right.includes(term));
  return areParallel || ((dependsOnCase || (own.length > 1 && other.length > 1)) && !meet(a.facets, b.facets));
}

/** A light verb tells cases apart only against its opposite: "when adding" and "when dropping". */
function isUndoneBy(id: string, { statement }: Entry): boolean {
  return ['add', 'create'].includes(id) && (statement.condition?.words.some((word) => word.id === 'delete') ?? false);
}

/** Two descriptions that are the same sentence but for one word were written to tell two cases apart. */
function haveParallelDescriptions(a: Entry, b: Entry): boolean {
  const [left = [], right = []] = [a, b].map(({ source }) => source.file.description?.split(' '));
  const isParallel =
    left.length > 2 && left.length === right.length && left.filter((word, at) => word !== right[at]).length === 1;
  const hasOwn = (entry: Entry, other: Entry): boolean =>
    unmatched(entry.source.frame().conditions, other).some((term) => !traitsOf(term).isVerb);
  return isParallel && (hasOwn(a, b) || hasOwn(b, a));
}

/** In a condition even a general word counts: "on a branch of your own" is not "on a shared branch". */
function haveOtherConditions(a: Entry, b: Entry): boolean {
  const [left, right] = [a.statement.condition, b.statement.condition];
  // "Avoid movement that is not scaled" may well ask for what the other rule does.
  if (left?.holds !== right?.holds && (left?.holds === false || right?.holds === false)) return true;
  if (!left || !right || a.claim.kind === 'consent') return false;
  // The "before" of an order is no condition on it.
  const isStep = ({ words }: Condition): boolean => words[0]?.role === 'before' || words[0]?.role === 'after';
  if (a.claim.kind === 'order' && (isStep(left) || isStep(right))) return false;
  const hasOwn = ({ words }: Condition, other: Entry): boolean =>
    words[0]?.role !== 'which' &&
    words.some(
      ({ id, role, traits }) =>
        role === 'only' ||
        (role === undefined &&
          (!traits.isLight || isUndoneBy(id, other)) &&
          !mentions(other, id) &&
          !other.statement.condition?.words.some((word) => word.id === id)),
    );
  return hasOwn(left, b) && hasOwn(right, a);
}

/** The word before a noun, if it says which ones are meant and is not what the rules disagree on. */
function modifierAt({ statement: { flow }, claim }: Entry, at: number, other: Entry): Word | undefined {
  const word = flow[at - 1];
  if (!word || word.value !== undefined || word.traits.isLight || word.traits.options) return undefined;
  if (word.role === 'first' || word.role === 'last') return claim.kind === 'order' ? undefined : word;
  // In "refresh tokens last 30 days" the verb comes after the noun.
  const isSubject = at === 1 && ['last', 'be', 'must'].includes(flow[at + 1]?.role ?? '');
  const isVerb = word.traits.isVerb && flow[at - 2]?.role !== 'article' && !isSubject;
  const isValue = claim.kind !== 'ban' && claim.kind !== 'consent' && claim.point.includes(word);
  const isShared = other.statement.flow.some(({ id }) => id === word.id) || mentions(other, word.id);
  return word.role !== undefined || isVerb || isValue || isShared ? undefined : word;
}

/** "Long strings" and "simple strings": any word that stands before the same noun tells two cases apart. */
function haveOtherModifiers(a: Entry, b: Entry): boolean {
  return a.statement.flow.some(({ id, role }, at) => {
    const isAtStake = role === undefined && (a.keys.includes(id) || a.claim.limits.includes(id));
    const left = isAtStake ? modifierAt(a, at, b) : undefined;
    if (!left) return false;
    const right = modifierAt(
      b,
      b.statement.flow.findIndex((word) => word.id === id),
      a,
    );
    return right !== undefined && (right.role === undefined || right.role !== left.role);
  });
}

const NAMES_NO_CASE = new Set(['code', 'project', 'repository', 'file', 'work', 'case', 'general']);

/** Whether a word, however general, is one rule's own and not what the two disagree on. */
function isOwn(word: Word, { claim }: Entry, other: Entry): boolean {
  const { id, role, traits, value } = word;
  if (role !== undefined || value !== undefined || traits.isLight || NAMES_NO_CASE.has(id)) return false;
  const isValue = claim.kind !== 'consent' && claim.point.includes(word);
  return !isValue && !mentions(other, id) && !other.statement.flow.some((found) => found.id === id);
}

/** "For layout" and "for sensor readings": after the same preposition, each rule has only words of its own. */
function haveOtherPurposes(a: Entry, b: Entry): boolean {
  const hasOwn = (entry: Entry, other: Entry, preposition: string): boolean => {
    const { flow } = entry.statement;
    const after = flow.slice(flow.findIndex(({ role }) => role === preposition) + 1 || flow.length);
    const end = after.findIndex(({ role }) => role !== undefined && role !== 'article');
    const phrase = after.slice(0, end < 0 ? undefined : end).filter(({ role }) => role === undefined);
    return phrase.length > 0 && phrase.every((word) => isOwn(word, entry, other));
  };
  return a.claim.kind === 'ban' && ['for', 'in'].some((role) => hasOwn(a, b, role) && hasOwn(b, a, role));
}

/** Leave to delete one thing says nothing about deleting another. */
function askAboutOtherThings(a: Entry, b: Entry): boolean {
  const hasOwn = (entry: Entry, other: Entry): boolean => entry.claim.point.some((word) => isOwn(word, entry, other));
  return a.claim.kind === 'consent' && hasOwn(a, b) && hasOwn(b, a);
}

/** A number, a name or an order is tied to its subject, where a ban or a choice of tool holds more widely. */
function haveOtherSubjects(a: Entry, b: Entry): boolean {
  const isNoun = ({ traits }: Word): boolean => !traits.isVerb && !traits.options && !traits.isWeak;
  const hasOwn = (entry: Entry, other: Entry): boolean =>
    entry.statement.flow.some((word) => isNoun(word) && isOwn(word, entry, other));
  return a.claim.kind !== 'ban' && a.claim.kind !== 'pick' && hasOwn(a, b) && hasOwn(b, a);
}

/** Each rule is narrowed by something that the other does not speak of, so they may never meet. */
export function mayBeApart(a: Entry, b: Entry): boolean {
  if (haveOtherConditions(a, b) || haveOtherModifiers(a, b)) return true;
  if (haveOtherSubjects(a, b) || haveOtherPurposes(a, b) || askAboutOtherThings(a, b)) return true;
  if (narrowing(a.claim.limits, b).length > 0 && narrowing(b.claim.limits, a).length > 0) return true;
  if (haveOtherHeadings(a, b) || (isProductUnknownTo(a, b) && isProductUnknownTo(b, a))) return true;
  if (haveParallelDescriptions(a, b) || isForOtherLanguage(a, b) || isForOtherLanguage(b, a)) return true;
  const [own, other] = [narrowing(conditionsOf(a), b), narrowing(conditionsOf(b), a)];
  const isTelling = (term: string): boolean => !traitsOf(term).isBroad;
  return areUnrelated(a, b, conditionsOf) || (own.some(isTelling) && other.some(isTelling));
}
