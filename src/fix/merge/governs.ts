import { UNREAD } from '../../checks/conflict/languages/index.js';
import { languageOf, type Word } from '../../checks/conflict/reading/lexicon.js';
import { isNegation } from '../../checks/conflict/reading/sentence.js';
import { wordsOf } from '../../checks/conflict/reading/words.js';
import { keyOf, type Block } from './blocks.js';

const LIMITING = new Set<Word['role']>([
  'may',
  'needless',
  'only',
  'ask',
  'unasked',
  'hedge',
  'fact',
  'when',
  'unless',
  'until',
  'before',
  'after',
]);

/** Whether a heading or a paragraph changes what the list below it means, as "Never" does and "Commit rules" does not. */
export function governs(block: Block): boolean {
  const text = keyOf(block);
  const words = wordsOf(text, languageOf(text));
  return (
    UNREAD.test(text) ||
    ['in', 'for'].includes(words[0]?.role ?? '') ||
    words.some((word) => isNegation(word) || word.traits.isQuoting || LIMITING.has(word.role))
  );
}
