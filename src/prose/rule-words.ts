/** A pattern, and what takes its place. */
export type Rewrite = readonly [RegExp, string];

/** Rewrites that are tried only on a sentence with a trigger. Most have none, and patterns are costly to compile. */
export interface Rewrites {
  readonly trigger: RegExp;
  readonly steps: () => readonly Rewrite[];
}

/** The words that tell what a rule asks for. Patterns meet one sentence, folded and in lower case. */
export interface RuleWords {
  /**
   * Bring the many ways to forbid something into one. "Ask before you push" becomes "never push unasked", and
   * "tabs rather than spaces" becomes "tabs > no spaces".
   */
  readonly rewrites: readonly Rewrites[];
  /** The negation that is put before an item in a list of things not to do. */
  readonly never: string;
  /** A lead-in that makes duties of the commands below it, and the words that are put before each. */
  readonly checklist?: { readonly lead: RegExp; readonly order: string };
  /** A rewritten heading or lead-in that says no more than "do not". */
  readonly bareBan: RegExp;
  /** A negation that takes nouns, and so reaches along a list of them. */
  readonly nounNegation: RegExp;
  /** Ends right before a negation that tells what something lacks, and forbids nothing. */
  readonly lacking?: RegExp;
  /** Words that may stand between a negation and what it denies. */
  readonly light: ReadonlySet<string>;
  /** Words that may stand before the verb of an order. */
  readonly openers: ReadonlySet<string>;
  /** Words that say nothing about where a rule holds. */
  readonly general: ReadonlySet<string>;
  /** A pattern for the steps of any day's work. To name one does not narrow an answer to a known question. */
  readonly routine?: string;
  /** Ties what follows it to one place. */
  readonly place?: RegExp;
  /** What tells a chosen thing from a mentioned one. Absent for a language whose order of words is too free for that. */
  readonly choice?: {
    /** Ends the text before the thing: "use", "written in". */
    readonly before: RegExp;
    /** Starts the text after a thing that opens its clause: "only", "is required". */
    readonly after: RegExp;
  };
  /** A lookahead for the end of an order's object. */
  readonly clauseEnd: string;
  /** Makes what follows an example, a possibility or history. */
  readonly hedge: RegExp;
  /** Starts the text after something that is allowed as an exception: "only when". */
  readonly reservation: RegExp;
  /** Shows that somebody other than the agent acts. */
  readonly otherActor: RegExp;
  /** The start of a sentence that tells of something, in which "and" joins no order. */
  readonly description?: RegExp;
  readonly emphasis: RegExp;
  /** A label that only calls for attention: "Important:". */
  readonly urging: RegExp;
  /** Makes a rule of a statement. */
  readonly duty: RegExp;
  /** "When I ask for it". */
  readonly request: RegExp;
  /** A negation that only sets one thing against another: "pnpm, not npm". Ends the text before the second. */
  readonly contrast: RegExp;
  /** Opens a clause that orders nothing. */
  readonly dependent: RegExp;
  /** Opens a part that says when or where the rule holds. */
  readonly limit: RegExp;
  /** Opens a heading or a lead-in that does the same. */
  readonly condition: RegExp;
  readonly exception: RegExp;
  readonly reason: RegExp;
  /** "A before B", and "A after B". */
  readonly before: RegExp;
  readonly after: RegExp;
  /** The rule gives way to a project's own. */
  readonly yields: RegExp;
  /** All rules of the file do. */
  readonly allYield: RegExp;
  /** Bounds before a number, and after it. */
  readonly atMost: RegExp;
  readonly atLeast: RegExp;
  readonly orLess: RegExp;
  readonly orMore: RegExp;
  /** The numbers from one on. */
  readonly numbers: readonly string[];
}
