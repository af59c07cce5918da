import { weaklyMemoized } from '../core/lazy.js';
import { foldCase, nameOf } from '../core/paths.js';
import { mayHoldUnseenText } from '../document/unseen-text.js';
import type { Snapshot } from './snapshot.js';

/** Agents look for dot folders, Markdown files and manifests, and these are few among all the names of a large tree. */
const TELLTALE = /\.(?:(?<=[/\0]\.)|(?:md|jsonc?|code-workspace)(?=[/\0]))/gi;

/** One search through all paths as a single string beats a loop over 100,000 of them. */
const indexOf = weaklyMemoized((snapshot: Snapshot): ReadonlyMap<string, ReadonlySet<string>> => {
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
});

/** The paths of the entries with a name, in any letter case. Of folders, only dot folders are sure to be found. */
export function findByName(snapshot: Snapshot, name: string): string[] {
  const wanted = foldCase(name);
  if (`/${wanted}/`.search(TELLTALE) >= 0) return [...(indexOf(snapshot).get(wanted) ?? [])];
  return snapshot.paths().filter((path) => `/${foldCase(path)}`.endsWith(`/${wanted}`));
}

/** VS Code's workspace files. */
export const findWorkspaces = weaklyMemoized((snapshot: Snapshot): readonly string[] =>
  [...indexOf(snapshot)]
    .flatMap(([name, paths]) => (name.endsWith('.code-workspace') ? [...paths] : []))
    .filter((path) => snapshot.kind(path) !== 'folder'),
);

const GAP = ' '.repeat(20);

/** The paths that may carry text in invisible characters, or past a gap. */
export const findOddPaths = weaklyMemoized((snapshot: Snapshot): readonly string[] =>
  snapshot.paths().filter((path) => path.includes(GAP) || mayHoldUnseenText(path)),
);

export const findLinks = weaklyMemoized((snapshot: Snapshot): readonly string[] =>
  snapshot.paths().filter((path) => snapshot.kind(path) === 'link'),
);
