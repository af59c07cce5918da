// Snotra and Antigravity both read `.agents/rules`, and want different things. Whom is a file there written for?
import type { Config } from '../config/config.js';
import { once } from '../core/lazy.js';
import { join, nameOf, parentOf, withParents } from '../core/paths.js';
import type { Document } from '../document/document.js';
import type { Tree } from '../source/tree.js';
import { findHeader } from './header/header.js';
import { flattenedTarget } from './loading/file-faults.js';
import { pointersIn } from './loading/mentions.js';
import { hasRuleName } from './loading/rules-folder.js';

export const SHARED_FOLDER = '.agents/rules';

export type NativeReader = 'snotra' | 'antigravity';

export interface Audience {
  /** Empty when the file is for other tools. */
  readonly readers: readonly NativeReader[];
  readonly sign: 'configuration' | 'keys' | 'link' | 'siblings' | 'folder' | 'library' | 'pointer' | 'none';
}

const OTHER_RULES_FOLDERS = [
  '.claude/rules',
  '.cursor/rules',
  '.qwen/rules',
  '.windsurf/rules',
  '.devin/rules',
  '.clinerules',
  '.kiro/steering',
  '.github/instructions',
  '.roo/rules',
];
const INSTRUCTION_FILES = ['AGENTS.md', 'CLAUDE.md', 'GEMINI.md', '.claude/CLAUDE.md'];

function hasKey(document: Document | undefined, ...keys: string[]): boolean {
  const header = document?.derive(findHeader);
  return header?.entries.some(({ key }) => keys.includes(key)) ?? false;
}

function readersIf(snotra: boolean, antigravity: boolean): NativeReader[] {
  return [...(snotra ? (['snotra'] as const) : []), ...(antigravity ? (['antigravity'] as const) : [])];
}

/** The real path behind an entry. A link that was checked out as a text file still shows what was meant. */
function realPath(tree: Tree, path: string): string | undefined {
  const resolution = tree.resolve(path);
  const document = resolution.kind === 'file' ? tree.open(path) : undefined;
  return (
    (document && flattenedTarget({ tree, path, document })) ?? ('real' in resolution ? resolution.real : undefined)
  );
}

/** The real files and folders that other agents' rules folders are, or lead to. */
function linkedFromOthers(tree: Tree, base: string): string[] {
  const folders = OTHER_RULES_FOLDERS.map((folder) => join(base, folder));
  const entries = folders.flatMap((folder) => tree.walk(folder).filter(hasRuleName));
  return [...folders, ...entries].flatMap((path) => realPath(tree, path) ?? []);
}

/** The instruction files that speak of the folder. */
export function instructionsAbout(tree: Tree, folder: string): Document[] {
  const base = parentOf(parentOf(folder));
  const written = join(nameOf(parentOf(folder)), nameOf(folder));
  return INSTRUCTION_FILES.flatMap((name) => tree.open(join(base, name)) ?? []).filter(({ text }) =>
    text.includes(written),
  );
}

/** Gives the audience of each path in an `.agents/rules` or `.agent/rules` folder. The first sign that fits decides. */
export function audienceIn(tree: Tree, folder: string, { agents }: Config): (path: string) => Audience {
  const isShared = nameOf(parentOf(folder)) === '.agents';
  const configured = readersIf(isShared && agents.includes('snotra'), agents.includes('antigravity'));
  const signs = once(() => {
    const paths = tree.walk(folder).filter((path) => hasRuleName(path) && !/^readme\b/i.test(nameOf(path)));
    const having = (...keys: string[]): string[] => paths.filter((path) => hasKey(tree.open(path), ...keys));
    const native = new Set(having('trigger', 'always'));
    const foreign = new Set([
      ...having('alwaysApply', 'globs', 'paths', 'applyTo'),
      ...paths.filter((path) => path.endsWith('.mdc')),
    ]);
    return {
      // A file without the key is not its own sibling.
      mostTrigger: having('trigger').length * 2 > Math.max(1, paths.length - 1) || tree.exists(`${folder}.json`),
      anyAlways: isShared && having('always').length > 0,
      isLibrary: [...foreign].filter((path) => !native.has(path)).length >= 2,
    };
  });
  const linked = once(() => new Set(linkedFromOthers(tree, parentOf(parentOf(folder)))));
  const isPointedTo = once(() => pointersIn(instructionsAbout(tree, folder)));
  const isLinked = (path: string): boolean =>
    withParents(realPath(tree, path) ?? '').some((real) => linked().has(real));

  return (path) => {
    if (configured.length > 0) return { readers: configured, sign: 'configuration' };
    const document = tree.open(path);
    const byKeys = readersIf(isShared && hasKey(document, 'always'), hasKey(document, 'trigger'));
    if (byKeys.length > 0) return { readers: byKeys, sign: 'keys' };
    if (isLinked(path)) return { readers: [], sign: 'link' };
    const { anyAlways, mostTrigger, isLibrary } = signs();
    if (anyAlways || mostTrigger) return { readers: readersIf(anyAlways, mostTrigger), sign: 'siblings' };
    if (!isShared) return { readers: ['antigravity'], sign: 'folder' };
    if (isLibrary) return { readers: [], sign: 'library' };
    return isPointedTo()(path) ? { readers: [], sign: 'pointer' } : { readers: ['snotra'], sign: 'none' };
  };
}
