import type { Ignore } from 'ignore';
import { finishesWithin } from '../../deadline.js';
import type { Document } from '../../document/document.js';
import { lazyIgnore } from '../../lazy.js';
import type { Tree } from '../../model/tree.js';
import { below, join, parentOf, withParents } from '../../paths.js';

const MATCH_MILLISECONDS = 1000;

function readPatterns({ text }: Document): { patterns: Ignore; hasStalled: boolean } {
  return { patterns: lazyIgnore()({ ignorecase: false, allowRelativePaths: true }).add(text), hasStalled: false };
}

/** Opens the `.gitignore` files above a path now, and gives a test for later: matching is too slow for every commit. */
export function gitignoreTest(tree: Tree, path: string): () => boolean {
  const files: [folder: string, document: Document][] = [];
  for (const folder of withParents(path).map(parentOf)) {
    const document = tree.open(join(folder, '.gitignore'));
    if (document) files.push([folder, document]);
  }
  return () => {
    for (const [folder, document] of files) {
      const file = document.derive(readPatterns);
      let verdict = { ignored: false, unignored: false };
      file.hasStalled ||= !finishesWithin(
        MATCH_MILLISECONDS,
        () => (verdict = file.patterns.test(below(path, folder))),
      );
      if (verdict.ignored || verdict.unignored) return verdict.ignored;
    }
    return false;
  };
}
