import { posix } from 'node:path';
import { expandBraces, MAX_GLOB_LENGTH as MAX_COMPILED_LENGTH } from '../../core/braces.js';
import { unique } from '../../core/collections.js';
import { finishesWithin } from '../../core/deadline.js';
import { lazyMinimatch, lazyPicomatch } from '../../core/lazy.js';
import { foldCase, isWithin, join, parentOf, resolveFrom, withParents } from '../../core/paths.js';
import type { Document } from '../../document/document.js';
import { findLinks } from '../../source/path-finder.js';
import { Tree } from '../../source/tree.js';
import type { Fields } from '../header/yaml.js';
import { stringsUnder } from '../loading/settings.js';
import type { Source } from '../loading/treatment.js';

const GLOB_MILLISECONDS = 2000;
/** picomatch refuses a longer one. */
const MAX_GLOB_LENGTH = 65_536;

const isGlob = (path: string): boolean => path.length <= MAX_GLOB_LENGTH && /[*?{[]|[+@!]\(/.test(path);

/** Each path is tried from each folder at which it may start. */
const MAX_TRIES = 200_000;

/** OpenCode's `{file:PATH}` and Kiro's `file://PATH`. One that is never closed matches too, so that it is read once. */
const INCLUSION = /\{file:([^}]*)\}?|^file:\/\/(.+)/g;

/** OpenCode replaces these first, with nothing if they are not set. */
const UNSET = /\{env:[^}]*\}?/g;

/** With those below links to folders. A tree of its own looks there, since most of them are nothing to an agent. */
function allPaths({ snapshot, scope }: Tree): readonly string[] {
  const aside = new Tree(snapshot, scope);
  const folders = new Set(findLinks(snapshot).filter((path) => aside.isFolder(path)));
  if (folders.size === 0) return snapshot.paths();
  return snapshot.paths().flatMap((path) => (folders.has(path) ? aside.walk(path) : path));
}

/** The paths that hold a glob's plain start, or may in another spelling. That search is far quicker than the glob. */
function candidatesFor(tree: Tree, glob: string): string[] {
  const [start = ''] = /^[\w./-]*(?=\/|\*|$)/.exec(glob.includes('|') ? '' : glob.slice(0, 100)) ?? [];
  const pattern = new RegExp(`${start.replaceAll('.', '\\.')}|[^\\0-~]`, 'i');
  return allPaths(tree).filter((path) => pattern.test(path));
}

/** The marks on whose meaning glob libraries differ. */
const DISPUTED = /[[({\\|]/;

/** The glob as npm's `glob` reads it, and as Rust's does, which knows only `*`, `?` and `[…]`. */
function otherMatchers(glob: string): ((path: string) => boolean)[] {
  const expanded = expandBraces(glob);
  const { Minimatch } = lazyMinimatch();
  const options = { dot: true, nocase: true, nonegate: true, nocomment: true, nobrace: true };
  const plain = glob.replaceAll('\\', '\\\\').replaceAll('[^', '[\\^');
  return [
    // Past the limit, braces stand for anything.
    ...(expanded ?? [glob.replace(/\{.*/s, '*'), glob.replace(/\{.*/s, '*/**')]).map(
      (each) => new Minimatch(each, options),
    ),
    new Minimatch(plain, { ...options, noext: true }),
  ].map((matcher) => (path) => matcher.match(path));
}

function matching({ tree, document }: Source, globs: readonly string[], among?: readonly string[]): string[] {
  if (globs.length === 0 || among?.length === 0) return [];
  const picomatch = lazyPicomatch();
  let found: string[] = [];
  const isDone = finishesWithin(GLOB_MILLISECONDS, () => {
    const matchers = [
      picomatch([...globs], { dot: true, nocase: true, nonegate: true }),
      ...globs.filter((glob) => glob.length <= MAX_COMPILED_LENGTH && DISPUTED.test(glob)).flatMap(otherMatchers),
    ];
    found = (among ?? allPaths(tree)).filter((path) => matchers.some((matches) => matches(path)));
    if (!among) found = found.concat(intoSubmodules(tree, globs));
  });
  if (globs.some((glob) => glob.length > MAX_COMPILED_LENGTH && DISPUTED.test(glob)))
    tree.noteUnfollowed(document.path, 'it has a glob that is too long');
  if (!isDone) tree.unchecked.set(document.path, 'its globs take too long to match');
  return found;
}

/** A path in each submodule that a glob leads into. One that starts with `**` leads into all, and is not meant to. */
function intoSubmodules({ snapshot }: Tree, globs: readonly string[]): string[] {
  const aimed = globs.filter(
    (glob) => !glob.startsWith('**') && glob.includes('/') && glob.length <= MAX_COMPILED_LENGTH,
  );
  const submodules = aimed.length > 0 ? snapshot.paths().filter((path) => snapshot.kind(path) === 'submodule') : [];
  const options = { dot: true, nocase: true, nonegate: true, nocomment: true, partial: true };
  const folders = aimed.map((glob) => (glob.endsWith('**') ? glob : parentOf(glob)));
  return submodules
    .filter((path) => folders.some((glob) => lazyMinimatch().minimatch(path, glob, options)))
    .map((path) => join(path, 'any'));
}

export function inclusionsIn({ text }: Pick<Document, 'text'>): string[] {
  const rest = text.replace(UNSET, (variable) => (variable.endsWith('}') ? '' : variable));
  return [...rest.matchAll(INCLUSION)].flatMap(
    ([whole, path, url]) => url ?? (path && whole.endsWith('}') ? path : []),
  );
}

export function inclusionsUnder(fields: Fields, keys: readonly string[]): string[] {
  return stringsUnder(fields, keys).flatMap((text) => inclusionsIn({ text }));
}

export function pathsUnder(fields: Fields, keys: readonly string[]): string[] {
  return stringsUnder(fields, keys).map((path) => path.replace(/^(?:file|skill):\/\//, ''));
}

/** Where a path leads if the system takes its `..`, which after a linked folder is not where its text does. */
function pastLinks(tree: Tree, base: string, written: string): string[] {
  const end = written.lastIndexOf('/../');
  const folder = end < 0 || written.startsWith('/') ? undefined : tree.resolve(join(base, written.slice(0, end + 3)));
  return folder?.kind === 'folder' ? [join(folder.real, written.slice(end + 4))] : [];
}

/** The files and folders that these paths and globs name. Each may start at any of the bases. */
export function locateAll(source: Source, all: readonly string[], bases: readonly string[]): string[] {
  const written = unique(all);
  if (written.length * bases.length > MAX_TRIES) {
    source.tree.noteUnfollowed(source.path, 'it names too many paths');
    return [];
  }
  const paths = unique(
    written.flatMap(
      (path) =>
        source.tree.fromAbsolute(path) ??
        bases.flatMap((base) =>
          [source.tree.locate(base, path.trim()) ?? [], pastLinks(source.tree, base, path.trim())].flat(),
        ),
    ),
  );
  return [...paths, ...matching(source, paths.filter(isGlob))];
}

/** The files that a path names when it is taken from any folder above or below the base. */
export function pathsFromAnyFolder(source: Source, written: string, base: string): string[] {
  const { tree } = source;
  if (/^(?:~?\/|https?:\/\/)/.test(written)) return [];
  // From deep enough, any number of steps up stays below the base.
  const tail = resolveFrom('', posix.normalize(written.replaceAll('\\', '/')).replace(/^(?:\.\.\/)+/, ''));
  if (!tail) return [];
  const above = [...withParents(base), ''].map((folder) => join(folder, tail));
  if (isGlob(tail)) return matching(source, [...above, join(base, '**', tail)], candidatesFor(tree, tail));
  const ending = foldCase(`/${tail}`);
  const below = candidatesFor(tree, tail).filter((path) => isWithin(path, base) && foldCase(path).endsWith(ending));
  return [...above, ...below];
}
