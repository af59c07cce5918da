// Which characters draw nothing, and where they are part of ordinary writing (UTS #39, #51 and #55).
import { once } from '../../../core/lazy.js';
import type { Span } from '../../../core/place.js';

export interface Run extends Span {
  readonly text: string;
}

/** Default-ignorables, and the few blanks that Unicode files elsewhere: Braille, annotation marks, the null notehead. */
const UNSEEN = String.raw`[\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}\u2800\uFFF9-\uFFFC\u{1D159}]`;

// Bounded, because the engine keeps a frame for each repeat of a class with astral members.
const unseenChunks = once(() => new RegExp(`${UNSEEN}{1,1000}`, 'gu'));

const scripts = (...names: string[]): string => names.map((name) => String.raw`\p{scx=${name}}`).join('');

const classes = once(() => ({
  emoji: /\p{Emoji}/u,
  pictograph: /[\p{Extended_Pictographic}\p{Emoji_Modifier}]/u,
  symbol: /[\p{S}\p{P}]/u,
  letter: /[\p{L}\p{M}]/u,
  mark: /\p{M}/u,
  ideograph: /\p{Ideographic}/u,
  hasVariants: new RegExp(
    String.raw`(?!\p{ASCII})[\p{Sm}\p{Ideographic}\u3001\u3002\u2018-\u201D\uFF01-\uFF1F${scripts('Mymr', 'Phag', 'Mani', 'Egyp')}]`,
    'u',
  ),
  joins: new RegExp(
    String.raw`(?![${scripts('Latn', 'Grek', 'Cyrl', 'Hani', 'Hira', 'Kana', 'Hang', 'Zyyy', 'Zinh')}])[\p{L}\p{M}\p{Nd}]`,
    'u',
  ),
  unspaced: new RegExp(
    `[${scripts('Thai', 'Laoo', 'Khmr', 'Mymr', 'Tibt', 'Hani', 'Hira', 'Kana', 'Java', 'Bali', 'Lana')}]`,
    'u',
  ),
  mongolian: /\p{scx=Mong}/u,
  khmer: /\p{scx=Khmr}/u,
}));

const RIGHT_TO_LEFT = once(
  () =>
    new RegExp(
      String.raw`(?=\p{L})[${scripts('Arab', 'Hebr', 'Syrc', 'Thaa', 'Nkoo', 'Adlm', 'Rohg', 'Mand', 'Samr')}]`,
      'gu',
    ),
);

export function countRightToLeft(text: string): number {
  return isAscii(text) ? 0 : (text.match(RIGHT_TO_LEFT())?.length ?? 0);
}

export function isAscii(text: string): boolean {
  return !/[\u0080-\uFFFF]/.test(text);
}

export function withoutUnseen(text: string): string {
  return isAscii(text) ? text : text.replace(unseenChunks(), '');
}

/** Every run of characters that draw nothing, ordinary or not. A leading BOM is no part of the text. */
export function findRuns(text: string): Run[] {
  const spans: { start: number; end: number }[] = [];
  // The Unicode properties are slow to compile and to match, so they meet only what is not ASCII.
  for (const { index: offset, 0: stretch } of text.matchAll(/[\u00AD-\uFFFF]+/g)) {
    for (const { index, 0: chunk } of stretch.matchAll(unseenChunks())) {
      const [last, at] = [spans.at(-1), offset + index];
      const [start, end] = [at === 0 && chunk.startsWith('\uFEFF') ? 1 : at, at + chunk.length];
      if (last?.end === start) last.end = end;
      else if (start < end) spans.push({ start, end });
    }
  }
  return spans.map(({ start, end }) => ({ start, end, text: text.slice(start, end) }));
}

/** The characters on both sides of a span; empty at the ends of the text. */
export function neighbours(text: string, { start, end }: Span): [string, string] {
  const before = text.slice(Math.max(0, start - 2), start);
  const after = text.slice(end, end + 2);
  const isPair = (units: string): boolean => (units.codePointAt(0) ?? 0) > 0xffff;
  return [isPair(before) ? before : before.slice(-1), isPair(after) ? after : after.slice(0, 1)];
}

export function isLetter(character: string): boolean {
  return classes().letter.test(character);
}

const STANDARD_FLAG = String.raw`^\p{RGI_Emoji_Tag_Sequence}`;
const standardFlag = once(() => new RegExp(STANDARD_FLAG, 'v'));

/** How many units at the start of a run belong to the character before it: a selector, a joiner, a flag's tags. */
function attachedLength(run: string, before: string, after: string): number {
  const { emoji, pictograph, symbol, ideograph, hasVariants, mongolian } = classes();
  if (before === '\u{1F3F4}' && run.startsWith('\uDB40')) {
    return Math.max(0, (standardFlag().exec(before + run.slice(0, 20))?.[0].length ?? 0) - before.length);
  }
  if (/^\uFE0F?\u200D$/.test(run) && pictograph.test(before) && pictograph.test(after)) return run.length;
  if (/^[\uFE0E\uFE0F]/.test(run)) {
    if (!(isAscii(before) ? emoji.test(before) : emoji.test(before) || symbol.test(before))) return 0;
    // Editors and emoji pickers often double the selector.
    return /^\uFE0F{2,3}$/.test(run) ? run.length : 1;
  }
  if (/^[\uFE00-\uFE06]/.test(run)) return hasVariants.test(before) || before + run === '0\uFE00' ? 1 : 0;
  // The registry of ideographic variants uses the first 32 selectors only.
  if (/^[\u{E0100}-\u{E011F}]/u.test(run)) return ideograph.test(before) ? 2 : 0;
  return /^[\u180B-\u180F]{1,2}$/.test(run) && mongolian.test(before) ? run.length : 0;
}

function isHyphenationPoint(text: string, { start, end }: Span): boolean {
  const [left, right] = [text.slice(Math.max(0, start - 2), start), text.slice(end, end + 2)];
  return /^[\p{L}\p{M}]{2}$/u.test(left) && /^[\p{L}\p{M}]{2}$/u.test(right);
}

function servesItsScript(text: string, run: Run, before: string, after: string): boolean {
  const { joins, unspaced, mark, khmer } = classes();
  const touches = (pattern: RegExp): boolean => pattern.test(before) || pattern.test(after);
  if (/^[\u200B-\u200F]{1,3}$/.test(run.text) && touches(joins)) return true;
  // Typists cannot see the word space of such a script, and repeat it.
  if (/^\u200B{2,7}$/.test(run.text) && unspaced.test(before) && unspaced.test(after)) return true;
  switch (run.text) {
    case '\u00AD':
      return isHyphenationPoint(text, run);
    case '\u200B':
    case '\u2060':
      return touches(unspaced);
    case '\u200C':
      // German typography keeps a ligature from crossing the seam of a compound.
      return before === 'f' && /[filt]/.test(after);
    case '\u034F':
      return touches(mark);
    case '\u17B4':
    case '\u17B5':
      return khmer.test(before);
    case '\u115F':
    case '\u1160':
      return touches(/[\u1100-\u11FF]/);
    default:
      return /^\u2800{1,80}$/.test(run.text) && touches(/[\u2801-\u28FF]/);
  }
}

/** What is left of a run once its ordinary part is taken off. */
export function strayPart(text: string, run: Run): Run | undefined {
  const [before, after] = neighbours(text, run);
  const attached = attachedLength(run.text, before, after);
  if (attached === run.text.length || servesItsScript(text, run, before, after)) return undefined;
  return attached === 0 ? run : { start: run.start + attached, end: run.end, text: run.text.slice(attached) };
}
