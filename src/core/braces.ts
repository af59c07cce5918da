import { lazyBraces } from './lazy.js';
import { LIMITS } from './limits.js';

/** A longer glob is never compiled: its regular expression can be too large to run. */
export const MAX_GLOB_LENGTH = 2000;

/** The globs that `{a,b}` stands for. Undefined past the limit on expansions. */
export function expandBraces(glob: string): string[] | undefined {
  if (!glob.includes('{') || glob.length > MAX_GLOB_LENGTH) return [glob];
  try {
    const expanded = lazyBraces().expand(glob, { max: LIMITS.globExpansions + 1 });
    return expanded.length > LIMITS.globExpansions ? undefined : expanded;
  } catch {
    return undefined;
  }
}
