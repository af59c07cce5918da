import { groupBy, unique } from '../../core/collections.js';
import { join, parentOf, withParents } from '../../core/paths.js';
import type { Tree } from '../../source/tree.js';
import { foldersStarting, foldersWith } from './rules-folder.js';

/** Each name costs a search of all paths. */
const MAX_NAMES = 32;

export const FROM_SUBFOLDER = 'only the settings of a subfolder name it';

/** The context files that a subfolder's settings name: an agent that is started there reads those above and below it. */
export function namedFromSubfolders(
  project: Tree,
  settings: string,
  namesAt: (base: string) => readonly string[],
): string[] {
  const pairs = foldersWith(project, parentOf(settings))
    .filter(Boolean)
    .flatMap((base) => namesAt(base).map((name) => ({ base, name })));
  return [...groupBy(pairs, ({ name }) => name)].flatMap(([name, group], index) => {
    const bases = new Set(group.map(({ base }) => base));
    if (index >= MAX_NAMES) {
      const problem = `the settings of subfolders have more than ${MAX_NAMES} names for context files`;
      for (const base of bases) project.noteUnfollowed(join(base, settings), problem);
      return [];
    }
    const above = new Set(['', ...[...bases].flatMap(withParents)]);
    const below = foldersStarting(project, name).filter((folder) =>
      withParents(folder).some((each) => bases.has(each)),
    );
    return unique([...above, ...below]).map((folder) => join(folder, name));
  });
}
