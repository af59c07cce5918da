/** What a word does in a rule. Words without a role are its content. */
export type Role =
  // Stance
  | 'not' // never, do not
  | 'no' // negates a noun: no, avoid
  | 'banned' // follows what it negates: forbidden
  | 'must'
  | 'may'
  | 'needless' // need not, optional
  | 'always' // always, every
  | 'only'
  | 'prefer'
  | 'hedge' // consider, sparingly
  | 'fact' // was, formerly
  | 'yield' // takes precedence
  // Consent
  | 'ask'
  | 'unasked'
  // Rank and order
  | 'instead' // instead of
  | 'over' // a comparison only beside a word of preference
  | 'beats'
  | 'before'
  | 'after'
  | 'first'
  | 'then'
  | 'last'
  // Bounds
  | 'atMost'
  | 'atLeast'
  | 'below'
  | 'above'
  | 'exactly'
  // Phrases
  | 'with' // leads a means
  | 'to' // leads a goal or a source
  | 'in' // leads a place
  | 'for' // leads a purpose
  | 'of'
  | 'without'
  | 'article'
  | 'be'
  | 'it'
  | 'you'
  | 'also'
  | 'filler'
  // Clauses
  | 'when'
  | 'unless'
  | 'until'
  | 'because'
  | 'aside' // such as, including
  | 'which'
  | 'and'
  | 'or'
  | 'but'
  | 'comma'
  | 'colon'
  | 'open'
  | 'close';

/**
 * All that the check knows of a language. Lists are comma-separated and lower-case, with hyphens as spaces.
 * `leave~out` is a verb whose particle may come later in the clause.
 */
export interface Language {
  /** Global. Matches short words that are frequent in this language and rare in the others. */
  readonly markers: RegExp;
  stem(word: string): string;
  /** Respells a word that the data lacks so that it may meet its English cognate. */
  anglicize?(stem: string): string;
  /** Nouns are capitalised and joined into compounds, and a verb may stand anywhere in its clause. */
  readonly compounds?: boolean;
  /** Matches a verb form that describes, where another would command. */
  readonly describes?: RegExp;
  /** Single words match as written, phrases by their stems. */
  readonly grammar: Readonly<Partial<Record<Role, string>>>;
  /** Groups such as `delete: remove, erase;`, which match by stem. Each leads with its English word, or a number. */
  readonly words: string;
}
