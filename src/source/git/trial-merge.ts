// What a branch would become when merged, worked out without a change to the repository.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { messageOf, RulevetError } from '../../core/errors.js';
import { readTree } from '../git-snapshot.js';
import type { Snapshot } from '../snapshot.js';
import { Git } from './git.js';
import { temporaryFolder } from './temporary-folder.js';

/** git writes its new objects into the folder. As a work tree it has no attributes, so no merge driver or filter runs. */
async function redirectedTo(folder: string, git: Git, signal: AbortSignal): Promise<Git> {
  const locate = async (...question: string[]): Promise<string> =>
    resolve(git.folder, (await git.run(['rev-parse', ...question])).replace(/\r?\n$/, ''));
  const [gitFolder, ownObjects] = await Promise.all([locate('--git-dir'), locate('--git-path', 'objects')]);
  const objects = join(folder, 'objects');
  mkdirSync(join(objects, 'info'), { recursive: true });
  writeFileSync(join(objects, 'info', 'alternates'), `${ownObjects}\n`);
  const env = {
    GIT_DIR: gitFolder,
    GIT_WORK_TREE: folder,
    GIT_INDEX_FILE: join(folder, 'index'),
    GIT_OBJECT_DIRECTORY: objects,
  };
  return new Git(folder, { env, signal, oldest: '2.38' });
}

export interface TrialMerge {
  readonly snapshot: Snapshot;
  /** Call it once the snapshot has been read. */
  remove(): void;
}

/** The merge of two commits. Throws when git cannot make it. */
export async function mergeOnTrial(git: Git, commits: readonly [string, string]): Promise<TrialMerge> {
  const writers = new AbortController();
  const folder = temporaryFolder(writers);
  try {
    const scratch = await redirectedTo(folder.path, git, writers.signal);
    const tree = await scratch.run(['merge-tree', '--write-tree', ...commits]);
    return { ...folder, snapshot: await readTree(scratch, tree.trim()) };
  } catch (error) {
    folder.remove();
    // git tells of conflicts by its exit code alone.
    throw /\bexit code 1$|CONFLICT/.test(messageOf(error)) ? new RulevetError('it has conflicts') : error;
  }
}
