// Snapshots of git for the library's callers, who name a folder and need not know how git is run.
import { assertFolder } from './disk.js';
import { readCommit } from './git-snapshot.js';
import { openRepository } from './git/repository.js';
import type { Snapshot } from './snapshot.js';
import { readStagedChange } from './staged.js';

/** What is staged in the repository that holds the folder. Inside a hook, that is the commit being made. */
export async function indexSnapshot(folder: string): Promise<Snapshot> {
  assertFolder(folder);
  return (await readStagedChange(await openRepository(folder, { inHook: true }))).index;
}

/** A commit of the repository that holds the folder. */
export async function commitSnapshot(folder: string, ref = 'HEAD'): Promise<Snapshot> {
  assertFolder(folder);
  return readCommit(await openRepository(folder), ref);
}
