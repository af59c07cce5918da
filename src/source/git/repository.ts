import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { RulevetError } from '../../core/errors.js';
import { joinWords } from '../../core/words.js';
import { Git, type GitOptions } from './git.js';

/** The repository that holds a folder, opened at its top level. */
export async function openRepository(folder: string, options: GitOptions = {}): Promise<Git> {
  const start = new Git(resolve(folder), options);
  // Hooks start at the top level, where the question would only cost a process.
  if (existsSync(join(start.folder, '.git'))) return start;
  const top = await start.run(['rev-parse', '--show-toplevel']);
  return new Git(top.replace(/\r?\n$/, ''), options);
}

async function findCommits(git: Git, refs: readonly string[]): Promise<(string | undefined)[]> {
  if (refs.some((ref) => /[\n\r]/.test(ref))) return [];
  // Asked on standard input, a ref cannot pass for an option, and git answers even when it is unknown.
  const answer = await git.run(['cat-file', '--batch-check'], refs.map((ref) => `${ref}^{commit}\n`).join(''));
  return answer.split(/\r?\n/, refs.length).map((line) => /^([0-9a-f]+) commit \d+$/.exec(line)?.[1]);
}

/** The commit that a ref names, or undefined when there is none. */
export async function findCommit(git: Git, ref: string): Promise<string | undefined> {
  return (await findCommits(git, [ref]))[0];
}

/** The full names that git tries for the name at the start of a revision such as `main~2`. */
function fullNamesOf(ref: string): string[] {
  const [name = ''] = ref.split(/[~^:]|@\{/, 1);
  if (['', '@', 'HEAD'].includes(name) || name.startsWith('refs/')) return [];
  return [name, `tags/${name}`, `heads/${name}`, `remotes/${name}`, `remotes/${name}/HEAD`].map(
    (each) => `refs/${each}`,
  );
}

/** git lets a tag win over the branch of its name, and a fetch can bring such a tag. So that is an error here. */
export async function resolveCommit(git: Git, ref: string): Promise<string> {
  const names = fullNamesOf(ref);
  const [commit, ...meanings] = await findCommits(git, [ref, ...names]);
  if (new Set(meanings.filter(Boolean)).size > 1) {
    const found = joinWords(names.filter((_, at) => meanings[at]));
    throw new RulevetError(`ambiguous ref "${ref}": ${found} are different commits; give the full name`);
  }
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
