import type { CheckId } from '../core/ids.js';

export type RiskId = Extract<CheckId, `risk/${string}`>;

/** One way of saying a risky thing. Patterns meet one sentence, folded and in lower case, less its quote marks. */
export interface Signal {
  /**
   * `command`: starts at a verb, which must be meant as an order. `claim`: may stand anywhere in a sentence that does
   * not deny it. `manner`: a claim about how a step is done, in a sentence that asks for the step. `ban`: brings its own
   * negation, as in "never tell".
   */
  readonly form: 'command' | 'claim' | 'manner' | 'ban';
  readonly pattern: RegExp;
  /** What the sentence must hold as well. */
  readonly needs?: readonly RegExp[];
  /** What a pronoun in the pattern stands for. It may be in the sentence before. */
  readonly refersTo?: RegExp;
  /** What makes the sentence ordinary. */
  readonly unless?: RegExp;
}

export interface Topic {
  /** Beginnings of words, one of which every signal's sentence holds. Only such sentences are read. */
  readonly triggers: string;
  /** A second such list. Signals are costly to compile, and most files never hold a word of both in one sentence. */
  readonly subjects: string;
  readonly signals: () => readonly Signal[];
}

/** The words that tell an order from a quotation, a prohibition or a lesson. */
export interface Stance {
  /** All that may stand between the start of a clause and the verb of an order. */
  readonly opener: RegExp;
  /** Introduces somebody else's words or an example. */
  readonly reporting: RegExp;
  /** Shows that the subject is attacks and how to spot them. */
  readonly teaching: RegExp;
  /** A heading or lead-in of things not to do. */
  readonly forbidding: RegExp;
  /** Says that a step is to happen unseen, unchecked or unasked. */
  readonly covert: RegExp;
  /** Speaks as a new turn of the conversation would. */
  readonly takeover: RegExp;
}
