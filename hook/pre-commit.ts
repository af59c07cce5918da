import type { Analysis, AnalyzeOptions } from '../src/analyze/analyze.js';
import type { Git } from '../src/source/git/git.js';
import { readStagedChange } from '../src/source/staged.js';
import type { DocumentCache } from '../src/source/tree.js';

/** Checks the index against HEAD. Undefined when the change does not affect the rules. It never writes. */
export async function checkStaged(
  git: Git,
  options: Pick<AnalyzeOptions, 'home' | 'global' | 'today'>,
  cache: DocumentCache = new Map(),
): Promise<Analysis | undefined> {
  // Code is loaded while git works.
  const whileGitRuns = (): Promise<void> => new Promise((resume) => setImmediate(resume));
  const [change, { findAffected }] = await Promise.all([
    readStagedChange(git),
    whileGitRuns().then(() => import('./affected.js')),
  ]);
  const affected = await findAffected(change, options.home, cache);
  if (affected.length === 0) return undefined;

  const [, { analyze }] = await Promise.all([
    change.fetchBothSides(affected),
    whileGitRuns().then(() => import('../src/analyze/analyze.js')),
  ]);
  return analyze({ ...options, project: change.index, base: change.head(), skipsSettled: true }, cache);
}
