import { isRecord, unique } from '../../core/collections.js';
import { finishesWithin } from '../../core/deadline.js';
import { lazyPicomatch } from '../../core/lazy.js';
import { isDocumentName, resolveFrom } from '../../core/paths.js';
import type { Document } from '../../document/document.js';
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

function matching({ tree, document }: Source, globs: readonly string[]): string[] {
  if (globs.length === 0) return [];
  const picomatch = lazyPicomatch();
  let found: string[] = [];
  const isDone = finishesWithin(GLOB_MILLISECONDS, () => {
    const matches = picomatch([...globs], { dot: true, nocase: true, nonegate: true });
    found = tree.snapshot.paths().filter((path) => matches(path));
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
    [...text.matchAll(INCLUSION)].map(([, ...paths]) => paths.join('')),
  );
  const written = [
    ...stringsUnder(fields, kind.files ?? []).map((path) => path.replace(/^file:\/\//, '')),
    ...included,
    ...(kind.locations ?? []).flatMap((key) => switchedOn(fields[key])),
  ];
  const paths = unique(
    written.flatMap(
      (path) => source.tree.fromAbsolute(path) ?? bases.flatMap((base) => resolveFrom(base, path.trim()) ?? []),
    ),
  );
  return [...paths, ...matching(source, paths.filter(isGlob))];
}

/** Documents are left out: every mention of one is followed. Code is not, since finding it would slow every commit. */
function findAttachments({ text }: Document): string[] {
  const paths = Array.from(text.matchAll(/@(?<!\S@)(\S{1,300})/g), ([, path = '']) =>
    path.replace(/[.,:;!?)]{1,3}$/, ''),
  );
  return unique(paths).filter((path) => !isDocumentName(path));
}

/** The files that a command attaches with `@PATH`. */
export function attachmentsOf({ tree, document }: Source, bases: readonly string[]): string[] {
  return document
    .derive(findAttachments)
    .flatMap((written) => bases.flatMap((base) => resolveFrom(base, written) ?? []))
    .filter((path) => tree.isFile(path));
}
