import type { Span } from '../core/place.js';
import type { Document } from './document.js';

// A cheap, linear guess at what Markdown shows as code. It ignores HTML blocks and indented code, so it may decide
// what counts as prose, but never that something is visible: only the real parser can say that.

const FENCE_LINE = /^\uFEFF?[ \t>]{0,40}(?:(?:[-*+]|\d{1,9}[.)])[ \t]{1,4})?(`{3,}(?!`)|~{3,}(?!~))(.*)/gm;

/** Fenced blocks with their fences, in order. An unclosed one runs to the end. */
export function findFences({ text }: Pick<Document, 'text'>): Span[] {
  const fences: Span[] = [];
  if (!text.includes('```') && !text.includes('~~~')) return fences;
  let open: { start: number; marker: string } | undefined;
  for (const { index, 0: line, 1: marker = '', 2: rest = '' } of text.matchAll(FENCE_LINE)) {
    if (!open) {
      if (!(marker.startsWith('`') && rest.includes('`'))) open = { start: index, marker };
    } else if (marker.startsWith(open.marker) && rest.trim() === '') {
      fences.push({ start: open.start, end: index + line.length });
      open = undefined;
    }
  }
  if (open) fences.push({ start: open.start, end: text.length });
  return fences;
}

function addCodeSpans(text: string, { start, end }: Span, spans: Span[]): void {
  const prose = text.slice(start, end);
  if (!prose.includes('`')) return;
  // Pairs each run of backticks with the next of its length in the same paragraph.
  const runs: { at: number; length: number; closer?: number }[] = [];
  const waiting = new Map<number, (typeof runs)[number]>();
  for (const { index, 0: token } of prose.matchAll(/`+|\n[ \t\r]*\n/g)) {
    if (token.startsWith('\n')) {
      waiting.clear();
      continue;
    }
    const run = { at: start + index, length: token.length };
    const previous = waiting.get(run.length);
    if (previous) previous.closer = run.at;
    waiting.set(run.length, run);
    runs.push(run);
  }
  let covered = 0;
  for (const { at, length, closer } of runs) {
    if (at < covered || closer === undefined || text[at - 1] === '\\') continue;
    covered = closer + length;
    spans.push({ start: at, end: covered });
  }
}

/** Fenced blocks and code spans, in order. */
export function findCode({ text }: Pick<Document, 'text'>): Span[] {
  const spans: Span[] = [];
  let start = 0;
  for (const fence of findFences({ text })) {
    addCodeSpans(text, { start, end: fence.start }, spans);
    spans.push(fence);
    start = fence.end;
  }
  addCodeSpans(text, { start, end: text.length }, spans);
  return spans;
}
