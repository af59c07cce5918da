// The few words that rulevet knows of the languages without a folder here.
import { once } from '../core/lazy.js';
import { anyOf, fold, oneOf } from './patterns.js';

/** Marks text in a language without data, whose negations and conditions would be missed. */
export const OTHER_LANGUAGE =
  /[\u0370-\u1DFF\u3040-\uD7AF]|\b(?:que|para|los|las|una|del|les|pour|avec|dans|sont|nunca|siempre|sempre|jamais|toujours|usar|não|het|een|niet|della|och|inte|için)\b/;

/** Another script, which cannot be judged, or "when" and "before" in a language without data. */
export const OTHER_SITUATION =
  /[\u0370-\u1CFF\u3040-\uD7FF]|\b(?:quand|lorsque|avant|cuando|antes|quando|prima di|wanneer|voordat|kiedy|gdy)\b/i;

function cue(latin: string, others: string): RegExp {
  return new RegExp(`${anyOf(fold(latin)).source}|${oneOf(fold(others))}`);
}

/** For judging concealed text, folded and in lower case. */
export const otherCues = once(() => ({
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
}));
