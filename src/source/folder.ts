import { existsSync } from 'node:fs';
import { dirname, join as joinOnDisk, resolve } from 'node:path';
import { byCodeUnit, unique } from '../core/collections.js';
import { join, parentOf, withParents } from '../core/paths.js';
import { assertFolder, DiskSnapshot } from './disk.js';
import { Git } from './git/git.js';
import { historyOf } from './git/removals.js';
import { readPatterns, type IgnoreRules } from './ignore-rules.js';
import { noOuterIgnores, readOuterIgnores, type OuterIgnores } from './outer-ignores.js';
import type { History, Snapshot } from './snapshot.js';

export interface FolderOptions {
  /** For somebody else's folder: no ignore file is honoured and git is never run in it. */
  readonly foreign?: boolean;
  /** Paths whose folders are listed even where they are ignored. */
  readonly touched?: readonly string[];
}

class FolderSnapshot extends DiskSnapshot {
  constructor(
    readonly disk: NonNullable<Snapshot['disk']>,
    private readonly isNeverIgnored: (folder: string) => boolean,
    readonly history?: History,
  ) {
    super(disk.root);
  }

  /**
   * Lists the folder; without `ignores`, no ignore file counts. Returns whether a folder that could hold tracked files
   * was left out.
   */
  walk(ignores?: OuterIgnores): boolean {
    const { prefix, rules: outer } = ignores ?? noOuterIgnores();
    const found: string[] = [];
    let skipped = false;
    const queue: [string, IgnoreRules][] = [['', outer]];
    for (let next = queue.pop(); next; next = queue.pop()) {
      const [folder, inherited] = next;
      const entries = this.entries(folder);
      if (!entries) found.push(folder);
      const patterns = ignores && this.readIgnoreFile(folder);
      const rules =
        patterns === undefined ? inherited : inherited.with(join(prefix, folder), readPatterns({ text: patterns }));
      for (const [name, kind] of entries ?? []) {
        const path = join(folder, name);
        if (name === '.git') continue;
        if (kind !== 'folder') {
          found.push(path);
          continue;
        }
        const inside = rules.enter(join(prefix, path));
        if (name === 'node_modules' || (!inside && !this.isNeverIgnored(path))) skipped = true;
        else queue.push([path, inside ?? rules]);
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

  private readIgnoreFile(folder: string): string | undefined {
    if (this.entries(folder)?.get('.gitignore') !== 'file') return undefined;
    const content = this.read(join(folder, '.gitignore'));
    return 'bytes' in content ? Buffer.from(content.bytes).toString() : undefined;
  }
}

export function isInRepository(folder: string): boolean {
  return existsSync(joinOnDisk(folder, '.git')) || (dirname(folder) !== folder && isInRepository(dirname(folder)));
}

/** A folder on the disk. The walk skips `.git`, `node_modules` and git-ignored folders. */
export async function walkFolder(
  folder: string,
  { foreign = false, touched = [] }: FolderOptions,
  isNeverIgnored: (folder: string) => boolean,
): Promise<Snapshot> {
  assertFolder(folder);
  const root = resolve(folder);
  const disk = { root, isInRepository: isInRepository(root) };
  const git = !foreign && disk.isInRepository ? new Git(root) : undefined;
  const snapshot = new FolderSnapshot(disk, isNeverIgnored, git && historyOf(root));
  const ignores = git ? await readOuterIgnores(git) : noOuterIgnores();
  if (snapshot.walk(foreign ? undefined : ignores) && git) {
    // No ignore file covers a tracked file. When git cannot say which those are, nothing counts as ignored.
    const tracked = await git.tryRun(['ls-files', '-z']);
    if (tracked === undefined) snapshot.walk();
    else snapshot.include(tracked.split('\0').filter(Boolean));
  }
  const folders = touched.flatMap((path) => withParents(parentOf(path)));
  snapshot.include(folders.flatMap((parent) => snapshot.list(parent).map((name) => join(parent, name))));
  return snapshot;
}
