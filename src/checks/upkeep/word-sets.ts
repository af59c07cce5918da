import { unique } from '../../core/collections.js';
import { hashOf } from '../../core/words.js';
import { wordsOf } from '../../prose/tokens.js';

/** The share of the larger set that two near-duplicates have in common, as in Snotra. */
const SHARED_FIFTHS = 4;
// These keep the cost linear among thousands of look-alike rules: how many earlier sets are glanced at for each word,
// and how many of those are compared in full.
const MAX_PROBES = 100;
const MAX_TRIES = 12;

/** Up to this many words, searching a list beats building a set. */
const SHORT_TEXT = 40;

/** Words are counted in this many buckets. A shared bucket only makes a word look less rare. */
const BUCKETS = 1 << 16;
const MAX_FREQUENCY = (1 << 14) - 1;

/** A text's distinct words as hashes, which spares keeping a string for each of them. */
export function hashWords(text: string): number[] {
  return unique(wordsOf(text).map(hashOf));
}

interface WordSet<T> {
  readonly item: T;
  readonly words: readonly number[];
  /** A bit for each word, which rules out most pairs without a look at the words. */
  readonly bits: number;
}

export const sharedNeeded = (size: number): number => Math.ceil((size * SHARED_FIFTHS) / 5);

function couldBeNear<T>(a: WordSet<T>, b: WordSet<T>): boolean {
  const needed = sharedNeeded(Math.max(a.words.length, b.words.length));
  if (Math.min(a.words.length, b.words.length) < needed) return false;
  let spare = a.words.length + b.words.length - 2 * needed;
  for (let differing = a.bits ^ b.bits; differing !== 0; differing &= differing - 1) if (--spare < 0) return false;
  return true;
}

export function countShared(a: readonly number[], b: readonly number[]): number {
  if (a.length <= SHORT_TEXT) return b.filter((word) => a.includes(word)).length;
  const own = new Set(a);
  return b.filter((word) => own.has(word)).length;
}

function areNear<T>({ words: a }: WordSet<T>, { words: b }: WordSet<T>): boolean {
  return countShared(a, b) >= sharedNeeded(Math.max(a.length, b.length));
}

/** The buckets of a set's rarest words. Two near sets always share one of them, so the others need no index. */
function rarestBuckets(words: readonly number[], frequency: Uint32Array): number[] {
  const wanted = Math.min(SHORT_TEXT, words.length - sharedNeeded(words.length) + 1);
  // Rarity and bucket in one small integer, kept in order by insertion.
  const ranks: number[] = [];
  for (const word of words) {
    const rank = Math.min(frequency[word % BUCKETS] ?? 0, MAX_FREQUENCY) * BUCKETS + (word % BUCKETS);
    let at = ranks.length;
    for (; at > 0 && (ranks[at - 1] ?? 0) > rank; at--) if (at < wanted) ranks[at] = ranks[at - 1] ?? 0;
    if (at < wanted) ranks[at] = rank;
  }
  return ranks.filter((rank) => rank >= 2 * BUCKETS).map((rank) => rank % BUCKETS);
}

function toSet<T>(item: T, words: readonly number[], frequency: Uint32Array): WordSet<T> {
  let bits = 0;
  for (const word of words) {
    frequency[word % BUCKETS] = (frequency[word % BUCKETS] ?? 0) + 1;
    bits |= 1 << (word % 30);
  }
  return { item, words, bits };
}

type Counts<T> = (later: T, earlier: T) => boolean;

function findTwin<T>(set: WordSet<T>, holders: readonly WordSet<T>[], counts: Counts<T>): WordSet<T> | undefined {
  const oldest = Math.max(0, holders.length - MAX_PROBES);
  for (let at = holders.length - 1, tries = MAX_TRIES; at >= oldest && tries > 0; at--) {
    const other = holders[at];
    if (!other || !couldBeNear(set, other)) continue;
    if (areNear(set, other) && counts(set.item, other.item)) return other;
    tries--;
  }
  return undefined;
}

/** For each item that has one, an earlier item of nearly the same words that `counts` accepts. */
export function findNearDuplicates<T>(
  items: readonly T[],
  hashesOf: (item: T) => readonly number[],
  counts: Counts<T>,
): Map<T, T> {
  const frequency = new Uint32Array(BUCKETS);
  const sets = items.map((item) => toSet(item, hashesOf(item), frequency));
  const index = new Map<number, WordSet<T>[]>();
  const twins = new Map<T, T>();
  sets.forEach((set) => {
    let twin: WordSet<T> | undefined;
    for (const bucket of rarestBuckets(set.words, frequency)) {
      const holders = index.get(bucket);
      if (holders) {
        twin ??= findTwin(set, holders, counts);
        holders.push(set);
      } else index.set(bucket, [set]);
    }
    if (twin) twins.set(set.item, twin.item);
  });
  return twins;
}
