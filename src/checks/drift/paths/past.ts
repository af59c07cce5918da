// What a repository's history adds to a whole check: proof that a path was there, and where it went.
import { memorySnapshot } from '../../../source/memory.js';
import type { History } from '../../../source/snapshot.js';
import { Tree } from '../../../source/tree.js';
import { movedTo } from './absence.js';
import type { Dead } from './dead.js';
import { Layout } from './layout.js';
import { filesIn, newFolder } from './renames.js';

/** A file may be renamed again and again. */
const MAX_HOPS = 4;

export async function pastLayout(history: History): Promise<Layout> {
  const files = Object.fromEntries([...(await history.removed()).keys()].map((path) => [path, '']));
  return new Layout(new Tree(memorySnapshot(files), 'project'));
}

async function presentNames(paths: readonly string[], history: History, now: Layout): Promise<Map<string, string>> {
  const names = new Map(paths.map((path) => [path, path]));
  for (let hop = 0; hop < MAX_HOPS; hop++) {
    const renames = await history.renamed([...names.values()].filter((name) => !now.has(name)));
    for (const [path, name] of names) {
      const next = now.has(name) ? name : renames.get(name);
      if (next === undefined) names.delete(path);
      else names.set(path, next);
    }
  }
  return new Map([...names].filter(([, name]) => now.has(name)));
}

/** Adds the commit and the new name to what was removed earlier. */
export async function withHistory(dead: readonly Dead[], history: History, past: Layout, now: Layout): Promise<Dead[]> {
  const filesOf = ({ kind, target }: Dead): string[] =>
    kind === 'removed-earlier' ? filesIn(past.tree.snapshot, target) : [];
  const [commits, names] = [await history.removed(), await presentNames(dead.flatMap(filesOf), history, now)];
  const newestFirst = new Map([...commits.keys()].map((path, at) => [path, at]));
  return dead.map((each) => {
    const files = filesOf(each);
    const [last] = files.toSorted((a, b) => (newestFirst.get(a) ?? 0) - (newestFirst.get(b) ?? 0));
    if (last === undefined) return each;
    const renamed = names.get(each.target) ?? newFolder(each.target, files, (file) => [names.get(file) ?? []].flat());
    return {
      ...each,
      commit: commits.get(last),
      found: renamed ?? movedTo(each.target, now),
      isGuess: renamed === undefined,
    };
  });
}
