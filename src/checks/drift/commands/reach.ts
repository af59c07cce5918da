// Which manifests of one side of a project could answer a call.
import { groupBy } from '../../../core/collections.js';
import { memoized, once } from '../../../core/lazy.js';
import { nameOf, parentOf } from '../../../core/paths.js';
import type { Document } from '../../../document/document.js';
import type { Tree } from '../../../source/tree.js';
import type { Call } from './calls.js';
import { defines, readManifest, runnerOf } from './manifests.js';

export class Reach {
  private readonly paths = once(() =>
    groupBy(
      this.tree.snapshot
        .paths()
        .filter((path) => /(?:e\.json|file(?:\.\w{1,20})?|\.mk|\.make?|\.just)$/i.test(path.slice(-30))),
      runnerOf,
    ),
  );

  private readonly mainManifestsIn = memoized((folder: string) =>
    this.tree.list(folder).filter((path) => /^(?:package\.json|\.?[a-z]+file)$/i.test(nameOf(path))),
  );

  constructor(private readonly tree: Tree) {}

  /** The manifest that the runner would take in the first of these folders that has one. */
  nearest({ runner }: Call, starts: readonly string[]): Document | undefined {
    const path = starts.flatMap(this.mainManifestsIn).find((each) => runnerOf(each) === runner);
    return path === undefined ? undefined : this.tree.open(path);
  }

  /** All of the runner's manifests, since the text may imply a folder. Undefined for one that cannot be read. */
  all({ runner }: Call): (Document | undefined)[] {
    return (this.paths().get(runner) ?? []).map((path) => this.tree.open(path));
  }

  /** Whether a manifest includes a file that is not among the project's, and so may define anything. */
  isOpenEnded(manifest: Document, { runner }: Call): boolean {
    const known = this.paths().get(runner) ?? [];
    return manifest
      .derive(readManifest)
      .includes.some((path) => !known.some((other) => nameOf(other) === nameOf(path)));
  }

  mayDefine(call: Call, starts: readonly string[]): boolean {
    const answers = (manifest: Document | undefined): boolean =>
      !manifest || defines(manifest.derive(readManifest), call.name);
    const nearest = this.nearest(call, starts);
    if (nearest && answers(nearest)) return true;
    // make has built-in rules for files.
    if (
      call.runner === 'make' &&
      this.tree.list(parentOf(nearest?.path ?? '')).some((path) => nameOf(path).startsWith(`${call.name}.c`))
    )
      return true;
    const isOwn = (manifest: Document): boolean =>
      manifest === nearest || !nearest || call.isElsewhere || !/file$/i.test(manifest.path);
    return this.all(call).some(
      (manifest) =>
        !manifest ||
        (isOwn(manifest)
          ? answers(manifest) || this.isOpenEnded(manifest, call)
          : manifest.derive(readManifest).names.has(call.name)),
    );
  }
}
