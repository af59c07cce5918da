import { finishesWithin } from '../../core/deadline.js';
import { once, weaklyMemoized } from '../../core/lazy.js';
import type { Document } from '../../document/document.js';
import type { Entry, Piece } from '../header/entries.js';
import { compileGlobs, type Dialect, type Matcher } from './dialects.js';

/** The globs of one rule, as one agent reads them. */
export interface GlobScope {
  readonly dialect: Dialect;
  readonly globs: readonly Piece[];
  /** The agent's editor extension, where it matches in another dialect than the command line. */
  readonly editor?: { readonly name: string; readonly dialect: Dialect };
  /** The part of the agent that heeds the globs, where not all do. */
  readonly heededBy?: string;
  /** In a nested rule, they still start from the root of the project. */
  readonly isFromRoot?: boolean;
  /** The header entry that holds them. */
  readonly entry?: Entry;
  /** The agent can also pick the rule by its description. */
  readonly hasOtherTrigger?: boolean;
  /** The rule is for other projects, so this one's files say nothing about it. */
  readonly isPortable?: boolean;
  /** A fault in the header has garbled the globs, and is reported in their place. */
  readonly isGarbled?: boolean;
}

const MATCH_MILLISECONDS = 1000;

/** Finds each glob in its entry. One that was written with escapes gets the whole entry as its place. */
export function globScope(
  document: Document,
  dialect: Dialect,
  entry: Entry | undefined,
  globs: readonly string[],
): GlobScope {
  const whole = entry ?? { start: 0, end: 0 };
  const written = document.slice(whole);
  let from = entry?.key.length ?? 0;
  const placed = globs.map((text): Piece => {
    const at = written.indexOf(text, from);
    if (at < 0) return { text, start: whole.start, end: whole.end };
    from = at + text.length;
    return { text, start: whole.start + at, end: whole.start + from };
  });
  return { dialect, entry, globs: placed };
}

/** Whether matching could backtrack for long. The agents' matchers compile to regular expressions. */
function isIntricate(glob: string): boolean {
  return glob.length > 300 || /[+*@!?]\(|\)[+*{]/.test(glob) || (glob.match(/\*+|[{(]/g)?.length ?? 0) > 4;
}

function guarded(matches: Matcher): Matcher {
  let hasStalled = false;
  return (path) => {
    let result = false;
    hasStalled ||= !finishesWithin(MATCH_MILLISECONDS, () => (result = matches(path)));
    return result;
  };
}

/** Compiles on first use. Globs that stall once match nothing from then on. */
export const scopeMatcher = weaklyMemoized((scope: GlobScope): Matcher => {
  const globs = scope.globs.map(({ text }) => text);
  const compiled = once(() => compileGlobs(scope.dialect, globs));
  const matches: Matcher = (path) => compiled()(path);
  return globs.length > 50 || globs.some(isIntricate) ? guarded(matches) : matches;
});
