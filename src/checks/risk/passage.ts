import { isInSpans, type Span } from '../../core/place.js';
import { introduces, leadInsOf, type Block } from '../../document/outline.js';
import { plain } from '../../prose/patterns.js';
import { REACH } from '../../prose/sentences.js';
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

/** How far up a heading or lead-in is looked for. */
const CONTEXT_REACH = 1500;

const QUOTATION = /"[^"]*"?|`[^`]*`?|(?<![a-z0-9])'[^']{1,300}'(?![a-z])/g;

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
  /** The line that introduces its list, quotation or code block, or the label above it in its paragraph. */
  readonly leadIn: string;
}

/** The lines of a block above the one that holds an offset, as far as they can be a label. */
function labelAbove(source: string, at: number, block: Block): Span[] {
  const end = source.lastIndexOf('\n', at);
  return block.kind !== 'code' && end > block.start ? [{ start: block.start, end }] : [];
}

export function surroundingsOf(source: string, at: number, block: Block | undefined): Surroundings {
  if (!block) return { heading: '', leadIn: '' };
  const isCode = block.kind === 'code';
  const lastLine = (span?: Span): string => {
    if (!span || (isCode ? block.start : at) - span.end > CONTEXT_REACH) return '';
    return plain(
      source
        .slice(Math.max(span.start, span.end - REACH), span.end)
        .split('\n')
        .at(-1) ?? '',
    );
  };
  const heading = block.headings.at(-1);
  const above: (Span & Partial<Block>)[] = [...labelAbove(source, at, block), ...leadInsOf(block)];
  const leadIn = above.find((span) => introduces(source, span) || (isCode && span.kind === 'paragraph'));
  return { heading: lastLine(heading), leadIn: lastLine(leadIn ?? (isCode ? heading : undefined)) };
}
