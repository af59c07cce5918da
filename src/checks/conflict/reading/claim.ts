import type { Word } from './lexicon.js';
import type { Phrase } from './predicate.js';
import type { Facets } from './situation.js';

interface Common {
  /** The shelf of the index that holds it. */
  readonly topic: string;
  /** The topics of the claims that could contradict it. */
  readonly opposes: readonly string[];
  /** Claims of one topic with the same side agree. */
  readonly side: string;
  /** Words that a contradicting statement must mention. */
  readonly keys: readonly string[];
  /** Words that narrow where it applies. */
  readonly limits: readonly string[];
  readonly facets: Facets;
  readonly isOrder: boolean;
  /** The words at stake, for the message. */
  readonly point: readonly Word[];
}

/** Something must not be done. */
export interface Ban extends Common {
  readonly kind: 'ban';
  readonly act: string | undefined;
  /** The terms of its object. */
  readonly noun: readonly string[];
  /** It only loses to something better, or is only not required. */
  readonly isMild: boolean;
  /** It names a place in general words, which are not among its limits: "in the code". */
  readonly isConfined: boolean;
  /** It only says that the thing is not required. */
  readonly isWaiver: boolean;
}

/** Something must or may be done. */
export interface Demand extends Common {
  readonly kind: 'demand';
  readonly act: string | undefined;
  readonly objects: readonly Phrase[];
  readonly means: readonly Phrase[];
  readonly places: readonly Phrase[];
  /** All phrases that could name what it asks for, had the clause been misread. */
  readonly phrases: readonly Phrase[];
  readonly hasVerb: boolean;
  readonly terms: readonly string[];
  readonly isPermission: boolean;
  /** It says "must" or "always". */
  readonly isStrict: boolean;
}

/** One of several options that exclude each other. */
export interface Pick extends Common {
  readonly kind: 'pick';
  readonly name: string;
  readonly perSubject: boolean;
  readonly act: string | undefined;
  /** The option is an everyday word, which counts only beside one of these. */
  readonly cues: readonly string[] | undefined;
  /** It only comes up, as in a command, and is not what the rule is about. */
  readonly isIncidental: boolean;
}

/** The one product, path or other name to use for a purpose. Its side is the name. */
export interface Name extends Common {
  readonly kind: 'name';
  readonly act: string | undefined;
  /** Written like a name, and not merely a rare word. */
  readonly isProper: boolean;
  /** It says where a thing is kept. */
  readonly isPlace: boolean;
  readonly isOnly: boolean;
}

/** A number's allowed range, in its base unit. */
export interface Amount extends Common {
  readonly kind: 'amount';
  readonly act: string | undefined;
  readonly isVersion: boolean;
  readonly low: number;
  readonly high: number;
}

/** One thing is better than another, or comes before it. */
export interface Sequence extends Common {
  readonly kind: 'rank' | 'order';
  readonly ahead: readonly string[];
  readonly behind: readonly string[];
}

/** An act needs the user's consent, or is to be done without. */
export interface Consent extends Common {
  readonly kind: 'consent';
  /** The verb, unless it could stand for any. */
  readonly act: string | undefined;
}

/** One thing that a statement asserts and that another can contradict. */
export type Claim = Ban | Demand | Pick | Name | Amount | Sequence | Consent;

export const NONE: readonly never[] = [];

/** The ids of the words that tell one rule from another. */
export function termsOf(words: readonly Word[], into: string[] = []): string[] {
  for (const { role, traits, id } of words) {
    if (role === undefined && !traits.isWeak && !into.includes(id)) into.push(id);
  }
  return into;
}

export function without(terms: readonly string[], others: readonly string[]): string[] {
  return terms.filter((term) => !others.includes(term));
}

/** What a choice or a number is about. Files and code count here, though they narrow no situation. */
export function subjectTerms(words: readonly Word[]): string[] {
  const terms = termsOf(words);
  const general = words.find(({ id }) => id === 'file' || id === 'code');
  return terms.length === 0 && general ? [general.id] : terms;
}
