import { expandBraces } from '../../core/braces.js';
import { groupBy, unique } from '../../core/collections.js';
import { lazyMinimatch, once } from '../../core/lazy.js';
import { foldCase, join, nameOf, withParents } from '../../core/paths.js';
import { findLinks } from '../../source/path-finder.js';
import { Tree } from '../../source/tree.js';
import { placesOf, searchedPlacesOf } from '../extras/places.js';
import { AGENTS } from '../index.js';
import { SKILL_FILE } from '../skills/format.js';
import type { AgentModel } from './agent-model.js';

/** Matches one of rulevet's own globs: from the project root, and a folder's name covers all that is in it. */
function globMatcher(glob: string): (path: string) => boolean {
  const matchers = once(() => {
    const { Minimatch } = lazyMinimatch();
    const options = { dot: true, nonegate: true, nocomment: true, nobrace: true };
    return [new Minimatch(glob, options), new Minimatch(`${glob}/**`, options)];
  });
  return (path) => matchers().some((matcher) => matcher.match(path.normalize()));
}

/** The places at the root from which agents load whatever is there. Folders end in a slash, and prefixes in a dash. */
const agentPlaces = once(() =>
  unique([...AGENTS.flatMap(placesOf), ...AGENTS.flatMap(searchedPlacesOf)])
    .filter((place) => place.startsWith('.') || !place.endsWith('/'))
    .map((place) => foldCase(place).replace(/-\*\/?$/, '-')),
);

/** Agents keep skills in such a folder of their own, and several search it at any depth. */
const SKILLS_PLACE = /^\.[^/]+\/skills?(?:-[^/]+)?\//;

function agentPlaceOf(path: string): string | undefined {
  const folded = foldCase(path);
  const [skills] = SKILLS_PLACE.exec(folded) ?? [];
  if (skills && nameOf(folded) === foldCase(SKILL_FILE)) return skills;
  const place = agentPlaces().find((each) => (/[/-]$/.test(each) ? folded.startsWith(each) : folded === each));
  // The other files of a skill are sent only if it names them.
  return place === skills ? undefined : place;
}

/**
 * Whether a part of a glob, less its stars, is a part of the place. `test-rules` does not name `.claude/rules/`, but the
 * ending `.instructions.md` names `.github/instructions/`.
 */
function names(glob: string, place: string): boolean {
  const written = foldCase(glob).replaceAll('*', '').split('/');
  const isNamed = (part: string): boolean =>
    written.some((each) => (part.endsWith('-') ? each.startsWith(part) : each === part || each.includes(`.${part}.`)));
  return place.split('/').some((part) => part !== '' && isNamed(part));
}

/**
 * A glob that starts with a wildcard, such as one for all `fixtures` folders, is not meant for a rule that is put into an
 * agent's own place under that name. It is when it names a part of that place. A file that an agent gathers from every
 * folder has no place but its name.
 */
function coveredBy(globs: readonly string[], gathered: ReadonlySet<string>): (path: string) => boolean {
  const each = globs
    .flatMap((glob) => expandBraces(glob.normalize().replace(/^\.?\/|\/$/g, '')) ?? [])
    .map((glob) => ({ glob, matches: globMatcher(glob) }));
  return (path) =>
    each.some(({ glob, matches }) => {
      if (!matches(path)) return false;
      const place = gathered.has(path) ? foldCase(nameOf(path)) : /^[^/]*[*?[(]/.test(glob) && agentPlaceOf(path);
      return !place || names(glob, place);
    });
}

function gatheredBy({ agent: { gathers }, files }: AgentModel): string[] {
  return gathers ? files.map(({ path }) => path).filter((path) => nameOf(path) === gathers && !agentPlaceOf(path)) : [];
}

/** The ignored folders to which a link that is not ignored leads. An agent finds their rules under the link's name. */
function linkedFolders(tree: Tree, matches: (path: string) => boolean): string[] {
  const { snapshot } = tree;
  // Most links are nothing to an agent, and what cannot be read behind them is no gap.
  const aside = new Tree(snapshot, tree.scope);
  return findLinks(snapshot).flatMap((path) => {
    const end = matches(join(path, 'any')) ? undefined : aside.resolve(path);
    // Asked again in the agents' tree, so that the hook heeds the link.
    return end?.kind === 'folder' && matches(join(end.real, 'any')) && tree.isFolder(path) ? end.real : [];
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
  const linked = linkedFolders(tree, matches);
  const ends = new Map(tree.ends().map(([path, end]) => [real(path), real(end)]));
  const named = groupBy(tree.named, ([by]) => real(by));
  const reached = new Set([...ends].filter(([path]) => !matches(path)).map(([, end]) => end));
  for (const path of foundIn(linked, ends.keys(), matches)) reached.add(ends.get(path) ?? path);
  // A set's loop also visits what is added on the way.
  for (const file of reached) {
    const paths = named.get(file)?.flatMap(([, each]) => [...each].map(real)) ?? [];
    const found = foundIn(tree.searched.get(file)?.map(real) ?? [], ends.keys(), matches);
    for (const path of [...paths, ...found]) reached.add(ends.get(path) ?? path);
  }
  return [...reached];
}

/** No ignore pattern covers what an agent reaches by way of a path or a file that is not ignored. */
export function ignoreMatcher(
  globs: readonly string[],
  trees: readonly Tree[],
  agents: readonly AgentModel[],
): (path: string) => boolean {
  if (globs.length === 0) return () => false;
  const matches = coveredBy(globs, new Set(agents.flatMap(gatheredBy)));
  const checked = new Set(trees.flatMap((tree) => reachedIn(tree, matches)));
  return (path) => !checked.has(path) && matches(path);
}
