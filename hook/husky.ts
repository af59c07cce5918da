// Hooks through husky 9. Users keep these: every later release must recognise the marker.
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

/** The line needs the folder, the `PATH` and git's variables as the hook got them. A sourced file can change them all. */
const CHANGES_THE_SHELL =
  /(?:^|[\s;&|({])(?:cd|pushd|popd|source|eval|unset|alias|(?:PATH|GIT_\w+|NODE_\w+)\+?=\S*)(?:[\s;]|$)|(?:^|[;&|{]|\b(?:then|else|do|if|command)\s)\s*\\?\.\s/;

/** The first line of scripts from husky 8, which does nothing in husky 9. */
const HUSKY_PREAMBLE = /^\. [^;&|]*\/_\/husky\.sh"?$/;

const isOurs = (line: string): boolean => line.trimEnd().endsWith(MARKER);

export const HUSKY_FOLDER = '.husky';

/** husky 9's generated folder holds its runner, `h`; the team's scripts lie one level up. */
export function isHuskyHooksFolder(hooksFolder: string): boolean {
  return (
    /[/\\]_$/.test(hooksFolder) && (existsSync(join(hooksFolder, 'h')) || dirname(hooksFolder).endsWith(HUSKY_FOLDER))
  );
}

function mayPrecede(line: string): boolean {
  const text = line.trim();
  if (text.startsWith('#') || HUSKY_PREAMBLE.test(text)) return true;
  return !NOTHING_MAY_FOLLOW.test(text) && !CHANGES_THE_SHELL.test(text);
}

/** Last, so that it sees what lint-staged leaves in the index, where that is safe. */
function withLine(lines: readonly string[], line: string): string[] {
  const end = lines.length - (lines.at(-1) === '' ? 1 : 0);
  const goesLast = lines.every(mayPrecede) && !lines[end - 1]?.endsWith('\\');
  const at = goesLast ? end : lines[0]?.startsWith('#!') ? 1 : 0;
  return [...lines.slice(0, at), line, ...lines.slice(at)];
}

/** Moves a last line of ours to the front when the lines above it no longer allow it there. */
function withLineRepaired(lines: readonly string[]): readonly string[] {
  const last = lines.findLastIndex((line) => line.trim() !== '');
  const line = lines[last] ?? '';
  if (!isOurs(line) || lines.slice(0, last).every(mayPrecede)) return lines;
  return withLine([...lines.slice(0, last), ...lines.slice(last + 1)], line);
}

export function installHuskyHook(hook: string, command: string): Outcome {
  const before = readScript(hook);
  const lines = (before ?? '').split('\n');
  const line = asScriptText(`${command} ${HOOK_ARGUMENTS} ${MARKER}`);
  const after = (runsRulevet(before ?? '') ? withLineRepaired(lines) : withLine(lines, line)).join('\n');
  if (after === before) return 'unchanged';
  mkdirSync(dirname(hook), { recursive: true });
  rewriteScript(hook, after);
  return before === undefined ? 'created' : 'extended';
}

export function removeHuskyHook(hook: string): boolean {
  const lines = (readScript(hook) ?? '').split('\n');
  const kept = lines.filter((line) => !isOurs(line));
  if (kept.length === lines.length) return false;
  if (kept.join('') === '') rmSync(hook);
  else rewriteScript(hook, kept.join('\n'));
  return true;
}
