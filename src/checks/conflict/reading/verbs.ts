import type { Language, Role } from '../languages/language.js';
import { has, type Word } from './lexicon.js';
import { canCommand, isContent } from './sentence.js';

export const PREPOSITIONS = new Set<Role | undefined>([
  'with',
  'to',
  'in',
  'for',
  'of',
  'without',
  'over',
  'below',
  'above',
  'before',
  'after',
]);
export const MODALS = new Set<Role | undefined>(['must', 'may', 'not', 'needless', 'be', 'you']);
const COMMANDS = new Set<Role | undefined>(['must', 'may', 'banned', 'needless', 'prefer']);
const BEFORE_VERB = new Set<Role | undefined>([
  ...MODALS,
  'filler',
  'also',
  'always',
  'only',
  'first',
  'then',
  'no',
  'prefer',
  'unasked',
]);

/** Where verbs are not capitalised, any that is not the first word gives itself away. */
function freeVerbAt(words: readonly Word[]): number {
  const isVerb = ({ traits, isName, text }: Word, at: number): boolean => {
    const isAdjective =
      words[at - 1]?.role === 'article' || (/e[mnrs]?$/.test(text) && at > 0 && words[at - 1]?.role === 'with');
    return traits.isVerb && !isName && !isAdjective && (at === 0 ? words[1]?.text !== text : !/^[A-ZÄÖÜ]/.test(text));
  };
  const verbs = words.flatMap((word, at) => (isVerb(word, at) ? [at] : []));
  // An infinitive at the end is a verb, known or not.
  const last = words.at(-1);
  if (
    verbs.length === 0 &&
    words.length > 2 &&
    last &&
    !last.isKnown &&
    /^[a-zäöü]{3,30}[elr]n$/.test(last.text) &&
    !has(words, 'be')
  )
    return words.length - 1;
  const [first = -1, second] = verbs;
  const startsWithNoun = first === 0 && second === undefined && MODALS.has(words[1]?.role) && words[1]?.role !== 'not';
  return startsWithNoun ? -1 : (verbs.at(-1) ?? -1);
}

/** "Commit messages follow…" starts with a noun, though it looks like a verb. */
function isSubject(words: readonly Word[], at: number): boolean {
  const [noun, verb] = [words[at + 1], words[at + 2]];
  if (at > 0 || !noun || !verb || !isContent(noun) || words[at]?.traits.isLight || at + 3 >= words.length) return false;
  return (
    noun.text.endsWith('s') &&
    (verb.traits.isLight || (verb.traits.isVerb && words[at + 3]?.role !== undefined)) &&
    !/(?:ing|ed|s)$/.test(verb.text)
  );
}

/** Where the verb of a clause stands, or -1. */
export function verbAt(words: readonly Word[], language: Language): number {
  if (language.compounds) return freeVerbAt(words);
  // "It is forbidden to" and "are not to be" lead up to a verb like any modal.
  const leadsUp = ({ role }: Word, at: number): boolean =>
    BEFORE_VERB.has(role) ||
    (role === 'it' && at === 0) ||
    (role === 'banned' && words[at + 1]?.role === 'to') ||
    (role === 'to' &&
      ['banned', 'not', 'may'].includes(words[at - 1]?.role ?? '') &&
      (words[at]?.text === 'to' || words[at + 1]?.text.endsWith('ing') === true));
  const first = words.findIndex((word, at) => !leadsUp(word, at));
  const gerund = words[first];
  if (gerund?.traits.isVerb && gerund.text.endsWith('ing') && has(words, 'ask')) return first;
  const modal = words.findIndex(({ role }, at) => at > first && MODALS.has(role) && role !== 'you');
  if (modal > 0) {
    const at = words.findIndex((word, index) => index > modal && !leadsUp(word, index));
    const word = words[at];
    const isVerb =
      word &&
      isContent(word) &&
      !word.isName &&
      (word.traits.isVerb || words[at - 1]?.role !== 'be' || word.text.endsWith('ed'));
    if (isVerb && (word.traits.isVerb || !word.traits.options)) return at;
    if (words[modal]?.role !== 'not' || !canCommand(words[first], language)) return -1;
  }
  const [before, word, next] = [words[first - 1], words[first], words[first + 1]];
  if (word && isContent(word) && !word.isName) {
    if (before?.role === 'no' || before?.role === 'prefer')
      return word.text.endsWith('ing') && word.traits.isVerb ? first : -1;
    // "Keep it disabled", "lazy-load it".
    const last = words.at(-1);
    if (word.id === 'keep' && last?.traits.isVerb && last.text.endsWith('ed')) return words.length - 1;
    if (!word.traits.isVerb && before?.role === 'not' && canCommand(next, language) && first + 2 < words.length)
      return first + 1;
    if (
      (canCommand(word, language) && !isSubject(words, first)) ||
      next?.role === 'article' ||
      next?.role === 'it' ||
      next?.role === 'unasked'
    )
      return first;
    if (before && (MODALS.has(before.role) || before.role === 'to' || before.text.toLowerCase() === 'always') && next)
      return first;
  }
  return words.findIndex(
    (each, at) =>
      at > first &&
      at + 1 < words.length &&
      [undefined, 'always', 'only', 'filler'].includes(words[at - 1]?.role) &&
      !each.isName &&
      (each.traits.isLight || (each.traits.isVerb && words[at + 1]?.role === 'article')),
  );
}

/** It leads with its verb or its stance, or has a word that only orders have. */
export function isOrder(words: readonly Word[], verb: number): boolean {
  const start = words.findIndex(
    ({ role }) => role !== 'filler' && role !== 'then' && role !== 'first' && role !== 'you',
  );
  if (verb >= 0 && words.slice(0, verb).every(({ role }) => BEFORE_VERB.has(role) && role !== 'be')) return true;
  if (verb > 1 && PREPOSITIONS.has(words[0]?.role) && !words[verb]?.text.endsWith('s')) return true;
  if (verb < 0 && (words.at(-1)?.role === 'no' || has(words, 'only') || has(words, 'always')) && !has(words, 'be'))
    return true;
  return words.some(
    ({ role, text }, at) =>
      COMMANDS.has(role) ||
      (role === 'not' && /^(?:should|must|may)/.test(text)) ||
      ((at === start || (verb < 0 && PREPOSITIONS.has(words[0]?.role))) && (role === 'not' || role === 'no')),
  );
}
