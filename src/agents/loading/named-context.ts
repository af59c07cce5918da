// Gemini CLI and Qwen Code, which descends from it, let settings and extensions name their context files.
import { isRecord, unique } from '../../core/collections.js';
import { join, parentOf } from '../../core/paths.js';
import { Document } from '../../document/document.js';
import { findOddPaths } from '../../source/path-finder.js';
import type { Tree } from '../../source/tree.js';
import type { LoadContext } from '../agent.js';
import { listField } from '../header/yaml.js';
import { loadContext, skipWrongCase, type Loaded } from './context-files.js';
import type { Loader } from './loader.js';
import { foldersStarting, foldersWith, MAX_PARTS } from './rules-folder.js';
import { noteVariables, readSettings } from './settings.js';
import { FROM_SUBFOLDER, namedFromSubfolders } from './subfolder-settings.js';
import { notLoaded, type Reader, type Treatment } from './treatment.js';

export interface NamedContext {
  /** The agent's own folder, in the project and at home. */
  readonly folder: string;
  /** The names that it reads unless told otherwise. The first is its own. */
  readonly names: readonly [string, ...string[]];
  readonly manifest: string;
  /** A context file in the project's `folder` is not read. */
  readonly skipsOwnFolder?: boolean;
  /** The settings add names, and do not replace its own. The old key `contextFileName` then does nothing. */
  readonly keepsNames?: boolean;
  /** For a file that is sent once work touches its folder. */
  readonly readNested?: Reader;
  /** The folders whose files it sends from the start. */
  readonly included?: readonly string[];
}

/** Each name costs a search of all paths, so any further ones are looked for at the root only, and reported. */
const MAX_SEARCHED_NAMES = 8;

const VARIABLE = /\$[\w{]/;

function pathsIn(tree: Tree, folder: string, names: unknown): string[] {
  return listField(names)
    .flatMap((name) => tree.locate(folder, name.trim()) ?? [])
    .filter(Boolean);
}

function configuredNames(tree: Tree, format: NamedContext, base = ''): string[] | undefined {
  const settings = join(base, format.folder, 'settings.json');
  const { context, contextFileName } = readSettings(tree, settings);
  const written = (isRecord(context) ? context.fileName : undefined) ?? (format.keepsNames ? [] : contextFileName);
  const named = pathsIn(tree, '', written);
  tree.noteNamed(
    settings,
    named.map((name) => join(base, name)),
  );
  noteVariables(tree, settings, listField(written), VARIABLE);
  if (named.length === 0) return undefined;
  const names = format.keepsNames ? unique([...format.names, ...named]) : named;
  if (names.length > MAX_SEARCHED_NAMES)
    tree.noteUnfollowed(settings, `it has more than ${MAX_SEARCHED_NAMES} names for context files`);
  if (names.some((name) => name.split('/').length > MAX_PARTS))
    tree.noteUnfollowed(settings, `the name of a context file has more than ${MAX_PARTS} parts`);
  return names;
}

/** What the settings of a subfolder name, for an agent that is started there. */
function loadFromSubfolders(loader: Loader, project: Tree, format: NamedContext): Loaded[] {
  const namesAt = (base: string): string[] => configuredNames(project, format, base) ?? [];
  const known = new Set(loader.files.map(({ path }) => path));
  const adjust = (whole: Treatment): Treatment => notLoaded(whole, FROM_SUBFOLDER);
  return namedFromSubfolders(project, join(format.folder, 'settings.json'), namesAt)
    .filter((path) => !known.has(path))
    .flatMap((path) => loadContext(loader, project, path, { folder: parentOf(path), quiet: true, adjust }));
}

/** Every session starts with a list of the project's files. */
function skipOddlyNamed(loader: Loader, project: Tree): void {
  for (const path of findOddPaths(project.snapshot)) {
    // A link to a folder has a name, and no text.
    const source = project.isFolder(path)
      ? { tree: project, path, document: new Document(path, 'project', Buffer.alloc(0)) }
      : loader.open(project, path);
    if (source) loader.skip(source, 'document', 'only its name is sent');
  }
}

function skipUnnamed(loader: Loader, project: Tree, name: string, settings: string, isOwn: boolean): void {
  const loaded = new Set(loader.files.map(({ document }) => document));
  for (const folder of foldersWith(project, name)) {
    const source = loader.open(project, join(folder, name));
    if (!source || loaded.has(source.document)) continue;
    loader.skip(source, 'context', `${settings} names other context files`, {
      check: 'load/not-read',
      severity: isOwn ? 'warning' : 'notice',
      message: `${loader.name} does not read this file, because \`context.fileName\` in ${settings} leaves its name out.`,
      help: `Add \`${name}\` to \`context.fileName\`.`,
      evidence: `not named in ${settings}`,
      causes: [settings],
    });
  }
}

/** Loads the context files of the home folder, the project and its extensions, each followed by its imports. */
export function loadNamedContext(
  loader: Loader,
  { project, home }: LoadContext,
  format: NamedContext,
  follow: (root: Loaded) => unknown,
): void {
  const { folder, names: defaults, manifest, skipsOwnFolder, readNested, included = [] } = format;
  const [own] = defaults;
  const [ofProject, ofUser] = [project, home].map((tree) => configuredNames(tree, format));
  // One user's setting adds to what the project's other users get.
  const names = unique(ofProject ?? [...defaults, ...(ofUser ?? [])]);
  loader.claim(project, ofProject !== undefined);
  for (const name of ofProject ?? ofUser ?? defaults)
    loadContext(loader, home, join(folder, name), { own: true }).forEach(follow);
  const extensions = foldersWith(project, manifest).flatMap((root) => {
    const { contextFileName } = readSettings(project, join(root, manifest));
    const named = pathsIn(project, root, contextFileName);
    noteVariables(project, join(root, manifest), listField(contextFileName), VARIABLE);
    project.noteNamed(join(root, manifest), named);
    return (named.length > 0 ? named : [join(root, own)]).map((path) => ({ root, path }));
  });
  const ofExtensions = new Set(extensions.map(({ path }) => path));
  for (const [index, name] of names.entries()) {
    for (const base of index < MAX_SEARCHED_NAMES ? foldersStarting(project, name) : ['']) {
      if ((base !== folder || !skipsOwnFolder) && !ofExtensions.has(join(base, name)))
        loadContext(loader, project, join(base, name), {
          own: name === own,
          ...(base && !included.includes(base) && { folder: base, read: readNested }),
        }).forEach(follow);
    }
  }
  for (const { root, path } of extensions) {
    loader.claim(project);
    loadContext(loader, project, path, { folder: root }).forEach(follow);
  }
  for (const name of defaults) {
    if (!names.includes(name)) skipUnnamed(loader, project, name, join(folder, 'settings.json'), name === own);
  }
  loadFromSubfolders(loader, project, format).forEach(follow);
  skipOddlyNamed(loader, project);
  skipWrongCase(loader, project, own);
}
