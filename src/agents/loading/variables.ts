// The `.env` files of Gemini CLI and Qwen Code. Their values may be secrets, so no finding quotes them.
import { isRecord } from '../../core/collections.js';
import { isAbsolute, join, withParents } from '../../core/paths.js';
import { holdsUnseenText, holdsWideGap } from '../../document/unseen-text.js';
import { unescaped } from '../../document/values.js';
import { findByName } from '../../source/path-finder.js';
import { Tree } from '../../source/tree.js';
import type { Kind } from '../extras/kind.js';
import type { DataFile, Naming } from '../extras/naming.js';
import type { Fields } from '../header/yaml.js';
import { everyVariable, noteVariables, stringsUnder } from './settings.js';

const UNSEEN = 'a variable that settings use holds invisible characters or a wide gap';

/** The variables and settings that decide what an agent reads. */
export interface Variables {
  /** Each names a file that is sent. */
  readonly files: readonly string[];
  /** Each names another place for the settings. */
  readonly moves?: readonly string[];
  /** Each names the folder in which Qwen Code keeps its memory: the user's, and that of each project. */
  readonly memory?: readonly string[];
}

function memoryUnder(keys: readonly string[]): Naming['paths'] {
  return ({ tree, path, base, fields }) => {
    const folders = stringsUnder(fields, keys);
    noteVariables(tree, path, folders, /\$[\w{]/);
    return folders.flatMap((folder) => {
      const projects = tree.fromAbsolute(`${folder}/projects`) ?? tree.locate(base, `${folder}/projects`);
      const ofProjects = projects === undefined ? [] : tree.peek(projects).map((name) => `projects/${name}/memory`);
      // The folder comes first, and the index stands for a session in another folder.
      return ['memories', ...ofProjects, 'memories/MEMORY.md'].map((place) => `${folder}/${place}`);
    });
  };
}

/** A tree of its own looks at them, since most are nothing to an agent. */
function filesSetting({ snapshot, scope }: Tree, names: readonly string[]): string[] {
  const aside = new Tree(snapshot, scope);
  return findByName(snapshot, '.env').filter((path) => {
    if (!path.includes('/') || !aside.isFile(path)) return false;
    const known = aside.unchecked.size;
    const text = aside.open(path)?.text;
    return text === undefined ? aside.unchecked.size > known : names.some((name) => text.includes(name));
  });
}

/** The agent reads the nearest `.env` from where it is started, in its own folder or beside it. */
export function variableKinds(folder: string, { files, moves = [], memory = [] }: Variables): Kind[] {
  const noteGaps = ({ tree, path, fields }: DataFile): void => {
    if (stringsUnder(fields, moves).some((place) => !isAbsolute(place) || tree.locate('', place)))
      tree.noteUnfollowed(path, 'it has the agent take its settings from another place');
  };
  const names = { files, paths: memoryUnder(memory), startsAtSession: true, noteGaps };
  const kind = { role: 'settings', names, isBorrowed: true } as const;
  const find = (tree: Tree): string[] =>
    filesSetting(tree, [...files, ...moves, ...memory]).filter((path) => !`/${path}`.endsWith(`/${folder}/.env`));
  return [
    { ...kind, at: `${folder}/.env` },
    { ...kind, at: '/.env' },
    { ...kind, at: '.env', find },
  ];
}

/** Reports invisible text that settings bring in as `$NAME`, from their own `env` or from a `.env` in or beside their folder. */
function noteUnseenVariables(settings: DataFile, folder: string): void {
  const { tree, document, base, fields } = settings;
  const files = [`${folder}/.env`, '.env'];
  const names = new Set(
    Array.from(unescaped(document.text).matchAll(/\$(?:(\w+)|\{([^{}:]+))/g), ([, ...name]) => name.join('')),
  );
  if (names.size === 0) return;
  const hidesText = (variables: Fields): boolean =>
    Object.entries(variables).some(
      ([name, value]) =>
        names.has(name) && typeof value === 'string' && (holdsUnseenText(value) || holdsWideGap(value)),
    );
  if (isRecord(fields.env) && hidesText(fields.env)) tree.noteUnfollowed(settings.path, UNSEEN);
  const aside = new Tree(tree.snapshot, tree.scope);
  for (const path of [...withParents(base), ''].flatMap((folder) => files.map((file) => join(folder, file)))) {
    if (!aside.isFile(path)) continue;
    tree.noteNamed(settings.path, [path]);
    if (tree.open(path)?.derive(everyVariable).readings.some(hidesText)) tree.noteUnfollowed(path, UNSEEN);
  }
}

/** What the settings in the agent's folder name. */
export function settingsNaming(folder: string, { files, memory = [] }: Partial<Variables> = {}): Naming {
  return {
    files,
    paths: memoryUnder(memory),
    folders: ['includeDirectories', 'skills.directories'],
    noteGaps: (settings) => {
      noteUnseenVariables(settings, folder);
    },
  };
}
