// `check --base`: a branch is judged by itself and, if its base has moved on, by what merging it would bring.
import { analyze, type Analysis } from '../analyze/analyze.js';
import { messageOf, RulevetError } from '../core/errors.js';
import { visible } from '../core/escape.js';
import { withShareable, type Run } from '../report/shareable.js';
import { withMergedFindings } from '../review/merged.js';
import { readCommit } from '../source/git-snapshot.js';
import type { Git } from '../source/git/git.js';
import { findMergeBase, resolveCommit } from '../source/git/repository.js';
import { mergeOnTrial } from '../source/git/trial-merge.js';
import type { Snapshot } from '../source/snapshot.js';
import { operatorInputs } from './global-rules.js';
import type { SharedOptions } from './options.js';

interface BranchResult {
  readonly analysis: Analysis;
  readonly shareable?: Analysis;
}

export async function checkBranch(
  git: Git,
  ref: string,
  options: SharedOptions,
  isForPosting: boolean,
): Promise<BranchResult> {
  const tip = await resolveCommit(git, ref);
  const head = await resolveCommit(git, 'HEAD');
  const fork = await findMergeBase(git, tip, head);
  if (fork === undefined)
    throw new RulevetError(`HEAD and ${ref} share no history here; a shallow clone needs \`git fetch --unshallow\``);
  const [project, base, configFrom] = await Promise.all([
    readCommit(git, head),
    readCommit(git, fork),
    readCommit(git, tip),
  ]);
  const judge = (merge?: Snapshot): Promise<BranchResult> => {
    const run: Run<Analysis> = async (inputs, cache) => {
      const own = await analyze({ ...inputs, project, base, configFrom }, cache);
      if (!merge) return own;
      return withMergedFindings(own, await analyze({ ...inputs, project: merge, base: configFrom, configFrom }, cache));
    };
    return withShareable(operatorInputs(options), isForPosting, run);
  };
  if (fork === tip || fork === head) return judge();
  const merge = await mergeOnTrial(git, [tip, head]).catch((error: unknown) => {
    process.stderr.write(
      `rulevet: the merge with the base's newer commits was not checked: ${visible(messageOf(error))}\n`,
    );
  });
  try {
    return await judge(merge?.snapshot);
  } finally {
    merge?.remove();
  }
}
