// How an agent that was run finds and parses a header. `findHeader` tells what its author meant.
import type { Span } from '../../core/place.js';
import type { Document } from '../../document/document.js';
import type { Fields } from './yaml.js';

export interface HeaderDialect {
  /** Matches at the start of the text, and takes in the line end. */
  readonly opening: RegExp;
  /** Its first match below the opening ends the header. */
  readonly closing: RegExp;
  /** Undefined when the agent gives up on it. */
  readonly parse: (yaml: string, opening: string) => Fields | undefined;
}

export interface SeenHeader {
  readonly inner: Span;
  readonly bodyStart: number;
  readonly fields: Fields | undefined;
}

/** Use with `derive`. */
export type HeaderReader = (document: Document) => SeenHeader | undefined;

export function headerReader({ opening, closing, parse }: HeaderDialect): HeaderReader {
  return ({ text }) => {
    const start = opening.exec(text)?.[0].length;
    const fence = start === undefined ? null : closing.exec(text.slice(start));
    if (start === undefined || !fence) return undefined;
    const end = start + fence.index;
    let parsed: { fields: Fields | undefined } | undefined;
    return {
      inner: { start, end },
      bodyStart: end + fence[0].length,
      get fields() {
        return (parsed ??= { fields: parse(text.slice(start, end), text.slice(0, start)) }).fields;
      },
    };
  };
}
