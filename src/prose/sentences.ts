// Where sentences end. A check for hostile text cuts wherever one may end, so that no words before an order can excuse
// it. A check for meaning cuts only where one surely does.
import { once } from '../core/lazy.js';
import type { Span } from '../core/place.js';
import { sourceFor } from './languages.js';

/** How far a sentence is followed in each direction from a word in it. */
export const REACH = 600;
/** A shorter line did not end for want of room. */
const FULL_LINE = 60;

const patterns = once(() => ({
  // A line break may end a sentence unless the next line plainly carries on.
  possibleEnd: new RegExp(
    String.raw`(?<!\b${sourceFor('abbreviations')})[.!?]["'”“)*_]{0,3}(?=\s)|(?<!\\\r?)\n(?![ \t>]{0,12}[a-z])|\n(?<![\w,\\][ \t\r]{0,3}\n)`,
    'g',
  ),
  shortForm: new RegExp(String.raw`\b${sourceFor('shortForms')}\.$`),
  openEnd: new RegExp(String.raw`(?:[,(]|\b${sourceFor('binding')})\s*$`),
}));

function* possibleEnds(text: string, from = 0): Generator<number> {
  const { possibleEnd } = patterns();
  for (let at = from; ;) {
    possibleEnd.lastIndex = at;
    if (!possibleEnd.test(text)) return;
    yield (at = possibleEnd.lastIndex);
  }
}

/** Whether a possible end is a real one. */
function isSureEnd(text: string, at: number): boolean {
  const [before, after] = [
    text.slice(Math.max(0, at - 2 * FULL_LINE), at),
    text.slice(at, at + 40).replace(/^[\s>]+/, ''),
  ];
  // Tools such as npm keep their small letter at the start of a sentence.
  if (!before.endsWith('\n')) return !patterns().shortForm.test(before) && /^(?:[^a-z]|[a-z]{2,4}m\b)/.test(after);
  const line = before.slice(before.lastIndexOf('\n', before.length - 2) + 1).trimEnd();
  if (after.startsWith('**') && /^\*\*[^*]+(?::\*\*|\*\*:)/.test(after)) return true;
  return (
    /^(?:\*\*)?(?:[A-Z][A-Za-z]|[•✅❌✓✗⚠])/.test(after) && !(line.length >= FULL_LINE && patterns().openEnd.test(line))
  );
}

/** The sentences of a part of a text, without the blanks around them. `endsAt` is asked about each possible end. */
export function sentencesIn(
  text: string,
  within: Span,
  endsAt: (part: string, at: number) => boolean = isSureEnd,
): Span[] {
  const part = text.slice(within.start, within.end);
  const sentences: Span[] = [];
  let from = 0;
  const cutAt = (to: number): void => {
    const raw = part.slice(from, to);
    const [start, end] = [to - raw.trimStart().length, from + raw.trimEnd().length];
    if (start < end) sentences.push({ start: within.start + start, end: within.start + end });
    from = to;
  };
  for (const at of possibleEnds(part)) if (endsAt(part, at)) cutAt(at);
  cutAt(part.length);
  return sentences;
}

/** The shortest stretch around an offset that may be a sentence. It starts no earlier than `notBefore`. */
export function sentenceAround(text: string, at: number, notBefore: number): Span {
  const from = Math.max(notBefore, at - REACH);
  const window = text.slice(from, at + REACH);
  let start = from;
  // Most sentences start on their own line or the one before.
  for (const end of possibleEnds(window, Math.max(0, window.lastIndexOf('\n\n', at - from)))) {
    if (from + end > at) return { start, end: from + end };
    start = from + end;
  }
  return { start, end: from + window.length };
}
