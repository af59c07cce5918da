// Finds the files that an agent's paths stand for, in any letter case and in any folder that it may be started in.
import { unique } from '../../core/collections.js';
import { join, parentOf } from '../../core/paths.js';
import { findByName } from '../../source/path-finder.js';
import type { Tree } from '../../source/tree.js';

/** Read at the top of a repository only. */
const AT_TOP_ONLY = ['.github', '.env'];

function matches(pattern: string, name: string): boolean {
  const [first = '', ...rest] = pattern.toLowerCase().split('*');
  const lower = name.toLowerCase();
  if (rest.length === 0) return lower === first;
  return lower.startsWith(first) && lower.endsWith(rest.at(-1) ?? '') && rest.every((part) => lower.includes(part));
}

/** The listings are not noted in the tree, or each workflow would wake the hook. What is found is noted when opened. */
export function pathsBelow(tree: Tree, folder: string, pattern: string): string[] {
  const step = (parent: string, part: string): string[] =>
    tree
      .peek(parent)
      .filter((name) => matches(part, name))
      .map((name) => join(parent, name));
  return pattern.split('/').reduce((paths, part) => paths.flatMap((parent) => step(parent, part)), [folder]);
}

/** Each path with the folder from which the pattern leads to it. */
export function findPaths(tree: Tree, pattern: string): { path: string; folder: string }[] {
  const [top = '', ...rest] = pattern.split('/');
  return unique(findByName(tree.snapshot, top)).flatMap((start) => {
    const folder = parentOf(start);
    // Password managers put a pipe in the place of `.env`.
    if ((folder !== '' && AT_TOP_ONLY.includes(top)) || (top === '.env' && tree.snapshot.kind(start) !== 'file'))
      return [];
    return (rest.length > 0 ? pathsBelow(tree, start, rest.join('/')) : [start]).map((path) => ({ path, folder }));
  });
}
