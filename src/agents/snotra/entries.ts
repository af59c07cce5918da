import type { Span } from '../../core/place.js';
import type { Document } from '../../document/document.js';
import { findFrontMatter } from '../../document/front-matter.js';

/** A list item as Snotra counts them: one line that starts in column 1 with `-` or `*`. Code fences are no exception. */
export interface Entry {
  /** The line with its bullet, without trailing blanks and its line end. */
  readonly span: Span;
  /** YYYY-MM-DD, as written right after the bullet. */
  readonly date?: string;
  /** What follows the bullet, the date and its origin. */
  readonly text: string;
}

const BULLET_LINE = /^(\uFEFF?)[-*][ \t](.*)/gm;
const DATE = /^(\d{4}-\d\d-\d\d)[ \t]*(?:\([^)]{0,200}\)[ \t]*)?[—–-][ \t]/;

/** The entries of a body, with spans counted from `offset`. */
export function readEntries(body: string, offset = 0): Entry[] {
  const entries: Entry[] = [];
  for (const { index, 0: line, 1: mark = '', 2: rest = '' } of body.matchAll(BULLET_LINE)) {
    const content = rest.trim();
    if (content === '') continue;
    const dated = DATE.exec(content);
    entries.push({
      span: { start: offset + index + mark.length, end: offset + index + line.trimEnd().length },
      date: dated?.[1],
      text: dated ? content.slice(dated[0].length).trim() : content,
    });
  }
  return entries;
}

/** The entries below a file's header. Use with `derive`. */
export function findEntries(document: Document): Entry[] {
  const start = document.derive(findFrontMatter)?.whole.end ?? 0;
  return readEntries(document.text.slice(start), start);
}
