import type { Analysis, AnalyzeOptions } from '../src/analyze/analyze.js';
import { tuneEngine } from '../src/core/engine.js';
import type { Git } from '../src/source/git/git.js';
import { readStagedChange } from '../src/source/staged.js';
import type { DocumentCache } from '../src/source/tree.js';

interface StagedOptions extends Pick<AnalyzeOptions, 'home' | 'global' | 'today'> {
  /** Leaves out the old and the accepted findings, and so need not read the files that the change cannot affect. */
  readonly onlyNew?: boolean;
}

/** Checks the index against HEAD. Undefined when the change does not affect the rules. It never writes. */
export async function checkStaged(
  git: Git,
  { onlyNew, ...options }: StagedOptions,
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
    whileGitRuns()
      .then(tuneEngine)
      .then(() => import('../src/analyze/analyze.js')),
  ]);
  const changedPaths = onlyNew ? change.changedPaths : undefined;
  return analyze({ ...options, project: change.index, base: change.head(), changedPaths }, cache);
}
