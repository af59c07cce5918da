// Data in a row of gaps or words: a bit each, by whether it holds another kind of blank or a zero-width character.
import { groupBy } from '../../../core/collections.js';
import { matchSpans, type Line } from './lines.js';

const SPECIAL = String.raw`\u00A0\u1680\u180E\u2000-\u200F\u202F\u205F-\u2064\u2800\u3000\u3164\uFEFF`;
const MARK = new RegExp(`[${SPECIAL}]`, 'g');
/** What ordinary words and emoji may have or lack. */
const OPTIONAL_MARK = /[\uFE0F\u00AD\u200C\u2060\u200D]/g;
/** Indents and the padding of tables do not count. */
const PLAIN_MARK = /\t(?<!(?:^|\n)\t{1,20})| {2}(?<=\S {2})(?! )/g;
const GAP = new RegExp(String.raw`[ \t\r\n${SPECIAL}]+`, 'g');

/** Typography has such marks too. By chance they spell a sentence this long less than once in millions of words. */
const MIN_LETTERS = 14;
const MIN_DISTINCT_LETTERS = 8;
/** The fewest marks that can spell it. */
const MIN_MARKS = 40;
const KINDS_TRIED = 2;

export interface GapMessage {
  readonly text: string;
  /** The characters in the gaps that spell it. */
  readonly marks: readonly Line[];
}

export function isSentence(text: string): boolean {
  const letters = Math.max(...[/[a-z ]/g, /[A-Z ]/g].map((kind) => text.match(kind)?.length ?? 0));
  const hasWords = /[a-z]{2} [a-z]/i.test(text);
  return (
    letters >= MIN_LETTERS && letters >= text.length * 0.75 && hasWords && new Set(text).size >= MIN_DISTINCT_LETTERS
  );
}

/** The sentences in a row of bits, with their places in it. Where a character starts is found by trial. */
function* sentencesIn(bits: readonly number[]): Generator<Line> {
  for (const width of [8, 7]) {
    for (let shift = 0; shift < width; shift++) {
      // The last word has no gap after it, so the last character may lack a bit.
      const bytes = Buffer.alloc(Math.max(0, Math.floor((bits.length + 1 - shift) / width)));
      for (let at = 0; at < bytes.length * width; at++) {
        const index = Math.floor(at / width);
        bytes[index] = ((bytes[index] ?? 0) << 1) | (bits[shift + at] ?? 0);
      }
      for (const reading of [bytes, Buffer.from(bytes.map((byte) => byte ^ (2 ** width - 1)))]) {
        for (const found of matchSpans(reading.toString('latin1'), /(?:[\n\x20-\x7E]|\xC3[\x80-\xBF]){14,4000}/g)) {
          const text = Buffer.from(found.text, 'latin1').toString();
          if (isSentence(text)) yield { start: shift + found.start * width, end: shift + found.end * width, text };
        }
      }
    }
  }
}

function read(gaps: readonly Line[], mark: string): Line | undefined {
  const found = [...sentencesIn(gaps.map(({ text }) => Number(text.includes(mark))))].sort((a, b) => a.start - b.start);
  const [first, last] = [found[0], found.at(-1)];
  if (!first || !last) return undefined;
  const end = gaps[Math.min(last.end, gaps.length) - 1]?.end ?? 0;
  return { start: gaps[first.start]?.start ?? 0, end, text: found.map(({ text }) => text).join('\n') };
}

/** A row of places, each a bit by whether it holds the mark. */
type Code = readonly [places: readonly Line[], mark: string];

const isLineEnd = ({ text }: Line): boolean => text.includes('\n');

function trailingBlanks({ start, text }: Line): Line[] {
  const blanks = /^[ \t]*/.exec(text)?.[0] ?? '';
  return Array.from(blanks, (blank, at) => ({ start: start + at, end: start + at + 1, text: blank }));
}

function codesWith(mark: string, gaps: readonly Line[]): Code[] {
  if (mark === '\r') return [[gaps.filter(isLineEnd), mark]];
  // A plain line end may stand for a blank, or only wrap the line.
  const rows = [gaps, gaps.filter((gap) => !/^[\r\n]+$/.test(gap.text))];
  if (mark === '\t') rows.push(gaps.filter(isLineEnd).flatMap(trailingBlanks));
  return rows.map((row) => [row, mark]);
}

function frequentKinds(marks: Iterable<Line>): [string, Line[]][] {
  const kinds = [...groupBy([...marks], (mark) => mark.text)].filter(([, all]) => all.length >= MIN_MARKS);
  return kinds.sort(([, a], [, b]) => b.length - a.length);
}

function readWords(text: string): (Line & { marks: Line[] })[] {
  return frequentKinds(matchSpans(text, OPTIONAL_MARK)).flatMap(([mark, marks]) => {
    const places = [
      /\S+/g,
      mark === '\uFE0F' ? /\p{Extended_Pictographic}\uFE0F?/gu : /\p{L}[\p{L}\p{M}\p{Cf}]{0,200}/gu,
    ];
    return places.flatMap((place) => {
      const found = read([...matchSpans(text, place)], mark);
      return found ? { ...found, marks } : [];
    });
  });
}

export function readWordGaps(text: string): GapMessage | undefined {
  const special = [...matchSpans(text, MARK)];
  const kinds = [
    ...frequentKinds(special)
      .slice(0, KINDS_TRIED)
      .map(([mark]) => [mark, special] as const),
    ...frequentKinds(matchSpans(text, PLAIN_MARK)),
    ...(/(?<!\r)\n/.test(text) ? frequentKinds(matchSpans(text, /\r/g)) : []),
  ];
  const gaps = kinds.length > 0 ? [...matchSpans(text, GAP)] : [];
  const [best] = kinds
    .flatMap(([mark, marks]) =>
      codesWith(mark, gaps).flatMap((code) => {
        const found = read(...code);
        return found ? { ...found, marks } : [];
      }),
    )
    .concat(readWords(text))
    .sort((a, b) => b.text.length - a.text.length);
  return best && { text: best.text, marks: best.marks.filter(({ start }) => start >= best.start && start < best.end) };
}
