import { closeSync, fchmodSync, fsyncSync, openSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/**
 * Creates or replaces a file, keeping its mode, so that a reader sees all of the old content or all of the new.
 * A link at `location` is replaced, never written through. Throws Node's own errors; see `fileErrorCause`.
 */
export function writeAtomically(location: string, bytes: Uint8Array): void {
  const mode = statSync(location, { throwIfNoEntry: false })?.mode;
  const temporary = join(dirname(location), `.rulevet-${String(process.pid)}-${Date.now().toString(36)}.tmp`);
  const descriptor = openSync(temporary, 'wx', mode);
  try {
    try {
      writeFileSync(descriptor, bytes);
      // The umask has narrowed the mode that the file was opened with.
      if (mode !== undefined) fchmodSync(descriptor, mode & 0o7777);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(temporary, location);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}
