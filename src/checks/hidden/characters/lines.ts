import type { Span } from '../../../core/place.js';

export interface Line extends Span {
  readonly text: string;
}

/** Groups places, which are in order, by the line they start on. Lines end at LF; the CR before it is left out. */
export function* byLine<T extends Pick<Span, 'start'>>(text: string, places: Iterable<T>): Generator<[Line, T[]]> {
  let group: [Line, T[]] | undefined;
  for (const place of places) {
    if (group && place.start <= group[0].end) group[1].push(place);
    else {
      if (group) yield group;
      group = [lineAround(text, place.start), [place]];
    }
  }
  if (group) yield group;
}

/** `flatMap` that does no more work than its reader asks for. */
export function* lazily<T, R>(items: Iterable<T>, expand: (item: T) => Iterable<R>): Generator<R> {
  for (const item of items) yield* expand(item);
}

export function lineAround(text: string, offset: number): Line {
  const start = offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
  const feed = text.indexOf('\n', offset);
  const end = feed < 0 ? text.length : feed > offset && text[feed - 1] === '\r' ? feed - 1 : feed;
  return { start, end, text: text.slice(start, end) };
}

/** The matches of a global pattern, as spans. */
export function* matchSpans(text: string, pattern: RegExp): Generator<Line> {
  for (const { index, 0: match } of text.matchAll(pattern))
    yield { start: index, end: index + match.length, text: match };
}
