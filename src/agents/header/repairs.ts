import type { Document, Span } from '../../document/document.js';
import type { Edit, Repair } from '../../finding.js';
import { isFlowList, uncomment, writtenList, type Entry, type Piece } from './entries.js';
import { hasClearExtent } from './extent.js';
import { textStart, type Header } from './header.js';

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

function quoting({ text, start }: Piece): Edit[] {
  const value = uncomment(text);
  const needsQuotes = /^[*{!@`%&[]/.test(value) || (!/^["']/.test(value) && /:(?: |$)/.test(value));
  return needsQuotes ? [{ start, end: start + value.length, text: JSON.stringify(value) }] : [];
}

function entryEdits(entry: Entry, parses: (yaml: string) => boolean): Edit[] {
  const { key, value, items } = entry;
  const written = uncomment(value.text);
  // A tag parses, but swallows the glob that it was meant to negate.
  const isWhole = (text: string): boolean => !text.startsWith('!') && parses(`${key}: ${text}`);
  if (isFlowList(written) && !isWhole(written)) {
    const list = writtenList(entry).map((item) => JSON.stringify(item));
    return [{ start: value.start, end: value.start + written.length, text: `[${list.join(', ')}]` }];
  }
  const isTabbed = items.some(({ indent }) => indent.text.includes('\t'));
  return [
    ...quoting(value).filter(() => !isWhole(written)),
    ...items.flatMap((item) => [...(isTabbed ? [{ ...item.indent, text: '  ' }] : []), ...quoting(item)]),
  ];
}

/** Quotes the values that break a header's YAML, if that is enough for `parses` to accept it. */
export function quoteRepair(document: Document, header: Header, parses: (yaml: string) => boolean): Repair | undefined {
  const edits = header.entries.flatMap((entry) => entryEdits(entry, parses));
  let [repaired, at] = ['', header.inner.start];
  for (const { start, end, text } of edits) [repaired, at] = [repaired + document.text.slice(at, start) + text, end];
  repaired += document.text.slice(at, header.inner.end);
  if (edits.length === 0 || !parses(repaired)) return undefined;
  return { kind: 'edit', safe: true, summary: 'make the header valid YAML', edits };
}
