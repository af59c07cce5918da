// What a change made of a file or folder, from the two sides alone: a pull request and a work tree have no index.
import { groupBy } from '../../../core/collections.js';
import { once } from '../../../core/lazy.js';
import { below, isWithin, nameOf, parentOf } from '../../../core/paths.js';
import type { Document } from '../../../document/document.js';
import { Listing } from '../../../source/listing.js';
import { pathsOnlyIn, type Snapshot } from '../../../source/snapshot.js';
import type { Tree } from '../../../source/tree.js';
import { extensionOf, withoutExtension } from './layout.js';

/** How many new files are read to find one old file, and how many old files speak for their folder. */
const MAX_COMPARED = 20;

function linesOf({ text }: Document): Set<string> {
  return new Set(
    text
      .split('\n')
      .map((line) => line.trim())
      .filter((line) => /\w/.test(line)),
  );
}

function likeness(one: Document | undefined, other: Document | undefined): number {
  if (!one || !other) return 0;
  const [a, b] = [one.derive(linesOf), other.derive(linesOf)];
  return [...a].filter((line) => b.has(line)).length / Math.max(1, a.size, b.size);
}

const only = (paths: readonly string[]): string | undefined => (paths.length === 1 ? paths[0] : undefined);

/** The file itself, or enough of a folder's files to speak for it. */
export function filesIn(snapshot: Snapshot, path: string): string[] {
  const paths = snapshot.paths();
  if (snapshot.kind(path) !== 'folder') return [path];
  const first = new Listing(paths).firstFrom(`${path}/`);
  return paths.slice(first, first + MAX_COMPARED).filter((file) => isWithin(file, path));
}

/** A folder has moved when most of its files lie below one other folder, by the same paths. */
export function newFolder(
  folder: string,
  files: readonly string[],
  newPathsOf: (file: string) => readonly string[],
): string | undefined {
  const places = files.flatMap((file) => {
    const rest = `/${below(file, folder)}`;
    return newPathsOf(file).flatMap((path) => (path.endsWith(rest) ? path.slice(0, -rest.length) : []));
  });
  const [best, second] = [...groupBy(places, (place) => place).values()].sort((a, b) => b.length - a.length);
  return best && best.length * 2 > files.length && best.length !== second?.length ? best[0] : undefined;
}

export class Renames {
  private readonly added = once(() => pathsOnlyIn(this.now.snapshot, this.before.snapshot));
  private readonly addedByName = once(() => groupBy(this.added(), nameOf));
  private readonly addedById = once(() => groupBy(this.added(), (path) => this.now.snapshot.contentId(path)));

  constructor(
    private readonly before: Tree,
    private readonly now: Tree,
  ) {}

  /** The new path of what is gone, where there is one clear answer. */
  of(path: string): string | undefined {
    return this.before.isFolder(path) ? this.ofFolder(path) : this.ofFile(path);
  }

  private ofFile(path: string): string | undefined {
    const named = this.addedByName().get(nameOf(path)) ?? [];
    const old = this.before.open(path);
    const id = old?.text.trim() ? this.before.snapshot.contentId(path) : undefined;
    const same = id === undefined ? [] : (this.addedById().get(id) ?? []);
    if (same.length === 1) return same[0];

    const closeness = (other: string): number =>
      4 * Number(withoutExtension(nameOf(other)) === withoutExtension(nameOf(path))) +
      2 * Number(parentOf(other) === parentOf(path)) +
      Number(extensionOf(other) === extensionOf(path));
    const candidates = [...groupBy(this.added(), closeness)]
      .filter(([score]) => score > 0)
      .sort(([a], [b]) => b - a)
      .flatMap(([, paths]) => paths)
      .slice(0, MAX_COMPARED);
    // Half of the lines, as for git.
    const [best, second] = candidates
      .map((other) => ({ other, score: likeness(old, this.now.open(other)) }))
      .filter(({ score }) => score >= 0.5)
      .sort((a, b) => b.score - a.score);
    if (best && best.score !== second?.score) return best.other;
    return best || !old?.text.trim() ? only(named) : undefined;
  }

  private ofFolder(folder: string): string | undefined {
    const files = filesIn(this.before.snapshot, folder);
    // One or two shared names, such as index.ts, are no proof.
    return newFolder(folder, files, (file) =>
      files.length > 2 ? (this.addedByName().get(nameOf(file)) ?? []) : [this.ofFile(file) ?? []].flat(),
    );
  }
}
