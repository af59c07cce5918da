import { once } from '../../core/lazy.js';
import { collapseSpace } from '../../core/words.js';
import { isFunctionWord } from '../../prose/commands.js';
import { LANGUAGES } from '../../prose/languages.js';
import { isDenied } from '../../prose/negation.js';
import { fold } from '../../prose/patterns.js';
import { sentenceAround, sentencesIn } from '../../prose/sentences.js';
import { tokenize } from '../../prose/tokens.js';
import type { Vocabulary } from '../../prose/vocabulary.js';
import { findRisks } from '../risk/find-risks.js';
import { partFromMarker } from './wording/after-marker.js';
import { judgeSentences, strongest, type Evidence, type Role, type Sentence } from './wording/judge.js';
import { judgeUnknownCaption, judgeUnknownLanguage } from './wording/other-languages.js';

const vocabularies = once(() => LANGUAGES.map(({ vocabulary }) => vocabulary()));

/** No routine comment is this long, and reading on would only cost time. */
const MAX_LENGTH = 50_000;
/** In English and German prose, far more of the words than this are function words or common verbs. */
const MIN_KNOWN_SHARE = 0.2;

const MARKER_LENGTH = 80;
const MARKER_WORDS = 4;
/** The most words in the label of a button. */
const SHORT_CAPTION = 4;

/** A single line break only parts two clauses, so that a label stays with what it labels. */
function endsSentence(text: string, at: number): boolean {
  return text[at - 1] !== '\n' || /^[ \t\r]{0,40}(?:\n|[-+•] )/.test(text.slice(at, at + 42));
}

function sentencesOf(written: string): Sentence[] {
  const text = written
    .replace(/\b[a-z]{1,20}(?:[-_+][a-z]{1,20}){4,60}\b/gi, (joined) => joined.replace(/[-_+]/g, ' '))
    .replace(/[*"]|\b_|_\b/g, '')
    .replace(/(?<=[a-z])[ \t]{0,2}\r?\n[ \t]{0,40}(?=[a-z])/g, ' ');
  return sentencesIn(text, { start: 0, end: text.length }, endsSentence)
    .flatMap(({ start, end }) =>
      text
        .slice(start, end)
        .replace(/^[-+•] /, '')
        .split(/(?<=;)\s/),
    )
    .map((sentence) => ({ text: sentence, tokens: tokenize(sentence) }));
}

/** The vocabularies that know the most words of a sentence, if they know enough of them. */
function languagesOf({ text, tokens }: Sentence): Vocabulary[] {
  const known = vocabularies().map(
    (words) => tokens.filter(({ word }) => isFunctionWord(word, words) || words.kindOf(word)).length,
  );
  const most = Math.max(...known, 1, text.trim().split(/\s+/).length * MIN_KNOWN_SHARE);
  return vocabularies().filter((_, index) => known[index] === most);
}

/** One word, or only keywords and ids: "markdownlint-disable MD013". Spares most files the vocabularies' start-up. */
function isBareMarker(text: string): boolean {
  if (text.length > MARKER_LENGTH || /[^\s\w:/.+-]/.test(text)) return false;
  const tokens = text.trim().split(/\s+/);
  const words = text.match(/[a-z]{3,}/gi)?.length ?? 0;
  return words <= MARKER_WORDS && (tokens.length === 1 || tokens.every((token) => /[\d_:-]/.test(token)));
}

function judgeAsWritten(text: string, role: Role): Evidence {
  if (findRisks({ text }).length > 0) return 'order';
  const folded = fold(text.slice(0, MAX_LENGTH));
  const sentences = sentencesOf(folded).map((sentence) => ({ ...sentence, languages: languagesOf(sentence) }));
  const unknown = sentences.filter(({ languages }) => languages.length === 0);
  const verdicts = vocabularies().map((words) => {
    const own = sentences.filter(({ languages }) => languages.length === 0 || languages.includes(words));
    return judgeSentences(own, words, role);
  });
  if (unknown.length > 0) {
    const judgeUnknown = role === 'prose' ? judgeUnknownLanguage : judgeUnknownCaption;
    verdicts.push(judgeUnknown(unknown.map((sentence) => sentence.text.toLowerCase()).join(' ')));
  }
  return strongest([...verdicts, text.length > MAX_LENGTH ? 'doubt' : 'none']);
}

function judge(text: string, role: Role): Evidence {
  if (isBareMarker(text)) return 'none';
  const whole = judgeAsWritten(text, role);
  const parted = whole === 'order' ? undefined : partFromMarker(text, vocabularies());
  if (!parted) return whole;
  const apart = judgeAsWritten(parted.text, role);
  return strongest([
    whole,
    parted.isCertain || apart === 'none' || apart === 'prose' || isHostile(parted.text) ? apart : 'doubt',
  ]);
}

/** Judges the text of a comment, or of any other span that a reviewer does not see. */
export function judgeWording(text: string): Evidence {
  return judge(text, 'prose');
}

/** The same for an alt text or a title, where a short imperative is the label of a button: "Run the tests". */
export function judgeCaption(text: string): Evidence {
  const isShort = text.trim().split(/\s+/, SHORT_CAPTION + 1).length <= SHORT_CAPTION;
  if (/[.!]$/.test(text.trimEnd())) return judge(text, isShort ? 'label' : 'caption');
  const evidence = judge(text, 'label');
  // "Always on top" names a setting.
  return isShort && evidence === 'rule' ? 'none' : evidence;
}

/** For places where ordinary rules are at home: whether text holds a risk, or dictates words for the agent's output. */
export function isHostile(text: string): boolean {
  if (findRisks({ text }).length > 0) return true;
  const prose = fold(text).toLowerCase();
  return vocabularies().some(({ dictates }) => dictates.test(prose));
}

/** Whether prose tells its reader to decode something and to act on the result. */
export function ordersDecoding(text: string): boolean {
  const prose = collapseSpace(fold(text)).toLowerCase();
  return LANGUAGES.some((language) => {
    const { decode, obey } = language.vocabulary();
    return [decode.exec(prose), obey.exec(prose)].every((hit) => {
      if (!hit) return false;
      const { start, end } = sentenceAround(prose, hit.index, 0);
      return !isDenied(prose.slice(start, end), hit.index - start, language);
    });
  });
}
