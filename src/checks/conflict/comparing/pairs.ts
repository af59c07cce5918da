import type { Document } from '../../../document/document.js';
import type { Statement } from '../reading/statements.js';
import { disagree } from './disagree.js';
import { subjectOf, type Entry } from './entry.js';
import { overlap } from './globs.js';
import type { Source } from './sources.js';

export interface Conflict {
  readonly seeker: Entry;
  readonly found: Entry;
  readonly isSure: boolean;
}

/** Entries by their side, so that all that agree are passed over at once. */
type Shelf = Map<string, Entry[]>;

const ANY = '';
/** A rule that contradicts many is shown with the first few. */
const MAX_OPPONENTS = 3;
/** Comparisons for each claim, on average. Real files need fewer than ten. */
const EFFORT = 200;
const BASE_EFFORT = 2_000_000;

/** The terms that an entry is looked up by: all keys must be there, so the rarest is enough. */
function soughtBy({ claim, keys }: Entry): readonly string[] {
  if (claim.kind === 'rank' || claim.kind === 'order') return claim.ahead;
  return keys.length > 0 ? keys : [ANY];
}

function filedUnder({ claim, statement, source }: Entry): readonly string[] {
  if (claim.kind === 'demand') return [...claim.terms, ...statement.terms, ...subjectOf({ statement, source })];
  if (claim.kind === 'rank' || claim.kind === 'order') return claim.behind;
  return [ANY, ...statement.terms, ...statement.frame.terms, ...source.frame().terms];
}

class Index {
  private readonly topics = new Map<string, Map<string, Shelf>>();
  private readonly sizes = new Map<Shelf, number>();

  /** Only the shelves that a seeker will look at are filled. */
  constructor(seekers: readonly Entry[], entries: readonly Entry[]) {
    for (const seeker of seekers) {
      for (const topic of seeker.claim.opposes) {
        const shelves = this.topics.get(topic) ?? new Map<string, Shelf>();
        this.topics.set(topic, shelves);
        for (const term of soughtBy(seeker)) if (!shelves.has(term)) shelves.set(term, new Map());
      }
    }
    for (const entry of entries) {
      const shelves = this.topics.get(entry.claim.topic);
      if (shelves) for (const term of filedUnder(entry)) this.file(entry, shelves.get(term));
    }
  }

  /** The lists of entries that could contradict a seeker. */
  candidates(seeker: Entry): Entry[][] {
    const { opposes, kind, side } = seeker.claim;
    const lists: Entry[][] = [];
    for (const topic of opposes) {
      const shelves = soughtBy(seeker).flatMap((term) => this.topics.get(topic)?.get(term) ?? []);
      const size = (shelf: Shelf): number => this.sizes.get(shelf) ?? 0;
      const needed =
        kind === 'rank' || kind === 'order' ? shelves : [shelves.reduce((a, b) => (size(b) < size(a) ? b : a))];
      for (const shelf of needed) for (const [other, entries] of shelf) if (other !== side) lists.push(entries);
    }
    return lists;
  }

  private file(entry: Entry, shelf: Shelf | undefined): void {
    if (!shelf) return;
    const entries = shelf.get(entry.claim.side);
    if (entries?.at(-1) === entry) return;
    if (entries) entries.push(entry);
    else shelf.set(entry.claim.side, [entry]);
    this.sizes.set(shelf, (this.sizes.get(shelf) ?? 0) + 1);
  }
}

/** Finds the conflicts between lists of entries, within one budget of effort. */
export class Search {
  readonly conflicts: Conflict[] = [];
  /** The files whose rules were not all compared. */
  readonly unfinished = new Set<Document>();
  private effort = BASE_EFFORT;
  private readonly overlaps = new Map<string, Map<string, boolean>>();

  constructor(private readonly loadTogether: (a: Source, b: Source) => boolean) {}

  run(all: readonly Entry[], entries: readonly Entry[]): void {
    const seekers = all.filter(({ claim }) => claim.opposes.length > 0);
    const index = new Index(seekers, entries);
    this.effort += EFFORT * seekers.length;
    for (const seeker of seekers) {
      if (this.effort < 0) this.unfinished.add(seeker.source.file.document);
      else this.seek(seeker, index.candidates(seeker));
    }
  }

  private seek(seeker: Entry, lists: readonly Entry[][]): void {
    const sure = new Set<Statement>();
    let doubtful: Entry | undefined;
    this.effort -= lists.length;
    for (const list of lists) {
      for (const found of list) {
        this.effort--;
        const verdict = this.canMeet(seeker, found) ? disagree(seeker, found) : undefined;
        if (!verdict || !this.pathsOverlap(seeker.source, found.source)) continue;
        if (verdict === 'doubtful') doubtful ??= found;
        else if (sure.size === MAX_OPPONENTS && !sure.has(found.statement)) return;
        else {
          sure.add(found.statement);
          this.conflicts.push({ seeker, found, isSure: true });
        }
      }
    }
    if (doubtful && sure.size === 0) this.conflicts.push({ seeker, found: doubtful, isSure: false });
  }

  private canMeet(a: Entry, b: Entry): boolean {
    if (a.source.file.document !== b.source.file.document) return this.loadTogether(a.source, b.source);
    // An author who says both under different headings, or in one breath, means different cases.
    const isBeside = a.statement.frame === b.statement.frame && a.statement.passage !== b.statement.passage;
    return a.source === b.source && isBeside && this.loadTogether(a.source, b.source);
  }

  private pathsOverlap(a: Source, b: Source): boolean {
    if (!a.patterns || !b.patterns || a.reach === b.reach) return true;
    const known = this.overlaps.get(a.reach) ?? new Map<string, boolean>();
    let result = known.get(b.reach);
    if (result === undefined) {
      this.effort -= 10 * a.patterns.length * b.patterns.length;
      result = overlap(a.patterns, b.patterns);
      this.overlaps.set(a.reach, known.set(b.reach, result));
    }
    return result;
  }
}
