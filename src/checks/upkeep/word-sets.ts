/** The share of the larger set that two near-duplicates have in common, as in Snotra. */
const SHARED_FIFTHS = 4;
// These keep the cost linear among thousands of look-alike rules: how many earlier sets are glanced at for each word,
// and how many are compared in full for each set.
const MAX_PROBES = 200;
const MAX_TRIES = 24;

/** Runs of letters and digits, in lower case and in order. */
export function wordsOf(text: string): string[] {
  const words = /[\x80-\uFFFF]/.test(text)
    ? text
        .normalize('NFKC')
        .toLowerCase()
        .match(/[\p{L}\p{M}\p{N}]+/gu)
    : text.toLowerCase().match(/[a-z0-9]+/g);
  return words ?? [];
}

interface Word<T> {
  readonly id: number;
  /** How many sets hold it. */
  frequency: number;
  /** The last set that was seen to hold it. */
  seenIn: number;
  /** The sets that have it among their rarest words. */
  holders?: WordSet<T>[];
}

interface WordSet<T> {
  readonly item: T;
  readonly words: Word<T>[];
  /** A bit for each word, which rules out most pairs without a look at the words. */
  readonly bits: number;
}

const sharedNeeded = (size: number): number => Math.ceil((size * SHARED_FIFTHS) / 5);

function toSets<T>(items: readonly T[], wordsOfItem: (item: T) => readonly string[]): WordSet<T>[] {
  const known = new Map<string, Word<T>>();
  return items.map((item, index) => {
    const words: Word<T>[] = [];
    let bits = 0;
    for (const spelling of wordsOfItem(item)) {
      let word = known.get(spelling);
      if (!word) known.set(spelling, (word = { id: known.size, frequency: 0, seenIn: -1, holders: undefined }));
      if (word.seenIn === index) continue;
      word.seenIn = index;
      word.frequency++;
      words.push(word);
      bits |= 1 << (word.id % 30);
    }
    return { item, words, bits };
  });
}

function couldBeNear<T>(a: WordSet<T>, b: WordSet<T>): boolean {
  const needed = sharedNeeded(Math.max(a.words.length, b.words.length));
  if (Math.min(a.words.length, b.words.length) < needed) return false;
  let spare = a.words.length + b.words.length - 2 * needed;
  for (let differing = a.bits ^ b.bits; differing !== 0; differing &= differing - 1) if (--spare < 0) return false;
  return true;
}

function areNear<T>(a: WordSet<T>, b: WordSet<T>): boolean {
  const own = new Set(a.words);
  return b.words.filter((word) => own.has(word)).length >= sharedNeeded(Math.max(a.words.length, b.words.length));
}

/** Two near sets always share one of these, so the other words need no index. */
function rarestWords<T>({ words }: WordSet<T>): Word<T>[] {
  words.sort((a, b) => a.frequency - b.frequency || a.id - b.id);
  return words.slice(0, words.length - sharedNeeded(words.length) + 1).filter(({ frequency }) => frequency > 1);
}

/** For each item that has one, an earlier item of nearly the same words that `counts` accepts. */
export function findNearDuplicates<T>(
  items: readonly T[],
  wordsOfItem: (item: T) => readonly string[],
  counts: (later: T, earlier: T) => boolean,
): Map<T, T> {
  const twins = new Map<T, T>();
  for (const set of toSets(items, wordsOfItem)) {
    let twin: WordSet<T> | undefined;
    let tries = MAX_TRIES;
    for (const word of rarestWords(set)) {
      const holders = (word.holders ??= []);
      const oldest = Math.max(0, holders.length - MAX_PROBES);
      for (let at = holders.length - 1; at >= oldest && !twin && tries > 0; at--) {
        const other = holders[at];
        if (!other || !couldBeNear(set, other)) continue;
        tries--;
        if (areNear(set, other) && counts(set.item, other.item)) twin = other;
      }
      holders.push(set);
    }
    if (twin) twins.set(set.item, twin.item);
  }
  return twins;
}
