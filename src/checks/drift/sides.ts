import { Tree, type DocumentCache } from '../../source/tree.js';
import type { CheckContext } from '../check.js';

/** Asks both sides of a change about files that no agent reads, fetching and asking again until nothing is missing. */
export async function withSides<T>(
  { model, before }: Pick<CheckContext, 'model' | 'before'>,
  ask: (now: Tree, before?: Tree) => T,
): Promise<T> {
  const { snapshot } = model.project;
  const cache: DocumentCache = new Map();
  for (;;) {
    const answer = ask(new Tree(snapshot, 'project', cache), before && new Tree(before, 'project', cache));
    if (![await snapshot.fetch(), await before?.fetch()].includes(true)) return answer;
  }
}
