import type { Language, Role } from '../languages/language.js';
import type { Word } from './lexicon.js';
import { canCommand, isContent, isNegation, type Clause } from './sentence.js';

export type Stance = 'must' | 'not' | 'may' | 'needless';

/** A run of content words, and the kind of preposition before it. */
export interface Phrase {
  readonly lead: Role | undefined;
  readonly words: Word[];
  /** It continues a list that the phrase before it began. */
  readonly isListed: boolean;
}

/** What one clause asks for. */
export interface Predicate {
  readonly stance: Stance;
  /** The verb, unless it only asks for its object to be there. */
  readonly act: Word | undefined;
  /** What the stance is about; several for a list. */
  readonly objects: readonly Phrase[];
  readonly others: readonly Phrase[];
  /** Worded as an order, where a plain one might only describe. */
  readonly isOrder: boolean;
  readonly words: readonly Word[];
  /** For the loser of "X instead of Y": what wins. */
  readonly winner?: Predicate;
}

export interface Setting {
  readonly language: Language;
  /** The stance that a heading or lead-in gives its items. */
  readonly stance: Stance | undefined;
  /** What "it" stands for. */
  readonly antecedent: readonly Phrase[];
}

const PREPOSITIONS = new Set<Role | undefined>(['with', 'to', 'in', 'for', 'of', 'without', 'over', 'below', 'above']);
const MODALS = new Set<Role | undefined>(['must', 'may', 'not', 'needless', 'be', 'you']);
const COMMANDS = new Set<Role | undefined>([
  'must',
  'may',
  'not',
  'no',
  'banned',
  'needless',
  'prefer',
  'always',
  'only',
  'you',
]);
const BEFORE_VERB = new Set<Role | undefined>([
  ...MODALS,
  'filler',
  'always',
  'only',
  'first',
  'then',
  'no',
  'prefer',
  'unasked',
]);

export const has = (words: readonly Word[], role: Role): boolean => words.some((word) => word.role === role);

/** Where verbs are not capitalised, any that is not the first word gives itself away. */
function freeVerbAt(words: readonly Word[]): number {
  const isVerb = (word: Word, at: number): boolean =>
    word.traits.isVerb && !word.isName && (at === 0 || !/^[A-ZÄÖÜ]/.test(word.text));
  const later = words.findLastIndex(isVerb);
  return later;
}

function verbAt(words: readonly Word[], language: Language): number {
  if (language.compounds) return freeVerbAt(words);
  const first = words.findIndex(({ role }) => !BEFORE_VERB.has(role));
  const modal = words.findIndex(({ role }, at) => at > first && MODALS.has(role) && role !== 'you');
  if (modal > 0) {
    const at = words.findIndex(({ role }, index) => index > modal && !BEFORE_VERB.has(role));
    const word = words[at];
    const isVerb =
      word && isContent(word) && (word.traits.isVerb || words[at - 1]?.role !== 'be' || word.text.endsWith('ed'));
    if (isVerb && !word.traits.options) return at;
    if (words[modal]?.role !== 'not') return -1;
  }
  const [before, word, next] = [words[first - 1], words[first], words[first + 1]];
  if (word && isContent(word) && !word.isName) {
    if (before?.role === 'no' || before?.role === 'prefer')
      return word.text.endsWith('ing') && word.traits.isVerb ? first : -1;
    if (canCommand(word, language) || next?.role === 'article' || next?.role === 'it') return first;
    if (before && (MODALS.has(before.role) || before.text.toLowerCase() === 'always') && next) return first;
  }
  return words.findIndex(
    (each, at) => at > first && each.traits.isLight && isContent(words[at - 1] ?? each) && at + 1 < words.length,
  );
}

function phrasesOf(words: readonly Word[], verb: number): { phrases: Phrase[]; afterVerb: number; afterNo: number } {
  const phrases: Phrase[] = [];
  let [afterVerb, afterNo] = [0, -1];
  let lead: Role | undefined;
  let isListed = false;
  let open: Phrase | undefined;
  words.forEach((word, at) => {
    const { role } = word;
    if (role === undefined && at !== verb) {
      if (!open) phrases.push((open = { lead, words: [], isListed }));
      open.words.push(word);
      return;
    }
    if (role === 'comma' || role === 'and' || role === 'or') isListed = phrases.length > 0;
    else if (PREPOSITIONS.has(role)) [lead, isListed] = [role, false];
    else if (open || at === verb || role === 'no') [lead, isListed] = [undefined, false];
    if (at === verb) afterVerb = phrases.length;
    if (role === 'no') afterNo = phrases.length;
    open = undefined;
  });
  return { phrases, afterVerb, afterNo };
}

export const isTelling = ({ traits }: Word): boolean => !traits.isWeak;

function stanceOf({ words, inheritsBan }: Clause, setting: Setting): Stance {
  if (has(words, 'needless')) return 'needless';
  const negations = words.filter(isNegation);
  // "Don't skip" is a demand, while "never, not even" and "❌ Don't" only repeat themselves.
  if (negations[0]?.role === 'not' && negations[1] && negations[1].role !== 'not') return 'must';
  if (negations.length > 0 || inheritsBan) return 'not';
  if (has(words, 'may')) return 'may';
  return has(words, 'must') ? 'must' : (setting.stance ?? 'must');
}

function readPart(words: readonly Word[], stance: Stance, setting: Setting): Predicate {
  const at = verbAt(words, setting.language);
  const verb = words[at];
  const act = verb?.traits.isLight ? undefined : verb;
  const { phrases, afterVerb, afterNo } = phrasesOf(words, at);
  const find = (lead: Role | undefined, from: number): number =>
    phrases.findIndex((phrase, index) => index >= from && phrase.lead === lead && phrase.words.some(isTelling));
  let first = find(undefined, Math.max(afterVerb, afterNo));
  if (first < 0 && !act && !has(words, 'banned')) first = find('with', 0);
  if (first < 0) first = find(undefined, 0);
  let end = first + 1;
  while (first >= 0 && phrases[end]?.isListed) end++;
  const objects = first < 0 ? [] : phrases.splice(first, end - first);
  const isImperative = at >= 0 && words.slice(0, at).every(({ role }) => BEFORE_VERB.has(role));
  return {
    stance,
    act,
    objects: first < 0 && has(words, 'it') ? setting.antecedent : objects,
    others: phrases,
    isOrder: isImperative || setting.stance !== undefined || words.some(({ role }) => COMMANDS.has(role)),
    words,
  };
}

/** Where a clause turns from what wins to what loses. */
function pivotOf(words: readonly Word[]): number {
  const prefers = has(words, 'prefer');
  const pivot = words.findIndex(
    ({ role }, at) =>
      role === 'instead' ||
      role === 'beats' ||
      (role === 'over' && at > 0 && words[at + 1]?.value === undefined && (prefers || words[0]?.id === 'use')) ||
      (role === 'not' &&
        at > 1 &&
        !MODALS.has(words[at - 1]?.role) &&
        words[at - 1]?.role === undefined &&
        words[0]?.id === 'use' &&
        words[at + 1]?.isName === true),
  );
  if (pivot >= 0 || words[0]?.role !== 'prefer') return pivot;
  // "Prefer X to Y", and its German form, which has only a second article.
  const isSplit = words[0].text.includes(' ');
  return words.findIndex(({ role, text }, at) => at > 1 && (isSplit ? role === 'article' : text === 'to'));
}

/** One predicate, or two when the clause ranks one thing over another. */
export function predicatesOf(clause: Clause, setting: Setting): Predicate[] {
  const { words } = clause;
  const pivot = pivotOf(words);
  if (pivot < 0) return [readPart(words, stanceOf(clause, setting), setting)];
  const [left, right] = [words.slice(0, pivot), words.slice(pivot + 1)];
  if (pivot === 0) return [readPart(right, 'not', setting)];
  const stance = stanceOf({ ...clause, words: left }, setting);
  const winner = { ...readPart(left, stance, setting), isOrder: true };
  return stance === 'must' ? [winner, { ...readPart(right, 'not', setting), isOrder: true, winner }] : [winner];
}
