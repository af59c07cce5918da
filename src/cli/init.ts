import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { dependsOnCache } from '../../hook/command.js';
import { installHooks, removeHooks } from '../../hook/install.js';
import { keptLocation } from '../../hook/kept-hooks.js';
import type { InstalledHook } from '../../hook/script.js';
import { removeWorkflow, WORKFLOW_PATH, writeWorkflow } from '../../hook/workflow.js';
import { EXIT, RulevetError } from '../core/errors.js';
import { changeFiles } from '../fix/write/changes.js';
import { relativePath } from '../source/disk.js';
import type { Git } from '../source/git/git.js';
import { openRepository } from '../source/git/repository.js';
import { printLines } from './output.js';

export interface InitOptions {
  readonly workflow?: boolean;
  readonly remove?: boolean;
}

/** These write git's hooks anew whenever they are installed, and ours would go with that. */
const OTHER_MANAGERS = ['.pre-commit-config.yaml', 'lefthook.yml', 'lefthook.yaml', '.lefthook.yml'];

const OUTCOMES = { created: 'Created', extended: 'Added rulevet to', unchanged: 'rulevet is already in' };

function describe({ location, outcome }: InstalledHook): string {
  if (outcome !== 'wrapped') return `${OUTCOMES[outcome]} ${relativePath(location)}`;
  return `Moved ${relativePath(location)} to ${relativePath(keptLocation(location))}. The new hook runs rulevet, then calls it.`;
}

async function install(git: Git, { workflow }: InitOptions): Promise<void> {
  const {
    manager,
    hooks,
    switchedHuskyOn,
    unlinked = [],
    problem,
    branch,
  } = await changeFiles(async (changes) => ({
    ...(await installHooks(changes, git)),
    branch: workflow ? await writeWorkflow(changes, git) : undefined,
  }));
  printLines(hooks.map(describe));
  if (unlinked.length > 0)
    printLines([`Could not link ${unlinked.join(', ')} beside the moved hook. Copy there what it needs.`]);
  if (switchedHuskyOn) printLines(['Switched husky on in this checkout']);
  if (workflow)
    printLines(
      branch === undefined
        ? [`Kept the existing ${WORKFLOW_PATH}`]
        : [
            `Created ${WORKFLOW_PATH}, for pull requests and for pushes to ${branch}`,
            'In it, replace `rulevet/rulevet` with the repository where you host rulevet.',
          ],
    );
  if (problem !== undefined) throw new RulevetError(`the hook is not live: ${problem}`);

  const other = OTHER_MANAGERS.find((name) => existsSync(join(git.folder, name)));
  printLines([
    `The hook is live${manager === 'husky' ? ', through husky' : ''}: each commit and merge is checked. \`rulevet check\` checks what is there already.`,
    ...(manager === 'git' && dependsOnCache(git.folder)
      ? ["It runs a copy in your package manager's cache. Install rulevet, or commits will fail once that is cleared."]
      : []),
    ...(other === undefined
      ? []
      : [`The tool behind ${other} may replace these hooks. rulevet's docs/hooks.md has an entry to put there.`]),
  ]);
}

async function remove(git: Git): Promise<void> {
  const { workflow, hooks, switchedHuskyOff } = await changeFiles(async (changes) => ({
    workflow: removeWorkflow(changes, git.folder),
    ...(await removeHooks(changes, git)),
  }));
  const lines = hooks.map((location) => `Removed rulevet from ${relativePath(location)}`);
  if (switchedHuskyOff) lines.push('Switched husky off, as it was before `rulevet init`. `npx husky` switches it on.');
  if (workflow === 'removed') lines.push(`Removed ${WORKFLOW_PATH}`);
  if (workflow === 'kept') lines.push(`Kept ${WORKFLOW_PATH}, which is not as \`rulevet init\` wrote it`);
  printLines(lines.length > 0 ? lines : ['Nothing to remove: `rulevet init` has added nothing here.']);
}

export async function runInit(options: InitOptions): Promise<number> {
  const git = await openRepository('.');
  await (options.remove ? remove(git) : install(git, options));
  return EXIT.passed;
}
