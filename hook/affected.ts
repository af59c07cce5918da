import { loadModel, type Model } from '../src/agents/model/model.js';
import { sharedRulesIn } from '../src/agents/model/shared-rules.js';
import { CONFIG_FILE, DEFAULT_CONFIG, type Config } from '../src/config/config.js';
import { readConfig } from '../src/config/read.js';
import { settingsOnly } from '../src/source/settings-only.js';
import type { Snapshot } from '../src/source/snapshot.js';
import type { StagedChange } from '../src/source/staged.js';
import { Tree, type DocumentCache } from '../src/source/tree.js';

/**
 * Changed paths that affect the rules; none when the hook can end early. The agents' own loaders decide: a path
 * matters when they looked at it, or looked for it. The search stops at the first that do.
 */
export async function findAffected(
  { index, changedPaths }: StagedChange,
  userHome: Snapshot | undefined,
  cache: DocumentCache,
): Promise<string[]> {
  if (changedPaths.length === 0) return [];
  // A setting at home can name a project file. A rule at home cannot, so none is read here.
  const home = userHome && settingsOnly(userHome);
  const affectedIn = ({ trees }: Model): string[] => {
    const settings = new Tree(index, 'project', cache);
    settings.open(CONFIG_FILE);
    const asked = [settings, ...trees.filter(({ snapshot }) => snapshot === index)];
    return changedPaths.filter((path) => asked.some((tree) => tree.dependsOn(path)));
  };
  const search = async (config: Config): Promise<string[]> => {
    const input = { project: index, home, config, cache, shared: sharedRulesIn(index, config) };
    return affectedIn(await loadModel(input, (draft) => affectedIn(draft).length > 0));
  };

  // Starting without the configuration lets git fetch it in one batch with the rules.
  const affected = await search(DEFAULT_CONFIG);
  return affected.length > 0 || !index.kind(CONFIG_FILE) ? affected : search(await readConfig(index));
}
