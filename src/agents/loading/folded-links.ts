// Roo Code applies the `..` in a link's target to the path as it was written. The system applies it to the real folder.
import { LIMITS } from '../../core/limits.js';
import { parentOf, resolveFrom } from '../../core/paths.js';
import type { Tree } from '../../source/tree.js';

function realOf(tree: Tree, path: string): string | undefined {
  const end = tree.resolve(path);
  return 'real' in end ? end.real : undefined;
}

/** Walks a file or a folder as Roo Code does, and notes as unchecked each link that takes it to another place. */
export function reportFoldedLinks(tree: Tree, place: string): void {
  // Each entry with the first link on the way to it. A map's loop also visits what is added on the way.
  const entries = new Map<string, string | undefined>(
    (tree.isFolder(place) ? tree.list(place) : [place]).map((path) => [path, undefined]),
  );
  for (const [path, via] of entries) {
    const target = tree.linkTarget(path);
    const first = via ?? (target === undefined ? undefined : path);
    const folded = target === undefined ? path : resolveFrom(parentOf(path), target);
    const real = folded === undefined ? undefined : realOf(tree, folded);
    if (folded === undefined || real === undefined) continue;
    if (first && real !== realOf(tree, path))
      tree.unchecked.set(first, `a link has \`..\` after a linked folder, which takes Roo Code to \`${real}\``);
    else if (first && entries.size > LIMITS.ruleFiles) tree.unchecked.set(first, 'its links lead to too many paths');
    else for (const entry of tree.list(folded)) if (!entries.has(entry)) entries.set(entry, first);
  }
}
