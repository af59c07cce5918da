import { messageOf } from '../../core/errors.js';
import { weaklyMemoized } from '../../core/lazy.js';
import { LIMITS } from '../../core/limits.js';
import { OVER_TOTAL, tooLarge, type Content } from '../snapshot.js';
import type { Git } from './git.js';
import { fetchPromised, presentObjects } from './partial-clone.js';

/** Up to here a batch is read without asking for its sizes first, which would cost a process. */
const USUAL_BATCH_BYTES = 8 * LIMITS.fileBytes;
const ASIDE_BYTES = 32 * LIMITS.fileBytes;
const NOTHING = Buffer.alloc(0);
const MISSING: Content = { problem: 'git does not have its content' };

/** Reads blobs in batches and keeps them, so that both sides of a change pay once for what they share. */
export class BlobStore {
  private readonly contents = new Map<string, Content>();
  private readonly wanted = new Set<string>();
  private bytesRead = 0;
  private fetching: Promise<void> = Promise.resolve();

  constructor(
    private readonly git: Git,
    private readonly maxBytes: number = LIMITS.totalBytes,
    private isOffline = false,
  ) {}

  /** An empty store with little room, for content that must not take that of the rules. */
  aside(staysOffline: boolean): BlobStore {
    return new BlobStore(this.git, ASIDE_BYTES, staysOffline || this.isOffline);
  }

  /** Undefined until `fetch` has run. */
  read(id: string): Content | undefined {
    const content = this.contents.get(id);
    if (!content) this.wanted.add(id);
    return content;
  }

  async fetch(): Promise<void> {
    // One batch at a time: a caller whose ids are already under way waits for them.
    this.fetching = this.fetching.then(() => this.fetchWanted());
    await this.fetching;
  }

  private async fetchWanted(): Promise<void> {
    const ids = [...this.wanted];
    this.wanted.clear();
    const lacking = (): string[] => ids.filter((id) => !this.contents.has(id));
    await this.load(lacking()).catch((error: unknown) => {
      // Some versions of git give up at the first object that a partial clone lacks.
      if (!/promisor|lazy fetching|not allowed/.test(messageOf(error))) throw error;
    });
    if (lacking().length === 0) return;
    if (!this.isOffline) await fetchPromised(this.git, lacking());
    await this.load(await presentObjects(this.git, lacking()));
    for (const id of lacking()) {
      this.contents.set(id, MISSING);
      this.isOffline = true;
    }
  }

  private async load(ids: readonly string[]): Promise<void> {
    const output = await this.readBatch(ids);
    this.bytesRead += output.length;
    for (let at = 0, end = output.indexOf('\n'); end >= 0; end = output.indexOf('\n', at)) {
      const [id = '', type, size] = output.toString('latin1', at, end).split(' ');
      at = end + 1;
      if (size === undefined) continue;
      const bytes = output.subarray(at, at + Number(size));
      if (type === 'blob') this.contents.set(id, bytes.length > LIMITS.fileBytes ? tooLarge(bytes.length) : { bytes });
      at += bytes.length + 1;
    }
  }

  private async readBatch(ids: readonly string[]): Promise<Buffer> {
    const room = Math.min(USUAL_BATCH_BYTES, this.maxBytes - this.bytesRead);
    const read = (wanted: readonly string[], maxBytes?: number): Promise<Buffer | undefined> =>
      wanted.length > 0 ? this.git.catFile('--batch', wanted, maxBytes) : Promise.resolve(NOTHING);
    return (await read(ids, room)) ?? (await read(await this.withinLimits(ids))) ?? NOTHING;
  }

  private async withinLimits(ids: readonly string[]): Promise<string[]> {
    const readable: string[] = [];
    let total = this.bytesRead;
    for (const line of ((await this.git.catFile('--batch-check', ids)) ?? NOTHING).toString().split('\n')) {
      const [id = '', type, size] = line.split(' ');
      if (type !== 'blob') continue;
      if (Number(size) > LIMITS.fileBytes) this.contents.set(id, tooLarge(Number(size)));
      else if ((total += Number(size)) > this.maxBytes) this.contents.set(id, OVER_TOTAL);
      else readable.push(id);
    }
    return readable;
  }
}

export const blobStoreOf = weaklyMemoized((git: Git) => new BlobStore(git));
