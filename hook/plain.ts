// Hooks in git's own hooks folder. Users keep these: every later release must recognise the markers.
import { chmodSync, existsSync, lstatSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { RulevetError } from '../src/errors.js';
import { HOOK_ARGUMENTS } from './command.js';
import { asScriptText, readScript, rewriteScript, runsRulevet, type Outcome } from './script.js';

const BEGIN = '# >>> rulevet (`rulevet init --remove` takes this out)';
const END = '# <<< rulevet';
const SHEBANG = '#!/bin/sh\n';
const KEPT_SUFFIX = '.before-rulevet';

const SHELL_SHEBANG = /^#![^\n]{0,200}[/ ](?:ba|da|k|z)?sh(?: [^\n]*)?\n/;

export function isExecutable(location: string): boolean {
  return existsSync(location) && (process.platform === 'win32' || (statSync(location).mode & 0o100) !== 0);
}

const isPresent = (location: string): boolean => lstatSync(location, { throwIfNoEntry: false }) !== undefined;

/** It goes first: after the user's own lines it could hide their exit status, or never be reached. */
function block(launcher: readonly string[], hook: string): string {
  const kept = `"$(dirname "$0")/${basename(hook)}${KEPT_SUFFIX}"`;
  const chain = isPresent(hook + KEPT_SUFFIX) ? [`if [ -x ${kept} ]; then exec ${kept} "$@"; fi`] : [];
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

/** A link, another language or a hook that is switched off cannot take lines of ours, so it moves and is called. */
function moveAside(hook: string): void {
  if (isPresent(hook + KEPT_SUFFIX))
    throw new RulevetError(`cannot keep the hook ${hook}: ${basename(hook)}${KEPT_SUFFIX} is in the way`);
  renameSync(hook, hook + KEPT_SUFFIX);
}

export function installPlainHook(hook: string, launcher: readonly string[]): Outcome {
  const before = readHook(hook);
  const isOurs = before?.includes(BEGIN) ?? false;
  if (before !== undefined && !isOurs && isExecutable(hook) && runsRulevet(before)) return 'unchanged';

  const shebang = SHELL_SHEBANG.exec(before ?? '')?.[0];
  if (before !== undefined && shebang && (isOurs || (isExecutable(hook) && !lstatSync(hook).isSymbolicLink()))) {
    const after = shebang + block(launcher, hook) + withoutBlock(before).slice(shebang.length);
    if (after === readScript(hook) && isExecutable(hook)) return 'unchanged';
    rewriteScript(hook, after);
    chmodSync(hook, statSync(hook).mode | 0o100);
    return 'extended';
  }

  const hadHook = isPresent(hook);
  if (hadHook) moveAside(hook);
  mkdirSync(dirname(hook), { recursive: true });
  writeFileSync(hook, SHEBANG + block(launcher, hook), { mode: 0o755, encoding: 'latin1' });
  return hadHook ? 'extended' : 'created';
}

export function removePlainHook(hook: string): boolean {
  const before = readHook(hook) ?? '';
  const after = withoutBlock(before);
  if (after === before) return false;
  const hasKept = isPresent(hook + KEPT_SUFFIX);
  if (after !== SHEBANG) {
    if (hasKept)
      throw new RulevetError(
        `${hook} was edited, and also calls ${basename(hook)}${KEPT_SUFFIX}: join the two by hand`,
      );
    rewriteScript(hook, after);
  } else if (hasKept) renameSync(hook + KEPT_SUFFIX, hook);
  else rmSync(hook);
  return true;
}
