import { analyze, type Analysis, type AnalyzeOptions } from '../analyze.js';
import { messageOf } from '../errors.js';
import { withClone } from '../git/clone.js';
import { fetchForkPoint, fetchSnapshot } from '../git/history.js';
import type { Api } from '../github/api.js';
import { remoteOf, type RepositoryName } from '../github/host.js';
import { getPullRequest } from '../github/pulls.js';
import type { DocumentCache } from '../model/tree.js';
import type { MarkdownResult } from '../report/markdown.js';
import { folderSnapshot } from '../snapshot/folder.js';
import { readCommit } from '../snapshot/git.js';
import { composeReview, previewOf } from './compose.js';
import { diffFor, postReview } from './post.js';
import type { Target } from './target.js';

export interface Reviewer {
  /** A function, so that a run over folders needs no GitHub. */
  readonly api: () => Api;
  /** The operator's own rules. */
  readonly inputs: Pick<AnalyzeOptions, 'home' | 'global' | 'today'>;
  readonly post: boolean;
  /** Whether to work out the review of a pull request for printing. */
  readonly preview: boolean;
}

export interface Outcome extends MarkdownResult {
  readonly analysis: Analysis;
  /** What `--post` did. */
  readonly posted?: string;
}

/** Nothing of the target configures the check. */
function analyzeForeign(options: AnalyzeOptions, cache?: DocumentCache): Promise<Analysis> {
  return analyze({ ...options, config: {} }, cache);
}

async function reviewPullRequest(repository: RepositoryName, number: number, reviewer: Reviewer): Promise<Outcome> {
  const api = reviewer.api();
  const { inputs } = reviewer;
  const pull = await getPullRequest(api, repository, number);
  const { analysis, shareable } = await withClone(remoteOf(api.host, repository), async (clone) => {
    const forkPoint = await fetchForkPoint(clone, pull);
    const sides = { project: await readCommit(clone, pull.head), base: await readCommit(clone, forkPoint) };
    const cache: DocumentCache = new Map();
    const own = await analyzeForeign({ ...inputs, ...sides }, cache);
    // A home file can also change or hide a finding that does not name it, so a post gets an analysis of its own.
    const needsOwn = inputs.home !== undefined && (reviewer.post || reviewer.preview);
    return {
      analysis: own,
      shareable: needsOwn ? await analyzeForeign({ ...inputs, ...sides, home: undefined }, cache) : own,
    };
  });
  try {
    const review = reviewer.preview ? composeReview(shareable, await diffFor(api, pull, shareable)) : undefined;
    const posted = reviewer.post ? await postReview(api, pull, shareable) : undefined;
    return { analysis, review: review && previewOf(review), posted };
  } catch (error) {
    return { analysis, error: messageOf(error) };
  }
}

export async function reviewTarget(target: Target, reviewer: Reviewer): Promise<Outcome> {
  if (target.kind === 'pull') return reviewPullRequest(target.repository, target.number, reviewer);
  if (target.kind === 'folder') {
    const project = await folderSnapshot(target.folder, { foreign: true });
    return { analysis: await analyzeForeign({ ...reviewer.inputs, project }) };
  }
  const remote = target.kind === 'remote' ? target.remote : remoteOf(reviewer.api().host, target.repository);
  return withClone(remote, async (clone) => ({
    analysis: await analyzeForeign({ ...reviewer.inputs, project: await fetchSnapshot(clone, 'HEAD') }),
  }));
}
