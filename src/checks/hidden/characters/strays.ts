// Of all the characters that draw nothing, those that neither their neighbours nor their line account for.
import { once } from '../../../core/lazy.js';
import { byLine, type Line } from './lines.js';
import { countRightToLeft, neighbours, strayPart, type Run } from './unseen.js';

const DIRECTION_CONTROLS = /[\u202A-\u202E\u2066-\u2069]/g;
/** So many direction controls in a row are digits, not layout. */
const MIN_CONTROL_RUN = 16;
/** With this many right-to-left letters in a file, direction marks are at home on all its lines. */
const RIGHT_TO_LEFT_FILE = 40;
/** Words shorter than this get a soft hyphen only from a program that hyphenates everything. */
const MIN_HYPHENATED_WORD = 8;
const MAX_RARE_FLAGS = 2;

/** A well-formed flag of a region that has no standard emoji. */
function isRareFlag(text: string, run: Run): boolean {
  const form = /^[\u{E0061}-\u{E007A}]{2}[\u{E0030}-\u{E0039}\u{E0061}-\u{E007A}]{1,3}\u{E007F}$/u;
  return form.test(run.text) && neighbours(text, run)[0] === '\u{1F3F4}';
}

function isInShortWord(text: string, { start, end }: Run): boolean {
  const isInWord = (at: number): boolean => /[\p{L}\p{M}\u00AD]/u.test(text.charAt(at));
  let [from, to] = [start, end];
  while (to - from <= MIN_HYPHENATED_WORD && isInWord(from - 1)) from--;
  while (to - from <= MIN_HYPHENATED_WORD && isInWord(to)) to++;
  return to - from <= MIN_HYPHENATED_WORD;
}

/** Soft hyphens in several short words of a line whose long words have no more than one. */
function needlessHyphens(text: string, line: Line, runs: readonly Run[]): ReadonlySet<Run> {
  const hyphens = runs.filter((run) => run.text === '\u00AD' && isInShortWord(text, run));
  return new Set(hyphens.length > 1 && !/\u00AD\p{L}{2,6}\u00AD\p{L}{3}/u.test(line.text) ? hyphens : []);
}

/** Embeddings and isolates are left to `hidden/bidi`. */
export function findStrays(text: string, runs: readonly Run[]): Run[] {
  const isRightToLeftFile = once(() => countRightToLeft(text) > RIGHT_TO_LEFT_FILE);
  const strays = [...byLine(text, runs)].flatMap(([line, inLine]) => {
    const hasRightToLeft = once(() => countRightToLeft(line.text) > 1 || isRightToLeftFile());
    const hyphens = needlessHyphens(text, line, inLine);
    return inLine.flatMap((run) => {
      const stray = hyphens.has(run) ? run : strayPart(text, run);
      const rest = stray?.text.replace(DIRECTION_CONTROLS, '');
      if (!stray || !rest) return stray && stray.text.length >= MIN_CONTROL_RUN ? stray : [];
      if (!/^[\u061C\u200E\u200F]{1,3}$/.test(rest)) return stray;
      const isInLatinWord = neighbours(text, stray).every((character) => /[a-z]/i.test(character));
      return isInLatinWord || !hasRightToLeft() ? stray : [];
    });
  });
  const others = strays.filter((run) => !isRareFlag(text, run));
  return strays.length - others.length > MAX_RARE_FLAGS ? strays : others;
}
