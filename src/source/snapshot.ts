import { LIMITS } from '../core/limits.js';
import { count } from '../core/words.js';

/** `special` is a FIFO, socket or device, which is never opened; `closed` is a folder that cannot be listed. */
export type EntryKind = 'file' | 'folder' | 'link' | 'submodule' | 'special' | 'closed';

/** A file's bytes, a link's target as bytes, or why neither can be had. */
export type Content = { readonly bytes: Uint8Array } | { readonly problem: string };

/** What earlier commits did to the files that are gone. */
export interface History {
  /** Each path that a commit removed or renamed, with the last commit that did. The newest come first. */
  removed(): Promise<ReadonlyMap<string, string>>;
  /** The names that those commits gave to these paths. */
  renamed(paths: readonly string[]): Promise<ReadonlyMap<string, string>>;
}

/** One read-only view of files. Paths are relative, with forward slashes; the root is the empty string. */
export interface Snapshot {
  /** Whether the files are as git stores them, which a checkout can change. */
  readonly isStored?: boolean;
  /** Only for a project's folder on the disk. Some loaders go by its absolute path, or by whether git knows it. */
  readonly disk?: { readonly root: string; readonly isInRepository: boolean };
  /** Every entry that is no plain folder, in code-unit order. */
  paths(): readonly string[];
  /** What is at exactly this path. Links are not followed, and letter case counts. */
  kind(path: string): EntryKind | undefined;
  /** Only where the system follows links, and `kind` tells of their targets: whether this entry is one. */
  isFollowedLink?(path: string): boolean;
  /** The names in a folder, in code-unit order. */
  list(folder: string): readonly string[];
  /** Undefined when the content has to be fetched first: the path is then noted for `fetch`. */
  read(path: string): Content | undefined;
  /** Fetches in one batch all that `read` could not answer. False when there was nothing to fetch. */
  fetch(): Promise<boolean>;
  /** Equal ids mean equal content. Undefined where the snapshot cannot tell without reading. */
  contentId(path: string): string | undefined;
  /** Only where content is fetched and kept: a view that keeps its own, for files that are read once. */
  aside?(): Snapshot;
  /** Only for the user's own work tree. */
  readonly history?: History;
}

export function tooLarge(size: number): Content {
  return { problem: `it has ${count(size)} bytes, over the limit of ${count(LIMITS.fileBytes)} (2 MiB)` };
}

export const OVER_TOTAL: Content = {
  problem: `the rule files together pass the limit of ${count(LIMITS.totalBytes / 2 ** 20)} MiB`,
};

/** Reads one entry without following links. Undefined when it is no file or link. */
export async function readNow(snapshot: Snapshot, path: string): Promise<Content | undefined> {
  const kind = snapshot.kind(path);
  if (kind !== 'file' && kind !== 'link') return undefined;
  if (snapshot.read(path) === undefined) await snapshot.fetch();
  return snapshot.read(path);
}

/** The paths of one snapshot that the other lacks. Both lists are in order, so one pass does it. */
export function pathsOnlyIn(one: Snapshot, other: Snapshot): string[] {
  const others = other.paths();
  let at = 0;
  return one.paths().filter((path) => {
    while ((others[at] ?? path) < path) at++;
    // A folder on the disk has more than it lists.
    return others[at] !== path && [undefined, 'folder'].includes(other.kind(path));
  });
}
