import { finishesWithin } from '../core/deadline.js';
import { join, parentOf, withParents } from '../core/paths.js';
import type { Document } from '../document/document.js';
import { IgnoreRules, readPatterns } from './ignore-rules.js';
import type { Tree } from './tree.js';

const MATCH_MILLISECONDS = 1000;

/** Files whose patterns have stalled the matcher once, and are not tried again. */
const stalled = new WeakSet<Document>();

/** Opens the `.gitignore` files above a path now, and gives a test for later: matching is too slow for every commit. */
export function gitignoreTest(tree: Tree, path: string): () => boolean {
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
  return () => {
    const files = steps.flatMap(({ file }) => file ?? []);
    let verdict = false;
    if (files.length > 0 && !finishesWithin(MATCH_MILLISECONDS, () => (verdict = isIgnored())))
      for (const file of files) stalled.add(file);
    return verdict;
  };
}
