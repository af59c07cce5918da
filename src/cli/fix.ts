import { join, resolve } from 'node:path';
import picocolors from 'picocolors';
import { fileErrorCause, RulevetError } from '../errors.js';
import { fails } from '../finding.js';
import { findHomeRules, realLocation } from '../fix/locations.js';
import { planFix, type FixInput, type Plan } from '../fix/plan.js';
import { fixJson, fixText } from '../fix/report.js';
import { saveRepaired } from '../fix/save.js';
import { folderSnapshot, isInRepository } from '../snapshot/folder.js';
import { homeSnapshot } from '../snapshot/home.js';
import { analyzeFolder } from './check.js';
import { operatorInputs, relativePath } from './global-rules.js';
import type { SharedOptions } from './options.js';
import { EXIT, print, useColor } from './output.js';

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
      failures.push(`cannot write ${file.before.path}: ${fileErrorCause(error)}`);
      return false;
    }
  });
  const analysis = failures.length > 0 ? await analyzeFolder(folder, options) : plan.analysis;
  return { done: { ...plan, files, analysis }, failures };
}

export async function runFix(folder: string, options: FixOptions): Promise<number> {
  const { unsafe = false, dryRun = false, verbose } = options;
  const project = await folderSnapshot(folder);
  const plan = await planFix({ ...operatorInputs(options), project, unsafe, isHomeRule: await homeRuleTest(folder) });
  const { done, failures } = dryRun ? { done: plan, failures: [] } : await save(folder, plan, options);

  const run = { unsafe, dryRun, inRepository: isInRepository(resolve(folder)) };
  const style = { colors: picocolors.createColors(useColor()), pathPrefix: relativePath(resolve(folder)), verbose };
  print(options.format === 'json' ? fixJson(done, run) : fixText(done, run, style));
  const [failure, ...others] = failures;
  if (failure !== undefined)
    throw new RulevetError(failure + (others.length > 0 ? ` (and ${others.length} more)` : ''));
  return fails(done.analysis.findings, options.failOn ?? done.analysis.config.failOn) ? EXIT.failed : EXIT.passed;
}
