// The one way in which commands change files: all of a command's changes are made, or none.
import {
  closeSync,
  existsSync,
  fchmodSync,
  fchownSync,
  fstatSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmdirSync,
  rmSync,
  symlinkSync,
  truncateSync,
  unlinkSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { unique } from '../../core/collections.js';
import { errorCode, fileErrorCause, messageOf, RulevetError } from '../../core/errors.js';
import { onInterruption } from '../../core/interruption.js';
import { relativePath } from '../../source/disk.js';
import { lockFolder } from './lock.js';

const stateOf = (location: string): Stats | undefined => lstatSync(location, { throwIfNoEntry: false });

/** A file that is only there while changes are being made. */
export const isTemporaryName = (name: string): boolean => /^\.rulevet[-.].*(?:tmp|lock)$/.test(name);

/** False when this user may not give a file to that owner. */
function takesOwner(descriptor: number, { uid, gid }: Stats): boolean {
  const own = fstatSync(descriptor);
  try {
    if (own.uid !== uid || own.gid !== gid) fchownSync(descriptor, uid, gid);
    return true;
  } catch (error) {
    // EINVAL: the owner has no number inside this container.
    if (errorCode(error) === 'EPERM' || errorCode(error) === 'EINVAL') return false;
    throw error;
  }
}

/** Never shortens the file first, so that the old content still has its room on a full disk. */
function overwrite(location: string, bytes: Uint8Array): void {
  writeFileSync(location, bytes, { flag: 'r+' });
  truncateSync(location, bytes.length);
}

function writing<T>(location: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw new RulevetError(`cannot write ${relativePath(location)}: ${fileErrorCause(error)}`);
  }
}

let temporaryCount = 0;

/** Each change is made at once, and notes a way back that needs no room on the disk. */
export class FileChanges {
  private readonly undoSteps: (() => void)[] = [];
  private readonly temporaries: string[] = [];
  private readonly unlocks: (() => void)[] = [];
  private readonly emptied: string[] = [];

  /** Keeps other rulevet processes from these files until the end. Call it once, before reading them. */
  lock(...locations: string[]): void {
    for (const folder of unique(locations.map((location) => dirname(location))).sort()) {
      const named = locations.find((location) => dirname(location) === folder) ?? folder;
      this.unlocks.push(writing(named, () => lockFolder(folder)));
    }
  }

  /**
   * Creates or replaces a file, so that a reader sees all of the old content or all of the new. It keeps its owner and
   * its mode, and gains the bits of `addedMode`. A link at `location` is replaced, never written through.
   */
  write(location: string, bytes: Uint8Array, addedMode = 0): void {
    writing(location, () => {
      this.makeFolder(dirname(location));
      if (stateOf(location)?.isSymbolicLink()) this.remove(location);
      const old = stateOf(location);
      const fresh = this.stage(location, bytes, old, addedMode);
      if (fresh.hasOwner) {
        this.preserve(location);
        renameSync(fresh.path, location);
        return;
      }
      // Only root can replace another user's file with one of the same owner.
      const before = readFileSync(location);
      closeSync(openSync(location, 'r+'));
      this.undoSteps.push(() => {
        overwrite(location, before);
      });
      overwrite(location, bytes);
    });
  }

  /** Notes the way back for a file that is about to be created or replaced, here or by another program. */
  preserve(location: string): void {
    const old = stateOf(location);
    const copy = old && writing(location, () => this.stage(location, readFileSync(location), old, 0));
    this.undoSteps.push(() => {
      if (copy) renameSync(copy.path, location);
      else rmSync(location, { force: true, recursive: true });
    });
  }

  /** The new name must be free. */
  move(from: string, to: string): void {
    writing(from, () => {
      this.makeFolder(dirname(to));
      renameSync(from, to);
    });
    this.undoSteps.push(() => {
      renameSync(to, from);
    });
  }

  /** Removes a file, a link, or a folder with all that it holds. */
  remove(location: string): void {
    if (!stateOf(location)?.isSymbolicLink()) {
      this.move(location, this.temporaryBeside(location));
      return;
    }
    const target = readlinkSync(location);
    writing(location, () => {
      unlinkSync(location);
    });
    this.undoSteps.push(() => {
      symlinkSync(target, location);
    });
  }

  link(location: string, target: string): void {
    writing(location, () => {
      symlinkSync(target, location);
    });
    this.undoSteps.push(() => {
      unlinkSync(location);
    });
  }

  /** Removes a folder at the end, if nothing is left in it. Name a folder before its parent. */
  removeIfEmpty(folder: string): void {
    this.emptied.push(folder);
  }

  commit(): void {
    this.undoSteps.length = 0;
    this.tidy();
    for (const folder of this.emptied) if (existsSync(folder) && readdirSync(folder).length === 0) rmdirSync(folder);
  }

  /** Takes all changes back. If a step of that fails, the copies of the old files stay. */
  undo(): void {
    try {
      for (const step of this.undoSteps.splice(0).reverse()) step();
    } catch (error) {
      this.temporaries.length = 0;
      throw new RulevetError(`a change failed and cannot be taken back: ${messageOf(error)}`);
    } finally {
      this.tidy();
    }
  }

  private tidy(): void {
    for (const path of this.temporaries.splice(0)) rmSync(path, { force: true, recursive: true });
    for (const unlock of this.unlocks.splice(0)) unlock();
  }

  private makeFolder(folder: string): void {
    const outermost = mkdirSync(folder, { recursive: true });
    if (outermost === undefined) return;
    this.undoSteps.push(() => {
      rmSync(outermost, { recursive: true });
    });
  }

  private temporaryBeside(location: string): string {
    const name = `.rulevet-${String(process.pid)}-${Date.now().toString(36)}-${String(temporaryCount++)}.tmp`;
    const path = join(dirname(location), name);
    this.temporaries.push(path);
    return path;
  }

  /** Writes the bytes to a temporary file that could take the place of `old`. */
  private stage(
    location: string,
    bytes: Uint8Array,
    old: Stats | undefined,
    addedMode: number,
  ): { path: string; hasOwner: boolean } {
    const path = this.temporaryBeside(location);
    const mode = ((old?.mode ?? 0o666) & 0o7777) | addedMode;
    const descriptor = openSync(path, 'wx', mode);
    try {
      writeFileSync(descriptor, bytes);
      const hasOwner = !old || takesOwner(descriptor, old);
      // The umask has narrowed the mode that the file was opened with.
      if (old) fchmodSync(descriptor, mode);
      fsyncSync(descriptor);
      return { path, hasOwner };
    } finally {
      closeSync(descriptor);
    }
  }
}

/** Keeps the changes of `work` if it ends well. An error takes them back, and so does a signal while `work` awaits. */
export function changeFiles<T>(work: (changes: FileChanges) => T): T {
  const changes = new FileChanges();
  const stopWatching = onInterruption(() => {
    changes.undo();
  });
  const keep = <R>(result: R): R => {
    stopWatching();
    changes.commit();
    return result;
  };
  const takeBack = (error: unknown): never => {
    stopWatching();
    changes.undo();
    throw error;
  };
  try {
    const result = work(changes);
    return result instanceof Promise ? (result.then(keep, takeBack) as T) : keep(result);
  } catch (error) {
    return takeBack(error);
  }
}
