import { existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { RulevetError } from '../src/core/errors.js';
import type { FileChanges } from '../src/fix/write/changes.js';
import type { Git } from '../src/source/git/git.js';
import { HOOK_ARGUMENTS, HOOK_NAMES, isInside, launcherLines, sharedCommand } from './command.js';
import { hasHuskyInstalled, switchHuskyOff, switchHuskyOn } from './husky-setup.js';
import { HUSKY_FOLDER, installHuskyHook, isHuskyHooksFolder, removeHuskyHook } from './husky.js';
import { installPlainHooks, isExecutable, removePlainHooks } from './plain.js';
import type { InstalledHook } from './script.js';

export interface Installation {
  readonly manager: 'husky' | 'git';
  readonly hooks: readonly InstalledHook[];
  readonly switchedHuskyOn?: boolean;
  /** Files of the hooks folder that a moved hook no longer finds beside it. */
  readonly unlinked?: readonly string[];
  /** Why husky runs no hook here, and what to do. Its scripts are written all the same, for the rest of the team. */
  readonly problem?: string;
}

export interface Removal {
  /** The hooks that changed. */
  readonly hooks: readonly string[];
  readonly switchedHuskyOff: boolean;
}

interface Folders {
  /** Where git looks for hooks now. */
  readonly hooks: string;
  readonly gitCommon: string;
}

async function findFolders(git: Git): Promise<Folders> {
  const [hooks = '', gitCommon = ''] = (await git.run(['rev-parse', '--git-path', 'hooks', '--git-common-dir'])).split(
    '\n',
  );
  return { hooks: resolve(git.folder, hooks), gitCommon: resolve(git.folder, gitCommon) };
}

/** The folder of the team's husky scripts, when the project has husky. */
function findHuskyFolder(top: string, { hooks, gitCommon }: Folders): string | undefined {
  if (isHuskyHooksFolder(hooks)) return dirname(hooks);
  if (!hasHuskyInstalled(top) || !isInside(hooks, gitCommon)) return undefined;
  // Switching husky on would silently switch off the hooks that run today.
  const hasPlainHooks = existsSync(hooks) && readdirSync(hooks).some((name) => !name.endsWith('.sample'));
  return hasPlainHooks ? undefined : join(top, HUSKY_FOLDER);
}

async function installThroughHusky(
  changes: FileChanges,
  git: Git,
  huskyFolder: string,
  { gitCommon }: Folders,
): Promise<Installation> {
  const top = git.folder;
  const isSetUp = async (): Promise<boolean> => {
    const { hooks } = await findFolders(git);
    return hooks === join(huskyFolder, '_') && HOOK_NAMES.every((name) => isExecutable(join(hooks, name)));
  };
  const switchedHuskyOn =
    !(await isSetUp()) && (await switchHuskyOn(changes, git, huskyFolder, join(gitCommon, 'config')));

  let problem: string | undefined;
  if (process.env.HUSKY === '0') problem = 'HUSKY=0 is set, which switches all husky hooks off';
  else if (!(await isSetUp())) problem = 'husky is not set up in this checkout: run `npm install` or `npx husky`';
  const setup = { command: sharedCommand(top), isHuskyOn: problem === undefined };
  const hooks = HOOK_NAMES.map((name) => join(huskyFolder, name)).map((location) => ({
    location,
    outcome: installHuskyHook(changes, top, location, setup),
  }));
  return { manager: 'husky', hooks, switchedHuskyOn, problem };
}

function installAsGitHooks(changes: FileChanges, top: string, { hooks: folder, gitCommon }: Folders): Installation {
  const isPrivate = isInside(folder, gitCommon);
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw new RulevetError(`git runs no hooks here, because ${folder} is no folder: see \`git config core.hooksPath\``);
  if (!isPrivate && !isInside(folder, top)) {
    throw new RulevetError(
      `core.hooksPath leads to ${folder}, which other repositories may share: add \`rulevet ${HOOK_ARGUMENTS}\` to its ${HOOK_NAMES.join(' and ')} yourself`,
    );
  }
  return { manager: 'git', ...installPlainHooks(changes, top, folder, launcherLines(top, isPrivate)) };
}

/** Throws unless each hook has stopped a trial, or husky is off. */
export async function installHooks(changes: FileChanges, git: Git): Promise<Installation> {
  const folders = await findFolders(git);
  changes.lock(join(folders.gitCommon, 'hooks'));
  const huskyFolder = findHuskyFolder(git.folder, folders);
  return huskyFolder === undefined
    ? installAsGitHooks(changes, git.folder, folders)
    : installThroughHusky(changes, git, huskyFolder, folders);
}

/** Takes out what `installHooks` added, wherever that was at the time. */
export async function removeHooks(changes: FileChanges, git: Git): Promise<Removal> {
  const { hooks, gitCommon } = await findFolders(git);
  changes.lock(join(gitCommon, 'hooks'));
  const usesHusky = isHuskyHooksFolder(hooks);
  const huskyFolder = usesHusky ? dirname(hooks) : join(git.folder, HUSKY_FOLDER);
  const changed = [
    ...HOOK_NAMES.map((name) => join(huskyFolder, name)).filter((hook) => removeHuskyHook(changes, hook)),
    ...[...new Set([hooks, join(gitCommon, 'hooks')])].flatMap((folder) => removePlainHooks(changes, folder)),
  ];
  return { hooks: changed, switchedHuskyOff: await switchHuskyOff(changes, git, huskyFolder, usesHusky) };
}
