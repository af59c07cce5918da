import { lowerBound } from './collections.js';

/** Whose file it is: the project's, the user's own, or one of the rules given with `--global`. */
export type Scope = 'project' | 'home' | 'shared';

/** A file as findings name it. Home paths start with `~/`, but only `scope` is proof: a project can hold a `~`. */
export interface FileRef {
  readonly path: string;
  readonly scope: Scope;
}

/** Offsets into a document's text, in UTF-16 units; `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Both count from 1. Columns are UTF-16 units, and a leading BOM takes none. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** The index of the span that holds an offset, or of the next one. The spans must be in order and apart. */
export function spanIndex(spans: readonly Span[], offset: number): number {
  return lowerBound(spans.length, (index) => (spans[index]?.end ?? 0) <= offset);
}

/** The one that holds an offset, of spans that are in order and apart. */
export function spanAt<T extends Span>(spans: readonly T[], offset: number): T | undefined {
  const span = spans[spanIndex(spans, offset)];
  return span && span.start <= offset ? span : undefined;
}

export function isInSpans(spans: readonly Span[], offset: number): boolean {
  return spanAt(spans, offset) !== undefined;
}

/** In order, and joined where they touch. */
export function merged(spans: readonly Span[]): Span[] {
  const apart: { start: number; end: number }[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = apart.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else apart.push({ start, end });
  }
  return apart;
}
