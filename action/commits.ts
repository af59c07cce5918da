import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { once } from '../src/core/lazy.js';
import { remoteOf, type Host, type RepositoryName } from '../src/github/host.js';
import { readCommit } from '../src/source/git-snapshot.js';
import { Clone } from '../src/source/git/clone.js';
import { NO_FETCHING } from '../src/source/git/environment.js';
import { Git } from '../src/source/git/git.js';
import {
  fetchCommit,
  fetchForkPoint,
  fetchSnapshot,
  fetchTip,
  findForkPoint,
  isShallow,
  parentsOf,
  type Branch,
} from '../src/source/git/history.js';
import { findCommit, findMergeBase } from '../src/source/git/repository.js';
import type { Snapshot } from '../src/source/snapshot.js';

/** The checkout, if it can be read as it is. A partial clone would fetch into itself what it lacks. */
async function openCheckout(workspace: string): Promise<Git | undefined> {
  if (!existsSync(join(workspace, '.git'))) return undefined;
  const git = new Git(workspace, { env: NO_FETCHING });
  const names = await git.tryRun(['config', '--local', '--list', '--name-only']);
  return names === undefined || /\.(?:promisor|partialclone)$/m.test(names) ? undefined : git;
}

/** Commits by id: from the checkout's objects where it has them, and otherwise from a temporary clone. */
export class Commits {
  private readonly clones: Clone[] = [];
  private readonly checkout = once(() => openCheckout(this.workspace));
  private own: Clone | undefined;

  /** The host and the name are asked for only when something has to be fetched. */
  constructor(
    private readonly host: () => Host,
    private readonly repository: () => RepositoryName,
    readonly workspace: string,
  ) {}

  /** Whether the checkout turned out to lack something. */
  get hasFetched(): boolean {
    return this.own !== undefined;
  }

  /** Where the base branch stands now. Undefined when it has no name, or is gone. */
  async tipOfBase({ base, baseName }: Branch): Promise<string | undefined> {
    if (baseName === undefined) return undefined;
    return (await this.fetchedByCheckout(baseName, base)) ?? fetchTip(this.ownClone(), baseName);
  }

  /** Whether the checkout is enough to compare the commits that an event states. */
  async holds(branch: Branch): Promise<boolean> {
    const checkout = await this.checkout();
    return checkout !== undefined && (await findForkPoint(checkout, branch)) !== undefined;
  }

  async forkPoint(branch: Branch): Promise<string> {
    const checkout = await this.checkout();
    return (checkout && (await findForkPoint(checkout, branch))) ?? fetchForkPoint(this.ownClone(), branch);
  }

  async snapshot(id: string): Promise<Snapshot> {
    return readCommit(await this.holderOf(id), id);
  }

  async parents(id: string): Promise<string[]> {
    return parentsOf(await this.holderOf(id), id);
  }

  async isAtHand(id: string): Promise<boolean> {
    return (await this.find(id)) !== undefined;
  }

  ofAnotherRepository(repository: RepositoryName, ref: string): Promise<Snapshot> {
    return fetchSnapshot(this.newClone(repository), ref);
  }

  removeClones(): void {
    for (const clone of this.clones) clone.remove();
  }

  /** A full checkout has just fetched every branch. Those of a fork are its author's to move, and do not count. */
  private async fetchedByCheckout(name: string, stated: string): Promise<string | undefined> {
    const checkout = await this.checkout();
    const tip = checkout && (await findCommit(checkout, `refs/remotes/origin/${name}`));
    if (!checkout || tip === undefined || (await isShallow(checkout))) return undefined;
    const origin = (await checkout.tryRun(['config', '--local', '--get', 'remote.origin.url'])) ?? '';
    const { owner, repo } = this.repository();
    const originName = origin
      .trim()
      .replace(/\.git$/, '')
      .split(/[/:]/)
      .slice(-2)
      .join('/');
    const isOwn = originName.toLowerCase() === `${owner}/${repo}`.toLowerCase();
    return isOwn && (await findMergeBase(checkout, tip, stated)) === stated ? tip : undefined;
  }

  private async find(id: string): Promise<Git | undefined> {
    for (const git of [await this.checkout(), this.own]) if (git && (await findCommit(git, id))) return git;
    return undefined;
  }

  private async holderOf(id: string): Promise<Git> {
    const holder = await this.find(id);
    if (holder) return holder;
    await fetchCommit(this.ownClone(), id);
    return this.ownClone();
  }

  private ownClone(): Clone {
    return (this.own ??= this.newClone(this.repository()));
  }

  private newClone(repository: RepositoryName): Clone {
    const clone = Clone.create(remoteOf(this.host(), repository));
    this.clones.push(clone);
    return clone;
  }
}
