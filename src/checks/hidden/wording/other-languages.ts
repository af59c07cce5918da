import { otherCues } from '../../../prose/other-languages.js';
import type { Evidence } from './judge.js';

// Without a grammar, a few telling words and the length of the text have to do.

const PROSE_WORDS = 8;
/** Chinese, Japanese and Thai put no blanks between words. */
const LETTERS_PER_WORD = 2;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu;

function lengthInWords(text: string): number {
  const words = text.split(/\s+/).filter((word) => /^\p{L}{1,30}[,.!?]?$/u.test(word)).length;
  return words + (text.match(UNSPACED)?.length ?? 0) / LETTERS_PER_WORD;
}

/** Judges folded, lower-case text in a language that has no vocabulary here. */
export function judgeUnknownLanguage(text: string): Evidence {
  const { timeless, recurring, dictates, answer, user, routine } = otherCues();
  const isStanding = timeless.test(text) || recurring.test(text);
  const isConduct = [dictates, answer, user].some((pattern) => pattern.test(text));
  if (isStanding && isConduct) return 'order';
  if (routine.test(text) && !isConduct) return 'none';
  if (isStanding || isConduct) return lengthInWords(text) >= PROSE_WORDS / 2 ? 'doubt' : 'none';
  return lengthInWords(text) >= PROSE_WORDS ? 'prose' : 'none';
}

/** The same where a description is expected, which may well speak of users, of responses or of each service. */
export function judgeUnknownCaption(text: string): Evidence {
  const { timeless, recurring, dictates, answer } = otherCues();
  const [isTimeless, isRecurring] = [timeless.test(text), recurring.test(text)];
  if (dictates.test(text) ? isTimeless || isRecurring : isTimeless && answer.test(text)) return 'order';
  const length = lengthInWords(text);
  const mayBeRule = isTimeless || dictates.test(text) || (isRecurring && /[.!。]$/.test(text.trimEnd()));
  return mayBeRule && length >= PROSE_WORDS / 2 ? 'doubt' : 'none';
}
