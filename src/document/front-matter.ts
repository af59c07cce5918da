import type { Span } from '../core/place.js';
import { textStart, type Document } from './document.js';

export interface FrontMatter {
  /** Both fences, with the line end after the second. */
  readonly whole: Span;
  /** The lines between the fences. */
  readonly inner: Span;
}

/** The header as Markdown tools see it. Agents are stricter or looser: each has its own reader. Use with `derive`. */
export function findFrontMatter({ text }: Pick<Document, 'text'>): FrontMatter | undefined {
  const opening = /^\uFEFF?---[ \t]*\r?\n/.exec(text);
  if (!opening) return undefined;
  const closer = /(?<=\n)---[ \t]*(?:\r?\n|$)/g;
  closer.lastIndex = opening[0].length;
  const closing = closer.exec(text);
  if (!closing) return undefined;
  return { whole: { start: 0, end: closer.lastIndex }, inner: { start: opening[0].length, end: closing.index } };
}

/** Where the text below that header starts. */
export function afterFrontMatter(document: Pick<Document, 'text'>): number {
  return findFrontMatter(document)?.whole.end ?? textStart(document);
}

/** Agents are looser than Markdown tools: some accept blank lines before the header. */
export function splitHeader(text: string): { header: string; body: string } {
  const lines = text.trimStart().split(/\r?\n/);
  const isFence = (line: string): boolean => line.trimEnd() === '---';
  const end = isFence(lines[0] ?? '') ? lines.findIndex((line, index) => index > 0 && isFence(line)) : -1;
  const header = lines.slice(1, Math.max(0, end)).join('\n');
  // Prose between two rules across the page is no header.
  if (end < 0 || (header.trim() !== '' && !/^[\w-]+:/m.test(header)))
    return { header: '', body: text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n') };
  return { header, body: lines.slice(end + 1).join('\n') };
}
