import { lowerBound } from '../../../core/collections.js';
import type { Document } from '../../../document/document.js';
import { areApart } from '../reading/situation.js';
import type { Statement } from '../reading/statements.js';
import { disagree } from './disagree.js';
import { isOutOfReach } from './distance.js';
import type { Entry } from './entry.js';
import { overlap } from './globs.js';
import { isSeeker, Shelves, type Shelf } from './shelves.js';
import type { Source } from './sources.js';

export interface Conflict {
  readonly seeker: Entry;
  readonly found: Entry;
  readonly isSure: boolean;
}

/** A rule that contradicts many is shown with the first few. */
const MAX_OPPONENTS = 3;
/** Effort is counted in glances at an entry. A full comparison costs many. */
const COMPARISON = 50;
const BASE_EFFORT = 12_000_000;
const EFFORT_PER_SEEKER = 300;

/** Within one file only neighbours meet, so the rest of it is jumped over. */
function nextAfterOwn(list: readonly Entry[], { file, section }: Entry, found: Entry): number {
  const isBefore = (entry: Entry | undefined): boolean =>
    !!entry && (found.section < section ? entry.section < section : entry.file <= file);
  return lowerBound(list.length, (at) => isBefore(list[at]));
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
    const seekers = all.filter(isSeeker);
    const shelves = new Shelves(seekers, entries);
    this.effort += EFFORT_PER_SEEKER * seekers.length;
    for (const seeker of seekers) {
      if (this.effort < 0) this.unfinished.add(seeker.source.file.document);
      else this.seek(seeker, shelves.sought(seeker));
    }
  }

  private seek(seeker: Entry, shelves: readonly Shelf[]): void {
    const opponents: Statement[] = [];
    let doubtful: Entry | undefined;
    for (const { sides } of shelves) {
      for (const list of sides?.values() ?? []) {
        this.effort -= 2;
        if (list[0]?.claim.side === seeker.claim.side) continue;
        for (let at = 0, found = list[0]; found; found = list[++at]) {
          this.effort--;
          if (found.source === seeker.source && found.section !== seeker.section)
            at = nextAfterOwn(list, seeker, found) - 1;
          else if (!isOutOfReach(seeker, found) && this.canMeet(seeker, found)) {
            this.effort -= COMPARISON;
            const verdict = disagree(seeker, found, doubtful !== undefined || opponents.length > 0);
            if (!verdict || !this.pathsOverlap(seeker.source, found.source)) continue;
            if (verdict === 'doubtful') doubtful ??= found;
            if (verdict !== 'sure') continue;
            if (!opponents.includes(found.statement) && opponents.push(found.statement) > MAX_OPPONENTS) return;
            this.conflicts.push({ seeker, found, isSure: true });
          }
        }
      }
    }
    if (doubtful && opponents.length === 0) this.conflicts.push({ seeker, found: doubtful, isSure: false });
  }

  private canMeet(a: Entry, b: Entry): boolean {
    // An author who says both in one breath means different cases.
    const isApart =
      a.source.file.document === b.source.file.document &&
      (a.source !== b.source || a.statement.passage === b.statement.passage);
    return !isApart && !areApart(a.facets, b.facets) && this.loadTogether(a.source, b.source);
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
