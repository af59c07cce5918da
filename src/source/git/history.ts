// The commits of a change, from a repository that may hold only part of its history.
import { messageOf, RulevetError } from '../../core/errors.js';
import { readCommit } from '../git-snapshot.js';
import type { Snapshot } from '../snapshot.js';
import { refusesIds, type Clone } from './clone.js';
import type { Git } from './git.js';
import { findCommit, findMergeBase, resolveCommit } from './repository.js';

/** Two commit ids, and the refs that lead to them on a server that does not hand out commits by id. */
export interface Branch {
  /** As GitHub states it, this is where the base stood at some earlier time: see `fetchTip`. */
  readonly base: string;
  readonly head: string;
  readonly baseName?: string;
  readonly headRef: string;
  /** The server's trial merge of the two, where it names one. */
  readonly merge?: string;
}

/** The last is git's own value for all of the history. */
const DEPTHS = [20, 200, 2000, 2 ** 31 - 1];

export function isCommitId(value: unknown): value is string {
  return typeof value === 'string' && /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/.test(value);
}

/** Fetches a branch, tag or commit without its history. */
export async function fetchSnapshot(clone: Clone, ref: string): Promise<Snapshot> {
  await clone.fetch([`+${ref}:refs/rulevet/tip`]);
  return readCommit(clone, 'refs/rulevet/tip');
}

/** Fetches one commit. From a server that hands out none by id, it takes the branches, as far back as needed. */
export async function fetchCommit(clone: Clone, id: string): Promise<void> {
  try {
    await clone.fetch([`${id}:refs/rulevet/${id}`]);
  } catch (error) {
    if (!refusesIds(error)) throw error;
    for (const depth of DEPTHS) {
      await clone.fetch(['+refs/heads/*:refs/rulevet/heads/*'], depth);
      if (await findCommit(clone, id)) return;
    }
    throw error;
  }
}

/** The commit at which a branch stands on the server now. Undefined when it has been deleted. */
export async function fetchTip(clone: Clone, name: string): Promise<string | undefined> {
  try {
    await clone.fetch([`+refs/heads/${name}:refs/rulevet/base`]);
  } catch (error) {
    if (messageOf(error).includes("couldn't find remote ref")) return undefined;
    throw error;
  }
  return resolveCommit(clone, 'refs/rulevet/base');
}

/** As the commit states them, whether or not a shallow repository has them. */
export async function parentsOf(git: Git, id: string): Promise<string[]> {
  const [header = ''] = (await git.run(['cat-file', 'commit', id])).split('\n\n');
  return header.match(/(?<=^parent )[0-9a-f]+$/gm) ?? [];
}

export async function isShallow(git: Git): Promise<boolean> {
  return (await git.run(['rev-parse', '--is-shallow-repository'])).trim() !== 'false';
}

/** Where the branch left its base. Undefined while the history at hand is too short to be sure. */
export async function findForkPoint(git: Git, { base, head }: Branch): Promise<string | undefined> {
  if (!(await findCommit(git, base)) || !(await findCommit(git, head))) return undefined;
  const common = await findMergeBase(git, base, head);
  // Two unrelated histories can only be compared as they stand.
  if (!(await isShallow(git))) return common ?? base;
  if (common === undefined) return undefined;
  // Beyond a line that is cut off before it reaches this commit, a later common one could lie.
  const cutOff = await git.run(['rev-list', '--count', '--max-parents=0', base, head, `^${common}`]);
  return Number(cutOff) === 0 ? common : undefined;
}

/** Fetches both commits, and as much history as it takes to find where the branch left its base. */
export async function fetchForkPoint(clone: Clone, branch: Branch): Promise<string> {
  const into = (sources: readonly string[]): string[] => sources.map((from, at) => `+${from}:refs/rulevet/side-${at}`);
  let wanted = into([branch.base, branch.head]);
  for (const depth of DEPTHS) {
    try {
      await clone.fetch(wanted, depth);
    } catch (error) {
      wanted = into([branch.baseName === undefined ? 'HEAD' : `refs/heads/${branch.baseName}`, branch.headRef]);
      await clone.fetch(wanted, depth).catch(() => Promise.reject(new RulevetError(messageOf(error))));
    }
    const forkPoint = await findForkPoint(clone, branch);
    if (forkPoint !== undefined) return forkPoint;
  }
  throw new RulevetError(`the server no longer has both ${branch.base} and ${branch.head} with their history`);
}
