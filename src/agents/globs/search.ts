import { expandBraces, MAX_GLOB_LENGTH } from '../../core/braces.js';
import { lowerBound } from '../../core/collections.js';
import { finishesWithin } from '../../core/deadline.js';
import { once } from '../../core/lazy.js';
import { below, isWithin, join } from '../../core/paths.js';
import type { Snapshot } from '../../source/snapshot.js';
import { compileGlobs, type Dialect } from './dialects.js';

export interface GlobQuery {
  readonly dialect: Dialect;
  readonly folder: string;
  readonly glob: string;
}

const SLICE_MILLISECONDS = 1500;
const SPECIAL = /[()[\]{}!|\\"+@^$]/;

/** Pieces of text that every path that matches must hold, in lower case and longest first. */
function literalsOf(glob: string): string[] {
  const parts = glob.toLowerCase().split(SPECIAL);
  if (glob.startsWith('!') || /^[^(]*\||\|[^)|]*$/.test(glob)) return [];
  // What stands between special characters may be one of several alternatives.
  return [parts[0], parts.length > 1 ? parts.at(-1) : '']
    .flatMap((part = '') => part.split(/[*?/\s]/))
    .filter((literal) => literal.length > 1)
    .sort((a, b) => b.length - a.length);
}

/** All paths as one text, so that a glob meets only the few that hold its literal parts. */
class PathIndex {
  private readonly text: string;
  private readonly starts = [0];
  private readonly firstHits = new Map<string, number>();

  constructor(private readonly paths: readonly string[]) {
    this.text = `${paths.join('\0').toLowerCase()}\0`;
    for (let at = this.text.indexOf('\0'); at >= 0; at = this.text.indexOf('\0', at + 1)) this.starts.push(at + 1);
  }

  some(literals: readonly string[], test: (path: string) => boolean): boolean {
    if (literals.length === 0) return this.paths.some(test);
    const next = literals.map((literal) => this.firstHit(literal));
    // Leaps to the furthest next hit: no path before it can hold every literal.
    while (!next.includes(-1)) {
      const furthest = next.reduce((a, b) => Math.max(a, b));
      const index = lowerBound(this.starts.length, (other) => (this.starts[other] ?? 0) <= furthest) - 1;
      const [start = 0, end = 0] = [this.starts[index], this.starts[index + 1]];
      const holdsAll = next.every((at) => at >= start);
      if (holdsAll && test(this.paths[index] ?? '')) return true;
      const from = holdsAll ? end : start;
      for (const [which, literal] of literals.entries()) {
        if ((next[which] ?? 0) < from) next[which] = this.text.indexOf(literal, from);
      }
    }
    return false;
  }

  private firstHit(literal: string): number {
    let at = this.firstHits.get(literal);
    if (at === undefined) this.firstHits.set(literal, (at = this.text.indexOf(literal)));
    return at;
  }
}

/** Whether a glob starts into a submodule or a linked folder, whose files are not among the project's paths. */
function leavesListing(snapshot: Snapshot, { folder, glob }: GlobQuery): boolean {
  let path = folder;
  for (const name of glob
    .replace(/^\.?\//, '')
    .split('/')
    .slice(0, -1)) {
    const kind = snapshot.kind((path = join(path, name)));
    if (kind !== 'folder') return kind === 'submodule' || kind === 'link';
  }
  return false;
}

function hasMatch(index: PathIndex, { dialect, folder, glob }: GlobQuery): boolean {
  const matcher = once(() => compileGlobs(dialect, [glob]));
  const test = (path: string): boolean => isWithin(path, folder) && matcher()(below(path, folder));
  // Only plain alternatives expand alike in every dialect.
  const variants = /\.\.|\\|\{[^{},]*\}/.test(glob) ? undefined : expandBraces(glob);
  const inFolder = folder === '' ? [] : [`${folder.toLowerCase()}/`];
  const searches = (variants && variants.length <= 50 ? variants : [glob]).map(literalsOf);
  return searches.some((literals) => index.some([...literals, ...inFolder], test));
}

export function queryKey({ dialect, folder, glob }: GlobQuery): string {
  return `${dialect}\0${folder}\0${glob}`;
}

/** Whether each glob matches a file, by `queryKey`. Globs that are too long or stall the matcher get no answer. */
export function searchGlobs(snapshot: Snapshot, queries: readonly GlobQuery[]): Map<string, boolean> {
  const answers = new Map<string, boolean>();
  if (queries.length === 0) return answers;
  const index = new PathIndex(snapshot.paths());
  let next = 0;
  const work = (): void => {
    for (let query = queries[next]; query; query = queries[++next]) {
      if (query.glob.length <= MAX_GLOB_LENGTH && !answers.has(queryKey(query)))
        answers.set(queryKey(query), hasMatch(index, query) || leavesListing(snapshot, query));
    }
  };
  // The clock is a backstop: it gives up on a glob that had a whole slice to itself, and on all after a few slices.
  for (
    let slices = Math.min(2 + queries.length / 500, 2 + snapshot.paths().length / 10_000);
    slices >= 1 && next < queries.length;
    slices--
  ) {
    const first = next;
    if (!finishesWithin(SLICE_MILLISECONDS, work) && next === first) next++;
  }
  return answers;
}
