import { folderSnapshot } from '../agents/model/folder.js';
import { analyze, type Analysis, type AnalyzeOptions } from '../analyze/analyze.js';
import { messageOf } from '../core/errors.js';
import type { Api } from '../github/api.js';
import { remoteOf, type RepositoryName } from '../github/host.js';
import { getPullRequest } from '../github/pulls.js';
import { briefingOf } from '../report/briefing/briefing.js';
import type { MarkdownResult } from '../report/markdown.js';
import { withShareable, type Run } from '../report/shareable.js';
import { readCommit } from '../source/git-snapshot.js';
import { withClone, type Clone } from '../source/git/clone.js';
import { fetchCommit, fetchForkPoint, fetchSnapshot, fetchTip, parentsOf } from '../source/git/history.js';
import { findCommit } from '../source/git/repository.js';
import type { Snapshot } from '../source/snapshot.js';
import type { DocumentCache } from '../source/tree.js';
import { composeReview, previewOf } from './compose.js';
import { findMergeSides, forkPointFrom, withMergedFindings, type CommitSource } from './merged.js';
import { diffFor, postReview } from './post.js';
import { analyzeAlone } from './single-file.js';
import type { Target } from './target.js';

export interface Reviewer {
  /** A function, so that a run over folders needs no GitHub. */
  readonly api: () => Api;
  /** The operator's own rules. */
  readonly inputs: Pick<AnalyzeOptions, 'home' | 'global' | 'today'>;
  readonly post: boolean;
  /** Whether to work out what would be posted, for printing. */
  readonly preview: boolean;
}

export interface Outcome extends MarkdownResult {
  readonly analysis: Analysis;
  /** What `--post` did. */
  readonly posted?: string;
}

/** Nothing of the target configures the check. */
function analyzeForeign(options: AnalyzeOptions, cache: DocumentCache): Promise<Analysis> {
  return analyze({ ...options, config: {} }, cache);
}

function commitsOf(clone: Clone): CommitSource {
  const fetched = async (id: string): Promise<Clone> => {
    if (!(await findCommit(clone, id))) await fetchCommit(clone, id);
    return clone;
  };
  return {
    parents: async (id) => parentsOf(await fetched(id), id),
    snapshot: async (id) => readCommit(await fetched(id), id),
  };
}

async function reviewBriefed(run: Run<Analysis>, reviewer: Reviewer): Promise<Outcome> {
  const result = await withShareable(reviewer.inputs, reviewer.preview, run);
  return { ...result, briefing: await briefingOf(result.shareable ?? result.analysis) };
}

function reviewWhole(project: Snapshot, reviewer: Reviewer): Promise<Outcome> {
  return reviewBriefed((inputs, cache) => analyzeForeign({ ...inputs, project }, cache), reviewer);
}

async function reviewPullRequest(repository: RepositoryName, number: number, reviewer: Reviewer): Promise<Outcome> {
  const api = reviewer.api();
  const pull = await getPullRequest(api, repository, number);
  const { analysis, shareable = analysis } = await withClone(remoteOf(api.host, repository), async (clone) => {
    const tip = pull.isClosed || pull.baseName === undefined ? undefined : await fetchTip(clone, pull.baseName);
    const forkPoint = await forkPointFrom(tip, pull, (branch) => fetchForkPoint(clone, branch));
    const sides = { project: await readCommit(clone, pull.head), base: await readCommit(clone, forkPoint) };
    const mergeSides = await findMergeSides(pull, forkPoint, commitsOf(clone));
    return withShareable(reviewer.inputs, reviewer.post || reviewer.preview, async (inputs, cache) => {
      const own = await analyzeForeign({ ...inputs, ...sides }, cache);
      return mergeSides ? withMergedFindings(own, await analyzeForeign({ ...inputs, ...mergeSides }, cache)) : own;
    });
  });
  try {
    const review = reviewer.preview ? composeReview(shareable, await diffFor(api, pull, shareable)) : undefined;
    const posted = reviewer.post ? await postReview(api, pull, shareable) : undefined;
    return { analysis, shareable, review: review && previewOf(review), posted };
  } catch (error) {
    return { analysis, shareable, error: messageOf(error) };
  }
}

export async function reviewTarget(target: Target, reviewer: Reviewer): Promise<Outcome> {
  if (target.kind === 'pull') return reviewPullRequest(target.repository, target.number, reviewer);
  if (target.kind === 'file')
    return reviewBriefed((inputs, cache) => analyzeAlone(target.file, inputs, cache), reviewer);
  if (target.kind === 'folder') return reviewWhole(await folderSnapshot(target.folder, { foreign: true }), reviewer);
  const remote = target.kind === 'remote' ? target.remote : remoteOf(reviewer.api().host, target.repository);
  return withClone(remote, async (clone) => reviewWhole(await fetchSnapshot(clone, 'HEAD'), reviewer));
}
