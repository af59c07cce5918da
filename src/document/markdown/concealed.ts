import type { Span } from '../../core/place.js';

export type Construct =
  | 'comment'
  | 'unclosed comment'
  | 'declaration'
  | 'tag'
  | 'element'
  | 'unclosed element'
  | 'styled element'
  | 'collapsed'
  | 'shrunken'
  | 'definition'
  | 'title'
  | 'alt'
  | 'address'
  | 'empty link'
  | 'one theme'
  | 'dead address'
  | 'label'
  | 'cell'
  | 'split cell'
  | 'info'
  | 'footnote'
  | 'formula'
  | 'formula comment'
  | 'undrawn in formula'
  | 'undrawn in diagram'
  | 'words in tags'
  | 'unparsed format'
  | 'diagram comment'
  | 'diagram description'
  | 'drawn'
  | 'native comment'
  | 'header comment'
  | 'dropped from header'
  | 'repeated key';

/** Text that a rendered page does not show. The span covers the whole construct. */
export interface Piece {
  readonly text: string;
  /** It may well be drawn, but is not known to be. */
  readonly isDoubted?: boolean;
}

export interface Concealed extends Span {
  readonly construct: Construct;
  readonly text: string;
  /** Parts of the text that can be read on their own, such as a definition's label and its title. */
  readonly parts?: readonly string[];
  /** Where the text is put together from pieces: these, in their order. */
  readonly pieces?: readonly Piece[];
}

/** No word is this long. */
export const RUN_TOGETHER = /[a-z]{36}|[A-Z]{36}/;

export function hasWords(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}

/** Counts words however they are joined: by blanks, by punctuation or in camel case. */
export function countWords(text: string): number {
  return text.match(/[A-Z]?[a-z\u00DF-\u00FF]{2,}|[A-Z]{2,}|[\u0370-\u1FFF]{2,}|[\u3040-\uD7FF]{1,2}/g)?.length ?? 0;
}

/** The words of a name, which may be joined by punctuation or in camel case. */
export function spelledOut(name: string): string {
  return name.replace(/[^\p{L}\p{M}\p{N}']+|(?<=\p{Ll})(?=\p{Lu})/gu, ' ').trim();
}

/** Each match in a span whose first group holds words. */
export function matchesIn(text: string, { start, end }: Span, pattern: RegExp, construct: Construct): Concealed[] {
  return Array.from(text.slice(start, end).matchAll(pattern), ({ index, 0: whole, 1: inner = '' }) => ({
    start: start + index,
    end: start + index + whole.length,
    construct,
    text: inner.trim(),
  })).filter((found) => hasWords(found.text));
}

export function outermostFirst(a: Span, b: Span): number {
  return a.start - b.start || b.end - a.end;
}
