import { expandBraces } from '../../core/braces.js';
import { groupBy, unique } from '../../core/collections.js';
import { lazyMinimatch, once } from '../../core/lazy.js';
import { foldCase, join, nameOf, withParents } from '../../core/paths.js';
import type { Tree } from '../../source/tree.js';
import { placesOf } from '../extras/places.js';
import { AGENTS } from '../index.js';
import { SKILL_FILE } from '../skills/format.js';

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

/** The folders at the root from which agents load whatever is there, with a slash at the end. */
const agentFolders = once(() =>
  unique(
    AGENTS.flatMap((agent) => [...placesOf(agent), ...(agent.skills?.homes.map((home) => `${home}/skills/`) ?? [])]),
  )
    .filter((place) => place.startsWith('.') && place.endsWith('/'))
    .map((place) => place.replace(/-\*\/$/, '-')),
);

/**
 * A glob for any depth, such as one for all `fixtures` folders, is not meant for a rule that is put into an agent's own
 * folder under that name. It is when it names a part of that folder.
 */
function coveredBy(globs: readonly string[]): (path: string) => boolean {
  const each = globs.map((glob) => ({ glob, matches: globMatcher([glob]) }));
  return (path) =>
    each.some(({ glob, matches }) => {
      if (!matches(path)) return false;
      const folded = foldCase(path);
      const folder = /^(?:\.?\/)?\*\*/.test(glob) && agentFolders().find((place) => folded.startsWith(place));
      if (!folder || (folder.endsWith('/skills/') && !/^[^/]+\/skill\.md$/.test(folded.slice(folder.length))))
        return true;
      return folder.split('/').some((part) => part !== '' && glob.includes(part));
    });
}

/** What an agent finds in further folders: all of one that is ignored as a whole, else the skills in it. */
function foundIn(folders: readonly string[], paths: Iterable<string>, matches: (path: string) => boolean): string[] {
  if (folders.length === 0) return [];
  const isIgnored = new Map(folders.map((folder) => [folder, matches(join(folder, 'any'))]));
  return [...paths].filter((path) =>
    [...withParents(path), ''].some(
      (folder) => isIgnored.has(folder) && (isIgnored.get(folder) === true || nameOf(path) === SKILL_FILE),
    ),
  );
}

function reachedIn(tree: Tree, matches: (path: string) => boolean): string[] {
  const real = (path: string): string => tree.ref(path).path;
  const ends = new Map(tree.ends().map(([path, end]) => [real(path), real(end)]));
  const named = groupBy(tree.named, ([by]) => real(by));
  const reached = new Set([...ends].filter(([path]) => !matches(path)).map(([, end]) => end));
  // A set's loop also visits what is added on the way.
  for (const file of reached) {
    const paths = named.get(file)?.flatMap(([, each]) => [...each].map(real)) ?? [];
    const found = foundIn(tree.searched.get(file)?.map(real) ?? [], ends.keys(), matches);
    for (const path of [...paths, ...found]) reached.add(ends.get(path) ?? path);
  }
  return [...reached];
}

/** No ignore pattern covers what an agent reaches by way of a path or a file that is not ignored. */
export function ignoreMatcher(globs: readonly string[], trees: readonly Tree[]): (path: string) => boolean {
  if (globs.length === 0) return () => false;
  const matches = coveredBy(globs);
  const checked = new Set(trees.flatMap((tree) => reachedIn(tree, matches)));
  return (path) => !checked.has(path) && matches(path);
}
