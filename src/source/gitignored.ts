import { finishesWithin } from '../core/deadline.js';
import { join, parentOf, withParents } from '../core/paths.js';
import type { Document } from '../document/document.js';
import { IgnoreRules, readPatterns } from './ignore-rules.js';
import type { Tree } from './tree.js';

const MATCH_MILLISECONDS = 1000;

/** Files whose patterns have stalled the matcher once, and are not tried again. */
const stalled = new WeakSet<Document>();

function prepare(tree: Tree, path: string): { files: Document[]; isIgnored: () => boolean } {
  const steps = withParents(path)
    .reverse()
    .map((entry) => ({ entry, file: tree.open(join(parentOf(entry), '.gitignore')) }));
  const isIgnored = (): boolean => {
    let rules: IgnoreRules | undefined = new IgnoreRules();
    for (const { entry, file } of steps) {
      if (file && !stalled.has(file)) rules = rules.with(parentOf(entry), file.derive(readPatterns));
      if (entry === path) return rules.ignores(path);
      rules = rules.enter(entry);
      if (!rules) return true;
    }
    return false;
  };
  return { files: steps.flatMap(({ file }) => file ?? []), isIgnored };
}

/** Opens the `.gitignore` files above some paths now, and tells later which are ignored: matching is too slow for every commit. */
export function gitignoredAmong(tree: Tree, paths: readonly string[]): () => Set<string> {
  const tests = paths.map((path) => ({ path, ...prepare(tree, path) }));
  return () => {
    const files = tests.flatMap((test) => test.files);
    const ignored = new Set<string>();
    const match = (): void => {
      for (const { path, isIgnored } of tests) if (isIgnored()) ignored.add(path);
    };
    if (files.length > 0 && !finishesWithin(MATCH_MILLISECONDS + paths.length, match))
      for (const file of files) stalled.add(file);
    return ignored;
  };
}

export function gitignoreTest(tree: Tree, path: string): () => boolean {
  const test = gitignoredAmong(tree, [path]);
  return () => test().has(path);
}
