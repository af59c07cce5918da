import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import template from '../examples/workflows/rulevet.yml';
import { lazyCrypto } from '../src/core/lazy.js';
import type { FileChanges } from '../src/fix/write/changes.js';
import type { Git } from '../src/source/git/git.js';
import { isLink, readScript } from './script.js';

export const WORKFLOW_PATH = '.github/workflows/rulevet.yml';

/** The checksum lets any later release tell an untouched file from one that its owner has edited. */
function firstLine(body: string): string {
  return `# Written by rulevet init (${lazyCrypto().createHash('sha256').update(body).digest('hex').slice(0, 8)})\n`;
}

/** The branch that the remote names as its own. Until git knows that: one with a usual name, else the current one. */
async function defaultBranch(git: Git): Promise<string> {
  const format = '--format=%(refname) %(symref)';
  const refs = (await git.run(['for-each-ref', format, 'refs/heads', 'refs/remotes'])).split('\n');
  const remoteHeads = refs.flatMap((ref) => {
    const [, remote, branch] = /^refs\/remotes\/(\S+)\/HEAD refs\/remotes\/\1\/(\S+)$/.exec(ref) ?? [];
    return branch === undefined ? [] : [{ remote, branch }];
  });
  const named = remoteHeads.find(({ remote }) => remote === 'origin') ?? remoteHeads[0];
  if (named) return named.branch;

  const answer = async (...args: string[]): Promise<string | undefined> => (await git.tryRun(args))?.trim();
  const usual = [await answer('config', '--get', 'init.defaultBranch'), 'main', 'master', 'trunk', 'develop'];
  const present = ['refs/remotes/origin', 'refs/heads'].flatMap((folder) =>
    usual.filter((name) => name !== undefined && refs.includes(`${folder}/${name} `)),
  );
  return present[0] ?? (await answer('symbolic-ref', '--short', 'HEAD')) ?? 'main';
}

/** A branch filter is a pattern, and YAML takes `1.0` or `no` for something other than text. */
function asFilter(branch: string): string {
  const isPlain = /^[a-z][\w./-]*$/i.test(branch) && !/^(?:true|false|null|yes|no|on|off|y|n)$/i.test(branch);
  return isPlain ? branch : `'${branch.replace(/[+!]/g, '\\$&').replaceAll("'", "''")}'`;
}

/** Returns the branch whose pushes it checks. Undefined when there is such a file already, which is never overwritten. */
export async function writeWorkflow(changes: FileChanges, git: Git): Promise<string | undefined> {
  const location = join(git.folder, WORKFLOW_PATH);
  if (isLink(location) || readScript(location)) return undefined;
  const branch = await defaultBranch(git);
  const body = template.replace(/(?<=branches: ).*/, () => `[${asFilter(branch)}]`);
  changes.write(location, Buffer.from(firstLine(body) + body));
  return branch;
}

export function removeWorkflow(changes: FileChanges, top: string): 'removed' | 'kept' | 'absent' {
  const location = join(top, WORKFLOW_PATH);
  if (!existsSync(location)) return 'absent';
  const text = readFileSync(location, 'utf8').replaceAll('\r\n', '\n');
  const body = text.slice(text.indexOf('\n') + 1);
  if (text !== firstLine(body) + body) return 'kept';
  changes.remove(location);
  for (let folder = dirname(location); folder !== top; folder = dirname(folder)) changes.removeIfEmpty(folder);
  return 'removed';
}
