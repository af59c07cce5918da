import type { Snapshot } from '../snapshot/snapshot.js';

const finders = new WeakMap<Snapshot, PathFinder>();

/** Finds entries by name. One search through all paths as a single string beats a loop over 100,000 of them. */
export class PathFinder {
  private readonly text: string;
  private readonly results = new Map<string, readonly string[]>();

  private constructor(snapshot: Snapshot) {
    this.text = `\0${snapshot.paths().join('\0')}\0`;
  }

  static of(snapshot: Snapshot): PathFinder {
    let finder = finders.get(snapshot);
    if (!finder) finders.set(snapshot, (finder = new PathFinder(snapshot)));
    return finder;
  }

  /** The paths of all files and folders with this name, in any letter case. */
  find(name: string): readonly string[] {
    let paths = this.results.get(name);
    if (!paths) this.results.set(name, (paths = this.search(name)));
    return paths;
  }

  private search(name: string): string[] {
    const found = new Set<string>();
    for (const { index } of this.text.matchAll(new RegExp(name.replace(/[^\w-]/g, '\\$&'), 'gi'))) {
      const end = index + name.length;
      if (!'\0/'.includes(this.text.charAt(index - 1)) || !'\0/'.includes(this.text.charAt(end))) continue;
      found.add(this.text.slice(this.text.lastIndexOf('\0', index) + 1, end));
    }
    return [...found];
  }
}
