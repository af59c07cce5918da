// macOS and Windows take names that differ only in letter case for the same name.
import { byCodeUnit, groupBy, unique } from '../core/collections.js';
import { memoized, weaklyMemoized } from '../core/lazy.js';
import { foldCase, join, nameOf, parentOf } from '../core/paths.js';
import type { FileRef } from '../core/place.js';
import type { Content, EntryKind, Snapshot } from './snapshot.js';
import { Tree, type DocumentCache, type PlaceInGit } from './tree.js';

const listingsOf = weaklyMemoized((snapshot: Snapshot) =>
  memoized((folder: string) => groupBy(snapshot.list(folder), foldCase)),
);

/** The entries of a real folder that have a name, in any letter case. */
export function spellingsIn(snapshot: Snapshot, folder: string, name: string): readonly string[] {
  return listingsOf(snapshot)(folder).get(foldCase(name)) ?? [];
}

/** The entries that a tree was asked for in another letter case. */
export function findTwins({ askedPaths, snapshot }: Tree): string[] {
  return [...askedPaths].flatMap((asked) => {
    const [folder, name] = [parentOf(asked), nameOf(asked)];
    return spellingsIn(snapshot, folder, name).flatMap((other) => (other === name ? [] : [join(folder, other)]));
  });
}

/** Folders of one name are one folder here. Of other entries, one in another case wins: the exact one has been seen. */
class CaseBlindSnapshot implements Snapshot {
  /** By each real path that has answered, the path that was asked for. */
  readonly answered = new Map<string, string>();
  private readonly entries = new Map<string, readonly string[]>([['', ['']]]);

  constructor(private readonly exact: Tree) {}

  real(path: string): string {
    return this.entriesAt(path)[0] ?? path;
  }

  paths(): readonly string[] {
    return this.exact.snapshot.paths();
  }

  kind(path: string): EntryKind | undefined {
    const { snapshot, askedPaths, unchecked } = this.exact;
    const [first, ...others] = this.entriesAt(path);
    if (first === undefined) return undefined;
    const kind = snapshot.kind(first);
    this.answered.set(first, path);
    for (const other of others) {
      this.answered.set(other, path);
      if (!askedPaths.has(other) && (kind !== 'folder' || snapshot.kind(other) !== 'folder'))
        unchecked.set(other, `it differs from ${first} only in letter case`);
    }
    return kind;
  }

  list(folder: string): readonly string[] {
    return unique(this.entriesAt(folder).flatMap((real) => this.exact.snapshot.list(real))).sort(byCodeUnit);
  }

  read(path: string): Content | undefined {
    return this.exact.snapshot.read(this.real(path));
  }

  fetch(): Promise<boolean> {
    return this.exact.snapshot.fetch();
  }

  contentId(path: string): string | undefined {
    return this.exact.snapshot.contentId(this.real(path));
  }

  private entriesAt(path: string): readonly string[] {
    let entries = this.entries.get(path);
    if (!entries) {
      entries = this.entriesAt(parentOf(path))
        .flatMap((folder) => spellingsIn(this.exact.snapshot, folder, nameOf(path)).map((name) => join(folder, name)))
        .sort((a, b) => Number(a === path) - Number(b === path));
      this.entries.set(path, entries);
    }
    return entries;
  }
}

/** A tree as such a disk shows it, on a machine where every doubtful path leads into the project. Its documents and findings keep their real paths. */
export class CaseBlindTree extends Tree {
  declare readonly snapshot: CaseBlindSnapshot;

  constructor(
    private readonly exact: Tree,
    cache: DocumentCache,
  ) {
    super(new CaseBlindSnapshot(exact), exact.scope, cache);
  }

  /** How an agent spells the path of an entry. */
  askedAs(real: string): string {
    return this.snapshot.answered.get(real) ?? real;
  }

  /** A way back to the root itself is not taken: every link to a folder beside the project looks like one. */
  protected override onSomeMachines(path: string | undefined): string | undefined {
    return path === '' ? undefined : path;
  }

  override ref(path: string): FileRef {
    return super.ref(this.snapshot.real(path));
  }

  override locateInGit(real: string): PlaceInGit | undefined {
    return this.exact.locateInGit(this.snapshot.real(real));
  }

  override find(name: string): readonly string[] {
    return unique(super.find(name).map((path) => join(parentOf(path), name)));
  }

  override dependsOn(path: string): boolean {
    return this.snapshot.answered.has(path);
  }
}
