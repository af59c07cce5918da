// A hook that cannot take lines of ours moves to a folder beside the hooks folder. There it keeps its name and its
// depth, and has links to its old neighbours: hooks dispatch on the first, and find their helpers by the others.
import { existsSync, readdirSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { RulevetError } from '../src/core/errors.js';
import { isTemporaryName, type FileChanges } from '../src/fix/write/changes.js';
import { forShell, HOOK_ARGUMENTS } from './command.js';
import { isLink, isPresent, readScript } from './script.js';

const SUFFIX = '.before-rulevet';

const CALL = /\|\| rulevet_kept="\$rulevet_folder\/([\w-]+)"/;

const keptFolder = (hooksFolder: string): string => realpathSync(hooksFolder) + SUFFIX;

export const keptLocation = (hook: string): string => join(keptFolder(dirname(hook)), basename(hook));

/** Shell lines that hand over to the kept hook, under the name that git called: other hooks may be links to this one. */
export function callKeptLines(hook: string): string[] {
  const folder = forShell(basename(keptFolder(dirname(hook))));
  return [
    `rulevet_folder="$(CDPATH= cd -P "$(dirname "$0")/.." && pwd)"/${folder}`,
    'rulevet_kept="$rulevet_folder/${0##*/}"',
    `[ -e "$rulevet_kept" ] || rulevet_kept="$rulevet_folder/${basename(hook)}"`,
    'if [ -x "$rulevet_kept" ]; then exec "$rulevet_kept" "$@"; fi',
  ];
}

/** Where the hook lies that a script of ours calls. */
export function findKept(hook: string, script: string): string | undefined {
  return CALL.test(script) && isPresent(keptLocation(hook)) ? keptLocation(hook) : undefined;
}

export function keep(changes: FileChanges, hook: string): void {
  const location = keptLocation(hook);
  if (existsSync(join(dirname(hook), '.git')))
    throw new RulevetError(
      `cannot move the hook ${hook} out of the repository: add \`rulevet ${HOOK_ARGUMENTS}\` to it yourself`,
    );
  if (isPresent(location)) throw new RulevetError(`cannot keep the hook ${hook}: ${location} is in the way`);
  changes.move(hook, location);
}

export function putBack(changes: FileChanges, hook: string): void {
  changes.remove(hook);
  changes.move(keptLocation(hook), hook);
}

/** Release 0.1.0 left an empty file in the place of a moved hook when the disk was full. */
export function putBackIfStranded(changes: FileChanges, hook: string): boolean {
  const isStranded = !isLink(hook) && readScript(hook) === '' && isPresent(keptLocation(hook));
  if (isStranded) putBack(changes, hook);
  return isStranded;
}

/** A neighbour that only calls a kept hook stands for that hook; a link back to it would run in a circle. */
function linkTarget(hooksFolder: string, name: string): string {
  const location = join(hooksFolder, name);
  const script = existsSync(location) && statSync(location).isFile() ? readScript(location) : undefined;
  const called = CALL.exec(script ?? '')?.[1];
  const folder = basename(realpathSync(hooksFolder));
  return called === undefined ? join('..', folder, name) : join('..', folder + SUFFIX, called);
}

/** Returns the neighbours that got no link, as where Windows allows none. */
export function linkNeighbours(changes: FileChanges, hooksFolder: string): string[] {
  if (!existsSync(hooksFolder) || !existsSync(keptFolder(hooksFolder))) return [];
  const folder = keptFolder(hooksFolder);
  if (readdirSync(folder).length === 0) return [];
  const missing = readdirSync(hooksFolder).filter(
    (name) => !name.endsWith('.sample') && !isTemporaryName(name) && !isPresent(join(folder, name)),
  );
  const unlinked: string[] = [];
  for (const name of missing) {
    try {
      changes.link(join(folder, name), linkTarget(hooksFolder, name));
    } catch {
      unlinked.push(name);
    }
  }
  return unlinked;
}

/** Leaves only the kept hooks, and no folder when there are none. */
export function unlinkNeighbours(changes: FileChanges, hooksFolder: string): void {
  if (!existsSync(hooksFolder) || !existsSync(keptFolder(hooksFolder))) return;
  const folder = keptFolder(hooksFolder);
  const [toHooks, toKept] = [join('..', basename(folder, SUFFIX)), join('..', basename(folder))];
  for (const name of readdirSync(folder)) {
    const location = join(folder, name);
    const target = isLink(location) ? readlinkSync(location) : '';
    if (target === join(toHooks, name) || target.startsWith(toKept + sep)) changes.remove(location);
  }
  changes.removeIfEmpty(folder);
}
