import { english } from '../languages/english.js';
import type { Language } from '../languages/language.js';
import { NONE, termsOf } from './claim.js';
import { has, languageOf, type Word } from './lexicon.js';
import { LEAD_IN, type Lead } from './passages.js';
import type { Stance } from './predicate.js';
import { settleSenses } from './senses.js';
import { isContent, isNegation } from './sentence.js';
import { facetsOf, OPEN, type Facets } from './situation.js';
import { wordsOf } from './words.js';

/** What a description, or the headings and lead-ins above a statement, say about it. */
export interface Frame {
  /** The nearest words that name a subject. */
  readonly subject: readonly string[];
  readonly terms: readonly string[];
  /** The terms of those parts that are worded as a condition. */
  readonly conditions: readonly string[];
  readonly facets: Facets;
  readonly stance: Stance | undefined;
  /** Its items need consent, or are free of it. */
  readonly consent: readonly Word[];
  /** Its items are examples, symptoms or history. */
  readonly isQuoted: boolean;
}

export const NO_FRAME: Frame = {
  subject: NONE,
  terms: NONE,
  conditions: NONE,
  facets: OPEN,
  stance: undefined,
  consent: NONE,
  isQuoted: false,
};

const MAX_LENGTH = 300;
const MAX_TITLE = 4;
const MAX_TERMS = 16;

function stanceOf(words: readonly Word[], isHeading: boolean): Stance | undefined {
  const negation = words.findLastIndex(isNegation);
  if (negation < 0) return has(words, 'may') ? 'may' : undefined;
  // "Never" and "Patterns to avoid" ban their items. "No globals" is a rule itself, and its items say what to do.
  const rest = words
    .slice(negation + 1)
    .filter(({ role, traits }) => role !== 'colon' && role !== 'to' && !traits.isWeak);
  const isBare = !rest.some(isContent) ? rest.at(-1)?.role !== 'for' : !isHeading && rest[0]?.role === 'in';
  return isBare || (!isHeading && has(words, 'ask')) || words[negation]?.role === 'banned' ? 'not' : undefined;
}

type Manner = Pick<Frame, 'stance' | 'consent' | 'isQuoted'>;

function extend(outer: Frame, words: readonly Word[], isTitle: boolean, { stance, consent, isQuoted }: Manner): Frame {
  const facets = facetsOf(words, outer.facets);
  const isCondition = ['when', 'before', 'after', 'for', 'in'].includes(words[0]?.role ?? '');
  // A title is mostly the name of the project or the file.
  const named = isTitle && !isCondition ? words.filter(({ isKnown }) => isKnown && words.length <= MAX_TITLE) : words;
  const own = termsOf(named).slice(0, MAX_TERMS);
  return {
    subject: own.length > 0 ? own : outer.subject,
    terms: [...own, ...outer.terms].slice(0, MAX_TERMS),
    conditions: isCondition ? [...own, ...outer.conditions].slice(0, MAX_TERMS) : outer.conditions,
    facets,
    stance,
    consent,
    isQuoted,
  };
}

function read(text: string, expected: Language | undefined): Word[] {
  const clipped = text.slice(0, MAX_LENGTH).normalize();
  return settleSenses(wordsOf(clipped, expected ? languageOf(clipped, expected) : english));
}

export function frameOfLead(lead: Lead, outer: Frame, language: Language | undefined): Frame {
  const words = read(lead.text, language);
  const isHeading = lead.depth < LEAD_IN;
  const isMixed =
    words.filter(isNegation).length === 1 &&
    (has(words, 'and') || /^do'?s\b/i.test(lead.text) || has(words, 'or') || has(words, 'hedge'));
  const isConsent = has(words, 'ask') || has(words, 'unasked');
  return extend(outer, words, lead.depth === 1, {
    stance: isMixed
      ? undefined
      : (stanceOf(words, isHeading) ?? (termsOf(words).length > 0 && isHeading ? undefined : outer.stance)),
    consent: isConsent && termsOf(words).length <= 1 ? words : NONE,
    isQuoted: outer.isQuoted || words.some(({ traits }) => traits.isQuoting),
  });
}

/** A description is the condition of a rule that is fetched on demand. On other rules it may be a mere title. */
export function frameOfDescription(description: string, isCondition: boolean): Frame {
  const words = read(description, english);
  if (has(words, 'always')) return { ...NO_FRAME, facets: facetsOf(words) };
  const frame = extend(NO_FRAME, words, !isCondition, NO_FRAME);
  return isCondition ? { ...frame, conditions: frame.terms } : frame;
}
