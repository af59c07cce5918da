// People type commands wherever they happen to stand, while the hook and the Action work from the top.
import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { CONFIG_FILE } from '../config/config.js';
import { relativePath } from '../source/disk.js';

/** The nearest folder, from this one up, that is the top of a repository or has a configuration. */
export function findRoot(folder: string): string | undefined {
  if (existsSync(join(folder, CONFIG_FILE)) || existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : findRoot(dirname(folder));
}

/** The top of the repository that holds a folder. */
export function findTop(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : findTop(dirname(folder));
}

/** Keeps a result for the working folder from passing for the whole project's. Empty at the top. */
export function subfolderNote(command: string, folder: string): string[] {
  const root = resolve(folder) === process.cwd() ? findRoot(process.cwd()) : undefined;
  const up = root === undefined ? '' : relativePath(root);
  return up === '' ? [] : [`This covers the working folder only. For the whole project: \`rulevet ${command} ${up}\`.`];
}
