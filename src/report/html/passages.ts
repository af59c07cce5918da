import type { Finding } from '../../core/finding.js';
import type { Span } from '../../core/place.js';
import type { Document } from '../../document/document.js';

/** Whole lines, the last one included. */
export interface Passage {
  readonly first: number;
  readonly last: number;
}

const WHOLE_UP_TO = 30;
const CONTEXT_LINES = 3;
const MAX_MARKED_LINES = 30;
const MAX_LINES = 300;

export function lineCount(document: Document): number {
  return document.position(Math.max(0, document.text.length - 1)).line;
}

export function spanOf(document: Document, { first, last }: Passage): Span {
  return { start: document.lineSpan(first).start, end: document.lineSpan(last).end };
}

/** All of a short file, and of a long one the lines around its findings. */
export function passagesAround(findings: readonly Finding[], document: Document): Passage[] {
  const lines = lineCount(document);
  if (lines <= WHOLE_UP_TO) return [{ first: 1, last: lines }];
  const passages: Passage[] = [];
  let shown = 0;
  for (const { line, endLine } of findings.toSorted((a, b) => a.line - b.line)) {
    const first = Math.max(1, line - CONTEXT_LINES);
    const last = Math.min(lines, Math.min(endLine, line + MAX_MARKED_LINES) + CONTEXT_LINES);
    const previous = passages.at(-1);
    if (previous && last <= previous.last) continue;
    shown += last - Math.max(first - 1, previous?.last ?? 0);
    if (shown > MAX_LINES) break;
    if (previous && first <= previous.last + 1) passages[passages.length - 1] = { first: previous.first, last };
    else passages.push({ first, last });
  }
  return passages;
}
