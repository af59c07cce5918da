import { isRecord } from '../../core/collections.js';
import { join, withParents } from '../../core/paths.js';
import type { Tree } from '../../source/tree.js';
import type { LoadContext } from '../agent.js';
import type { Fields } from '../header/yaml.js';
import { parseData } from '../loading/settings.js';

export const CONFIG = '.codex/config.toml';
export const DEFAULT_BUDGET = 32_768;

export function settingsIn(tree: Tree, folder = ''): Fields {
  return tree.open(join(folder, CONFIG))?.derive(parseData) ?? {};
}

/** The budget that the nearest settings at or above a folder give. */
export function budgetIn(tree: Tree, folder = ''): number | undefined {
  return [...withParents(folder), '']
    .map((base) => settingsIn(tree, base).project_doc_max_bytes)
    .find((bytes) => typeof bytes === 'number');
}

/** What the user has told Codex about this folder. Where there is no user or no folder to ask about, it is trusted. */
export function trustOf({ project, home, hasHome }: LoadContext): 'trusted' | 'untrusted' | 'unasked' {
  const root = project.snapshot.disk?.root;
  if (root === undefined || !hasHome) return 'trusted';
  const { projects } = settingsIn(home);
  const entry = isRecord(projects) ? projects[root] : undefined;
  const level = isRecord(entry) ? entry.trust_level : undefined;
  return level === 'trusted' || level === 'untrusted' ? level : 'unasked';
}
