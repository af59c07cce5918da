import { byCodeUnit, unique } from '../core/collections.js';
import { once } from '../core/lazy.js';
import { join, nameOf, parentOf } from '../core/paths.js';
import { memorySnapshot } from '../source/memory.js';
import type { Snapshot } from '../source/snapshot.js';

/** A snapshot as it would be with some files removed, and others written into folders that exist. */
export function overlay(
  base: Snapshot,
  written: ReadonlyMap<string, Uint8Array>,
  removed: readonly string[],
): Snapshot {
  const files = memorySnapshot(Object.fromEntries(written));
  const gone = new Set(removed);
  const added = [...written.keys()].filter((path) => base.kind(path) === undefined);
  return {
    paths: once(() => [...base.paths().filter((path) => !gone.has(path)), ...added].sort(byCodeUnit)),
    kind: (path) => (written.has(path) ? 'file' : gone.has(path) ? undefined : base.kind(path)),
    list: (folder) =>
      unique([
        ...base.list(folder).filter((name) => !gone.has(join(folder, name))),
        ...added.filter((path) => parentOf(path) === folder).map(nameOf),
      ]).sort(byCodeUnit),
    read: (path) => (written.has(path) || gone.has(path) ? files : base).read(path),
    history: base.history,
    fetch: () => base.fetch(),
    contentId: (path) => (written.has(path) || gone.has(path) ? undefined : base.contentId(path)),
  };
}
