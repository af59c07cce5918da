// Keeps two rulevet processes from reading, changing and writing one file at the same time.
import { closeSync, lstatSync, openSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode } from '../../core/errors.js';
import { relativePath } from '../../source/disk.js';

/** A lock is held for milliseconds. One of this age was left by a process that was killed. */
const STALE_MS = 10_000;
const RETRY_MS = 10;

/** Waits for the folder's lock, and returns the function that releases it. */
export function lockFolder(folder: string): () => void {
  const lock = join(folder, '.rulevet.lock');
  const start = Date.now();
  for (;;) {
    try {
      closeSync(openSync(lock, 'wx'));
      return () => {
        rmSync(lock, { force: true });
      };
    } catch (error) {
      if (errorCode(error) !== 'EEXIST') throw error;
    }
    const since = Math.min(start, lstatSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? start);
    if (Date.now() - since > STALE_MS)
      throw new Error(`another rulevet holds ${relativePath(lock)}; if none is running, remove that file`);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
  }
}
