// Where things are in one side of a project.
import { groupBy } from '../../../core/collections.js';
import { memoized, weaklyMemoized } from '../../../core/lazy.js';
import { nameOf, parentOf, resolveFrom } from '../../../core/paths.js';
import type { Snapshot } from '../../../source/snapshot.js';
import type { Tree } from '../../../source/tree.js';

export function extensionOf(path: string): string {
  return /(?<=[^/])\.\w{1,12}$/.exec(path)?.[0] ?? '';
}

export function withoutExtension(path: string): string {
  return path.slice(0, path.length - extensionOf(path).length);
}

/** A leading slash means the root in a link, and often in prose. */
export function leadsTo(start: string, written: string): string | undefined {
  return resolveFrom(start, written.replace(/^\//, ''));
}

/** All files and folders, by their name in lower case and without its extension. */
const indexOf = weaklyMemoized((snapshot: Snapshot): ReadonlyMap<string, string[]> => {
  const entries = new Set<string>();
  for (const path of snapshot.paths())
    for (let entry = path; entry !== '' && !entries.has(entry); entry = parentOf(entry)) entries.add(entry);
  return groupBy(entries, (entry) => withoutExtension(nameOf(entry)).toLowerCase());
});

export class Layout {
  readonly usesExtension = memoized((extension: string) =>
    this.tree.snapshot.paths().some((path) => path.endsWith(extension)),
  );
  private readonly isEmpty = memoized((folder: string) => this.tree.list(folder).length === 0);

  constructor(readonly tree: Tree) {}

  /** True too for what cannot be seen: a submodule that is not checked out is an empty folder. */
  has(path: string): boolean {
    if (this.tree.exists(path)) return true;
    const folder = this.nearestFolder(path);
    return folder !== '' && this.isEmpty(folder);
  }

  nearestFolder(path: string): string {
    let folder = parentOf(path);
    while (folder !== '' && !this.tree.isFolder(folder)) folder = parentOf(folder);
    return folder;
  }

  /** The first of these folders from which a written path leads somewhere. */
  startOf(written: string, starts: readonly string[]): string | undefined {
    return starts.find((start) => {
      const path = leadsTo(start, written);
      return path !== undefined && this.has(path);
    });
  }

  /** The files and folders with a path's last name, whatever their letter case and extension. */
  namesakes(path: string): readonly string[] {
    return indexOf(this.tree.snapshot).get(withoutExtension(nameOf(path)).toLowerCase()) ?? [];
  }

  /** What a path can mean when it starts at a folder that the text only implies. Modules go without an extension. */
  endingIn(path: string): string[] {
    const ends = (entry: string): boolean => `/${entry}`.endsWith(`/${path}`);
    const modules = indexOf(this.tree.snapshot).get(nameOf(path).toLowerCase()) ?? [];
    return [
      ...this.namesakes(path).filter(ends),
      ...modules.filter((entry) => !ends(entry) && ends(withoutExtension(entry))),
    ];
  }
}
