import { lowerBound } from './collections.js';
import type { Span } from './place.js';

/** A text in which escapes or references are resolved, and the way back to the text as it was written. */
export interface Replaced {
  readonly text: string;
  /** After each replacement: the offset here, and the same place in the written text. */
  readonly shifts: readonly (readonly [number, number])[];
}

/** The pattern is global, and captures nothing. */
export function replacing(written: string, pattern: RegExp, resolve: (match: string, at: number) => string): Replaced {
  const shifts: [number, number][] = [];
  let saved = 0;
  const text = written.replace(pattern, (match: string, at: number) => {
    const resolved = resolve(match, at);
    saved += match.length - resolved.length;
    if (resolved !== match) shifts.push([at + match.length - saved, at + match.length]);
    return resolved;
  });
  return { text, shifts };
}

/** Where a stretch of the resolved text was written. */
export function asWritten<T extends Span>({ shifts }: Replaced, span: T): T {
  const offset = (at: number): number => {
    const [here, there] = shifts[lowerBound(shifts.length, (index) => (shifts[index]?.[0] ?? 0) <= at) - 1] ?? [0, 0];
    return at + there - here;
  };
  return { ...span, start: offset(span.start), end: offset(span.end) };
}
