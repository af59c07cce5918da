import { loadModel, type Model } from '../agents/model/model.js';
import type { Analysis } from '../analyze/analyze.js';
import type { Change } from '../checks/check.js';
import { Document } from '../document/document.js';
import { checkedFiles } from '../report/view.js';
import { memorySnapshot } from '../source/memory.js';

/**
 * Keeps the findings and the names of the rule files. A bot holds every result until its report, and the trees of a
 * few hundred pull requests would not fit into memory.
 */
export async function withoutTrees({ model, change, ...rest }: Analysis): Promise<Analysis> {
  const empty = await loadModel({ project: memorySnapshot({}), config: rest.config });
  const files = checkedFiles(model).map(({ document: { path, scope }, agents, links }) => ({
    document: new Document(path, scope, new Uint8Array()),
    readings: [],
    agents,
    links,
  }));
  return { ...rest, model: { ...empty, files }, change: change && emptyChange(change.approved, empty) };
}

// Made out here, since a closure would keep all of its function's variables alive.
function emptyChange(approved: boolean, empty: Model): Change {
  return { approved, base: empty.project.snapshot, baseModel: () => Promise.resolve(empty), touches: () => false };
}
