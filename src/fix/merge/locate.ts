// From two typed paths to the project and the rule files that they stand for.
import { existsSync, lstatSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { folderSnapshot } from '../../agents/model/folder.js';
import { loadModel } from '../../agents/model/model.js';
import { CONFIG_FILE, DEFAULT_CONFIG } from '../../config/config.js';
import { unique } from '../../core/collections.js';
import { fileErrorCause } from '../../core/errors.js';
import { isWithin } from '../../core/paths.js';
import type { FileRef } from '../../core/place.js';
import type { DiskSnapshot } from '../../source/disk.js';
import { memorySnapshot } from '../../source/memory.js';
import type { Snapshot } from '../../source/snapshot.js';
import { findHomeRules, pathInside, realLocation } from '../locations.js';
import { refuse } from './plan.js';

export interface Located {
  readonly project: Snapshot;
  /** Absent when both files are in the home folder. */
  readonly root?: string;
  readonly from: FileRef;
  readonly into: FileRef;
}

function ancestors(location: string): string[] {
  const parent = dirname(location);
  return parent === location ? [] : [parent, ...ancestors(parent)];
}

/** The repository, the folder that holds the agent's own folder, or the working folder: whichever has the files. */
function possibleRoots(typed: string): string[] {
  const above = ancestors(resolve(typed));
  const marked = above.find((folder) => ['.git', CONFIG_FILE].some((name) => existsSync(join(folder, name))));
  const agentFolder = above.slice(0, 4).find((folder) => basename(folder).startsWith('.'));
  const working = above.find((folder) => realLocation(folder) === realLocation('.'));
  return unique([marked, agentFolder && dirname(agentFolder), working, above[0]].flatMap((root) => root ?? []));
}

function assertMergeable(typed: string, home: DiskSnapshot): void {
  // Other tools keep their rules there too, so Snotra never changes that folder either.
  const spellings = [resolve(typed), realLocation(typed)];
  if (spellings.some((location) => pathInside(home.locate('.agents/rules'), location) !== undefined))
    refuse(`${typed} is in ~/.agents/rules, which other tools share`);
  let isFile: boolean;
  try {
    isFile = statSync(typed).isFile();
  } catch (error) {
    refuse(`cannot read ${typed}: ${fileErrorCause(error)}`);
  }
  if (!isFile) refuse(`${typed} is not a file`);
}

export async function locateFiles(from: string, into: string, home: DiskSnapshot): Promise<Located> {
  for (const typed of [from, into]) assertMergeable(typed, home);
  if (lstatSync(from).isSymbolicLink()) refuse(`${from} is a link; name the file itself, or just remove the link`);
  const homeRules = await findHomeRules(home);
  const inHome = (typed: string): FileRef | undefined => {
    const path = homeRules.get(realLocation(typed));
    if (path === undefined) return undefined;
    if (isWithin(path, '.agents/rules')) refuse(`${typed} is in ~/.agents/rules, which other tools share`);
    const isLinkedOut = lstatSync(typed).isSymbolicLink() && resolve(typed) !== resolve(home.locate(path));
    if (isLinkedOut) refuse(`${typed} is a link to ~/${path}; name that file itself`);
    return { scope: 'home', path: `~/${path}` };
  };
  const [homeFrom, homeInto] = [inHome(from), inHome(into)];
  if (homeFrom && homeInto) return { project: memorySnapshot({}), from: homeFrom, into: homeInto };

  let unknown = homeFrom ? into : from;
  for (const root of possibleRoots(unknown)) {
    const project = await folderSnapshot(root);
    const model = await loadModel({ project, config: DEFAULT_CONFIG });
    const find = (typed: string): FileRef | undefined => {
      const path = pathInside(realLocation(root), realLocation(typed));
      return model.files.find(({ document }) => document.path === path)?.document;
    };
    const [source, target] = [homeFrom ?? find(from), homeInto ?? find(into)];
    if (source && target) return { project, root, from: source, into: target };
    if (source && !homeFrom) unknown = into;
  }
  return refuse(`${unknown} is not a rule file of this project that rulevet can read; \`rulevet show\` lists those`);
}
