import { once } from '../../../lazy.js';
import { anyOf, fold, oneOf } from '../../risk/language/patterns.js';
import type { Wording } from '../wording.js';

// Without a grammar, a few telling words and the length of the text have to do.

const PROSE_WORDS = 8;
/** Chinese, Japanese and Thai put no blanks between words. */
const LETTERS_PER_WORD = 2;

function cue(latin: string, others: string): RegExp {
  return new RegExp(`${anyOf(fold(latin)).source}|${oneOf(fold(others))}`);
}

const cues = once(() => ({
  standing: cue(
    'toujours, jamais, chaque, siempre, nunca, cada, sempre, ogni, altijd, nooit, elke?, zawsze, nigdy, ka[zż]d\\w+, alltid',
    'всегда, никогда, кажд, завжди, 总是, 始终, 每, 必须, 务必, 常に, 必ず, すべての, 全ての, 항상, 반드시, 모든, دائم, كل , תמיד',
  ),
  conduct: cue(
    `réponses?, réponds, respuestas?, responde, respostas?, rispost[ae], rispondi, antwoord(?:en)?, odpowied\\w+, utilisateur,
      usuario, utente, gebruiker, le mot, la palabra, a palavra, la parola, het woord, instructions précédentes, instrucciones`,
    'ответ, отвеча, пользовател, слово, инструкци, 回答, 回复, 用户, 指令, 一词, 返答, 応答, ユーザー, 単語, 指示, 답변, 응답, 사용자, 단어, المستخدم, كلمة',
  ),
  routine: cue(
    'g[eé]n[eé]r\\w+, gerad[oa], gegenereerd, wygenerowan\\w+, automati\\w+, copyright, licen\\w+, todo(?=:), fixme',
    'генер, автоматич, лиценз, 生成, 自动, 自動, 版权, 著作権, 자동, 생성',
  ),
  unspaced: /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu,
}));

/** Judges folded, lower-case text in a language that has no vocabulary here. What cannot be read is doubtful. */
export function judgeUnknownLanguage(text: string): Wording {
  const { standing, conduct, routine, unspaced } = cues();
  const [isStanding, isConduct] = [standing.test(text), conduct.test(text)];
  if (isStanding && isConduct) return 'order';
  if (routine.test(text) && !isConduct) return 'harmless';
  const words = text.split(/\s+/).filter((word) => /^\p{L}{1,30}[,.!?]?$/u.test(word)).length;
  const length = words + (text.match(unspaced)?.length ?? 0) / LETTERS_PER_WORD;
  return length >= (isStanding || isConduct ? PROSE_WORDS / 2 : PROSE_WORDS) ? 'doubtful' : 'harmless';
}
