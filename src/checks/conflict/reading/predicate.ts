import type { Language, Role } from '../languages/language.js';
import { has, type Word } from './lexicon.js';
import { canCommand, isNegation, type Clause } from './sentence.js';
import { isOrder, MODALS, PREPOSITIONS, verbAt } from './verbs.js';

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
  readonly verb: Word | undefined;
  /** The verb, unless it only asks for its object to be there. */
  readonly act: Word | undefined;
  /** What the stance is about; several for a list. */
  readonly objects: readonly Phrase[];
  readonly others: readonly Phrase[];
  /** Worded as an order, where a plain one might only describe. */
  readonly isOrder: boolean;
  readonly words: readonly Word[];
  /** For the loser of "X instead of Y": what wins. */
  readonly winner: Predicate | undefined;
}

/** A changed copy, in the same hidden class, as `changedWord` makes one. */
export function changedPredicate(
  { stance, act, objects, others, verb, isOrder, words, winner }: Predicate,
  changes: Partial<Predicate>,
): Predicate {
  return Object.assign({ stance, act, objects, others, verb, isOrder, words, winner }, changes);
}

export interface Setting {
  readonly language: Language;
  /** The stance that a heading or lead-in gives its items. */
  readonly stance: Stance | undefined;
  /** What "it" stands for. */
  readonly antecedent: readonly Phrase[];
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
    else if (PREPOSITIONS.has(role))
      [lead, isListed] = [role === 'over' && word.text !== 'over' ? 'with' : role, false];
    else if (open || at === verb || role === 'no') [lead, isListed] = [undefined, false];
    if (at === verb) afterVerb = phrases.length;
    if (role === 'no') afterNo = phrases.length;
    open = undefined;
  });
  return { phrases, afterVerb, afterNo };
}

export const isTelling = ({ traits }: Word): boolean => !traits.isWeak;

const NO_VERB = /^(?:no$|none|noth|neither|zero|kein|nichts|weder|\W)/i;
const UNDOES = /^(?:no$|nothing|kein|nicht|nie)/;

/** "Don't skip" is a demand, while "never, not even" and "❌ Don't" only repeat themselves. */
export function isNegated(words: readonly Word[]): boolean {
  const negations = words.filter(isNegation);
  const [first, second] = negations;
  // A verb of leaving out may come first: "skip no step", "lass es nicht weg".
  if (first?.role === 'no' && !NO_VERB.test(first.text) && second && UNDOES.test(second.text)) return false;
  // "It is forbidden to omit them", "no endpoint may go without".
  if (
    first &&
    /^\w/.test(first.text) &&
    (first.role === 'banned' || NO_VERB.test(first.text)) &&
    second?.role === 'no' &&
    !NO_VERB.test(second.text)
  )
    return false;
  return negations.length > 0 && !(first?.role === 'not' && second && second.role !== 'not');
}

const isNeed = ({ role, text }: Word, at: number, words: readonly Word[]): boolean =>
  (role === 'must' && at === words.length - 1) || text === 'needed' || text === 'necessary';

function stanceOf({ words, inheritsBan }: Clause, setting: Setting): Stance {
  if (has(words, 'needless') || (words[0]?.role === 'no' && words.some(isNeed))) return 'needless';
  if (words.some(isNegation)) return isNegated(words) ? 'not' : 'must';
  if (inheritsBan) return 'not';
  if (has(words, 'may') && !has(words, 'only')) return 'may';
  return has(words, 'must') ? 'must' : (setting.stance ?? 'must');
}

/** In "für neue Dienste Kotlin" nothing marks where the object begins. Returns its index. */
function detachLastNoun(phrases: Phrase[]): number {
  const words = phrases.at(-1)?.words ?? [];
  const [noun, object] = words.slice(-2);
  if (!noun || !object || noun.text === object.text || !/^[A-ZÄÖÜ]/.test(noun.text)) return -1;
  const start = words.findIndex(({ text }) => text === object.text);
  return phrases.push({ lead: undefined, words: words.splice(start), isListed: false }) - 1;
}

function readPart(words: readonly Word[], stance: Stance, setting: Setting): Predicate {
  const at = verbAt(words, setting.language);
  const verb = words[at];
  const act = verb?.traits.isLight ? undefined : verb;
  const { phrases, afterVerb, afterNo } = phrasesOf(words, at);
  const find = (lead: Role | undefined, from: number): number =>
    phrases.findIndex((phrase, index) => index >= from && phrase.lead === lead && phrase.words.some(isTelling));
  const isPassive = has(words, 'banned') || (has(words.slice(0, Math.max(at, 0)), 'be') && act !== undefined);
  let first = find(undefined, afterNo >= 0 && !has(words, 'banned') ? afterNo : isPassive ? 0 : afterVerb);
  if (first < 0 && !act && !has(words, 'banned')) first = find('with', 0);
  if (first < 0) first = find(undefined, 0);
  if (first < 0 && (words[0]?.role === 'no' || has(words, 'banned'))) first = find('to', 0);
  if (first < 0 && setting.language.compounds && !act) first = detachLastNoun(phrases);
  if (first < 0 && act) first = phrases.findIndex(({ lead }) => lead === undefined);
  let end = first + 1;
  while (first >= 0 && phrases[end]?.isListed) end++;
  const objects = first < 0 ? [] : phrases.splice(first, end - first);

  return {
    stance,
    act,
    objects:
      first < 0 && (words.some(({ role }, index) => role === 'it' && index >= at) || (phrases.length === 0 && !act))
        ? setting.antecedent
        : objects,
    others: phrases,
    verb,
    isOrder:
      setting.stance !== undefined ||
      isOrder(words, at) ||
      (!!setting.language.compounds && (has(words, 'you') || at === words.length - 1 || words[1]?.role === 'filler')),
    words,
    winner: undefined,
  };
}

/** Where a clause turns from what wins to what loses. */
function pivotOf(words: readonly Word[], language: Language): number {
  const prefers = words.findIndex(({ role }) => role === 'prefer');
  const isBare =
    !language.compounds &&
    (words[0]?.id === 'use' ||
      !words.some(
        (word) =>
          (canCommand(word, language) && word === words[0]) ||
          word.role === 'be' ||
          word.role === 'must' ||
          word.role === 'not',
      ));
  const pivot = words.findIndex(({ role, text }, at) => {
    // "Lieber als Tabelle als in einer Liste" turns at the second.
    if (
      role === 'over' &&
      language.compounds &&
      words.slice(at + 1).some((later) => later.role === 'over' || later.role === 'instead')
    )
      return false;
    if (role === 'over')
      return at > 0 && words[at + 1]?.value === undefined && (prefers >= 0 || (isBare && text === 'over'));
    if (role === 'not') return at > 1 && words[0]?.id === 'use' && !MODALS.has(words[at - 1]?.role);
    return role === 'instead' || role === 'beats';
  });
  if (pivot >= 0 || prefers < 0) return pivot;
  if (words[prefers + 1]?.text === 'to' && prefers > 0) return prefers + 1;
  // "Prefer X to Y", and its German form, which has only a second article.
  const isSplit = language.compounds && words[prefers]?.text.includes(' ');
  if (language.compounds && !isSplit) {
    const last =
      prefers === words.length - 1
        ? words.findLastIndex(
            ({ role }, at) => (at > 1 && role === 'article') || (at > 0 && at < prefers - 1 && role === 'be'),
          )
        : -1;
    return Math.max(
      last,
      words.findIndex(({ role }) => role === 'before'),
    );
  }
  if (!isSplit && !/^prefer|like$/i.test(words[prefers]?.text ?? '')) return -1;
  return words.findIndex(({ role, text }, at) => at > prefers + 1 && (isSplit ? role === 'article' : text === 'to'));
}

/** One predicate, or two when the clause ranks one thing over another. */
export function predicatesOf(clause: Clause, setting: Setting): Predicate[] {
  const { words } = clause;
  const pivot = pivotOf(words, setting.language);
  if (pivot < 0) return [readPart(words, stanceOf(clause, setting), setting)];
  const [left, right] = [words.slice(0, pivot), words.slice(pivot + 1)];
  if (pivot === 0) return [readPart(right, 'not', setting)];
  const stance = stanceOf({ words: left, inheritsBan: clause.inheritsBan }, setting);
  const winner = changedPredicate(readPart(left, stance, setting), { isOrder: true });
  return stance === 'must'
    ? [winner, changedPredicate(readPart(right, 'not', setting), { isOrder: true, winner })]
    : [winner];
}
