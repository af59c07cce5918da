import { join, nameOf, parentOf } from '../../core/paths.js';
import type { Tree } from '../../source/tree.js';
import type { AgentFile } from '../agent.js';
import type { AddOptions, Loader } from './loader.js';
import { foldersWith, renaming } from './rules-folder.js';
import { readWhole, type Fault, type Reader, type Source } from './treatment.js';

export interface Loaded extends Source {
  readonly file: AgentFile;
}

export interface ContextOptions extends AddOptions {
  readonly read?: Reader;
  /** The file is a sign that the agent is in use. */
  readonly own?: boolean;
}

/** Loads a file such as AGENTS.md, if it is there. */
export function loadContext(loader: Loader, tree: Tree, path: string, options: ContextOptions = {}): Loaded[] {
  loader.claim(tree, options.own === true && tree.exists(path));
  const source = loader.open(tree, path);
  if (!source || loader.skipAlias(source, 'context', options.folder)) return [];
  return [{ ...source, file: loader.add(source, 'context', options.read ?? readWhole, options) }];
}

/** Loads the file of this name in every folder, each for its own folder. */
export function loadEverywhere(loader: Loader, tree: Tree, name: string): Loaded[] {
  return foldersWith(tree, name).flatMap((folder) => loadContext(loader, tree, join(folder, name), { folder }));
}

export function wrongCase(source: Source, agent: string, name: string): Fault {
  return {
    check: 'load/bad-name',
    severity: 'warning',
    message: `${agent} looks for \`${name}\`. This file loads only on a disk that ignores letter case, so not on Linux.`,
    help: `Rename it to \`${name}\`.`,
    evidence: `case of ${name}`,
    repair: renaming(source, name),
  };
}

/** Lists the files that differ from an agent's own in letter case. Below the root, `docs/agents.md` is prose. */
export function skipWrongCase(loader: Loader, tree: Tree, name: string): void {
  for (const path of tree.find(name)) {
    const isAtRoot = parentOf(path) === '';
    if (nameOf(path) === name) continue;
    const isProse = /(?:^|\/)[^./][^/]*$/.test(parentOf(path)) && nameOf(path) === name.toLowerCase();
    const document = tree.open(path);
    if (!document || document === tree.open(join(parentOf(path), name))) continue;
    const source = { tree, path, document };
    const reason = `its name is not exactly ${name}`;
    loader.claim(tree, isAtRoot);
    loader.skip(
      source,
      isProse ? 'document' : 'context',
      reason,
      isAtRoot ? wrongCase(source, loader.name, name) : undefined,
    );
  }
}
