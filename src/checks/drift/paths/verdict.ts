import type { Layout } from './layout.js';
import type { Question } from './questions.js';
import type { Reference } from './references.js';

/** Why a reference is dead. */
export interface Verdict {
  /** `removed` is by the change, and `removed-earlier` by a commit in the history. */
  readonly kind: 'removed' | 'removed-earlier' | 'letter-case' | 'moved' | 'broken-link' | 'missing';
  /** Where the reference leads, from the root. */
  readonly target: string;
  /** The folder from which it is written. */
  readonly start: string;
  /** Where the file is now. */
  readonly found?: string;
  /** `found` rests on a name alone. */
  readonly isGuess?: boolean;
  readonly commit?: string;
  /** For a missing file in a rule that maps the project: how many of the rule's other paths exist. */
  readonly living?: number;
}

export const isLink = ({ form }: Reference): boolean => form === 'link' || form === 'mdc';

/** Without the dots and slashes at its ends. */
export const coreOf = (path: string): string => path.replace(/^(?:\.{0,2}\/){1,20}|\/$/g, '');

export function isAlive({ reference, starts }: Question, layout: Layout): boolean {
  return layout.startOf(reference.path, starts) !== undefined;
}
