import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fstatSync,
  openSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
} from 'node:fs';
import type { Dirent, Stats } from 'node:fs';
import { join as joinOnDisk, relative, sep } from 'node:path';
import { byCodeUnit } from '../core/collections.js';
import { errorCode, fileErrorCause, RulevetError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { join, nameOf, parentOf, withParents } from '../core/paths.js';
import { readNamedEntries } from './file-names.js';
import { OVER_TOTAL, tooLarge, type Content, type EntryKind, type Snapshot } from './snapshot.js';

export interface DiskOptions {
  /** Lets the system follow links wherever they lead. Only for the operator's own files. */
  readonly followLinks?: boolean;
  /** Top-level names that live elsewhere on the disk. */
  readonly relocated?: ReadonlyMap<string, string>;
}

function kindOf(entry: Dirent | Dirent<Buffer> | Stats): EntryKind {
  if (entry.isFile()) return 'file';
  if (entry.isDirectory()) return 'folder';
  return entry.isSymbolicLink() ? 'link' : 'special';
}

/** What a link leads to; one that dangles stays a link. */
function kindThroughLink(location: string | Buffer): EntryKind {
  try {
    return kindOf(statSync(location));
  } catch {
    return 'link';
  }
}

/** A location's path from the working folder, with forward slashes. */
export function relativePath(location: string): string {
  return relative(process.cwd(), location).replaceAll(sep, '/');
}

export function isFile(location: string): boolean {
  return existsSync(location) && statSync(location).isFile();
}

export function assertFolder(folder: string): void {
  try {
    if (!statSync(folder).isDirectory()) throw new Error('it is not a folder');
    accessSync(folder, constants.R_OK | constants.X_OK);
  } catch (error) {
    throw new RulevetError(`cannot read the folder ${folder}: ${fileErrorCause(error)}`);
  }
}

/** A folder on the disk, read on demand. It lists no paths of its own: `folderSnapshot` adds the walk. */
export class DiskSnapshot implements Snapshot {
  private readonly folders = new Map<string, ReadonlyMap<string, EntryKind> | undefined>();
  private readonly contents = new Map<string, Content>();
  private readonly followedLinks = new Set<string>();
  /** Where the entries lie whose path is not UTF-8. */
  private readonly rawLocations = new Map<string, Buffer>();
  private bytesRead = 0;
  protected listed: readonly string[] = [];

  constructor(
    private readonly root: string,
    private readonly options: DiskOptions = {},
  ) {}

  paths(): readonly string[] {
    return this.listed;
  }

  // Answered from the parent's listing, so that letter case counts on every file system.
  kind(path: string): EntryKind | undefined {
    if (path === '') return 'folder';
    const parent = parentOf(path);
    const kind = this.kind(parent) === 'folder' ? this.entries(parent)?.get(nameOf(path)) : undefined;
    return kind === 'folder' && this.entries(path) === undefined ? 'closed' : kind;
  }

  isFollowedLink(path: string): boolean {
    return this.options.followLinks === true && this.kind(path) !== undefined && this.followedLinks.has(path);
  }

  list(folder: string): readonly string[] {
    return this.kind(folder) === 'folder' ? [...(this.entries(folder)?.keys() ?? [])].sort(byCodeUnit) : [];
  }

  read(path: string): Content {
    let content = this.contents.get(path);
    if (!content) this.contents.set(path, (content = this.readEntry(path)));
    return content;
  }

  fetch(): Promise<boolean> {
    return Promise.resolve(false);
  }

  contentId(): undefined {
    return undefined;
  }

  /** Undefined for a folder that cannot be listed. */
  protected entries(folder: string): ReadonlyMap<string, EntryKind> | undefined {
    if (!this.folders.has(folder)) this.folders.set(folder, this.readFolder(folder));
    return this.folders.get(folder);
  }

  /** Where a path lies on the disk. */
  locate(path: string): string {
    const [top = '', ...rest] = path.split('/');
    const elsewhere = this.options.relocated?.get(top);
    return elsewhere === undefined ? joinOnDisk(this.root, path) : joinOnDisk(elsewhere, ...rest);
  }

  private locateExactly(path: string): string | Buffer {
    return this.rawLocations.get(path) ?? this.locate(path);
  }

  /** Whether a followed link leads to a folder on its own way. Entering it would list the same files without end. */
  private leadsBack(link: string): boolean {
    const target = realpathSync.native(this.locateExactly(link));
    const above = [...withParents(parentOf(link)), ''].map((folder) => this.locateExactly(folder));
    return above.some((location) => existsSync(location) && realpathSync.native(location) === target);
  }

  private readFolder(folder: string): Map<string, EntryKind> | undefined {
    const entries = new Map<string, EntryKind>();
    try {
      if (this.followedLinks.has(folder) && this.leadsBack(folder)) return entries;
      const location = this.locateExactly(folder);
      for (const { name, bytes, entry } of readNamedEntries(location)) {
        const path = join(folder, name);
        if (bytes || typeof location !== 'string')
          this.rawLocations.set(
            path,
            Buffer.concat([Buffer.from(location), Buffer.from(sep), bytes ?? Buffer.from(name)]),
          );
        const follow = this.options.followLinks === true && entry.isSymbolicLink();
        if (follow) this.followedLinks.add(path);
        entries.set(name, follow ? kindThroughLink(this.locateExactly(path)) : kindOf(entry));
      }
    } catch (error) {
      if (folder !== '' || errorCode(error) !== 'ENOENT') return undefined;
    }
    for (const [name, location] of folder === '' ? (this.options.relocated ?? []) : []) {
      if (kindThroughLink(location) === 'folder') entries.set(name, 'folder');
      else entries.delete(name);
    }
    return entries;
  }

  private readEntry(path: string): Content {
    try {
      const kind = this.kind(path);
      const location = this.locateExactly(path);
      if (kind === 'link') return { bytes: Buffer.from(readlinkSync(location).replaceAll(sep, '/')) };
      return kind === 'file' ? this.readFile(location) : { problem: 'it is not a regular file' };
    } catch (error) {
      return { problem: `it cannot be read (${fileErrorCause(error)})` };
    }
  }

  private readFile(location: string | Buffer): Content {
    // O_NONBLOCK: a file swapped for a FIFO since the listing must not stall the run.
    const descriptor = openSync(location, constants.O_RDONLY | constants.O_NONBLOCK);
    try {
      const stats = fstatSync(descriptor);
      if (!stats.isFile()) return { problem: 'it is not a regular file' };
      if (stats.size > LIMITS.fileBytes) return tooLarge(stats.size);
      this.bytesRead += stats.size;
      return this.bytesRead > LIMITS.totalBytes ? OVER_TOTAL : { bytes: readFileSync(descriptor) };
    } finally {
      closeSync(descriptor);
    }
  }
}
