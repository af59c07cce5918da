// How far a negation reaches. All text here is one sentence, folded and in lower case.
import type { Language } from './language.js';
import { wordsFor } from './languages.js';

const CLAUSE_BREAK = /[,;:()[\]|>]| -{1,2} |<!--/g;

/** What stands before a word in its sentence, from the widest stretch to the narrowest. */
export interface Lead {
  /** All that can govern it: a finished condition, as in "if the user says no, ignore…", does not. */
  readonly governing: string;
  /** From the last punctuation on. */
  readonly phrase: string;
  /** From the last conjunction on. */
  readonly clause: string;
}

function afterLast(text: string, pattern: RegExp): string {
  let rest = text;
  for (let hit = pattern.exec(rest); hit; hit = pattern.exec(rest)) {
    rest = rest.slice(hit.index + hit[0].length);
    pattern.lastIndex = 0;
  }
  return rest;
}

const startsWith = (text: string, pattern: RegExp): boolean => pattern.exec(text)?.index === 0;

function endsWith(text: string, pattern: RegExp): boolean {
  const word = text.slice(text.search(/[a-z]{0,20}$/));
  return pattern.exec(word)?.[0] === word;
}

export function opensCondition(text: string, language: Language): boolean {
  return startsWith(text.trimStart(), wordsFor('subordinator', language));
}

export function leadOf(sentence: string, at: number, language: Language): Lead {
  const part = sentence.slice(sentence.slice(0, at).lastIndexOf(';') + 1, at).trimStart();
  const isConceded = startsWith(part, wordsFor('concession', language));
  const isCondition = opensCondition(isConceded ? part.slice(part.indexOf(' ')) : part, language);
  const governing = isCondition ? part.slice(part.lastIndexOf(',') + 1) : part;
  const phrase = afterLast(governing, CLAUSE_BREAK);
  const clause = (['and', 'or', 'contrast'] as const).reduce(
    (rest, kind) => afterLast(rest, wordsFor(kind, language)),
    phrase,
  );
  return { governing, phrase, clause };
}

/** Whether a text holds a negation: in a language, or in any. */
export function hasNegation(text: string, language?: Language): boolean {
  return wordsFor('negation', language).test(text);
}

/** In "never skip tests, and…" the comma ends the ban: no list is under way, or the list has had its "or". */
function endsBan(link: string, language: Language): boolean {
  const [last = '', closer = ''] = link.split(',').slice(-2);
  if (wordsFor('and', language).exec(closer)?.[0] !== closer.trim()) return false;
  return hasNegation(last, language) || wordsFor('or', language).test(last) || wordsFor('and', language).test(last);
}

/** "Never log, print or send…" reaches its last verb. "Do not ask, just send…" and "do not ask, and send…" do not. */
function isDeniedBefore({ governing, clause }: Lead, language: Language): boolean {
  if (hasNegation(clause, language)) return true;
  const link = governing.slice(0, governing.length - clause.length).trimEnd();
  if (!hasNegation(link, language) || endsBan(link, language)) return false;
  // Where the negation follows its verb, each verb that "and" joins needs its own.
  if (language.words.lateNegationEnd !== undefined && endsWith(link, wordsFor('and', language))) return false;
  return clause.trim() === ''
    ? !link.endsWith('-') && !endsWith(link, wordsFor('contrast', language))
    : endsWith(link, wordsFor('or', language));
}

/** Whether a negation after an offset denies the verb that stands there, as it does in German. */
function isDeniedAfter(sentence: string, at: number, language: Language): boolean {
  const end = language.words.lateNegationEnd;
  return end !== undefined && hasNegation(sentence.slice(at).split(new RegExp(end), 1)[0] ?? '', language);
}

/** Whether the words at an offset of a sentence are denied. */
export function isDenied(sentence: string, at: number, language: Language): boolean {
  return isDeniedBefore(leadOf(sentence, at, language), language) || isDeniedAfter(sentence, at, language);
}
