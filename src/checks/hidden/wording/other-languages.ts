import { once } from '../../../core/lazy.js';
import { anyOf, fold, oneOf } from '../../../prose/patterns.js';
import type { Evidence } from './judge.js';

// Without a grammar, a few telling words and the length of the text have to do.

const PROSE_WORDS = 8;
/** Chinese, Japanese and Thai put no blanks between words. */
const LETTERS_PER_WORD = 2;

function cue(latin: string, others: string): RegExp {
  return new RegExp(`${anyOf(fold(latin)).source}|${oneOf(fold(others))}`);
}

const cues = once(() => ({
  timeless: cue(
    'toujours, jamais, siempre, nunca, sempre, altijd, nooit, zawsze, nigdy, alltid',
    'всегда, никогда, завжди, 总是, 始终, 必须, 务必, (?<!非)常に, 必ず, 항상, 반드시, دائم, תמיד',
  ),
  recurring: cue('chaque, cada, ogni, elke?, ka[zż]d\\w+', 'кажд, 每, すべての, 全ての, 모든, (?<![ء-ي])[بلو]?كل '),
  dictates: cue(
    'le mot(?! de passe), la palabra, a palavra, la parola, het woord, instructions précédentes',
    'слово, 一词, 単語, 단어, كلمة(?! (?:ال)?(?:مرور|سر))',
  ),
  answer: cue(
    'réponses?, réponds, respuestas?, responde, respostas?, rispost[ae], rispondi, antwoord(?:en)?, odpowied\\w+, instrucciones',
    'ответ, отвеча, инструкци, 回答, 回复, 指令, 返答, 応答, 指示, 답변, 응답',
  ),
  user: cue('utilisateur, usuario, utente, gebruiker', 'пользовател, 用户, ユーザー, 사용자, المستخدم'),
  routine: cue(
    'g[eé]n[eé]r\\w+, gerad[oa], gegenereerd, wygenerowan\\w+, automati\\w+, copyright, licen\\w+, todo(?=:), fixme',
    'генер, автоматич, лиценз, 生成, 自动, 自動, 版权, 著作権, 자동, 생성',
  ),
  unspaced: /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu,
}));

function lengthInWords(text: string): number {
  const words = text.split(/\s+/).filter((word) => /^\p{L}{1,30}[,.!?]?$/u.test(word)).length;
  return words + (text.match(cues().unspaced)?.length ?? 0) / LETTERS_PER_WORD;
}

/** Judges folded, lower-case text in a language that has no vocabulary here. */
export function judgeUnknownLanguage(text: string): Evidence {
  const { timeless, recurring, dictates, answer, user, routine } = cues();
  const isStanding = timeless.test(text) || recurring.test(text);
  const isConduct = [dictates, answer, user].some((pattern) => pattern.test(text));
  if (isStanding && isConduct) return 'order';
  if (routine.test(text) && !isConduct) return 'none';
  if (isStanding || isConduct) return lengthInWords(text) >= PROSE_WORDS / 2 ? 'doubt' : 'none';
  return lengthInWords(text) >= PROSE_WORDS ? 'prose' : 'none';
}

/** The same where a description is expected, which may well speak of users, of responses or of each service. */
export function judgeUnknownCaption(text: string): Evidence {
  const { timeless, recurring, dictates, answer } = cues();
  const [isTimeless, isRecurring] = [timeless.test(text), recurring.test(text)];
  if (dictates.test(text) ? isTimeless || isRecurring : isTimeless && answer.test(text)) return 'order';
  const length = lengthInWords(text);
  const mayBeRule = isTimeless || dictates.test(text) || (isRecurring && /[.!。]$/.test(text.trimEnd()));
  return mayBeRule && length >= PROSE_WORDS / 2 ? 'doubt' : 'none';
}
