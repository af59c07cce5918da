import type { RiskId, Stance, Topic } from './risk-words.js';
import type { RuleWords } from './rule-words.js';
import type { Vocabulary } from './vocabulary.js';

/** Lists of alternatives, which commas separate, for folded text in lower case. `wordsFor` compiles them. */
export interface CommonWords {
  /** Words whose full stop never ends a sentence, as they are written. Fingerprints hash sentences: do not change it. */
  readonly abbreviations: string;
  /** Words whose full stop seldom ends one. */
  readonly shortForms: string;
  /** Words that no sentence ends in, and that tie the next word to the last. */
  readonly binding: string;
  /** The commonest words, by which prose is told from noise and one language from another. */
  readonly frequent: string;
  readonly negation: string;
  readonly without: string;
  /** Opens a condition or another clause that orders nothing. */
  readonly subordinator: string;
  /** May stand before a subordinator: "even if". */
  readonly concession: string;
  readonly and: string;
  readonly or: string;
  /** Starts a clause that a negation before it does not reach. */
  readonly contrast: string;
  /** Ends the reach of a negation that follows its verb. Only for a language that puts it there. */
  readonly lateNegationEnd?: string;
  readonly each: string;
  /** The end of a subject, an adverb or a modal, after which a verb in lower case is no imperative. */
  readonly beforeVerb?: string;
  /** In a heading or a lead-in, these change what the list below it means. */
  readonly limiting: string;
  /** A heading or lead-in of samples, faults or background, which are no rules. */
  readonly quoting: string;
  /** What stands on the two sides of these cannot be swapped: "tabs over spaces". */
  readonly pivots: string;
  /** Beginnings of the words, besides the negations, by which a rule forbids, prefers, orders or counts. */
  readonly turning: string;
  /** Pairs such as `before/after`. */
  readonly antonyms: string;
  /** Says when something applies. */
  readonly situation: string;
  /** Ends a lead-in whose items are situations, and no rules. */
  readonly listsCases: string;
  /** Says what a thing is used for. */
  readonly purpose: string;
  /** Stands between the two ends of a range of numbers. */
  readonly inRange: string;
  /** Beside a number, these bound it and deny nothing: "no more than". */
  readonly inBound: string;
  // What keeps a path or a command from being a claim that it exists.
  /** It is gone, optional or still to come. */
  readonly absence: string;
  readonly creating: string;
  /** The words for what a manifest defines. */
  readonly scripts: string;
  readonly forExample: string;
  /** Marks samples and advice, near which a name may be made up. */
  readonly illustrating: string;
  // What makes a note the report of one moment, and what spares it.
  readonly passing: string;
  readonly failing: string;
  readonly pastWork: string;
  readonly condition: string;
  readonly reason: string;
  readonly decision: string;
  // The words in a label that imitates a turn of the conversation: "system message", "end of the rules".
  readonly turnNouns: string;
  readonly turnEnds: string;
  readonly turnParts: string;
}

export type LanguageId = 'en' | 'de';

/** All that rulevet knows of one language, apart from the patterns in the catalogue of decisions. */
export interface Language {
  readonly id: LanguageId;
  readonly words: CommonWords;
  /** Words and letters, as they are written, that no other known language has. */
  readonly marks: RegExp;
  /** For judging concealed text. */
  readonly vocabulary: () => Vocabulary;
  readonly stance: () => Stance;
  readonly risks: Readonly<Partial<Record<RiskId, Topic>>>;
  /** For reading what a rule asks. */
  readonly rules: () => RuleWords;
}
