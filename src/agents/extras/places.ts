import { unique } from '../../core/collections.js';
import { join, nameOf, parentOf } from '../../core/paths.js';
import { findByName } from '../../source/path-finder.js';
import { Tree } from '../../source/tree.js';
import type { Agent } from '../agent.js';
import { foldersWith } from '../loading/rules-folder.js';
import type { Kind } from './kind.js';

export interface Place {
  /** Of the file, or of the folder. */
  readonly path: string;
  /** Present for a folder. */
  readonly endings?: readonly string[];
}

/** Takes a kind's `at` apart. */
export function placeOf(at: string): Place {
  const [path = '', endings] = at.replace(/^\//, '').split('/*.');
  return { path, endings: endings?.replace(/[{}]/g, '').split(',') };
}

/**
 * The folders below which a place may lie. The search is not noted in the tree, or any change to `.github` would count
 * as one to the rules: what is found is noted when it is opened.
 */
export function basesFor(tree: Tree, at: string): string[] {
  const [first = ''] = at.split('/');
  return unique(['', ...(first === '' ? [] : findByName(tree.snapshot, first).map(parentOf))]).sort();
}

/** Each path at which a kind may lie in the project, with the folder that it counts for. */
export function pathsOf(tree: Tree, { at, find }: Kind): { path: string; base: string }[] {
  if (find) return find(tree).map((path) => ({ path, base: at.startsWith('/') ? '' : parentOf(path) }));
  return basesFor(tree, at).map((base) => ({ path: join(base, placeOf(at).path), base }));
}

export function filesBelow(tree: Tree, folder: string, endings: readonly string[]): string[] {
  const isWanted = (name: string): boolean => endings.some((ending) => name.toLowerCase().endsWith(`.${ending}`));
  return tree.walk(folder, isWanted).filter(isWanted);
}

/** The entries directly in a folder, without submodules. */
export function filesIn(tree: Tree, folder: string): string[] {
  return tree.list(folder).filter((path) => tree.snapshot.kind(tree.realEntry(path)) !== 'submodule');
}

/** The folders that hold a file at this place. */
export function basesWith(tree: Tree, at: string): string[] {
  return basesFor(tree, at).filter((base) => tree.exists(join(base, placeOf(at).path)));
}

/** The entries of exactly this name. As with `basesFor`, the search is not noted: `review.md` is nothing to an agent. */
export function pathsNamed({ snapshot }: Tree, name: string): string[] {
  return findByName(snapshot, name)
    .filter((path) => nameOf(path) === name)
    .sort();
}

/** A kind's `find`, for the files of these names below the root. */
export function inSubfolders(...names: string[]): (tree: Tree) => string[] {
  return (tree) => names.flatMap((name) => pathsNamed(tree, name)).filter((path) => path.includes('/'));
}

/** Whether a file with an ordinary name shows that it is for an agent. A tree of its own looks, since most are not. */
export function holds({ snapshot, scope }: Tree, path: string, sign: RegExp): boolean {
  return sign.test(new Tree(snapshot, scope).open(path)?.text ?? '');
}

/** The files of the last name, in the folders that have none of the names before it. */
export function lastResorts(tree: Tree, names: readonly string[]): string[] {
  const [name = '', ...preferred] = names.toReversed();
  return foldersWith(tree, name)
    .filter((folder) => !preferred.some((other) => tree.isFile(join(folder, other))))
    .map((folder) => join(folder, name));
}

/** The files of `rules/` and of each `rules-MODE/` in an agent's folder. */
export function rulesIn(tree: Tree, folder: string): string[] {
  return tree
    .peek(folder)
    .filter((name) => /^rules(?:-|$)/i.test(name) && tree.isFolder(join(folder, name)))
    .flatMap((name) => tree.walk(join(folder, name)));
}

function asWritten({ at }: Kind): string {
  const { path, endings } = placeOf(at);
  return endings ? `${path}/` : path;
}

/** The places at the root where only some files count, or only at times. */
export function searchedPlacesOf({ kinds = [] }: Agent): string[] {
  return kinds.filter(({ at, find }) => find && /^\/./.test(at)).map(asWritten);
}

/** Everywhere that an agent looks in a project. Folders end in a slash. */
export function placesOf({ places, kinds = [], plugins }: Agent): string[] {
  const own = kinds.filter(({ at, find }) => !find && !at.startsWith('~/')).map(asWritten);
  return unique([...places, ...own, ...(plugins?.manifests ?? [])]);
}
