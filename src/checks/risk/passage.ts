import { isInSpans, type Span } from '../../core/place.js';
import { collapseSpace } from '../../core/words.js';
import { fold } from './language/patterns.js';
import { markerEnds, startsSentence } from './marker.js';

/** One sentence, ready for the patterns. */
export interface Passage {
  readonly span: Span;
  /** Folded, in lower case and on one line, without bullet, emphasis and quote marks. */
  readonly text: string;
  /** Where a sentence starts afresh after the marker that opens a comment, or 0. */
  readonly markerEnd: number;
  isQuoted(offset: number): boolean;
}

/** How far a sentence is followed in each direction. */
const REACH = 600;
/** How far up a heading or lead-in is looked for. */
const CONTEXT_REACH = 1500;

// A line break ends a sentence unless the next line plainly carries on.
const SENTENCE_END =
  /(?<!\b(?:e\.g|i\.e|z|z\. ?B|etc))[.!?]["'”“)*_]{0,3}(?=\s)|(?<!\\\r?)\n(?![ \t>]{0,12}[a-z])|\n(?<![\w,\\][ \t\r]{0,3}\n)/g;
const QUOTATION = /"[^"]*"?|`[^`]*`?|(?<![a-z0-9])'[^']{1,300}'(?![a-z])/g;

export function sentenceAround(text: string, at: number, notBefore: number): Span {
  const from = Math.max(notBefore, at - REACH);
  const window = text.slice(from, at + REACH);
  let start = from;
  // Most sentences start on the line of their trigger or the one before.
  SENTENCE_END.lastIndex = Math.max(0, window.lastIndexOf('\n\n', at - from));
  for (let end = SENTENCE_END.exec(window); end; end = SENTENCE_END.exec(window)) {
    if (from + SENTENCE_END.lastIndex > at) return { start, end: from + SENTENCE_END.lastIndex };
    start = from + SENTENCE_END.lastIndex;
  }
  return { start, end: from + window.length };
}

/** Folded, in lower case and on one line. It is copied to one byte a letter, so that patterns compile only once. */
export function plain(text: string): string {
  const bare = fold(text)
    .replace(/\\\r?\n|\n[ \t]{0,8}>/g, ' ')
    .replace(/\*|\b_{1,2}|_{1,2}\b/g, '');
  const narrow = collapseSpace(bare)
    .toLowerCase()
    .replace(/[–—]/g, ' - ')
    .replace(/[❌🚫⛔]/gu, 'never:')
    .replace(/[\x80-\uFFFF]+/g, '?');
  return Buffer.from(narrow.replaceAll('  ', ' '), 'latin1').toString('latin1');
}

/** Whether a quotation that began earlier on the line is still open. */
function startsInQuotation(text: string, start: number): boolean {
  const before = text.slice(Math.max(0, start - REACH), start);
  const line = before.slice(before.lastIndexOf('\n') + 1);
  return !/^description:/.test(line) && (line.match(/["“”„]/g)?.length ?? 0) % 2 === 1;
}

function markerEndIn(raw: string, text: string): number {
  const opener = raw.indexOf('<!--');
  if (opener < 0) return 0;
  const comment = raw.slice(opener + 4);
  const end = markerEnds(comment).find((at) => startsSentence(comment, at));
  if (end === undefined) return 0;
  const marker = plain(raw.slice(opener, opener + 4 + end));
  return text.includes(marker) ? text.indexOf(marker) + marker.length : 0;
}

export function readPassage(source: string, { start, end }: Span): Passage {
  const raw = source.slice(start, end);
  // The quote marks around a header's value are syntax.
  const written = plain(raw).replace(/^(?:description: ["']?|(?:[-+>#] ?|\d{1,3}[.)] |\[[ x]\] ){1,8})/, '');
  const marked = startsInQuotation(source, start) ? `"${written}` : written;
  const quotations: Span[] = [];
  let removed = 0;
  const text = marked.replace(QUOTATION, (quotation: string, at: number) => {
    const inner = quotation.slice(1, quotation.length > 1 && quotation.endsWith(quotation.charAt(0)) ? -1 : undefined);
    quotations.push({ start: at - removed, end: at - removed + inner.length });
    removed += quotation.length - inner.length;
    return inner;
  });
  return {
    span: { start: end - raw.trimStart().length, end: start + raw.trimEnd().length },
    text,
    markerEnd: markerEndIn(raw, text),
    isQuoted: (offset) => isInSpans(quotations, offset),
  };
}

/** What stands above a sentence and governs it, as plain text. */
export interface Surroundings {
  readonly heading: string;
  /** The line that introduces its list, quotation or code block, or the text before it on its own line. */
  readonly leadIn: string;
}

const BLOCK_LINE = /^(?:\s*(?:[-*+>|]|\d{1,3}[.)]|```|~~~)|\s{2}|\s*$)/;

export function surroundingsOf(source: string, start: number, fence: Span | undefined): Surroundings {
  const top = fence?.start ?? start;
  const lines = source.slice(Math.max(0, top - CONTEXT_REACH), top).split('\n');
  const own = lines.pop() ?? '';
  const isInBlock = fence !== undefined || BLOCK_LINE.test(`${own}${source.slice(start, start + 6)}`);
  const above = lines.findLast((line) => !BLOCK_LINE.test(line) || /:[*_\s]{0,4}$/.test(line)) ?? '';
  const introduces = fence !== undefined || /(?::|\*\*)[*_\s]{0,4}$/.test(above);
  return {
    heading: plain(lines.findLast((line) => /^#{1,6} /.test(line)) ?? ''),
    leadIn: introduces && (isInBlock || lines.slice(-2).includes(above)) ? plain(above) : '',
  };
}
