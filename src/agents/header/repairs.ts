import type { Repair } from '../../core/finding.js';
import type { Span } from '../../core/place.js';
import { textStart, type Document } from '../../document/document.js';
import { hasClearExtent } from './extent.js';
import type { Header } from './header.js';

export function lineEndOf({ text }: Document): string {
  return text[text.indexOf('\n') - 1] === '\r' ? '\r\n' : '\n';
}

export function replacing({ start, end }: Span, text: string, summary: string, safe: boolean): Repair {
  return { kind: 'edit', safe, summary, edits: [{ start, end, text }] };
}

/** A key with a list in the one style that every parser reads: two spaces and double quotes. */
export function listText(document: Document, key: string, items: readonly string[]): string {
  return [`${key}:`, ...items.map((item) => `  - ${JSON.stringify(item)}`)].join(lineEndOf(document));
}

/** Makes both fences bare and the first the first line. Where a missing fence belongs is a guess, so that is unsafe. */
export function fenceRepair(document: Document, header: Header): Repair | undefined {
  const { opening, closing, inner, flaws } = header;
  if (flaws.includes('text-before') || !/^\s*-+(?:ya?ml)?\s*$/i.test(opening.text)) return undefined;
  if (!hasClearExtent(document, header)) return undefined;
  const lineEnd = lineEndOf(document);
  const before = document.text[inner.end - 1] === '\n' ? '' : lineEnd;
  const edits = [
    { start: textStart(document), end: opening.end, text: '---' },
    closing
      ? { start: closing.start, end: closing.end, text: '---' }
      : { start: inner.end, end: inner.end, text: `${before}---${lineEnd}` },
  ].filter((edit) => document.slice(edit) !== edit.text);
  return { kind: 'edit', safe: closing !== undefined, summary: 'put the header between two bare `---` lines', edits };
}
