// The shape of the catalogue in `decisions/`. CONTRIBUTING.md explains how to add to it.
import type { LanguageId } from '../../prose/language.js';
import type { Facet } from './decisions/facets.js';

/**
 * How an answer is put into words. Each entry is a list of regular expressions, which commas separate, for one sentence
 * in lower case and without its code marks. A blank also matches a hyphen, `…` is a gap within the clause, and `$` is
 * the end of the clause. The sentence has been rewritten: "ask before you push" arrives as "never push unasked".
 */
export interface Wording {
  /** Nouns. To choose one gives this answer, and to forbid one rejects it. */
  readonly things?: string;
  /** Verbs with their objects. To order one gives this answer, and to forbid one rejects it. */
  readonly orders?: string;
  /** Words that give this answer as they stand, and none when denied. With `^` they must open an order. */
  readonly phrases?: string;
  /** Nouns or verbs that give this answer when they are forbidden. */
  readonly bans?: string;
  /** Phrases that are also looked for in code blocks, where a template gives the answer. */
  readonly templates?: string;
  /** Phrases that only suggest the answer, such as a command. They too are looked for in code blocks. */
  readonly hints?: string;
}

/** The English wording, which other languages may borrow, and theirs by id. A bare list holds things. */
export type Answer = string | (Wording & Readonly<Partial<Record<LanguageId, Wording>>>);

export interface Decision {
  readonly id: string;
  readonly question: string;
  /** Beginnings of words, which blanks separate; two letters are a whole word. A sentence without one is not read for this decision. */
  readonly anchors: string;
  /**
   * Answers that exclude each other, by label. Where there are two, to reject one is to give the other. What a pattern
   * captures takes the place of the label, so that one entry serves for any folder or prefix.
   */
  readonly answers?: Readonly<Record<string, Answer>>;
  /** What follows from an answer, as a hint: `{ yes: 'git/commit-unasked yes' }`. Commas separate several. */
  readonly implies?: Readonly<Record<string, string>>;
  /** In place of answers: phrases in which `#` is a number. Bounds such as "at most" are read around it. */
  readonly number?: string;
  readonly version?: string;
  /** Words of which the sentence, its lead-ins, its headings or its file's description must hold one. */
  readonly about?: string;
  /** Words that show another subject, unless a word of `about` stands nearer. */
  readonly notAbout?: string;
  /** It asks what the agent does by itself, so a rule for what follows a request gives no yes. */
  readonly isAction?: boolean;
  /** Words that restate the question, and so do not narrow a rule: "for package management". */
  readonly topic?: string;
  /** What can tell two rules' situations apart. By default, that of its area. */
  readonly facets?: readonly Facet[];
  /** Sentences with the label of their answer. The tests run these and the look-alikes. */
  readonly examples: Readonly<Record<string, string>>;
  /** Sentences that give no answer. */
  readonly lookAlikes: readonly string[];
}

export interface Area {
  readonly title: string;
  /** Whether parts of one project may well answer differently, as they do on tools and not on pushing. */
  readonly variesByPart: boolean;
  readonly facets: readonly Facet[];
  readonly decisions: readonly Decision[];
}

/** The anchors and answers of a choice between names: `named('maven, mvn; gradle')`. The first name is the label. */
export function named(options: string): Pick<Decision, 'anchors' | 'answers'> {
  const lists = options.split(/;\s+/);
  return {
    anchors: options
      .toLowerCase()
      .replace(/[<>]/g, '')
      .split(/[,;]\s+/)
      .map((name) => name.split(/\W/)[0])
      .join(' '),
    answers: Object.fromEntries(
      lists.map((list) => [
        list.split(',')[0]?.replace(/[<>]/g, '') ?? list,
        list.toLowerCase().replaceAll('.', '\\.'),
      ]),
    ),
  };
}
