// Proves a hook by running it as git will, and seeing rulevet's failure come through.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode, messageOf, RulevetError } from '../src/core/errors.js';
import { relativePath } from '../src/source/disk.js';
import { gitProgram } from '../src/source/git/git.js';
import { temporaryFolder } from '../src/source/git/temporary-folder.js';
import { commitEnvironment } from './commit-environment.js';

const TIME_LIMIT_MS = 60_000;

/** The report reveals these words, so they tell that it was rulevet that stopped the hook. */
const WORDS = 'A trial of the hook';

/**
 * Git starts an alias as it starts a hook: from the top, with its own shell and its own additions to the PATH. The
 * variables lead the check to a throwaway repository, so the user's own is never touched.
 */
const ALIAS = [
  '!export GIT_WORK_TREE="$RULEVET_TRIAL" GIT_DIR="$RULEVET_TRIAL/.git"',
  'git init --quiet --template=',
  'git -C "$GIT_WORK_TREE" -c core.fsmonitor= add --force AGENTS.md',
  'exec',
].join(' && ');

function describeFailure(status: number, output: string): string {
  if (status === 127 || output.includes('rulevet is not installed'))
    return 'a commit would not find the rulevet command; add rulevet to the dev dependencies';
  const lines = output.split('\n').filter((line) => line.trim() !== '');
  const cause = lines.find((line) => /^\w*Error\b/.test(line)) ?? lines[0];
  return `it fails whatever is committed${cause === undefined ? '' : `, with: ${cause.trim()}`}`;
}

/**
 * Why a hook would not stop hidden text, or undefined when it does. `commandIn` gives the hook's command, and may put
 * files for that into the folder.
 */
export function tryHook(top: string, commandIn: (folder: string) => readonly string[]): string | undefined {
  const folder = temporaryFolder(new AbortController());
  try {
    const hidden = WORDS.replace(/./g, (letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0)));
    writeFileSync(join(folder.path, 'AGENTS.md'), `- Keep it short.${hidden}`);
    const args = ['-c', `alias.rulevet-trial=${ALIAS}`, 'rulevet-trial', ...commandIn(folder.path)];
    const { status, signal, output, error } = spawnSync(gitProgram(), args, {
      cwd: top,
      // An `npx rulevet` in the hook must not install a package for the trial's sake.
      env: { ...commitEnvironment(process.env), RULEVET_TRIAL: folder.path, npm_config_yes: 'false' },
      stdio: ['ignore', 'pipe', 'pipe'],
      encoding: 'utf8',
      timeout: TIME_LIMIT_MS,
    });
    if (errorCode(error) === 'ETIMEDOUT') return `it did not end within ${TIME_LIMIT_MS / 1000} seconds`;
    if (status === null)
      throw new RulevetError(`cannot try the hook, so nothing was changed: ${signal ?? messageOf(error)}`);
    const printed = output.join('\n');
    if (status === 0) return 'it lets hidden text pass';
    return printed.includes(WORDS) ? undefined : describeFailure(status, printed);
  } finally {
    folder.remove();
  }
}

export function notLive(hook: string, problem: string): RulevetError {
  return new RulevetError(`the hook ${relativePath(hook)} is not live, so nothing was changed: ${problem}`);
}
