// How a hook finds the rulevet command. `npx` would add 0.4 s to every commit, and could fetch a stranger's package.
import { existsSync, realpathSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { findYarnProject, foldersUpTo, PNP_LOADER } from './yarn.js';

export const HOOK_NAMES = ['pre-commit', 'pre-merge-commit'] as const;

export const HOOK_ARGUMENTS = 'check --staged';

const LOCAL_BIN = 'node_modules/.bin/rulevet';
const LOCAL_SCRIPT = 'node_modules/rulevet/dist/rulevet.cjs';

export function forShell(path: string): string {
  return `'${path.replaceAll(sep, '/').replaceAll("'", String.raw`'\''`)}'`;
}

export function isInside(location: string, folder: string): boolean {
  const path = relative(folder, location);
  return path !== '..' && !path.startsWith(`..${sep}`) && !isAbsolute(path);
}

/** The running script by way of its package's own node_modules: pnpm's real path changes with each version. */
function runningScript(top: string): string {
  const real = realpathSync(process.argv[1] ?? '');
  const installed = foldersUpTo(top, process.cwd()).map((folder) => join(folder, LOCAL_SCRIPT));
  return installed.find((script) => existsSync(script) && realpathSync(script) === real) ?? real;
}

/** Whether the hook depends on a copy that npx, `pnpm dlx` or bunx keeps only for a while. */
export function dependsOnCache(top: string): boolean {
  const hasOwn = existsSync(join(top, LOCAL_SCRIPT)) || findYarnProject(top) !== undefined;
  return !hasOwn && /[/\\](?:_npx|dlx|bunx-[^/\\]+)[/\\]/.test(runningScript(top));
}

/** Node's arguments for the rulevet of a Plug'n'Play project. `yarn rulevet` would add Yarn's start to every commit. */
function yarnLaunch(top: string): { loader: string; nodeArguments: string } | undefined {
  const project = findYarnProject(top);
  if (!project) return undefined;
  const loader = forShell(`./${relative(top, join(project.root, PNP_LOADER))}`);
  const manifest = JSON.stringify(relative(top, join(project.workspace, 'package.json')).replaceAll(sep, '/'));
  const load =
    project.workspace === top ? 'require' : `require("module").createRequire(require("path").resolve(${manifest}))`;
  return { loader, nodeArguments: `-r ${loader} -e ${forShell(`${load}("rulevet/cli")`)} rulevet` };
}

/** The command in a script that the team shares, which must name no path of one machine. */
export function sharedCommand(top: string): string {
  const yarn = yarnLaunch(top);
  if (yarn) return `node ${yarn.nodeArguments}`;
  const script = runningScript(top);
  const invoked = isInside(script, top) ? script : (process.argv[1] ?? '');
  const isInPackageBelow = !existsSync(join(top, LOCAL_BIN)) && isInside(invoked, top);
  return isInPackageBelow ? `node ${forShell(relative(top, invoked))}` : 'rulevet';
}

/**
 * A shell function that runs the project's own rulevet, else the one that installed the hook (a new worktree has no
 * node_modules), else one on the PATH. Editors often start git without Node on the PATH.
 */
export function launcherLines(top: string, isPrivate: boolean): string[] {
  const script = runningScript(top);
  const yarn = yarnLaunch(top);
  // A script in one of Yarn's archives is no file for the shell.
  const canBeNamed = !process.versions.pnp && (isPrivate || isInside(script, top));
  const fallback = canBeNamed ? [isPrivate ? script : relative(top, script)] : [];
  const node = isPrivate ? `$(command -v node || echo ${forShell(process.execPath)})` : 'node';
  const scripts = [LOCAL_SCRIPT, ...fallback];
  return [
    'run_rulevet() {',
    ...(yarn ? [`  if [ -f ${yarn.loader} ]; then "${node}" ${yarn.nodeArguments} "$@"; return; fi`] : []),
    `  for rulevet_script in ${scripts.map(forShell).join(' ')}; do`,
    `    if [ -f "$rulevet_script" ]; then "${node}" "$rulevet_script" "$@"; return; fi`,
    '  done',
    `  if [ -x ${LOCAL_BIN} ]; then ${LOCAL_BIN} "$@"; return; fi`,
    '  if command -v rulevet >/dev/null 2>&1; then rulevet "$@"; return; fi',
    '  echo "rulevet is not installed, so this commit cannot be checked. Install it, or remove it from $0." >&2',
    '  return 2',
    '}',
  ];
}
