import { foldCase, nameOf } from '../core/paths.js';
import { mayHoldUnseenText } from '../document/unseen-text.js';
import type { Snapshot } from './snapshot.js';

const indexes = new WeakMap<Snapshot, ReadonlyMap<string, ReadonlySet<string>>>();

/** Agents look for dot folders, Markdown files and manifests, and these are few among all the names of a large tree. */
const TELLTALE = /\.(?:(?<=[/\0]\.)|(?:md|jsonc?)(?=[/\0]))/gi;

/** One search through all paths as a single string beats a loop over 100,000 of them. */
function indexNames(snapshot: Snapshot): Map<string, Set<string>> {
  const text = `\0${snapshot.paths().join('\0')}\0`;
  const byName = new Map<string, Set<string>>();
  for (const { index } of text.matchAll(TELLTALE)) {
    const start = text.lastIndexOf('\0', index) + 1;
    let end = index;
    while (text[end] !== '/' && text[end] !== '\0') end++;
    const path = text.slice(start, end);
    const name = foldCase(nameOf(path));
    byName.set(name, (byName.get(name) ?? new Set<string>()).add(path));
  }
  return byName;
}

/** The paths of the entries with a name, in any letter case. Of folders, only dot folders are sure to be found. */
export function findByName(snapshot: Snapshot, name: string): string[] {
  let index = indexes.get(snapshot);
  if (!index) indexes.set(snapshot, (index = indexNames(snapshot)));
  const wanted = foldCase(name);
  if (`/${wanted}/`.search(TELLTALE) >= 0) return [...(index.get(wanted) ?? [])];
  return snapshot.paths().filter((path) => `/${foldCase(path)}`.endsWith(`/${wanted}`));
}

const oddPaths = new WeakMap<Snapshot, readonly string[]>();

/** The paths that may carry text in invisible characters. */
export function findOddPaths(snapshot: Snapshot): readonly string[] {
  const paths = oddPaths.get(snapshot) ?? snapshot.paths().filter(mayHoldUnseenText);
  oddPaths.set(snapshot, paths);
  return paths;
}
