import type { Span } from '../core/place.js';
import type { Document } from './document.js';
import { afterFrontMatter } from './front-matter.js';
import { readBlocks } from './markdown/blocks.js';
import { outlineOf } from './outline.js';

// What a model takes for code. It may decide what counts as prose, but never that something is visible: only
// `readMarkdown` can say that.

/** Fenced code, in order. Use with `derive`. */
export function findFences(document: Document): Span[] {
  return document
    .derive(outlineOf)
    .filter(({ info }) => info)
    .map(({ start, end }) => ({ start: document.lineAt(start).start, end }));
}

/** The blocks that a Markdown parser leaves as HTML, in order. Use with `derive`. */
export function findHtmlBlocks({ text }: Document): Span[] {
  if (!/^[ \t>]*</m.test(text)) return [];
  const from = afterFrontMatter({ text });
  return readBlocks(text, from, 'github').leaves.filter(({ kind }) => kind === 'html');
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

/** Fenced code and code spans, in order. Use with `derive`. */
export function findCode(document: Document): Span[] {
  const { text } = document;
  const spans: Span[] = [];
  let start = 0;
  for (const fence of document.derive(findFences)) {
    addCodeSpans(text, { start, end: fence.start }, spans);
    spans.push(fence);
    start = fence.end;
  }
  addCodeSpans(text, { start, end: text.length }, spans);
  return spans;
}
