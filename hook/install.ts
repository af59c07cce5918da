import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { delimiter, dirname, join, relative, resolve } from 'node:path';
import { RulevetError } from '../src/errors.js';
import type { Git } from '../src/git/git.js';
import { HOOK_ARGUMENTS, HOOK_NAMES, isInside, launcherLines, sharedCommand } from './command.js';
import {
  activateHusky,
  hasHuskyInstalled,
  HUSKY_FOLDER,
  installHuskyHook,
  isHuskyHooksFolder,
  removeHuskyHook,
} from './husky.js';
import { installPlainHook, isExecutable, removePlainHook } from './plain.js';
import type { Outcome } from './script.js';

export interface Installation {
  readonly manager: 'husky' | 'git';
  readonly hooks: readonly { readonly location: string; readonly outcome: Outcome }[];
  /** Why a commit would not be checked, and what to do; undefined when the hook is live. */
  readonly problem?: string;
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
  if (!(await isLive())) activateHusky(top, relative(top, huskyFolder));

  let problem: string | undefined;
  if (process.env.HUSKY === '0') problem = 'HUSKY=0 is set, which switches all husky hooks off';
  else if (!(await isLive())) problem = 'husky is not set up in this checkout: run `npm install` or `npx husky`';
  else if (!canStart(top, command, `node_modules/.bin${delimiter}${process.env.PATH ?? ''}`)) {
    problem = 'it cannot find the rulevet command: add rulevet to the dev dependencies';
  }
  return { manager: 'husky', hooks, problem };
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
  const hooks = HOOK_NAMES.map((name) => join(folder, name)).map((location) => ({
    location,
    outcome: installPlainHook(location, launcher),
  }));
  let problem: string | undefined;
  if (!hooks.every(({ location }) => isExecutable(location)))
    problem = 'this file system does not let it be executable';
  else if (!canStart(top, `${launcher.join('\n')}\nrun_rulevet`))
    problem = 'it cannot find the rulevet command: add rulevet to the dev dependencies';
  return { manager: 'git', hooks, problem };
}

export async function installHooks(git: Git): Promise<Installation> {
  const folders = await findFolders(git);
  const huskyFolder = findHuskyFolder(git.folder, folders);
  return huskyFolder === undefined ? installAsGitHooks(git.folder, folders) : installThroughHusky(git, huskyFolder);
}

/** Takes out what `installHooks` added, wherever that was at the time, and returns the files that it changed. */
export async function removeHooks(git: Git): Promise<string[]> {
  const { hooks, gitCommon } = await findFolders(git);
  const hooksIn = (...folders: string[]): string[] =>
    [...new Set(folders)].flatMap((folder) => HOOK_NAMES.map((name) => join(folder, name)));
  const huskyFolder = isHuskyHooksFolder(hooks) ? dirname(hooks) : join(git.folder, HUSKY_FOLDER);
  return [
    ...hooksIn(huskyFolder).filter(removeHuskyHook),
    ...hooksIn(hooks, join(gitCommon, 'hooks')).filter(removePlainHook),
  ];
}
