import { isBinaryName } from '../src/agents/loading/rules-folder.js';
import { loadModel, uncheckedImporter, type Model } from '../src/agents/model/model.js';
import { ownFolderMatcher, pagesOf } from '../src/agents/model/own-folders.js';
import { sharedRulesIn } from '../src/agents/model/shared-rules.js';
import { runnerOf } from '../src/checks/drift/commands/manifests.js';
import { CONFIG_FILE, DEFAULT_CONFIG, type Config } from '../src/config/config.js';
import { readConfig } from '../src/config/read.js';
import { isDocumentName } from '../src/core/paths.js';
import { settingsOnly } from '../src/source/settings-only.js';
import type { Snapshot } from '../src/source/snapshot.js';
import type { StagedChange } from '../src/source/staged.js';
import { findSuspects } from '../src/source/suspects.js';
import { Tree, type DocumentCache } from '../src/source/tree.js';

/**
 * Changed paths that affect the rules; none when the hook can end early. The agents' own loaders decide: a path
 * matters when they looked at it, or looked for it. So does a file in an agent's own folder, one that may hide
 * characters, and one that takes away what a rule names. The search stops at the first that do.
 */
export async function findAffected(
  change: StagedChange,
  userHome: Snapshot | undefined,
  cache: DocumentCache,
): Promise<string[]> {
  const { index, changedPaths, links } = change;
  if (changedPaths.length === 0) return [];
  // A setting at home can name a project file. A rule at home cannot, so none is read here.
  const home = userHome && settingsOnly(userHome);
  const affectedIn = ({ trees, agents }: Model): string[] => {
    const settings = new Tree(index, 'project', cache);
    settings.open(CONFIG_FILE);
    // A link can give a document's name to any file.
    for (const link of links) if (isDocumentName(link)) settings.resolve(link);
    const isOwn = ownFolderMatcher(settings, links, pagesOf(agents));
    const asked = [settings, ...trees.filter(({ snapshot, scope }) => snapshot === index || scope === 'project')];
    return changedPaths.filter(
      (path) => (isOwn(path) && index.kind(path) !== undefined) || asked.some((tree) => tree.dependsOn(path)),
    );
  };
  const skipsDocuments = !changedPaths.some((path) => isDocumentName(path) || (index.kind(path) ?? 'file') !== 'file');
  const search = (config: Config): Promise<Model> => {
    const input = { project: index, home, config, cache, skipsDocuments, shared: sharedRulesIn(index, config) };
    return loadModel(input, (draft) => affectedIn(draft).length > 0);
  };

  // Starting without the configuration lets git fetch it in one batch with the rules.
  let model = await search(DEFAULT_CONFIG);
  if (index.kind(CONFIG_FILE) && affectedIn(model).length === 0) model = await search(await readConfig(index));
  const affected = affectedIn(model);
  if (affected.length > 0) return affected;
  if (uncheckedImporter(model) !== undefined) return [...changedPaths];
  const texts = changedPaths.filter(
    (path) => index.kind(path) === 'file' && !isBinaryName(path) && !model.isIgnored(path),
  );
  const suspects = await findSuspects(index, texts);
  if (suspects.length > 0 || !changedPaths.some((path) => !index.kind(path) || runnerOf(path))) return suspects;
  return (await import('./still-named.js')).findStillNamed(change, model);
}
