// Gemini CLI and Qwen Code, which descends from it, let settings and extensions name their context files.
import { isRecord, unique } from '../../core/collections.js';
import { join, resolveFrom } from '../../core/paths.js';
import type { Tree } from '../../source/tree.js';
import type { LoadContext } from '../agent.js';
import { listField } from '../header/yaml.js';
import { loadContext, skipWrongCase, type Loaded } from './context-files.js';
import type { Loader } from './loader.js';
import { foldersWith } from './rules-folder.js';
import { readSettings } from './settings.js';
import type { Reader } from './treatment.js';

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

/** Each name costs a search of all paths, so any further ones are looked for at the root only. */
const MAX_SEARCHED_NAMES = 8;

function pathsIn(folder: string, names: unknown): string[] {
  return listField(names)
    .flatMap((name) => resolveFrom(folder, name.trim()) ?? [])
    .filter(Boolean);
}

function configuredNames(tree: Tree, { folder, names: defaults, keepsNames }: NamedContext): string[] | undefined {
  const { context, contextFileName } = readSettings(tree, join(folder, 'settings.json'));
  const names = pathsIn('', (isRecord(context) ? context.fileName : undefined) ?? (keepsNames ? [] : contextFileName));
  tree.noteNamed(join(folder, 'settings.json'), names);
  return names.length === 0 ? undefined : keepsNames ? unique([...defaults, ...names]) : names;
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
  const [ofProject, ofUser] = [configuredNames(project, format), configuredNames(home, format)];
  // One user's setting adds to what the project's other users get.
  const names = unique(ofProject ?? [...defaults, ...(ofUser ?? [])]);
  loader.claim(project, ofProject !== undefined);
  for (const name of ofProject ?? ofUser ?? defaults)
    loadContext(loader, home, join(folder, name), { own: true }).forEach(follow);
  const extensions = foldersWith(project, manifest).flatMap((root) => {
    const named = pathsIn(root, readSettings(project, join(root, manifest)).contextFileName);
    project.noteNamed(join(root, manifest), named);
    return (named.length > 0 ? named : [join(root, own)]).map((path) => ({ root, path }));
  });
  const ofExtensions = new Set(extensions.map(({ path }) => path));
  for (const [index, name] of names.entries()) {
    const isSearched = index < MAX_SEARCHED_NAMES && !name.includes('/');
    for (const base of isSearched ? foldersWith(project, name) : ['']) {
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
  skipWrongCase(loader, project, own);
}
