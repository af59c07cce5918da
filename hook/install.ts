import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { RulevetError } from '../src/core/errors.js';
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
  /** Why a commit would not be checked, and what to do; undefined when the hook is live. */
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

/** Starts the command as the hook would. The hook itself is not run, since it may hold the user's other steps. */
function canStart(top: string, script: string, path = process.env.PATH): boolean {
  const { status, error } = spawnSync('sh', ['-c', `${script} --version`], {
    cwd: top,
    env: { ...process.env, PATH: path },
    stdio: 'ignore',
  });
  // On Windows only git knows where its shell is.
  return error !== undefined || status === 0;
}

async function installThroughHusky(git: Git, huskyFolder: string): Promise<Installation> {
  const top = git.folder;
  const command = sharedCommand(top);
  const hooks = HOOK_NAMES.map((name) => join(huskyFolder, name)).map((location) => ({
    location,
    outcome: installHuskyHook(location, command),
  }));
  const isLive = async (): Promise<boolean> => {
    const folders = await findFolders(git);
    return (
      folders.hooks === join(huskyFolder, '_') && HOOK_NAMES.every((name) => isExecutable(join(folders.hooks, name)))
    );
  };
  const switchedHuskyOn = !(await isLive()) && (await switchHuskyOn(git, huskyFolder));

  let problem: string | undefined;
  if (process.env.HUSKY === '0') problem = 'HUSKY=0 is set, which switches all husky hooks off';
  else if (!(await isLive())) problem = 'husky is not set up in this checkout: run `npm install` or `npx husky`';
  else if (!canStart(top, command, `node_modules/.bin${delimiter}${process.env.PATH ?? ''}`)) {
    problem = 'it cannot find the rulevet command: add rulevet to the dev dependencies';
  }
  return { manager: 'husky', hooks, switchedHuskyOn, problem };
}

function installAsGitHooks(top: string, { hooks: folder, gitCommon }: Folders): Installation {
  const isPrivate = isInside(folder, gitCommon);
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw new RulevetError(`git runs no hooks here, because ${folder} is no folder: see \`git config core.hooksPath\``);
  if (!isPrivate && !isInside(folder, top)) {
    throw new RulevetError(
      `core.hooksPath leads to ${folder}, which other repositories may share: add \`rulevet ${HOOK_ARGUMENTS}\` to its ${HOOK_NAMES.join(' and ')} yourself`,
    );
  }
  const launcher = launcherLines(top, isPrivate);
  const { hooks, unlinked } = installPlainHooks(folder, launcher);
  let problem: string | undefined;
  if (!hooks.every(({ location }) => isExecutable(location)))
    problem = 'this file system does not let it be executable';
  else if (!canStart(top, `${launcher.join('\n')}\nrun_rulevet`))
    problem = 'it cannot find the rulevet command: add rulevet to the dev dependencies';
  return { manager: 'git', hooks, unlinked, problem };
}

export async function installHooks(git: Git): Promise<Installation> {
  const folders = await findFolders(git);
  const huskyFolder = findHuskyFolder(git.folder, folders);
  return huskyFolder === undefined ? installAsGitHooks(git.folder, folders) : installThroughHusky(git, huskyFolder);
}

/** Takes out what `installHooks` added, wherever that was at the time. */
export async function removeHooks(git: Git): Promise<Removal> {
  const { hooks, gitCommon } = await findFolders(git);
  const usesHusky = isHuskyHooksFolder(hooks);
  const huskyFolder = usesHusky ? dirname(hooks) : join(git.folder, HUSKY_FOLDER);
  const changed = [
    ...HOOK_NAMES.map((name) => join(huskyFolder, name)).filter(removeHuskyHook),
    ...[...new Set([hooks, join(gitCommon, 'hooks')])].flatMap(removePlainHooks),
  ];
  return { hooks: changed, switchedHuskyOff: await switchHuskyOff(git, huskyFolder, usesHusky) };
}
