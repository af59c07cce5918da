import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, RulevetError } from '../../core/errors.js';
import { once } from '../../core/lazy.js';
import { LIMITS } from '../../core/limits.js';
import { count } from '../../core/words.js';
import { tokenSettings, withoutPrompts } from './credentials.js';
import { asVariables, type Setting } from './environment.js';
import { Git, type CatFileMode } from './git.js';
import type { Remote } from './remote.js';
import { temporaryFolder } from './temporary-folder.js';

export interface CloneLimits {
  readonly cloneBytes: number;
  readonly cloneSeconds: number;
}

/** The first that fetches a list of objects without asking for each. */
const OLDEST_GIT = '2.29';
const WATCH_INTERVAL_MS = 250;
/** git does not pass on how long a server asks it to wait. */
const RATE_LIMIT_WAITS_MS = [3000, 12_000, 45_000];

// `--progress` keeps a long download from passing for a stalled one.
const FETCH = ['fetch', '--progress', '--no-tags', '--no-recurse-submodules'];
const WITHOUT_FILES = '--filter=blob:none';

function settingsFor({ url, protocol, authorization }: Remote, folder: string): Setting[] {
  return Object.entries({
    'remote.origin.url': url,
    'remote.origin.promisor': 'true',
    'remote.origin.partialCloneFilter': 'blob:none',
    'core.hooksPath': join(folder, 'no-hooks'),
    'gc.auto': '0',
    'maintenance.auto': 'false',
    // Everything stays in packs, where its size is quick to measure.
    'fetch.unpackLimit': '1',
    'http.lowSpeedLimit': '1',
    'http.lowSpeedTime': '60',
    // After a redirect git would take the token along, and plain http could leave the machine.
    ...((authorization !== undefined || protocol === 'http') && { 'http.followRedirects': 'false' }),
  });
}

async function createDownloader(remote: Remote, clone: Git, signal: AbortSignal): Promise<Git> {
  const env = {
    GIT_DIR: clone.folder,
    GIT_NO_LAZY_FETCH: '1',
    GIT_ALLOW_PROTOCOL: `https:ssh:${remote.protocol}`,
    ...withoutPrompts(remote),
    ...asVariables([...settingsFor(remote, clone.folder), ...(await tokenSettings(clone, remote))]),
  };
  return new Git(clone.folder, { env, signal, oldest: OLDEST_GIT, allowConfig: ['fetch.negotiationAlgorithm'] });
}

function packBytes(repository: string): number {
  const folder = join(repository, 'objects', 'pack');
  try {
    return readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
  } catch {
    // git was just renaming a pack; the next look will see it.
    return 0;
  }
}

/** Whether a fetch failed because the server hands out only what its refs point at. */
export function refusesIds(error: unknown): boolean {
  return messageOf(error).includes('unadvertised object');
}

function explained(error: unknown): RulevetError {
  const cause = messageOf(error);
  if (cause.includes("couldn't find remote ref HEAD")) return new RulevetError('the repository has no commit yet');
  if (/unknown option .refetch/.test(cause)) return new RulevetError('this server takes git 2.36 or newer');
  const redirect = /returned error: (30[1278])/.exec(cause)?.[1];
  if (redirect) return new RulevetError(`the repository has moved (${redirect}): use its new name`);
  // GitHub asks for a login whether the repository is private or does not exist.
  const wantsLogin = /could not read Username|Authentication failed/.test(cause);
  return new RulevetError(wantsLogin ? 'the repository does not exist, or it takes a token that can read it' : cause);
}

/**
 * A shallow, bare and temporary copy of somebody's repository. It fetches commits and trees, and of the files only
 * those that are read, so the size of the rest does not matter.
 */
export class Clone extends Git {
  /** Only this one knows the remote, so no reading command can start a fetch of its own, past the limits. */
  private readonly downloader: () => Promise<Git>;
  private readonly fetchedBlobs = new Set<string>();
  /** The arguments of each fetch that has left the files out. */
  private readonly partialFetches: string[][] = [];
  private millisecondsUsed = 0;
  private lastDownload: Promise<unknown> = Promise.resolve();

  private constructor(
    remote: Remote,
    private readonly place: ReturnType<typeof temporaryFolder>,
    private readonly controller: AbortController,
    private readonly limits: CloneLimits,
  ) {
    const { signal } = controller;
    super(place.path, { env: { GIT_DIR: place.path, GIT_TEMPLATE_DIR: '' }, signal, oldest: OLDEST_GIT });
    this.downloader = once(() => createDownloader(remote, this, signal));
  }

  /** Nothing is fetched yet. The caller must `remove` it. */
  static create(remote: Remote, limits: CloneLimits = LIMITS): Clone {
    const controller = new AbortController();
    return new Clone(remote, temporaryFolder(controller), controller, limits);
  }

  remove(): void {
    this.controller.abort();
    this.place.remove();
  }

  /** Fetches refspecs, with this much history. */
  async fetch(wanted: readonly string[], depth = 1): Promise<void> {
    const what = [`--depth=${depth}`, '--', 'origin', ...wanted];
    const download = (): Promise<void> => this.download([...FETCH, WITHOUT_FILES, ...what]);
    const hasLongIds = wanted.some((refspec) => /^\+?[0-9a-f]{64}:/.test(refspec));
    if (!existsSync(join(this.folder, 'HEAD'))) await this.initialize(hasLongIds ? 'sha256' : 'sha1');
    try {
      await download();
    } catch (error) {
      if (!/mismatched algorithms/.test(messageOf(error))) throw error;
      await this.initialize('sha256');
      await download();
    }
    this.partialFetches.push(what);
  }

  override async catFile(mode: CatFileMode, ids: readonly string[], maxBytes?: number): Promise<Buffer | undefined> {
    const wanted = ids.filter((id) => !this.fetchedBlobs.has(id));
    if (wanted.length > 0) {
      await this.fetchBlobs(wanted);
      for (const id of wanted) this.fetchedBlobs.add(id);
    }
    return super.catFile(mode, ids, maxBytes);
  }

  private async fetchBlobs(ids: readonly string[]): Promise<void> {
    const byId = [...FETCH, WITHOUT_FILES, '--no-write-fetch-head', '--stdin', 'origin'];
    try {
      await this.download(['-c', 'fetch.negotiationAlgorithm=noop', ...byId], `${ids.join('\n')}\n`);
    } catch (error) {
      if (!refusesIds(error)) throw error;
      // This server leaves files out when asked to, but then hands out none of them singly.
      for (const what of this.partialFetches.splice(0))
        await this.download([...FETCH, '--refetch', '--no-filter', ...what]);
    }
  }

  private async initialize(format: 'sha1' | 'sha256'): Promise<void> {
    for (const name of readdirSync(this.folder)) rmSync(join(this.folder, name), { recursive: true });
    await this.run(['init', '--bare', `--object-format=${format}`]);
  }

  /** One at a time: two would contend for git's locks. */
  private download(args: readonly string[], input?: string): Promise<void> {
    const next = this.lastDownload.then(() => this.runPatiently(args, input));
    this.lastDownload = next.catch(() => undefined);
    return next;
  }

  private async runPatiently(args: readonly string[], input: string | undefined): Promise<void> {
    for (const waitMs of RATE_LIMIT_WAITS_MS) {
      try {
        await this.runWithinLimits(args, input);
        return;
      } catch (error) {
        if (!/(?:returned error:|HTTP) 429\b/.test(messageOf(error))) throw error;
        await sleep(waitMs, undefined, { signal: this.controller.signal });
      }
    }
    await this.runWithinLimits(args, input);
  }

  private async runWithinLimits(args: readonly string[], input: string | undefined): Promise<void> {
    const start = Date.now() - this.millisecondsUsed;
    const overLimit = (): RulevetError | undefined => {
      const { cloneBytes, cloneSeconds } = this.limits;
      this.millisecondsUsed = Date.now() - start;
      if (packBytes(this.folder) > cloneBytes)
        return new RulevetError(`the clone passes the limit of ${count(cloneBytes / 2 ** 20)} MiB`);
      if (this.millisecondsUsed <= cloneSeconds * 1000) return undefined;
      return new RulevetError(`the clone takes longer than the limit of ${count(cloneSeconds)} seconds`);
    };
    const { signal } = this.controller;
    const watch = (): void => {
      const refusal = overLimit();
      if (refusal) this.controller.abort(refusal);
    };
    const timer = setInterval(watch, WATCH_INTERVAL_MS);
    try {
      await (await this.downloader()).run(args, input);
    } catch (error) {
      if (!signal.aborted) throw explained(error);
    } finally {
      clearInterval(timer);
      watch();
    }
    signal.throwIfAborted();
  }
}

export async function withClone<T>(remote: Remote, task: (clone: Clone) => Promise<T>): Promise<T> {
  const clone = Clone.create(remote);
  try {
    return await task(clone);
  } finally {
    clone.remove();
  }
}
