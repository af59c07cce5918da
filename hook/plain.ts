// Hooks in git's own hooks folder. Users keep these: every later release must recognise the markers.
import { chmodSync, existsSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { RulevetError } from '../src/core/errors.js';
import { HOOK_ARGUMENTS, HOOK_NAMES } from './command.js';
import { callKeptLines, findKept, keep, linkNeighbours, unlinkNeighbours } from './kept-hooks.js';
import {
  asScriptText,
  isLink,
  isPresent,
  readScript,
  rewriteScript,
  runsRulevet,
  type InstalledHook,
  type Outcome,
} from './script.js';

const BEGIN = '# >>> rulevet (`rulevet init --remove` takes this out)';
const END = '# <<< rulevet';
const SHEBANG = '#!/bin/sh\n';

const SHELL_SHEBANG = /^#![^\n]{0,200}[/ ](?:ba|da|k|z)?sh(?: [^\n]*)?\n/;

export function isExecutable(location: string): boolean {
  return existsSync(location) && (process.platform === 'win32' || (statSync(location).mode & 0o100) !== 0);
}

/** It goes first: after the user's own lines it could hide their exit status, or never be reached. */
function block(launcher: readonly string[], chain: readonly string[]): string {
  return asScriptText([BEGIN, ...launcher, `run_rulevet ${HOOK_ARGUMENTS} || exit $?`, ...chain, END, ''].join('\n'));
}

/** Git gives a tracked hook CRLF line ends under `core.autocrlf`. One with our block is still ours. */
function readHook(hook: string): string | undefined {
  const script = readScript(hook);
  return script?.includes(`${BEGIN}\r\n`) ? script.replaceAll('\r\n', '\n') : script;
}

function withoutBlock(script: string): string {
  const start = script.indexOf(BEGIN);
  const end = script.indexOf(`${END}\n`, start);
  return start < 0 || end < 0 ? script : script.slice(0, start) + script.slice(end + END.length + 1);
}

function installPlainHook(hook: string, launcher: readonly string[]): Outcome {
  const before = readHook(hook);
  const isOurs = before?.includes(BEGIN) ?? false;
  if (before !== undefined && !isOurs && isExecutable(hook) && runsRulevet(before)) return 'unchanged';

  // A link to a hook of ours is served by that hook.
  if (isOurs && isLink(hook) && isExecutable(hook)) return 'unchanged';

  const shebang = SHELL_SHEBANG.exec(before ?? '')?.[0];
  if (before !== undefined && shebang && (isOurs || (isExecutable(hook) && !isLink(hook)))) {
    const chain = findKept(hook, before) === undefined ? [] : callKeptLines(hook);
    const after = shebang + block(launcher, chain) + withoutBlock(before).slice(shebang.length);
    if (after === readScript(hook) && isExecutable(hook)) return 'unchanged';
    rewriteScript(hook, after);
    chmodSync(hook, statSync(hook).mode | 0o100);
    return 'extended';
  }

  // A link, another language or a hook that is switched off cannot take lines of ours, so it moves and is called.
  const hadHook = isPresent(hook);
  if (hadHook) keep(hook);
  mkdirSync(dirname(hook), { recursive: true });
  writeFileSync(hook, SHEBANG + block(launcher, hadHook ? callKeptLines(hook) : []), {
    mode: 0o755,
    encoding: 'latin1',
  });
  return hadHook ? 'wrapped' : 'created';
}

function removePlainHook(hook: string): boolean {
  const before = readHook(hook) ?? '';
  const after = withoutBlock(before);
  if (after === before) return false;
  const kept = findKept(hook, before);
  if (after !== SHEBANG) {
    if (kept !== undefined) throw new RulevetError(`${hook} was edited, and also calls ${kept}: join the two by hand`);
    rewriteScript(hook, after);
  } else if (kept !== undefined) renameSync(kept, hook);
  else rmSync(hook);
  return true;
}

/** Links come last, since one hook may be a link to the other. */
function hooksIn(folder: string): string[] {
  return HOOK_NAMES.map((name) => join(folder, name)).sort((a, b) => Number(isLink(a)) - Number(isLink(b)));
}

/** `unlinked` names the files in the folder that a moved hook no longer finds beside it. */
export function installPlainHooks(
  folder: string,
  launcher: readonly string[],
): { hooks: InstalledHook[]; unlinked: string[] } {
  const hooks: InstalledHook[] = [];
  let unlinked: string[];
  unlinkNeighbours(folder);
  try {
    for (const location of hooksIn(folder)) hooks.push({ location, outcome: installPlainHook(location, launcher) });
  } finally {
    unlinked = linkNeighbours(folder);
  }
  return { hooks, unlinked };
}

/** Returns the hooks that it changed. */
export function removePlainHooks(folder: string): string[] {
  try {
    return hooksIn(folder).filter(removePlainHook);
  } finally {
    // A hook that could not be put back still needs its links.
    unlinkNeighbours(folder);
    linkNeighbours(folder);
  }
}
