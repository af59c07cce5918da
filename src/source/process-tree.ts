import { spawnSync, type ChildProcess } from 'node:child_process';
import { groupBy } from '../core/collections.js';
import { findProgram } from './programs.js';

/** What a system tool prints; nothing where it is not installed. */
function tool(name: string, ...args: string[]): string {
  const program = findProgram(name);
  if (program === undefined) return '';
  const { error, stdout } = spawnSync(program, args, { encoding: 'utf8', windowsHide: true });
  return error ? '' : stdout;
}

function descendantsOf(pid: number): number[] {
  const rows = [...tool('ps', '-A', '-o', 'pid=', '-o', 'ppid=').matchAll(/^ *(\d+) +(\d+)/gm)];
  const children = groupBy(rows, ([, , parent]) => Number(parent));
  const family = new Set([pid]);
  for (const parent of family) for (const [, child] of children.get(parent) ?? []) family.add(Number(child));
  return [...family].slice(1);
}

/**
 * Ends a process and all that it started. git leaves its helpers running when it is ended, and on Windows they keep
 * its folder from being removed.
 */
export function endProcessTree(child: ChildProcess): void {
  const { pid } = child;
  // Once it has exited, its id can be another process's.
  if (pid !== undefined && child.exitCode === null && child.signalCode === null) {
    if (process.platform === 'win32') tool('taskkill', '/pid', String(pid), '/t', '/f');
    else for (const descendant of descendantsOf(pid)) endIfRunning(descendant);
    child.kill();
  }
  // A helper that got away must not keep this process waiting.
  child.stdout?.destroy();
  child.stderr?.destroy();
}

function endIfRunning(pid: number): void {
  try {
    process.kill(pid);
  } catch {
    // It has ended by itself.
  }
}
