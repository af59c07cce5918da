import { expandBraces } from '../../core/braces.js';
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

/** No ignore pattern covers what an agent reaches by way of a path or a file that is not ignored. */
export function ignoreMatcher(globs: readonly string[], project: Tree): (path: string) => boolean {
  if (globs.length === 0) return () => false;
  const matches = globMatcher(globs);
  const ends = new Map(project.ends());
  const checked = new Set([...ends].filter(([path]) => !matches(path)).map(([, real]) => real));
  // A set's loop also visits what is added on the way.
  for (const file of checked) {
    for (const path of project.named.get(file) ?? []) checked.add(ends.get(path) ?? path);
  }
  return (path) => !checked.has(path) && matches(path);
}
