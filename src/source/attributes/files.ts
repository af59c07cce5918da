import { groupBy } from '../../core/collections.js';
import { weaklyMemoized } from '../../core/lazy.js';
import { parentOf, withParents } from '../../core/paths.js';
import { findByName } from '../path-finder.js';
import type { Snapshot } from '../snapshot.js';

export const ATTRIBUTES_FILE = '.gitattributes';

const filesByFolder = weaklyMemoized((snapshot: Snapshot) => groupBy(findByName(snapshot, ATTRIBUTES_FILE), parentOf));

/** The attribute files that bear on a path, the strongest first. Their content comes with the next fetch. */
export function wantAttributeFiles(snapshot: Snapshot, path: string): string[] {
  const byFolder = filesByFolder(snapshot);
  if (byFolder.size === 0) return [];
  const files = [...withParents(parentOf(path)), '']
    .flatMap((folder) => byFolder.get(folder) ?? [])
    .filter((file) => ['file', 'link'].includes(snapshot.kind(file) ?? ''));
  for (const file of files) snapshot.read(file);
  return files;
}
