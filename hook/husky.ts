// Hooks through husky 9. Users keep these: every later release must recognise the marker.
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { unique } from '../src/core/collections.js';
import type { FileChanges } from '../src/fix/write/changes.js';
import { HOOK_ARGUMENTS } from './command.js';
import { asScriptText, readScript, writeScript, type Outcome } from './script.js';
import { findOwnCheck, mayPrecede, withOnlyLine } from './steps.js';
import { notLive, tryHook } from './trial.js';

const MARKER = '# added by rulevet init';

const isOurs = (line: string): boolean => line.trimEnd().endsWith(MARKER);

export const HUSKY_FOLDER = '.husky';

/** husky 9's generated folder holds its runner, `h`; the team's scripts lie one level up. */
export function isHuskyHooksFolder(hooksFolder: string): boolean {
  return (
    /[/\\]_$/.test(hooksFolder) && (existsSync(join(hooksFolder, 'h')) || dirname(hooksFolder).endsWith(HUSKY_FOLDER))
  );
}

function withLineFirst(lines: readonly string[], line: string): string[] {
  return lines.toSpliced(lines[0]?.startsWith('#!') ? 1 : 0, 0, line);
}

/** Last, so that it sees what lint-staged leaves in the index, where that is safe. */
function withLine(lines: readonly string[], line: string): string[] {
  const end = lines.length - (lines.at(-1) === '' ? 1 : 0);
  const goesLast = lines.every(mayPrecede) && !lines[end - 1]?.endsWith('\\');
  return goesLast ? lines.toSpliced(end, 0, line) : withLineFirst(lines, line);
}

/** The scripts that could serve, best first. The one that is there comes first if it may be running the check. */
function candidates(lines: readonly string[], line: string): string[] {
  const theirs = lines.filter((text) => !isOurs(text));
  const at = lines.findIndex(isOurs);
  const mayServe = at < 0 ? findOwnCheck(lines) >= 0 : lines.slice(0, at).every(mayPrecede);
  const scripts = [...(mayServe ? [lines] : []), withLine(theirs, line), withLineFirst(theirs, line)];
  return unique(scripts.map((script) => script.join('\n')));
}

/** Tries a script through a copy of husky's runner, which looks for it one folder up. */
function tryScript(top: string, hook: string, script: string): string | undefined {
  const lines = script.split('\n');
  const at = lines.some(isOurs) ? lines.findIndex(isOurs) : findOwnCheck(lines);
  return tryHook(top, (folder) => {
    cpSync(join(dirname(hook), '_'), join(folder, '_'), { recursive: true });
    writeFileSync(join(folder, basename(hook)), withOnlyLine(lines, at), 'latin1');
    // The folder for temporary files may forbid starting programs, so the shell is named.
    return ['sh', join(folder, '_', basename(hook))];
  });
}

/** Writes the first script that passes its trial. While husky is off, none can be tried. */
export function installHuskyHook(
  changes: FileChanges,
  top: string,
  hook: string,
  { command, isHuskyOn }: { command: string; isHuskyOn: boolean },
): Outcome {
  const before = readScript(hook);
  const line = asScriptText(`${command} ${HOOK_ARGUMENTS} ${MARKER}`);
  let problem: string | undefined;
  for (const script of candidates((before ?? '').split('\n'), line)) {
    problem = isHuskyOn ? tryScript(top, hook, script) : undefined;
    if (problem !== undefined) continue;
    if (script === before) return 'unchanged';
    writeScript(changes, hook, script);
    return before === undefined ? 'created' : 'extended';
  }
  throw notLive(hook, problem ?? '');
}

export function removeHuskyHook(changes: FileChanges, hook: string): boolean {
  const lines = (readScript(hook) ?? '').split('\n');
  const kept = lines.filter((line) => !isOurs(line));
  if (kept.length === lines.length) return false;
  if (kept.join('') === '') changes.remove(hook);
  else writeScript(changes, hook, kept.join('\n'));
  return true;
}
