import { byCodeUnit, lowerBound } from '../core/collections.js';

/** Answers folder questions from a flat, sorted list of paths, with no index to build: trees can be huge. */
export class Listing {
  constructor(readonly paths: readonly string[]) {}

  /** The position of exactly this path, or -1. */
  indexOf(path: string): number {
    const index = this.firstFrom(path);
    return this.paths[index] === path ? index : -1;
  }

  isFolder(path: string): boolean {
    return path === '' || (this.paths[this.firstFrom(`${path}/`)]?.startsWith(`${path}/`) ?? false);
  }

  list(folder: string): string[] {
    const prefix = folder === '' ? '' : `${folder}/`;
    const names: string[] = [];
    let index = this.firstFrom(prefix);
    for (let path = this.paths[index]; path?.startsWith(prefix); path = this.paths[index]) {
      const slash = path.indexOf('/', prefix.length);
      names.push(path.slice(prefix.length, slash < 0 ? undefined : slash));
      // "0" follows "/", so this skips the whole subfolder.
      index = slash < 0 ? index + 1 : this.firstFrom(`${path.slice(0, slash)}0`);
    }
    return names.sort(byCodeUnit);
  }

  /** The position of the first path that does not sort before this one. */
  firstFrom(path: string): number {
    return lowerBound(this.paths.length, (index) => (this.paths[index] ?? '') < path);
  }
}
