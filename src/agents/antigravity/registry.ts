import { isRecord, unique } from '../../core/collections.js';
import { below, isWithin, nameOf, parentOf } from '../../core/paths.js';
import type { Tree } from '../../source/tree.js';
import { listField } from '../header/yaml.js';
import { readSettings } from '../loading/settings.js';

const MAX_ENTRIES = 200;

/** An entry of a filter names a file, a folder, or with a `*` all that starts and ends so. */
function covers(filter: string, path: string): boolean {
  const parts = filter.replace(/^\.\/|\/$/g, '').split('*');
  const [first = '', last = ''] = [parts[0], parts.at(-1)];
  if (parts.length > 1) return path.startsWith(first) && path.endsWith(last);
  return isWithin(path, first) || nameOf(path) === first || path === `${first}.md`;
}

/** The rule files that `rules.json`, beside a rules folder, lists under `entries`. */
export function registeredRules(tree: Tree, folder: string): string[] {
  const { entries } = readSettings(tree, `${folder}.json`);
  const listed: unknown[] = Array.isArray(entries) ? entries.slice(0, MAX_ENTRIES) : [];
  if (Array.isArray(entries) && entries.length > MAX_ENTRIES)
    tree.unchecked.set(`${folder}.json`, `it has more than ${MAX_ENTRIES} entries`);
  const paths = listed.filter(isRecord).flatMap((entry) => {
    const [written] = listField(entry.path);
    const bases = [parentOf(folder), parentOf(parentOf(folder))];
    const root = written && bases.map((base) => tree.locate(base, written)).find((path) => path && tree.exists(path));
    if (!root) return [];
    if (!tree.isFolder(root)) return [root];
    const [only, except] = [listField(entry.include_only), listField(entry.exclude)];
    return tree.walk(root).filter((path) => {
      const isNamedBy = (filters: readonly string[]): boolean =>
        filters.slice(0, MAX_ENTRIES).some((filter) => covers(filter, below(path, root)));
      return (
        path.endsWith('.md') &&
        (only.length === 0 || only.length > MAX_ENTRIES || isNamedBy(only)) &&
        !isNamedBy(except)
      );
    });
  });
  tree.noteNamed(`${folder}.json`, paths);
  return unique(paths);
}
