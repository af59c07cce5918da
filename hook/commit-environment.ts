// npx, `npm run`, pnpm and Yarn lend a program their own PATH and Node options. A later `git commit` has neither.
import { delimiter } from 'node:path';

const LENT_FOLDER = /[/\\](?:node_modules[/\\]\.bin|node-gyp-bin|yarn--[\d.-]+|xfs-[\da-f]+|bun-node[\w-]*)[/\\]?$/;
const LENT_VARIABLE = /^(?:npm_\w+|BERRY_BIN_FOLDER|INIT_CWD|PROJECT_CWD|NODE_PATH)$/;
const LENT_NODE_OPTION = /--(?:require|experimental-loader) (?:"[^"]*\.pnp\.[\w.]+"|\S*\.pnp\.[\w.]+)/g;

/** As git leaves them in a hook; they must not point the trial at another index or repository. */
const HOOK_VARIABLE = /^GIT_(?:DIR|WORK_TREE|COMMON_DIR|INDEX_FILE)$/;

/** A package manager puts its folders in front, up to the last that is plainly one of them. */
function ownPath(path: string): string {
  const folders = path.split(delimiter);
  const nodeGyp = folders.findLastIndex((folder) => folder.endsWith('node-gyp-bin'));
  const first = folders.findIndex((folder, index) => index > nodeGyp && !LENT_FOLDER.test(folder));
  return folders.filter((folder, index) => index >= first || !LENT_FOLDER.test(folder)).join(delimiter);
}

/** The environment of the shell in which the user typed the command. */
export function commitEnvironment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const isLent = env.npm_config_user_agent !== undefined;
  const entries = Object.entries(env).flatMap(([name, value = '']): [string, string][] => {
    if (HOOK_VARIABLE.test(name) || (isLent && LENT_VARIABLE.test(name))) return [];
    if (isLent && name.toUpperCase() === 'PATH') return [[name, ownPath(value)]];
    return [[name, isLent && name === 'NODE_OPTIONS' ? value.replace(LENT_NODE_OPTION, '').trim() : value]];
  });
  return Object.fromEntries(entries);
}
