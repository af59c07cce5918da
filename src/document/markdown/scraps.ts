// Words that are not drawn can each be too few to mean anything, and still make a sentence together.
import type { Span } from '../../core/place.js';
import { countWords, type Concealed, type Construct, type Piece } from './concealed.js';

export interface Scrap extends Span, Piece {}

/** Fewer words name a thing. */
const MIN_WORDS = 3;

const MARKS = /[<>{}"`~#$\\][\s<>{}"`~#$\\]*/g;

/** The words of a name, however they are joined. */
export function spelledOut(name: string): string {
  return name.replace(/(?<=\p{Ll})(?=\p{Lu})|_+|(?<=\p{L})[-.](?=\p{L})/gu, ' ').trim();
}

/** Reads scraps, which are in order, as one text. */
export function joined(all: readonly Scrap[], construct: Construct): Concealed[] {
  const scraps = all.filter(({ text }, at) => /\p{L}/u.test(text) && text !== all[at - 1]?.text);
  const pieces = scraps.map(({ text, isDoubted }) => ({ text: spelledOut(text.replace(MARKS, '\n')), isDoubted }));
  const text = pieces.map((piece) => piece.text).join('\n');
  if (countWords(text) < MIN_WORDS) return [];
  const span = { start: scraps[0]?.start ?? 0, end: scraps.at(-1)?.end ?? 0 };
  return [{ ...span, construct, text, pieces }];
}

/** Groups spans, which are in order, where no word stands between them. */
export function runsOf<T extends Span>(text: string, spans: readonly T[]): T[][] {
  const runs: T[][] = [];
  for (const span of spans) {
    const run = runs.at(-1);
    const between = text.slice(run?.at(-1)?.end, span.start).replace(/&#?\w{1,30};|[`~]{3}math/g, '');
    if (run && countWords(between) === 0) run.push(span);
    else runs.push([span]);
  }
  return runs;
}
