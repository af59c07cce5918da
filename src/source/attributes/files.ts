import { groupBy } from '../../core/collections.js';
import { parentOf, withParents } from '../../core/paths.js';
import { findByName } from '../path-finder.js';
import type { Snapshot } from '../snapshot.js';

export const ATTRIBUTES_FILE = '.gitattributes';

const indexes = new WeakMap<Snapshot, ReadonlyMap<string, readonly string[]>>();

/** The attribute files that bear on a path, the strongest first. Their content comes with the next fetch. */
export function wantAttributeFiles(snapshot: Snapshot, path: string): string[] {
  const byFolder = indexes.get(snapshot) ?? groupBy(findByName(snapshot, ATTRIBUTES_FILE), parentOf);
  indexes.set(snapshot, byFolder);
  const files = [...withParents(parentOf(path)), '']
    .flatMap((folder) => byFolder.get(folder) ?? [])
    .filter((file) => ['file', 'link'].includes(snapshot.kind(file) ?? ''));
  for (const file of files) snapshot.read(file);
  return files;
}
