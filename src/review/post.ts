import type { Analysis } from '../analyze/analyze.js';
import { once } from '../core/lazy.js';
import { plural } from '../core/words.js';
import type { Api } from '../github/api.js';
import { GitHubError } from '../github/failure.js';
import {
  createReview,
  deleteComment,
  editPost,
  getPullRequest,
  listPosts,
  readDiff,
  type Diff,
  type Post,
  type PullRequest,
} from '../github/pulls.js';
import { composeReview, findingsToPost } from './compose.js';
import { editsForFixed } from './fixed.js';
import { readSections } from './marker.js';
import { postedKeys } from './posted.js';
import { withoutRepeats } from './repeats.js';

/** The hunks of the files that a review would comment on. */
export function diffFor(api: Api, pull: PullRequest, analysis: Analysis): Promise<Diff> {
  const paths = findingsToPost(analysis).flatMap(({ path }) => (analysis.change?.touches(path) ? [path] : []));
  return paths.length > 0 ? readDiff(api, pull, new Set(paths)) : Promise.resolve(new Map());
}

const WORKFLOW_LOGIN = 'github-actions[bot]';

/** Anybody can copy a marker, so the author has to match too. */
async function ownPosts(api: Api, pull: PullRequest): Promise<Post[]> {
  const marked = (await listPosts(api, pull)).filter(({ body }) => readSections(body).length > 0);
  if (marked.length === 0) return [];
  const user = await api.userLogin();
  if (user !== undefined) return marked.filter(({ author }) => author === user);
  // Only an app that the repository's owners installed can post under such a name.
  const byApps = marked.filter(({ author }) => author?.endsWith('[bot]'));
  const app = byApps.every(({ author }) => author === WORKFLOW_LOGIN) ? undefined : await api.appLogin();
  return byApps.filter(({ author }) => app === undefined || author === app);
}

/** GitHub has no lock, so two runs can both find nothing posted. Each looks again, and the later review gives way. */
async function withdrawRepeats(api: Api, pull: PullRequest, before: readonly Post[]): Promise<void> {
  const known = new Set(before.map(({ review }) => review));
  const recent = (await ownPosts(api, pull)).filter(({ review }) => !known.has(review));
  for (const post of withoutRepeats(recent)) await (post.body === '' ? deleteComment : editPost)(api, pull, post);
}

/**
 * Brings a pull request's reviews up to date with an analysis, which must have been made without the home folder.
 * Returns what was done, in words.
 */
export async function postReview(api: Api, pull: PullRequest, analysis: Analysis): Promise<string> {
  const current = await getPullRequest(api, pull.repository, pull.number);
  if (current.head !== pull.head) return 'posted nothing: the pull request has a newer commit';

  const state = { posts: [] as Post[], atFirst: undefined as Post[] | undefined, sent: false };
  const send = (diff: () => Promise<Diff>): Promise<void> =>
    createReview(api, pull, async () => {
      state.posts = await ownPosts(api, pull);
      state.atFirst ??= state.posts;
      const posted = postedKeys(state.posts, analysis);
      if (!composeReview(analysis, new Map(), posted)) return undefined;
      state.sent = true;
      return composeReview(analysis, await diff(), posted);
    });
  try {
    await send(once(() => diffFor(api, pull, analysis)));
  } catch (error) {
    // A 422 does not say which comment it means, so all of them move into the body.
    if (!(error instanceof GitHubError) || error.status !== 422) throw error;
    await send(() => Promise.resolve(new Map()));
  }

  if (state.sent) await withdrawRepeats(api, pull, state.atFirst ?? []);

  const edits = editsForFixed(state.posts, analysis, pull.head);
  for (const { post } of edits) await editPost(api, pull, post);
  const fixed = edits.reduce((sum, edit) => sum + edit.fixed, 0);
  const done = [
    ...(state.sent ? ['posted a review'] : []),
    ...(fixed > 0 ? [`marked ${plural(fixed, 'finding')} as fixed`] : []),
  ];
  return done.join(' and ') || 'nothing new to post';
}
