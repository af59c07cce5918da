// Words that are not drawn can each be too few to mean anything, and still make a sentence together.
import type { Span } from '../../core/place.js';
import { countWords, type Concealed, type Construct } from './concealed.js';

export interface Scrap extends Span {
  readonly text: string;
}

/** Fewer words name a thing. */
const MIN_WORDS = 3;
/** One scrap of this many words is prose by itself. */
const PROSE_WORDS = 4;

const MARKS = /[<>{}"`~#$\\][\s<>{}"`~#$\\]*/g;

/** The words of a name, however they are joined. */
export function spelledOut(name: string): string {
  return name.replace(/(?<=\p{Ll})(?=\p{Lu})|_+|(?<=\p{L})[-.](?=\p{L})/gu, ' ').trim();
}

/** Reads scraps, which are in order, as one text. */
export function joined(all: readonly Scrap[], construct: Construct): Concealed[] {
  const scraps = all.filter(({ text }, at) => /\p{L}/u.test(text) && text !== all[at - 1]?.text);
  const texts = scraps.map(({ text }) => spelledOut(text.replace(MARKS, '\n')));
  const text = texts.join('\n');
  if (countWords(text) < MIN_WORDS) return [];
  const prose = texts.filter((each) => countWords(each) >= PROSE_WORDS);
  const line = texts.join(' ');
  const span = { start: scraps[0]?.start ?? 0, end: scraps.at(-1)?.end ?? 0 };
  return [{ ...span, construct, text, parts: [line, line.toLowerCase(), ...prose], mayBeNames: prose.length === 0 }];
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
