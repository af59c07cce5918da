import { NONE, termsOf } from './claim.js';
import { has, type Word } from './lexicon.js';
import { isNegation, type Sentence } from './sentence.js';

export interface Condition {
  /** Whether its when-clause is affirmative, if it has one. */
  readonly holds: boolean | undefined;
  /** Its words, the general ones too. */
  readonly words: readonly Word[];
}

const CONCEDES = /^(?:but|(?:al)?though|however|yet|aber|jedoch|allerdings|wobei)$/;

const PROJECT = new Set(['project', 'repository', 'convention', 'existing', 'team']);

/** "Unless the project says otherwise", "if the repository has no rule of its own". */
export function defersToProject({ exceptions, conditions, clauses, flow }: Sentence): boolean {
  const namesProject = (words: readonly Word[]): boolean => words.some(({ id }) => PROJECT.has(id));
  const isConceded =
    flow.some(({ role, text }) => role === 'but' && text.length > 2) && namesProject(clauses.at(-1)?.words ?? NONE);
  return (
    namesProject(exceptions) ||
    isConceded ||
    (namesProject(conditions) &&
      conditions.some((word) => isNegation(word) || word.role === 'without' || word.text.toLowerCase() === 'if')) ||
    // "Where a project has a policy" speaks of projects that differ.
    conditions.some(({ role }, at) => role === 'when' && namesProject(conditions.slice(at + 1, at + 3)))
  );
}

/** What follows "though" takes something back, whether or not it is understood. */
export function concessionOf({ flow }: Sentence): string[] | undefined {
  const at = flow.findIndex(({ role, text }) => role === 'but' && CONCEDES.test(text));
  return at > 0 ? termsOf(flow.slice(at)) : undefined;
}

export function conditionOf(words: readonly Word[]): Condition | undefined {
  if (words.length === 0) return undefined;
  const isNegative = words.some(isNegation);
  return { holds: has(words, 'when') || isNegative ? !isNegative : undefined, words };
}
