import { posix } from 'node:path';
import { isRecord, unique } from '../../core/collections.js';
import { finishesWithin } from '../../core/deadline.js';
import { lazyPicomatch } from '../../core/lazy.js';
import { foldCase, isAbsolute, isWithin, join, resolveFrom, withParents } from '../../core/paths.js';
import type { Document } from '../../document/document.js';
import { findLinks } from '../../source/path-finder.js';
import { Tree } from '../../source/tree.js';
import type { Fields } from '../header/yaml.js';
import { spellingsOf } from '../loading/dotted-keys.js';
import { stringsUnder } from '../loading/settings.js';
import type { Source } from '../loading/treatment.js';
import type { Kind } from './kind.js';

const GLOB_MILLISECONDS = 2000;
/** picomatch refuses a longer one. */
const MAX_GLOB_LENGTH = 65_536;

const isGlob = (path: string): boolean => path.length <= MAX_GLOB_LENGTH && /[*?{[]|[+@!]\(/.test(path);

/** Each path is tried from each folder at which it may start. */
const MAX_TRIES = 200_000;
/** How often, on average, a character may be part of a path, where one `@{PATH}` lies in another. */
const MAX_OVERLAP = 4;

/** OpenCode's `{file:PATH}` and Kiro's `file://PATH`. */
const INCLUSION = /\{file:([^{}\n]+)\}|^file:\/\/(.+)/g;

/** OpenCode replaces these first, with nothing if they are not set. */
const UNSET = /\{env:[^{}]+\}/g;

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

function matching({ tree, document }: Source, globs: readonly string[], among?: readonly string[]): string[] {
  if (globs.length === 0 || among?.length === 0) return [];
  const picomatch = lazyPicomatch();
  let found: string[] = [];
  const isDone = finishesWithin(GLOB_MILLISECONDS, () => {
    const matches = picomatch([...globs], { dot: true, nocase: true, nonegate: true });
    found = (among ?? allPaths(tree)).filter((path) => matches(path));
  });
  if (!isDone) tree.unchecked.set(document.path, 'its globs take too long to match');
  return found;
}

export function inclusionsIn({ text }: Pick<Document, 'text'>): string[] {
  return [...text.replace(UNSET, '').matchAll(INCLUSION)].map(([, ...paths]) => paths.join(''));
}

/** Gemini's `@{PATH}` ends at the brace that matches. Inner ones count too, since the outer may start in a header. */
function injectionsIn({ tree, path }: Source, text: string): string[] {
  const [starts, found]: [number[], string[]] = [[], []];
  for (const { index, 0: brace } of text.matchAll(/[{}]/g)) {
    if (brace === '{') starts.push(index);
    const start = brace === '}' ? starts.pop() : undefined;
    if (start !== undefined && text[start - 1] === '@') found.push(text.slice(start + 1, index));
  }
  if (found.reduce((sum, { length }) => sum + length, 0) <= text.length * MAX_OVERLAP) return found;
  tree.noteUnfollowed(path, 'its `@{…}` are nested too deeply');
  return [];
}

function switchedOn(locations: unknown): string[] {
  return isRecord(locations) ? Object.keys(locations).filter((path) => locations[path]) : [];
}

/** VS Code's settings stand at the top, or where a workspace or a dev container keeps them. */
function editorSettings(fields: Fields): Fields[] {
  const ofContainer = isRecord(fields.customizations) ? fields.customizations.vscode : undefined;
  return [fields, fields.settings, isRecord(ofContainer) ? ofContainer.settings : undefined].filter(isRecord);
}

/** The paths of the files and folders that a data file has the agent send. A path may start at any of the bases. */
export function pathsNamedBy(source: Source, fields: Fields, kind: Kind, bases: readonly string[]): string[] {
  const included = stringsUnder(fields, kind.texts ?? []).flatMap((text) => [
    ...inclusionsIn({ text }),
    ...(kind.injectsWith ? injectionsIn(source, text) : []),
  ]);
  const locations = (kind.locations ?? []).flatMap((key) =>
    editorSettings(fields).flatMap((settings) => spellingsOf(settings, key)),
  );
  const written = unique([
    ...stringsUnder(fields, kind.files ?? []).map((path) => path.replace(/^(?:file|skill):\/\//, '')),
    ...included,
    ...locations.flatMap(({ value }) => switchedOn(value)),
  ]);
  if (written.length * bases.length > MAX_TRIES) {
    source.tree.noteUnfollowed(source.path, 'it names too many paths');
    return [];
  }
  const paths = unique(
    written.flatMap(
      (path) => source.tree.fromAbsolute(path) ?? bases.flatMap((base) => source.tree.locate(base, path.trim()) ?? []),
    ),
  );
  return [...paths, ...matching(source, paths.filter(isGlob))];
}

/** The files that a path names when it is taken from any folder above or below the base. */
export function pathsFromAnyFolder(source: Source, written: string, base: string): string[] {
  const { tree } = source;
  if (isAbsolute(written) || /^(?:~\/|\w+:\/\/)/.test(written)) return [];
  // From deep enough, any number of steps up stays below the base.
  const tail = resolveFrom('', posix.normalize(written.replaceAll('\\', '/')).replace(/^(?:\.\.\/)+/, ''));
  if (!tail) return [];
  const above = [...withParents(base), ''].map((folder) => join(folder, tail));
  if (isGlob(tail)) return matching(source, [...above, join(base, '**', tail)], candidatesFor(tree, tail));
  const ending = foldCase(`/${tail}`);
  const below = candidatesFor(tree, tail).filter((path) => isWithin(path, base) && foldCase(path).endsWith(ending));
  return [...above, ...below];
}
