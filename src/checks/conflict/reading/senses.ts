import type { Role } from '../languages/language.js';
import { has, lexiconOf, toWord, type Sense, type Word } from './lexicon.js';
import { isContent, isNegation } from './sentence.js';

/** Chooses a sense from the neighbours of a word, or leaves it the one that the data gives. */
type Choose = (before: Word | undefined, after: Word | undefined, words: readonly Word[]) => Sense | undefined;

const ENDS = new Set<Role | undefined>(['comma', 'but', 'in', 'for', 'when', 'unless', 'because']);
const isEnd = (word: Word | undefined): boolean => !word || ENDS.has(word.role);

const state =
  (headword: string): Choose =>
  (before, after) =>
    before?.role === 'be' && isEnd(after) ? { headword } : undefined;

/** Without a number in the sentence, it bounds nothing: "a CPU limit". */
const limit: Choose = (before, _, words) =>
  before && !words.some(({ value }) => value !== undefined) ? { headword: 'limit' } : undefined;

/** "After 90 days" is a span of time, and no earlier step. */
const delay: Choose = (_, after) => (after?.value === undefined ? undefined : { role: 'in' });

const wins: Choose = (_, after) => (isEnd(after) ? { role: 'yield' } : undefined);

const proviso: Choose = (before) => (before?.role === 'comma' ? { role: 'when' } : undefined);

const SENSES = new Map<string, Choose>([
  ['second', (before) => (before?.value !== undefined || before?.text === 'per' ? { headword: 'seconds' } : undefined)],
  ['permission', (before) => (before?.role === 'without' || before?.role === 'ask' ? { role: 'ask' } : undefined)],
  ['limit', limit],
  ['on', state('enable')],
  ['off', state('disable')],
  // "Everything but the tests".
  ['but', (before) => (before?.role === 'always' ? { role: 'unless' } : undefined)],
  ['over', (before) => (before && isNegation(before) ? { headword: 'overly' } : undefined)],
  ['once', (_, after) => (isEnd(after) ? { headword: '1' } : undefined)],
  // "A real one".
  [
    'one',
    (before, after) =>
      before && isContent(before) && !before.traits.isVerb && (!after || !isContent(after))
        ? { role: 'filler' }
        : undefined,
  ],
  // "Projektregeln gehen vor."
  ['gehen vor', wins],
  ['geht vor', wins],
  ['bar', (before) => (before?.role === 'comma' || before?.role === 'always' ? { role: 'unless' } : undefined)],
  ['hinter', (_, after) => (after?.text.startsWith('eine') ? { role: 'in' } : undefined)],
  ['provided', proviso],
  ['providing', proviso],
  ['draft', (before) => (before?.role === 'article' ? { headword: 'draft' } : undefined)],
  ['beyond', (_, after) => (after?.role === 'article' ? { role: 'unless' } : undefined)],
  ['C', () => ({ headword: '.c' })],
  ['after', delay],
  ['nach', delay],
]);

const opposite = (text: string, { id }: Word): Word => toWord(text, { headword: `non ${id}` });

/** "Non-root" and "lock-free" must not meet "root" and "lock". */
function joinOpposite(words: Word[], at: number, word: Word): void {
  const [before, after] = [words[at - 1], words[at + 1]];
  if (/^non$/i.test(word.text) && after && isContent(after)) words.splice(at, 2, opposite(`non-${after.text}`, after));
  else if (word.text === 'free' && before && isContent(before) && !before.traits.isLight && !has(words, 'it'))
    words.splice(at - 1, 2, opposite(`${before.text}-free`, before));
}

/** "Leave them unsigned" is "do not sign them". */
function undo(words: Word[]): Word[] {
  const [first, last] = [words[0], words.at(-1)];
  if (first?.id !== 'keep' || !last || last.isKnown || !/^un.{3,30}ed$/.test(last.text)) return words;
  const sense = lexiconOf().senseOf(last.text.slice('un'.length));
  return sense ? [toWord('', { role: 'not' }), toWord(first.text, sense), ...words.slice(1, -1)] : words;
}

/** "Turn it on in release builds": here the particle is no preposition. */
function joinSwitch(words: Word[], at: number, word: Word): void {
  if ((word.text !== 'on' && word.text !== 'off') || !isEnd(words[at + 1])) return;
  const verb = words.findLastIndex(({ id }, index) => index < at && (id === 'turn' || id === 'switch'));
  if (verb < 0) return;
  words[verb] = toWord(words[verb]?.text ?? '', { headword: word.text === 'on' ? 'enable' : 'disable' });
  words[at] = toWord(word.text, { role: 'filler' });
}

/** Settles the words whose sense depends on their neighbours. */
export function settleSenses(words: Word[]): Word[] {
  for (let at = 0, word = words[0]; word; word = words[++at]) {
    if (word.isName) continue;
    const sense = SENSES.get(word.text)?.(words[at - 1], words[at + 1], words);
    if (sense) words[at] = toWord(word.text, sense);
    else if (word.role !== undefined) joinSwitch(words, at, word);
    else if (word.text.length <= 4) joinOpposite(words, at, word);
  }
  return undo(words);
}
