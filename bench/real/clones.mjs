// What the scripts in this folder share: their tab-separated files, and the built command in a temporary clone.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const CLI = process.env.RULEVET_CLI ?? resolve(import.meta.dirname, '../../dist/rulevet.cjs');

export const rowsOf = (path) =>
  readFileSync(path, 'utf8')
    .split('\n')
    .filter((line) => line !== '' && !line.startsWith('#'))
    .map((line) => line.split('\t'));

const COLUMNS = ['path', 'line', 'check', 'severity', 'message', 'endLine'];

/** Prints the rows that `work` gives for each repository. A finding is its repository, its commit and those columns. */
export function forEachClone(list, clones, work) {
  for (const [repository, commit] of rowsOf(list)) {
    const root = mkdtempSync(join(tmpdir(), 'rulevet-real-'));
    const [cwd, env] = [join(root, 'clone'), { PATH: process.env.PATH, HOME: root }];
    const git = (...args) => execFileSync('git', args, { cwd, env, encoding: 'utf8', maxBuffer: 2 ** 28 }).trim();
    const check = (at, ...flags) => {
      const args = [CLI, 'check', '--format', 'json', ...flags];
      const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, env, maxBuffer: 2 ** 28 });
      if (status !== 0 && status !== 1) throw new Error(`${repository} ${at}: ${stderr}`);
      return JSON.parse(stdout)
        .findings.filter(({ status }) => status === 'new')
        .map((found) => [repository, at, ...COLUMNS.map((key) => found[key])]);
    };
    const checkWhole = () => {
      git('checkout', '--quiet', '--detach', commit);
      return check(commit);
    };
    // The commit is staged on its first parent, as the hook would meet it.
    const checkStaged = (at) => {
      git('update-ref', '--no-deref', 'HEAD', `${at}^`);
      git('read-tree', at);
      return check(at, '--staged');
    };
    const checkAsFirstCommit = () => {
      git('symbolic-ref', 'HEAD', 'refs/heads/rulevet-unborn');
      git('read-tree', commit);
      return check(commit, '--staged');
    };
    try {
      const source = resolve(clones, repository.replace('/', '+'));
      execFileSync('git', ['clone', '--quiet', '--shared', '--no-checkout', source, cwd], { env });
      for (const row of work({ repository, commit, git, checkWhole, checkStaged, checkAsFirstCommit }))
        console.log(row.join('\t'));
    } finally {
      rmSync(root, { recursive: true, force: true });
    }
  }
}

export const share = (part, all) =>
  `${part.length} of ${all.length}${all.length > 0 ? ` (${Math.round((100 * part.length) / all.length)}%)` : ''}`;

/** Looks up the label of a finding, in a file that has a finding's first five columns and then its label. */
export function labelsIn(path) {
  const keyOf = (row) => row.slice(0, 5).join('\t');
  const known = new Map(rowsOf(path).map((row) => [keyOf(row), row[5]]));
  return (row) => known.get(keyOf(row));
}

export function runCommand(commands) {
  const [verb, ...args] = process.argv.slice(2);
  if (!Object.hasOwn(commands, verb) || args.length < 2) throw new Error('The usage is at the top of the script.');
  commands[verb](...args);
}
