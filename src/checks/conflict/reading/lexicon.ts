import { english } from '../languages/english.js';
import { LANGUAGES } from '../languages/index.js';
import type { Language, Role } from '../languages/language.js';
import { traitsOf, headwords, type Traits } from '../vocabulary/index.js';
import { listOf } from '../vocabulary/lists.js';

/** A word or fixed phrase, as far as it matters what it means. */
export interface Word {
  /** The same for synonyms, inflections and translations. */
  readonly id: string;
  /** As written. */
  readonly text: string;
  readonly role: Role | undefined;
  readonly traits: Traits;
  /** Written as code, or like the name of a product. */
  readonly isName: boolean;
  /** One of several words in a code span. */
  readonly isInCommand: boolean;
  /** The data has an entry for it. */
  readonly isKnown: boolean;
  readonly value: number | undefined;
}

/** What an entry of the data stands for: a role, or an English headword. */
export interface Sense {
  readonly role?: Role;
  readonly headword?: string;
  readonly isGuess?: boolean;
}

export interface Phrase extends Sense {
  /** The stems of the words after the first. */
  readonly rest: readonly string[];
  /** The last word may come anywhere later in the clause. */
  readonly isSplit: boolean;
}

interface Shelf {
  readonly words: Map<string, Sense>;
  /** By the stem of their first word. */
  readonly phrases: Map<string, [string, Sense][]>;
}

const BREAK = /[ ~]/;
const SHELF_KEY = 3;

/** Stemming removes accents, so they must not part two forms of a word. */
function shelfKey(word: string): string {
  const key = word.slice(0, SHELF_KEY);
  return /[\u00C0-\u024F]/.test(key) ? key.normalize('NFD').replace(/[\u0300-\u036F]/g, '') : key;
}

/** One language's data. Entries are shelved by their first letters, and a shelf is stemmed only when a word needs it. */
export class Lexicon {
  private readonly exact = new Map<string, Sense>();
  private readonly unstemmed = new Map<string, [string, Sense][]>();
  private readonly shelves = new Map<string, Shelf>();
  private readonly stems = new Map<string, string>();

  constructor(readonly language: Language) {
    for (const [role, list] of Object.entries(language.grammar)) {
      const sense = { role: role as Role };
      for (const entry of listOf(list)) this.add(entry, sense);
    }
    for (const group of language.words.split(/;\s/)) {
      const [head = '', list = ''] = group.split(': ');
      const sense = { headword: head.trim() };
      if (language === english) this.add(sense.headword, sense);
      for (const entry of listOf(list)) this.add(entry, sense);
    }
    if (language === english) for (const headword of headwords()) this.add(headword, { headword });
  }

  stem(word: string): string {
    let stem = this.stems.get(word);
    if (stem === undefined) {
      stem = /^[a-zäöüß]{3,30}$/.test(word) ? this.language.stem(word) : word;
      this.stems.set(word, stem);
    }
    return stem;
  }

  /** For a lower-case word. In code, the words of grammar are names like any other. */
  senseOf(word: string, isCode = false): Sense | undefined {
    const sense = this.exact.get(word);
    if (sense && !(isCode && sense.role)) return sense;
    // The stemmer would take "containers" for "contain".
    const singular = word.endsWith('s') ? this.exact.get(word.slice(0, -1)) : undefined;
    return singular && !singular.role ? singular : this.shelfOf(word)?.words.get(this.stem(word));
  }

  /** The phrases that may start with a word, longest first. */
  phrasesOf(word: string): readonly Phrase[] | undefined {
    const entries = this.shelfOf(word)?.phrases.get(this.stem(word));
    return entries?.map(([entry, sense]) => this.toPhrase(entry, sense)).sort((a, b) => b.rest.length - a.rest.length);
  }

  private add(entry: string, sense: Sense): void {
    const end = entry.search(BREAK);
    if (end < 0 && !this.exact.has(entry)) this.exact.set(entry, sense);
    if (end < 0 && sense.role) return;
    const key = shelfKey(end < 0 ? entry : entry.slice(0, end));
    const waiting = this.unstemmed.get(key);
    if (waiting) waiting.push([entry, sense]);
    else this.unstemmed.set(key, [[entry, sense]]);
  }

  private shelfOf(word: string): Shelf | undefined {
    const key = shelfKey(word);
    const entries = this.unstemmed.get(key);
    if (entries && !this.shelves.has(key)) this.shelves.set(key, this.shelve(entries));
    return this.shelves.get(key);
  }

  private shelve(entries: readonly [string, Sense][]): Shelf {
    const shelf: Shelf = { words: new Map(), phrases: new Map() };
    // Of two words with one stem, the shorter owns it.
    for (const pair of entries.toSorted((a, b) => a[0].length - b[0].length)) {
      const end = pair[0].search(BREAK);
      const first = this.stem(end < 0 ? pair[0] : pair[0].slice(0, end));
      if (end >= 0) shelf.phrases.set(first, (shelf.phrases.get(first) ?? []).concat([pair]));
      else if (!shelf.words.has(first)) shelf.words.set(first, pair[1]);
    }
    return shelf;
  }

  private toPhrase(entry: string, { role, headword }: Sense): Phrase {
    const rest = entry.split(BREAK).slice(1);
    return { role, headword, rest: rest.map((word) => this.stem(word)), isSplit: entry.includes('~') };
  }
}

const lexicons = new Map<Language, Lexicon>();

export function lexiconOf(language: Language = english): Lexicon {
  const lexicon = lexicons.get(language) ?? new Lexicon(language);
  lexicons.set(language, lexicon);
  return lexicon;
}

export function toWord(text: string, { role, headword = '', isGuess = false }: Sense, isName = false): Word {
  const value = /^\d{1,12}(?:\.\d{1,6})?$/.test(headword) ? Number(headword) : undefined;
  return { id: headword, text, role, traits: traitsOf(headword), isName, isInCommand: false, isKnown: !isGuess, value };
}

/** A changed copy. A spread would give it another hidden class, which slows all code that reads words. */
export function changedWord(word: Word, changes: Partial<Word>): Word {
  return Object.assign(toWord('', {}), word, changes);
}

/** The language with the most markers in a text; in a tie, the one that is `expected`. */
export function languageOf(text: string, expected: Language = english): Language {
  const score = (language: Language): number =>
    (text.match(language.markers)?.length ?? 0) + (language === expected ? 0.5 : 0);
  return LANGUAGES.map((language) => ({ language, score: score(language) })).reduce((a, b) =>
    b.score > a.score ? b : a,
  ).language;
}

export function has(words: readonly Word[], role: Role): boolean {
  for (const word of words) if (word.role === role) return true;
  return false;
}
