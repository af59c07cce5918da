import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import picocolors from 'picocolors';
import { checkStaged } from '../../hook/pre-commit.js';
import { folderSnapshot } from '../agents/model/folder.js';
import { exceptionKey } from '../config/exceptions.js';
import { unique } from '../core/collections.js';
import { describeError, EXIT, RulevetError } from '../core/errors.js';
import { fails } from '../core/finding.js';
import { join as joinPath } from '../core/paths.js';
import { GitSettings } from '../fix/git-settings.js';
import { findHomeRules, realLocation } from '../fix/locations.js';
import { planFix, type FixInput, type Plan } from '../fix/plan.js';
import { fixJson, fixText, stagingAdvice } from '../fix/report.js';
import { saveRepaired } from '../fix/save.js';
import { relativePath } from '../source/disk.js';
import { isInRepository } from '../source/folder.js';
import { Git } from '../source/git/git.js';
import { homeSnapshot } from '../source/home.js';
import { commitSnapshot } from '../source/repository.js';
import type { Snapshot } from '../source/snapshot.js';
import { analyzeFolder } from './check.js';
import { operatorInputs } from './global-rules.js';
import type { SharedOptions } from './options.js';
import { print, printLines, useColor } from './output.js';
import { subfolderNote } from './root.js';

export interface FixOptions extends SharedOptions {
  readonly unsafe?: boolean;
  readonly dryRun?: boolean;
}

/** The project may be the home folder, or the one that its rules link into. `--no-global` does not lift this. */
async function homeRuleTest(folder: string): Promise<FixInput['isHomeRule']> {
  const [root, homeRules] = [realLocation(folder), await findHomeRules(homeSnapshot())];
  return (path) => homeRules.has(join(root, path));
}

/** A file that cannot be written does not hold up the others. Returns what was really done, and what was not. */
async function save(folder: string, plan: Plan, options: FixOptions): Promise<{ done: Plan; failures: string[] }> {
  const failures: string[] = [];
  const files = plan.files.filter((file) => {
    try {
      saveRepaired(folder, file);
      return true;
    } catch (error) {
      failures.push(describeError(error));
      return false;
    }
  });
  const analysis = failures.length > 0 ? await analyzeFolder(folder, options) : plan.analysis;
  return { done: { ...plan, files, analysis }, failures };
}

/** A file that was repaired but not staged again still stops the commit, although nothing is left to repair. */
async function unstagedNote(folder: string, { files, analysis }: Plan, options: FixOptions): Promise<string[]> {
  if (files.length > 0 || !existsSync(join(folder, '.git'))) return [];
  // Only a hint: `fix` itself works without git.
  const staged = await checkStaged(new Git(resolve(folder)), operatorInputs(options)).catch(() => undefined);
  const onDisk = new Set(analysis.findings.map(exceptionKey));
  const stale = (staged?.findings ?? []).filter(
    (finding) => finding.repair && fails([finding], 'warning') && !onDisk.has(exceptionKey(finding)),
  );
  if (stale.length === 0) return [];
  const shown = (path: string): string => joinPath(relativePath(resolve(folder)), path);
  const written = unique(stale.map(({ path, repair }) => shown(repair?.kind === 'rename' ? repair.to : path)));
  const removed = unique(stale.flatMap(({ path, repair }) => (repair?.kind === 'rename' ? shown(path) : [])));
  return [`What is staged lacks repairs that the files have. ${stagingAdvice(written, removed)}`];
}

/** It tells what was renamed since. `fix` also works without git, and before the first commit. */
async function lastCommit(folder: string): Promise<Snapshot | undefined> {
  return existsSync(join(folder, '.git')) ? commitSnapshot(folder).catch(() => undefined) : undefined;
}

export async function runFix(folder: string, options: FixOptions): Promise<number> {
  const { unsafe = false, dryRun = false, verbose } = options;
  const project = await folderSnapshot(folder);
  const [git, isHomeRule] = [new GitSettings(folder, project), await homeRuleTest(folder)];
  const before = await lastCommit(folder);
  const plan = await planFix({ ...operatorInputs(options), project, before, unsafe, isHomeRule, git });
  const { done, failures } = dryRun ? { done: plan, failures: [] } : await save(folder, plan, options);

  const written = isInRepository(resolve(folder)) && !dryRun ? done.files.map(({ after }) => after.path) : [];
  const ignored = await git.ignored(written);
  const run = { unsafe, dryRun, toStage: new Set(written.filter((path) => !ignored.has(path))) };
  const style = { colors: picocolors.createColors(useColor()), pathPrefix: relativePath(resolve(folder)), verbose };
  print(options.format === 'json' ? fixJson(done, run) : fixText(done, run, style));
  if (options.format === 'text')
    printLines([...(await unstagedNote(folder, plan, options)), ...subfolderNote('fix', folder)]);
  const [failure, ...others] = failures;
  if (failure !== undefined)
    throw new RulevetError(failure + (others.length > 0 ? ` (and ${others.length} more)` : ''));
  return fails(done.analysis.findings, options.failOn ?? done.analysis.config.failOn) ? EXIT.failed : EXIT.passed;
}
