import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { RulevetError } from '../../core/errors.js';
import { Git, type GitOptions } from './git.js';

/** The repository that holds a folder, opened at its top level. */
export async function openRepository(folder: string, options: GitOptions = {}): Promise<Git> {
  const start = new Git(resolve(folder), options);
  // Hooks start at the top level, where the question would only cost a process.
  if (existsSync(join(start.folder, '.git'))) return start;
  const top = await start.run(['rev-parse', '--show-toplevel']);
  return new Git(top.replace(/\r?\n$/, ''), options);
}

/** The commit that a ref names, or undefined when there is none. */
export async function findCommit(git: Git, ref: string): Promise<string | undefined> {
  if (/[\n\r]/.test(ref)) return undefined;
  // Asked on standard input, a ref cannot pass for an option, and git answers even when it is unknown.
  const answer = await git.run(['cat-file', '--batch-check'], `${ref}^{commit}\n`);
  return /^([0-9a-f]+) commit \d+$/m.exec(answer)?.[1];
}

export async function resolveCommit(git: Git, ref: string): Promise<string> {
  const commit = await findCommit(git, ref);
  if (commit !== undefined) return commit;
  throw new RulevetError(
    ref === 'HEAD'
      ? 'this repository has no commit yet'
      : `unknown ref "${ref}": it names no commit in this repository`,
  );
}

/** Undefined when the two commits share no history that is present. */
export async function findMergeBase(git: Git, one: string, other: string): Promise<string | undefined> {
  return (await git.tryRun(['merge-base', one, other]))?.trim();
}
