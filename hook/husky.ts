// Hooks through husky 9. Users keep these: every later release must recognise the marker.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { HOOK_ARGUMENTS } from './command.js';
import { asScriptText, readScript, rewriteScript, runsRulevet, type Outcome } from './script.js';

const MARKER = '# added by rulevet init';

/**
 * A line after `exit`, `exec` or `return` may never be reached. After `a && b`, `! a` or `set +e` it would hide a
 * failure, since husky's `sh -e` goes on there and the last command decides.
 */
const NOTHING_MAY_FOLLOW = /(?:^|[\s;&|])(?:exit|exec|return|set \+\w+)(?:[\s;]|$)|&&|^\s*!\s/;

export const HUSKY_FOLDER = '.husky';

/** husky 9's generated folder holds its runner, `h`; the team's scripts lie one level up. */
export function isHuskyHooksFolder(hooksFolder: string): boolean {
  return (
    /[/\\]_$/.test(hooksFolder) && (existsSync(join(hooksFolder, 'h')) || dirname(hooksFolder).endsWith(HUSKY_FOLDER))
  );
}

export function hasHuskyInstalled(top: string): boolean {
  return existsSync(join(top, 'node_modules/husky/husky'));
}

/** Runs the project's own husky, as its `prepare` script would. A fresh clone or worktree has no live hooks before. */
export function activateHusky(top: string, folder: string): void {
  const entry = ['bin.js', 'bin.mjs'].map((name) => join(top, 'node_modules/husky', name)).find(existsSync);
  if (entry) spawnSync(process.execPath, [entry, folder], { cwd: top, stdio: 'ignore' });
}

export function installHuskyHook(hook: string, command: string): Outcome {
  const before = readScript(hook);
  if (before !== undefined && runsRulevet(before)) return 'unchanged';
  const line = asScriptText(`${command} ${HOOK_ARGUMENTS} ${MARKER}`);
  const lines = (before ?? '').split('\n');
  // Last, so that it sees what lint-staged leaves in the index, where that is safe.
  const goesFirst = lines.some((text) => !text.trimStart().startsWith('#') && NOTHING_MAY_FOLLOW.test(text.trimEnd()));
  const first = lines[0]?.startsWith('#!') ? 1 : 0;
  lines.splice(goesFirst ? first : lines.length - (lines.at(-1) === '' ? 1 : 0), 0, line);
  mkdirSync(dirname(hook), { recursive: true });
  rewriteScript(hook, lines.join('\n'));
  return before === undefined ? 'created' : 'extended';
}

export function removeHuskyHook(hook: string): boolean {
  const lines = (readScript(hook) ?? '').split('\n');
  const kept = lines.filter((line) => !line.trimEnd().endsWith(MARKER));
  if (kept.length === lines.length) return false;
  if (kept.join('') === '') rmSync(hook);
  else rewriteScript(hook, kept.join('\n'));
  return true;
}
