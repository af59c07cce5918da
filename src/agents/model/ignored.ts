import { expandBraces } from '../../core/braces.js';
import { groupBy } from '../../core/collections.js';
import { lazyMinimatch, once } from '../../core/lazy.js';
import type { Tree } from '../../source/tree.js';

/** Matches rulevet's own globs: from the project root, and a folder's name covers all that is in it. */
function globMatcher(globs: readonly string[]): (path: string) => boolean {
  const matchers = once(() => {
    const { Minimatch } = lazyMinimatch();
    const options = { dot: true, nonegate: true, nocomment: true, nobrace: true };
    return globs
      .map((glob) => glob.normalize().replace(/^\.?\/|\/$/g, ''))
      .flatMap((glob) => expandBraces(glob) ?? [])
      .flatMap((glob) => [new Minimatch(glob, options), new Minimatch(`${glob}/**`, options)]);
  });
  return (path) => globs.length > 0 && matchers().some((matcher) => matcher.match(path.normalize()));
}

function reachedIn(tree: Tree, matches: (path: string) => boolean): string[] {
  const real = (path: string): string => tree.ref(path).path;
  const ends = new Map(tree.ends().map(([path, end]) => [real(path), real(end)]));
  const named = groupBy(tree.named, ([by]) => real(by));
  const reached = new Set([...ends].filter(([path]) => !matches(path)).map(([, end]) => end));
  // A set's loop also visits what is added on the way.
  for (const file of reached) {
    const paths = named.get(file)?.flatMap(([, each]) => [...each].map(real)) ?? [];
    for (const path of paths) reached.add(ends.get(path) ?? path);
  }
  return [...reached];
}

/** No ignore pattern covers what an agent reaches by way of a path or a file that is not ignored. */
export function ignoreMatcher(globs: readonly string[], trees: readonly Tree[]): (path: string) => boolean {
  if (globs.length === 0) return () => false;
  const matches = globMatcher(globs);
  const checked = new Set(trees.flatMap((tree) => reachedIn(tree, matches)));
  return (path) => !checked.has(path) && matches(path);
}
