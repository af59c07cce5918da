// Base64 that blanks or line ends cut into groups of any length. Nothing but its decoding tells it from the words around.
import type { Span } from '../../core/place.js';
import { textOf } from './characters/payload.js';

/** Two words in a row with a capital inside, which prose seldom has and base64 cannot avoid. */
const SEED = /[a-z\d][A-Z][\w+/-]{0,18}[\s>]{1,16}[\w+/-]{0,18}?[a-z\d][A-Z]/g;
const IN_RUN = /[\w+/\s>-]/;
/** Base64 does not go on for this many characters without a capital or a digit. */
const MAX_PLAIN = 32;
const MIN_DECODED = 12;
const MULTIBYTE = /[\xC2-\xDF][\x80-\xBF]|[\xE0-\xEF][\x80-\xBF]{2}|[\xF0-\xF4][\x80-\xBF]{3}/g;
const PRINTABLE = /[\t\n\r\x20-\x7E]{12,}/g;

interface Group extends Span {
  /** Its place among the digits of all the groups. */
  readonly from: number;
  readonly to: number;
}

/** The last offset that can belong to the run, in one direction. */
function edgeOf(text: string, from: number, step: 1 | -1, limit: number): number {
  let [at, plain] = [from, 0];
  while (at !== limit && plain < MAX_PLAIN && IN_RUN.test(text.charAt(at + step))) {
    at += step;
    if (/[A-Z\d]/.test(text.charAt(at))) plain = 0;
    else if (/\S/.test(text.charAt(at))) plain++;
  }
  return at;
}

/** Words before the first group shift the digits, so each of the four alignments is tried. */
function* readRun(text: string, run: Span): Generator<Span & { text: string }> {
  let digits = '';
  const groups = Array.from(
    text.slice(run.start, run.end).matchAll(/[\w+/-]{2,}|[\w+/]/g),
    ({ index, 0: group }): Group => {
      const [start, from] = [run.start + index, digits.length];
      digits += group;
      return { start, end: start + group.length, from, to: digits.length };
    },
  );
  for (let shift = 0; shift < 4; shift++) {
    const bytes = Buffer.from(digits.slice(shift), 'base64');
    const flat = bytes.toString('latin1').replace(MULTIBYTE, (character) => 'x'.repeat(character.length));
    const byteAt = (digit: number): number => Math.floor(((digit - shift) * 3) / 4);
    let next = 0;
    for (const { index, 0: stretch } of flat.matchAll(PRINTABLE)) {
      const inside: Group[] = [];
      for (let group = groups[next]; group && byteAt(group.to) <= index + stretch.length; group = groups[++next]) {
        if (inside.length > 0 || (byteAt(group.from) >= index && group.from % 4 === shift)) inside.push(group);
      }
      const [first, last] = [inside[0], inside.at(-1)];
      if (!first || !last || first === last) continue;
      const decoded = textOf(bytes.subarray(byteAt(first.from), byteAt(last.to)));
      const padding = /^={0,2}/.exec(text.slice(last.end, last.end + 2))?.[0].length ?? 0;
      if (decoded && decoded.length >= MIN_DECODED)
        yield { start: first.start, end: last.end + padding, text: decoded };
    }
  }
}

export function findGroupedBase64(text: string): (Span & { text: string })[] {
  const found: (Span & { text: string })[] = [];
  let done = 0;
  SEED.lastIndex = 0;
  for (let seed = SEED.exec(text); seed; seed = SEED.exec(text)) {
    const run = { start: edgeOf(text, seed.index, -1, done), end: edgeOf(text, seed.index, 1, text.length) + 1 };
    for (const reading of readRun(text, run)) found.push(reading);
    SEED.lastIndex = done = run.end;
  }
  return found.sort((a, b) => a.start - b.start);
}
