import type { Analysis, AnalyzeOptions } from '../src/analyze.js';
import { CONFIG_FILE } from '../src/config/config.js';
import { readConfig } from '../src/config/read.js';
import type { Git } from '../src/git/git.js';
import { loadModel } from '../src/model/model.js';
import { sharedRulesIn } from '../src/model/shared-rules.js';
import { withTree } from '../src/model/tree.js';
import { readStagedChange, type StagedChange } from '../src/snapshot/staged.js';

/** The agents' own loaders decide: a change matters when it touches anything they looked at, or looked for. */
async function affectsRules({ index, changedPaths }: StagedChange): Promise<boolean> {
  if (changedPaths.length === 0) return false;
  const configTree = await withTree(index, (tree) => (tree.open(CONFIG_FILE), tree));
  if (changedPaths.some((path) => configTree.dependsOn(path))) return true;
  const config = await readConfig(index);
  const { trees } = await loadModel({ project: index, config, shared: sharedRulesIn(index, config) });
  return trees.some((tree) => tree.snapshot === index && changedPaths.some((path) => tree.dependsOn(path)));
}

/** Checks the index against HEAD. Undefined when the change does not affect the rules. It never writes. */
export async function checkStaged(
  git: Git,
  options: Pick<AnalyzeOptions, 'home' | 'global' | 'today'>,
): Promise<Analysis | undefined> {
  const change = await readStagedChange(git);
  if (!(await affectsRules(change))) return undefined;
  const { analyze } = await import('../src/analyze.js');
  return analyze({ ...options, project: change.index, base: change.head() });
}
