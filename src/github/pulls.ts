import { setTimeout as sleep } from 'node:timers/promises';
import { isRecord } from '../core/collections.js';
import { RulevetError } from '../core/errors.js';
import { isCommitId, type Branch } from '../source/git/history.js';
import type { Api } from './api.js';
import { classify, GitHubError } from './failure.js';
import type { RepositoryName } from './host.js';

export interface PullRequest extends Branch {
  readonly repository: RepositoryName;
  readonly number: number;
  readonly isClosed?: boolean;
}

/** Lines of the head's file; both ends count. */
export interface LineRange {
  readonly first: number;
  readonly last: number;
}

/** By path, the hunks in which GitHub takes a comment. */
export type Diff = ReadonlyMap<string, readonly LineRange[]>;

/** A review's body, or a comment on a line. */
export interface Post {
  readonly kind: 'review' | 'comment';
  readonly id: number;
  /** The id of the review that it is part of. Later reviews have higher ones. */
  readonly review: number;
  readonly author?: string;
  readonly body: string;
  /** The head that it was posted for. */
  readonly commit?: string;
  /** Where a comment stands now. It has no line once that has changed. */
  readonly path?: string;
  readonly line?: number;
}

export interface LineComment extends LineRange {
  readonly path: string;
  readonly body: string;
}

export interface Review {
  readonly body: string;
  readonly comments: readonly LineComment[];
}

/** A gateway may give up on a request that GitHub then still carries out. */
const LATE_ARRIVAL_MS = 5000;

const address = ({ repository, number }: PullRequest): RepositoryName & { pull_number: number } => ({
  ...repository,
  pull_number: number,
});

/** Takes what it needs from an answer of the API or an event. The ids go into git's arguments, so they are checked. */
export function toBranch(data: unknown, number: number | undefined): Branch {
  const { base, head, merge_commit_sha: merge } = isRecord(data) ? data : {};
  if (!isRecord(base) || !isRecord(head) || !isCommitId(base.sha) || !isCommitId(head.sha))
    throw new RulevetError("GitHub's description of the pull request lacks its commits");
  return {
    base: base.sha,
    head: head.sha,
    ...(typeof base.ref === 'string' && { baseName: base.ref }),
    headRef: number === undefined ? head.sha : `refs/pull/${number}/head`,
    ...(isCommitId(merge) && { merge }),
  };
}

export async function getPullRequest(api: Api, repository: RepositoryName, number: number): Promise<PullRequest> {
  const { data } = await api.call('read the pull request', ({ rest }) =>
    rest.pulls.get({ ...repository, pull_number: number }),
  );
  return { repository, number, isClosed: data.state === 'closed', ...toBranch(data, number) };
}

export async function listOpenPullRequests(api: Api, repository: RepositoryName): Promise<number[]> {
  // Oldest first, so that one that is opened meanwhile does not shift the pages.
  const pulls = await api.list('list the open pull requests', ({ rest }, paging) =>
    rest.pulls.list({ ...repository, state: 'open', sort: 'created', direction: 'asc', ...paging }),
  );
  return pulls.map(({ number }) => number);
}

function hunksOf(patch: string): LineRange[] {
  return patch.split('\n').flatMap((line) => {
    const [, start, length = '1'] = /^@@ -[\d,]+ \+(\d+)(?:,(\d+))? @@/.exec(line) ?? [];
    return start === undefined ? [] : [{ first: Number(start), last: Number(start) + Number(length) - 1 }];
  });
}

/** Only to place comments. GitHub lists 3,000 files at most, and has no patch for a large or binary one. */
export async function readDiff(api: Api, pull: PullRequest, paths: ReadonlySet<string>): Promise<Diff> {
  const files = await api.list(
    "list the pull request's files",
    ({ rest }, paging) => rest.pulls.listFiles({ ...address(pull), ...paging }),
    (seen) => seen.filter(({ filename }) => paths.has(filename)).length >= paths.size,
  );
  return new Map(
    files.filter(({ filename }) => paths.has(filename)).map(({ filename, patch }) => [filename, hunksOf(patch ?? '')]),
  );
}

function toPost(
  kind: Post['kind'],
  { id, user, body }: { id: number | bigint; user: { login: string } | null; body: string | null },
): Post {
  return { kind, id: Number(id), review: Number(id), author: user?.login, body: body ?? '' };
}

export async function listPosts(api: Api, pull: PullRequest): Promise<Post[]> {
  const reviews = await api.list('list the reviews', ({ rest }, paging) =>
    rest.pulls.listReviews({ ...address(pull), ...paging }),
  );
  const comments = await api.list('list the review comments', ({ rest }, paging) =>
    rest.pulls.listReviewComments({ ...address(pull), ...paging }),
  );
  return [
    ...reviews.map((review) => ({ ...toPost('review', review), commit: review.commit_id ?? undefined })),
    ...comments.map((comment) => ({
      ...toPost('comment', comment),
      review: comment.pull_request_review_id ?? 0,
      commit: comment.original_commit_id,
      path: comment.path,
      line: typeof comment.line === 'number' ? comment.line : undefined,
    })),
  ];
}

export async function editPost(api: Api, pull: PullRequest, { kind, id, body }: Post): Promise<void> {
  await api.call(`edit a ${kind}`, ({ rest }) =>
    api.inTurn<unknown>(() =>
      kind === 'review'
        ? rest.pulls.updateReview({ ...address(pull), review_id: id, body })
        : rest.pulls.updateReviewComment({ ...pull.repository, comment_id: id, body }),
    ),
  );
}

/** One that is gone already counts as deleted. A review that has been submitted cannot be deleted. */
export async function deleteComment(api: Api, { repository }: PullRequest, { id }: Post): Promise<void> {
  try {
    await api.call('delete a comment', ({ rest }) =>
      api.inTurn(() => rest.pulls.deleteReviewComment({ ...repository, comment_id: id })),
    );
  } catch (error) {
    if (!(error instanceof GitHubError) || error.status !== 404) throw error;
  }
}

/**
 * Posts the review that `compose` returns, if any. A request that failed may still have taken effect, so every
 * attempt composes anew from what is on the pull request.
 */
export function createReview(api: Api, pull: PullRequest, compose: () => Promise<Review | undefined>): Promise<void> {
  let mayStillArrive = false;
  return api.call('post the review', async ({ rest }) => {
    let review = await compose();
    if (review && mayStillArrive) review = await sleep(LATE_ARRIVAL_MS).then(compose);
    mayStillArrive = false;
    if (!review) return;
    const { body } = review;
    const comments = review.comments.map(({ path, first, last, body }) => ({
      path,
      body,
      line: last,
      side: 'RIGHT',
      ...(first < last && { start_line: first, start_side: 'RIGHT' }),
    }));
    try {
      await api.inTurn(() =>
        rest.pulls.createReview({ ...address(pull), commit_id: pull.head, event: 'COMMENT', body, comments }),
      );
    } catch (error) {
      mayStillArrive = !classify(error, 0).isRateLimit;
      throw error;
    }
  });
}
