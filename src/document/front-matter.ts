import type { Document, Span } from './document.js';

export interface FrontMatter {
  /** Both fences, with the line end after the second. */
  readonly whole: Span;
  /** The lines between the fences. */
  readonly inner: Span;
}

/** The header as Markdown tools see it. Agents are stricter or looser: each has its own reader. Use with `derive`. */
export function findFrontMatter({ text }: Document): FrontMatter | undefined {
  const opening = /^\uFEFF?---[ \t]*\r?\n/.exec(text);
  if (!opening) return undefined;
  const closer = /(?<=\n)---[ \t]*(?:\r?\n|$)/g;
  closer.lastIndex = opening[0].length;
  const closing = closer.exec(text);
  if (!closing) return undefined;
  return { whole: { start: 0, end: closer.lastIndex }, inner: { start: opening[0].length, end: closing.index } };
}
