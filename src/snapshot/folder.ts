import { existsSync } from 'node:fs';
import { dirname, join as joinOnDisk, resolve } from 'node:path';
import type { Ignore } from 'ignore';
import { isAgentFolder } from '../agents/index.js';
import { Git } from '../git/git.js';
import { lazyIgnore } from '../lazy.js';
import { below, join, nameOf } from '../paths.js';
import { byCodeUnit, unique } from '../util.js';
import { assertFolder, DiskSnapshot } from './disk.js';
import type { Snapshot } from './snapshot.js';

export interface FolderOptions {
  /** For somebody else's folder: its `.gitignore` is not honoured and git is never run in it. */
  readonly foreign?: boolean;
}

interface IgnoreFile {
  readonly folder: string;
  readonly patterns: Ignore;
}

class FolderSnapshot extends DiskSnapshot {
  /** Lists the folder. Returns whether a folder that could hold tracked files was left out. */
  walk(honourGitignore: boolean): boolean {
    const found: string[] = [];
    let skipped = false;
    const queue: [string, readonly IgnoreFile[]][] = [['', []]];
    for (let next = queue.pop(); next; next = queue.pop()) {
      const [folder, inherited] = next;
      const entries = this.entries(folder);
      if (!entries) found.push(folder);
      const ignores =
        honourGitignore && entries?.get('.gitignore') === 'file' ? this.withIgnoreFile(inherited, folder) : inherited;
      for (const [name, kind] of entries ?? []) {
        const path = join(folder, name);
        if (name === '.git') continue;
        if (kind !== 'folder') found.push(path);
        else if (isLeftOut(path, ignores)) skipped = true;
        else queue.push([path, ignores]);
      }
    }
    this.listed = found.sort(byCodeUnit);
    return skipped;
  }

  include(paths: readonly string[]): void {
    const known = new Set(this.listed);
    const added = paths.filter((path) => !known.has(path) && ![undefined, 'folder'].includes(this.kind(path)));
    if (added.length > 0) this.listed = unique([...this.listed, ...added]).sort(byCodeUnit);
  }

  private withIgnoreFile(inherited: readonly IgnoreFile[], folder: string): readonly IgnoreFile[] {
    const content = this.read(join(folder, '.gitignore'));
    if ('problem' in content) return inherited;
    const patterns = lazyIgnore()({ ignorecase: false, allowRelativePaths: true });
    return [{ folder, patterns: patterns.add(Buffer.from(content.bytes).toString()) }, ...inherited];
  }
}

function isLeftOut(folder: string, ignores: readonly IgnoreFile[]): boolean {
  if (nameOf(folder) === 'node_modules') return true;
  for (const file of ignores) {
    const { ignored, unignored } = file.patterns.test(`${below(folder, file.folder)}/`);
    if (ignored || unignored) return ignored && !isAgentFolder(folder);
  }
  return false;
}

export function isInRepository(folder: string): boolean {
  return existsSync(joinOnDisk(folder, '.git')) || (dirname(folder) !== folder && isInRepository(dirname(folder)));
}

/** A folder on the disk. The walk skips `.git`, `node_modules` and git-ignored folders that are no agent's own. */
export async function folderSnapshot(folder: string, { foreign = false }: FolderOptions = {}): Promise<Snapshot> {
  assertFolder(folder);
  const root = resolve(folder);
  const snapshot = new FolderSnapshot(root);
  if (snapshot.walk(!foreign) && !foreign && isInRepository(root)) {
    // `.gitignore` never covers a tracked file. When git cannot say which those are, nothing counts as ignored.
    const tracked = await new Git(root).tryRun(['ls-files', '-z']);
    if (tracked === undefined) snapshot.walk(false);
    else snapshot.include(tracked.split('\0').filter(Boolean));
  }
  return snapshot;
}
