// Hooks in git's own hooks folder. Users keep these: every later release must recognise the markers.
import { existsSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { RulevetError } from '../src/core/errors.js';
import type { FileChanges } from '../src/fix/write/changes.js';
import { HOOK_ARGUMENTS, HOOK_NAMES } from './command.js';
import {
  callKeptLines,
  findKept,
  keep,
  linkNeighbours,
  putBack,
  putBackIfStranded,
  unlinkNeighbours,
} from './kept-hooks.js';
import {
  asScriptText,
  isLink,
  isPresent,
  readScript,
  writeScript,
  type InstalledHook,
  type Outcome,
} from './script.js';
import { findOwnCheck, withOnlyLine } from './steps.js';
import { notLive, tryHook } from './trial.js';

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

function installPlainHook(changes: FileChanges, hook: string, launcher: readonly string[]): Outcome {
  const before = readHook(hook);
  const isOurs = before?.includes(BEGIN) ?? false;

  // A link to a hook of ours is served by that hook.
  if (isOurs && isLink(hook) && isExecutable(hook)) return 'unchanged';

  const shebang = SHELL_SHEBANG.exec(before ?? '')?.[0];
  if (before !== undefined && shebang && (isOurs || (isExecutable(hook) && !isLink(hook)))) {
    const chain = findKept(hook, before) === undefined ? [] : callKeptLines(hook);
    const after = shebang + block(launcher, chain) + withoutBlock(before).slice(shebang.length);
    if (after === readScript(hook) && isExecutable(hook)) return 'unchanged';
    writeScript(changes, hook, after, 0o100);
    return 'extended';
  }

  // A link, another language or a hook that is switched off cannot take lines of ours, so it moves and is called.
  const hadHook = isPresent(hook);
  if (hadHook) keep(changes, hook);
  writeScript(changes, hook, SHEBANG + block(launcher, hadHook ? callKeptLines(hook) : []), 0o111);
  return hadHook ? 'wrapped' : 'created';
}

function removePlainHook(changes: FileChanges, hook: string): boolean {
  if (putBackIfStranded(changes, hook)) return true;
  const before = readHook(hook) ?? '';
  const after = withoutBlock(before);
  if (after === before) return false;
  const kept = findKept(hook, before);
  if (after !== SHEBANG) {
    if (kept !== undefined) throw new RulevetError(`${hook} was edited, and also calls ${kept}: join the two by hand`);
    writeScript(changes, hook, after);
  } else if (kept !== undefined) putBack(changes, hook);
  else changes.remove(hook);
  return true;
}

/** Links come last, since one hook may be a link to the other. */
function hooksIn(folder: string): string[] {
  return HOOK_NAMES.map((name) => join(folder, name)).sort((a, b) => Number(isLink(a)) - Number(isLink(b)));
}

/** Whether the user's own lines run the check, and stop the commit when it fails. */
function checksAlready(top: string, hook: string): boolean {
  const script = readHook(hook) ?? '';
  const [shebang, lines] = [SHELL_SHEBANG.exec(script)?.[0], script.split('\n')];
  const at = findOwnCheck(lines);
  if (script.includes(BEGIN) || !isExecutable(hook) || shebang === undefined || at < 0) return false;
  const problem = tryHook(top, (folder) => {
    writeFileSync(join(folder, 'hook'), withOnlyLine(lines, at), 'latin1');
    return [...shebang.slice(2).trim().split(/\s+/), join(folder, 'hook')];
  });
  return problem === undefined;
}

/** Installs the hooks and tries them. `unlinked` names the files that a moved hook no longer finds beside it. */
export function installPlainHooks(
  changes: FileChanges,
  top: string,
  folder: string,
  launcher: readonly string[],
): { hooks: InstalledHook[]; unlinked: string[] } {
  const proven = hooksIn(folder).filter((hook) => checksAlready(top, hook));
  unlinkNeighbours(changes, folder);
  for (const hook of hooksIn(folder)) putBackIfStranded(changes, hook);
  const hooks = hooksIn(folder).map((location) => ({
    location,
    outcome: proven.includes(location) ? 'unchanged' : installPlainHook(changes, location, launcher),
  }));
  const unlinked = linkNeighbours(changes, folder);
  for (const hook of hooksIn(folder).filter((location) => !proven.includes(location))) {
    // Our lines come first, so their failure ends the hook before any step of the user's.
    const problem = isExecutable(hook) ? tryHook(top, () => [hook]) : 'this file system does not let it be executable';
    if (problem !== undefined) throw notLive(hook, problem);
  }
  return { hooks, unlinked };
}

/** Returns the hooks that it changed. */
export function removePlainHooks(changes: FileChanges, folder: string): string[] {
  unlinkNeighbours(changes, folder);
  const changed = hooksIn(folder).filter((hook) => removePlainHook(changes, hook));
  // A kept hook that nothing of ours called any more still needs its links.
  linkNeighbours(changes, folder);
  return changed;
}
