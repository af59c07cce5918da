import { isRecord, unique } from '../../core/collections.js';
import { finishesWithin } from '../../core/deadline.js';
import { lazyPicomatch } from '../../core/lazy.js';
import { Tree } from '../../source/tree.js';
import type { Fields } from '../header/yaml.js';
import { stringsUnder } from '../loading/settings.js';
import type { Source } from '../loading/treatment.js';
import type { Kind } from './kind.js';

const GLOB_MILLISECONDS = 2000;
/** picomatch refuses a longer one. */
const MAX_GLOB_LENGTH = 65_536;

const isGlob = (path: string): boolean => path.length <= MAX_GLOB_LENGTH && /[*?{[]/.test(path);

/** OpenCode's `{file:PATH}`, Gemini's `@{PATH}` and Kiro's `file://PATH`. */
const INCLUSION = /\{file:([^{}\n]+)\}|@\{([^{}\n]+)\}|^file:\/\/(.+)/g;

/** OpenCode replaces these first, with nothing if they are not set. */
const UNSET = /\{env:[^{}]+\}/g;

/** With those below links to folders. A tree of its own looks there, since most of them are nothing to an agent. */
function allPaths({ snapshot, scope }: Tree): string[] {
  const aside = new Tree(snapshot, scope);
  return snapshot
    .paths()
    .flatMap((path) => (snapshot.kind(path) === 'link' && aside.isFolder(path) ? aside.walk(path) : path));
}

function matching({ tree, document }: Source, globs: readonly string[]): string[] {
  if (globs.length === 0) return [];
  const picomatch = lazyPicomatch();
  let found: string[] = [];
  const isDone = finishesWithin(GLOB_MILLISECONDS, () => {
    const matches = picomatch([...globs], { dot: true, nocase: true, nonegate: true });
    found = allPaths(tree).filter((path) => matches(path));
  });
  if (!isDone) tree.unchecked.set(document.path, 'its globs take too long to match');
  return found;
}

function switchedOn(locations: unknown): string[] {
  return isRecord(locations) ? Object.keys(locations).filter((path) => locations[path]) : [];
}

/** The paths of the files and folders that a data file has the agent send. A path may start at any of the bases. */
export function pathsNamedBy(source: Source, fields: Fields, kind: Kind, bases: readonly string[]): string[] {
  const included = stringsUnder(fields, kind.texts ?? []).flatMap((text) =>
    [...text.replace(UNSET, '').matchAll(INCLUSION)].map(([, ...paths]) => paths.join('')),
  );
  const written = [
    ...stringsUnder(fields, kind.files ?? []).map((path) => path.replace(/^file:\/\//, '')),
    ...included,
    ...(kind.locations ?? []).flatMap((key) => switchedOn(fields[key])),
  ];
  const paths = unique(
    written.flatMap(
      (path) => source.tree.fromAbsolute(path) ?? bases.flatMap((base) => source.tree.locate(base, path.trim()) ?? []),
    ),
  );
  return [...paths, ...matching(source, paths.filter(isGlob))];
}
