import { LIMITS } from '../limits.js';
import { OVER_TOTAL, tooLarge, type Content } from '../snapshot/snapshot.js';
import type { Git } from './git.js';

const MISSING: Content = { problem: 'git does not have its content' };

/** Reads blobs in batches and keeps them, so that both sides of a change pay once for what they share. */
export class BlobStore {
  private readonly contents = new Map<string, Content>();
  private readonly wanted = new Set<string>();
  private bytesRead = 0;
  private fetching: Promise<void> = Promise.resolve();

  constructor(private readonly git: Git) {}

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
    const ids = [...this.wanted].filter((id) => !this.contents.has(id));
    this.wanted.clear();
    const readable = ids.length > 0 ? await this.withinLimits(ids) : [];
    const output = readable.length > 0 ? await this.git.catFile('--batch', readable) : Buffer.alloc(0);
    for (let at = 0, end = output.indexOf('\n'); end >= 0; end = output.indexOf('\n', at)) {
      const [id = '', , size] = output.toString('latin1', at, end).split(' ');
      at = end + 1;
      if (size === undefined) continue;
      this.contents.set(id, { bytes: output.subarray(at, at + Number(size)) });
      at += Number(size) + 1;
    }
    for (const id of ids) if (!this.contents.has(id)) this.contents.set(id, MISSING);
  }

  private async withinLimits(ids: readonly string[]): Promise<string[]> {
    const readable: string[] = [];
    for (const line of (await this.git.catFile('--batch-check', ids)).toString().split('\n')) {
      const [id = '', type, size] = line.split(' ');
      if (type !== 'blob') continue;
      if (Number(size) > LIMITS.fileBytes) this.contents.set(id, tooLarge(Number(size)));
      else if ((this.bytesRead += Number(size)) > LIMITS.totalBytes) this.contents.set(id, OVER_TOTAL);
      else readable.push(id);
    }
    return readable;
  }
}

const stores = new WeakMap<Git, BlobStore>();

export function blobStoreOf(git: Git): BlobStore {
  let store = stores.get(git);
  if (!store) stores.set(git, (store = new BlobStore(git)));
  return store;
}
