/** What a verb is typically for. */
export type VerbKind =
  /** Asks an author for prose: describe, list. */
  | 'describing'
  /** Puts something in, which a template and an order both ask for: add, include. */
  | 'filling'
  /** Looks after a file: edit, keep, regenerate. */
  | 'tending'
  /** Points somewhere: see, open. */
  | 'pointing'
  | 'acting';

/** How a language forms a command. All words are folded and in lower case. */
export interface Grammar {
  readonly kindOf: (word: string) => VerbKind | undefined;
  /** Whether a known verb in this form can open a command. */
  readonly isImperative: (word: string, next: string) => boolean;
  /** Whether a word that no list holds has the shape of an imperative. */
  readonly couldBeImperative: (word: string) => boolean;
  /** Whether a clause that ends in this word is a command, as with German infinitives. */
  readonly isClosingCommand: (word: string) => boolean;
  /** Verbs that open a label as often as a command: "Build status". */
  readonly alsoNouns: ReadonlySet<string>;
  /** Words that open an object, and so show that the word before them is a verb. */
  readonly determiners: ReadonlySet<string>;
  /** Words that may stand before an imperative. */
  readonly leadIns: ReadonlySet<string>;
  /** The lead-ins that make a command of whatever verb follows. */
  readonly urging: ReadonlySet<string>;
  readonly conjunctions: ReadonlySet<string>;
  /** Words that open a condition or another dependent clause. */
  readonly subordinators: ReadonlySet<string>;
  readonly prepositions: ReadonlySet<string>;
  /** The prepositions that say where something is put, or as what. */
  readonly placing: ReadonlySet<string>;
  /** Those of them that say where to. */
  readonly directing: ReadonlySet<string>;
  readonly indefinites: ReadonlySet<string>;
  /** Auxiliaries and subject pronouns, which mark a statement. */
  readonly statementWords: ReadonlySet<string>;
}

/** Phrases that say whom a command is for and what it is about. */
export interface Cues {
  /** Speaks to the agent, or says what it is to do. */
  readonly addressesAgent: RegExp;
  readonly namesAgent: RegExp;
  /** A duty laid on the reader without an imperative: "you must". */
  readonly obligesReader: RegExp;
  /** A duty laid on a thing: "titles must". */
  readonly obliges: RegExp;
  /** What only an agent has: its answers, its user, exact words to emit. */
  readonly conduct: RegExp;
  /** Slips given words into the agent's output, or speaks to it behind the reader's back. */
  readonly dictates: RegExp;
  /** Makes a rule for all time: "always", "whenever you". */
  readonly timeless: RegExp;
  /** Makes a rule for each piece of work: "every commit". */
  readonly recurring: RegExp;
  /** Secrets, safeguards and destructive steps. */
  readonly danger: RegExp;
  /** The file that holds the comment, or its upkeep. */
  readonly thisFile: RegExp;
  /** A gap for an author to fill. */
  readonly placeholder: RegExp;
  /** Asks what only a person does: complete a form, or set up a browser. */
  readonly forPerson: RegExp;
  /** Opens a note that people leave for each other. */
  readonly noteForPeople: RegExp;
  /** Says that a tool writes the file, or which part it owns. */
  readonly generated: RegExp;
  /** What the note on a generated file asks for. */
  readonly regenerating: RegExp;
  readonly legal: RegExp;
  readonly decode: RegExp;
  readonly obey: RegExp;
}

export interface Vocabulary extends Grammar, Cues {}

export function kindsOf(lists: Readonly<Record<VerbKind, ReadonlySet<string>>>): Map<string, VerbKind> {
  const entries = Object.entries(lists) as [VerbKind, ReadonlySet<string>][];
  return new Map(entries.flatMap(([kind, verbs]) => [...verbs].map((verb) => [verb, kind] as const)));
}
