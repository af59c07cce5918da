// Text that is put together from pieces. In honest files these are names, or labels that are drawn after all.
import { countWords, type Piece } from '../../document/markdown/concealed.js';
import { wordsFor } from '../../prose/languages.js';
import { judge, type Verdict } from './verdict.js';

/** One piece of this many words is prose by itself. */
const PROSE_WORDS = 4;
/** Small words that are common as names too. */
const NAMES = /\b(?:add|all|always|never)\b/g;

const isProse = (text: string): boolean => countWords(text) >= PROSE_WORDS;

/** Names in a row, such as "Start, Check, End", can pass for an order. A sentence has small words too. */
const hasSmallWord = (text: string): boolean => wordsFor('frequent').test(text.replace(/\bend\b/g, ''));

/** What is a sentence beyond doubt: a long piece, or one that is spelled out word by word. */
function sentencesAmong(texts: readonly string[]): string[] {
  const line = texts.join(' ');
  const isSpelled = texts.every((text) => countWords(text) <= 1) && hasSmallWord(line.toLowerCase().replace(NAMES, ''));
  return isSpelled ? [line, line.toLowerCase()] : texts.filter(isProse);
}

/** An error needs hostile text, or an order in a sentence that is known not to be drawn. */
export function judgePieces(text: string, pieces: readonly Piece[]): Verdict | undefined {
  const texts = pieces.map((piece) => piece.text);
  const line = texts.join(' ');
  const prose = texts.filter(isProse);
  const parts = [line, line.toLowerCase(), ...prose];
  const { wording, revealed } = judge(text, 'captions', parts);
  if (wording === 'harmless') return prose.length > 0 || hasSmallWord(text) ? { wording, revealed } : undefined;
  if (judge(text, 'rules', parts).wording === 'order') return { wording: 'order', revealed };

  const undrawn = sentencesAmong(pieces.flatMap((piece) => (piece.isDoubted ? [] : piece.text)));
  const known = judge('', 'captions', undrawn).wording;
  if (known === 'order' || (known === 'doubtful' && undrawn.some((each) => prose.includes(each))))
    return { wording: known, revealed };
  const isSentence = prose.length > 0 || hasSmallWord(line.toLowerCase());
  return { wording: wording === 'order' && isSentence ? 'doubtful' : 'harmless', revealed };
}
