import type { Facet } from './decisions/facets.js';
import { areDisjoint, type Range } from './range.js';
import type { Rule } from './rules.js';

/** How plainly a rule says it: as a command that is shown, as a statement, or with "always" or "never". */
export const HINT = 1;
export const STATED = 2;
export const STRESSED = 3;

export interface Question {
  /** A decision's id, or the words that two rules outside the catalogue share. */
  readonly id: string;
  readonly text: string;
  readonly variesByPart: boolean;
  readonly isAction?: boolean;
  readonly facets: readonly Facet[];
  readonly isCatalogued: boolean;
  /** In the catalogue: the beginnings of words, of which a sentence that answers it has one. */
  readonly anchors?: readonly string[];
  /** Outside the catalogue: the terms without which no sentence answers it. */
  readonly terms?: readonly string[];
}

/** Tells the questions for which a file is read. */
export type Wanted = (question: Question) => boolean;

/** One rule's answer to one question. */
export interface Claim {
  readonly rule: Rule;
  readonly question: Question;
  readonly answer: string;
  /** It rules this answer out, and leaves the others open. */
  readonly rejects: boolean;
  /** It is worded as a ban. */
  readonly isBan: boolean;
  readonly range?: Range;
  readonly force: number;
  /** The terms that say when or where it holds. */
  readonly limits: readonly string[];
  /** Its clause says nothing but the answer. */
  readonly isPlain: boolean;
  /** Its sentence first speaks of something else, on which the answer may depend. */
  readonly isBuried?: boolean;
}

export function labelOf({ answer, rejects }: Claim): string {
  return rejects ? `not ${answer}` : answer;
}

/** Whether two answers to one question exclude each other. */
export function clash(a: Claim, b: Claim): boolean {
  if (a.range && b.range) return areDisjoint(a.range, b.range);
  return a.rejects === b.rejects ? !a.rejects && a.answer !== b.answer : a.answer === b.answer;
}
