import { byCodeUnit } from '../core/collections.js';
import { REPLACEMENT, twinName } from './file-names.js';
import { blobStoreOf, type BlobStore } from './git/blobs.js';
import type { Git } from './git/git.js';
import { resolveCommit } from './git/repository.js';
import { Listing } from './listing.js';
import type { Content, EntryKind, Snapshot } from './snapshot.js';

const KINDS: Readonly<Record<string, EntryKind>> = { '120000': 'link', '160000': 'submodule' };

const pathOf = (record: string): string => record.slice(record.indexOf('\t') + 1);

/**
 * The files of an index or a commit. Records are kept as git prints them, "mode [type] id [stage]<tab>path",
 * and taken apart only when asked for.
 */
export class GitSnapshot implements Snapshot {
  readonly isStored = true;
  private readonly listing: Listing;
  /** Every path is looked up from the root, so the same few folders come up again and again. */
  private readonly kinds = new Map<string, EntryKind | undefined>();
  private waiting = false;

  private constructor(
    private readonly blobs: BlobStore,
    private readonly records: readonly string[],
    paths: readonly string[],
    private readonly isIndex: boolean,
  ) {
    this.listing = new Listing(paths);
  }

  /** From the output of `ls-files -s -z` or `ls-tree -r -z`. */
  static parse(git: Git, output: string, of: 'index' | 'commit'): GitSnapshot {
    const records = splitRecords(output);
    const paths = records.map(pathOf);
    if (isAscending(paths)) return new GitSnapshot(blobStoreOf(git), records, paths, of === 'index');
    const sorted = sortAndSeparate(records);
    return new GitSnapshot(blobStoreOf(git), sorted, sorted.map(pathOf), of === 'index');
  }

  /** A copy in which these paths have another record, or none. */
  with(changes: ReadonlyMap<string, string | undefined>): GitSnapshot {
    const [records, paths]: [string[], string[]] = [[], []];
    let next = 0;
    const keepUpTo = (end: number): void => {
      for (; next < end; next++) {
        records.push(this.records[next] ?? '');
        paths.push(this.listing.paths[next] ?? '');
      }
    };
    for (const [path, record] of [...changes].sort(([a], [b]) => byCodeUnit(a, b))) {
      keepUpTo(this.listing.firstFrom(path));
      if (this.listing.paths[next] === path) next++;
      if (record === undefined) continue;
      records.push(record);
      paths.push(path);
    }
    keepUpTo(this.records.length);
    return new GitSnapshot(this.blobs, records, paths, this.isIndex);
  }

  /** What a partial clone lacks of its index came from the server, and a commit does not wait for it. */
  aside(): Snapshot {
    return new GitSnapshot(this.blobs.aside(this.isIndex), this.records, this.listing.paths, this.isIndex);
  }

  paths(): readonly string[] {
    return this.listing.paths;
  }

  links(): string[] {
    return this.records.filter((record) => record.startsWith('120000')).map(pathOf);
  }

  kind(path: string): EntryKind | undefined {
    if (!this.kinds.has(path)) this.kinds.set(path, this.findKind(path));
    return this.kinds.get(path);
  }

  private findKind(path: string): EntryKind | undefined {
    const record = this.records[this.listing.indexOf(path)];
    if (record !== undefined) return KINDS[record.slice(0, 6)] ?? 'file';
    return this.listing.isFolder(path) ? 'folder' : undefined;
  }

  list(folder: string): readonly string[] {
    return this.listing.list(folder);
  }

  read(path: string): Content | undefined {
    const id = this.contentId(path);
    const content = id === undefined ? { problem: 'it does not exist' } : this.blobs.read(id);
    if (!content) this.waiting = true;
    return content;
  }

  async fetch(): Promise<boolean> {
    if (!this.waiting) return false;
    await this.blobs.fetch();
    this.waiting = false;
    return true;
  }

  contentId(path: string): string | undefined {
    return /[0-9a-f]{40,64}/.exec(this.records[this.listing.indexOf(path)] ?? '')?.[0];
  }
}

function isAscending(paths: readonly string[]): boolean {
  for (let index = 1; index < paths.length; index++) if ((paths[index - 1] ?? '') >= (paths[index] ?? '')) return false;
  return true;
}

/** git sorts by byte, not by code unit, and a crafted tree need not be sorted at all. Names that are not UTF-8 can also decode alike, and none may hide another. */
function sortAndSeparate(records: readonly string[]): string[] {
  const byPath = new Map<string, string>();
  for (let record of records) {
    while (byPath.has(pathOf(record)) && record.includes(REPLACEMENT)) record = twinName(record);
    byPath.set(pathOf(record), record);
  }
  return [...byPath].sort(([a], [b]) => byCodeUnit(a, b)).map(([, record]) => record);
}

export function splitRecords(output: string): string[] {
  const records = output.split('\0');
  records.pop();
  return records;
}

/** From the id of a tree or a commit. */
export async function readTree(git: Git, id: string): Promise<Snapshot> {
  return GitSnapshot.parse(git, await git.run(['ls-tree', '-r', '-z', '--full-tree', id]), 'commit');
}

export async function readCommit(git: Git, ref: string): Promise<Snapshot> {
  return readTree(git, await resolveCommit(git, ref));
}
