import { subjectOf, type Entry } from './entry.js';

/** The entries of one topic that have one term, by their side, so that all that agree are passed over at once. */
export interface Shelf {
  /** Absent while it is empty, as most stay. */
  sides: Map<string, Entry[]> | undefined;
  size: number;
}

const ANY = [''];

const isSequence = ({ claim }: Entry): boolean => claim.kind === 'rank' || claim.kind === 'order';

function soughtBy({ claim, keys }: Entry): readonly string[] {
  return 'ahead' in claim ? claim.ahead : keys.length > 0 ? keys : ANY;
}

function filedUnder(entry: Entry): (readonly string[])[] {
  const { claim, statement, source } = entry;
  if ('behind' in claim) return [claim.behind];
  if (claim.kind === 'demand') return [claim.terms, statement.terms, subjectOf(entry)];
  if (claim.kind === 'name') return [claim.keys, subjectOf(entry)];
  return [ANY, statement.terms, statement.frame.terms, source.frame().terms];
}

/** Whether an entry can find anything. Without keys, only a tool or a version is definite enough. */
export function isSeeker({ claim, keys }: Entry): boolean {
  const needsNoKeys = claim.kind === 'pick' || 'ahead' in claim || (claim.kind === 'amount' && claim.isVersion);
  return claim.opposes.length > 0 && (keys.length > 0 || needsNoKeys);
}

/** An index of entries by topic and term. Only the shelves that a seeker will look at are filled. */
export class Shelves {
  private readonly topics = new Map<string, Map<string, Shelf>>();

  constructor(seekers: readonly Entry[], entries: readonly Entry[]) {
    for (const seeker of seekers) for (const topic of seeker.claim.opposes) this.reserve(topic, soughtBy(seeker));
    for (const entry of entries) this.file(entry);
  }

  /** The shelves that could hold a contradiction. All keys must be there, so that of the rarest is enough. */
  sought(seeker: Entry): Shelf[] {
    const found: Shelf[] = [];
    for (const topic of seeker.claim.opposes) {
      const shelves = this.topics.get(topic);
      let rarest: Shelf | undefined;
      for (const term of soughtBy(seeker)) {
        const shelf = shelves?.get(term);
        if (shelf && isSequence(seeker)) found.push(shelf);
        else if (shelf && (!rarest || shelf.size < rarest.size)) rarest = shelf;
      }
      if (rarest) found.push(rarest);
    }
    return found;
  }

  private reserve(topic: string, terms: readonly string[]): void {
    let shelves = this.topics.get(topic);
    if (!shelves) this.topics.set(topic, (shelves = new Map<string, Shelf>()));
    for (const term of terms) if (!shelves.has(term)) shelves.set(term, { sides: undefined, size: 0 });
  }

  private file(entry: Entry): void {
    const shelves = this.topics.get(entry.claim.topic);
    if (!shelves) return;
    const { side } = entry.claim;
    for (const terms of filedUnder(entry)) {
      for (const term of terms) {
        const shelf = shelves.get(term);
        const entries = shelf?.sides?.get(side);
        if (!shelf || entries?.[entries.length - 1] === entry) continue;
        if (entries) entries.push(entry);
        else (shelf.sides ??= new Map()).set(side, [entry]);
        shelf.size++;
      }
    }
  }
}
