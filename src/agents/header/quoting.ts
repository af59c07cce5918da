import { applyEdits } from '../../core/edits.js';
import type { Edit, Repair } from '../../core/finding.js';
import type { Document } from '../../document/document.js';
import { isFlowList, uncomment, writtenList, type Entry, type Piece } from './entries.js';
import { isScopeKey, type Header } from './header.js';

type Parses = (yaml: string) => boolean;

interface Quoting extends Edit {
  /** It takes in what may have been meant as a comment. */
  readonly isGuess?: boolean;
}

function needsQuotes(value: string): boolean {
  return /^[*{!@`%&[]/.test(value) || (!/^["']/.test(value) && /:(?: |$)/.test(value));
}

/** After a glob, `#` starts a comment. In a sentence, as in "issue #12", it is a part of the text. */
function quoted(key: string, { text, start }: Piece): Quoting {
  const value = isScopeKey(key) ? uncomment(text) : text;
  return { start, end: start + value.length, text: JSON.stringify(value), isGuess: / #(?: |$)/.test(value) };
}

function entryEdits(entry: Entry, parses: Parses): Quoting[] {
  const { key, value, items } = entry;
  const written = uncomment(value.text);
  // A tag parses, but swallows the glob that it was meant to negate.
  const isBroken = (): boolean => written.startsWith('!') || !parses(`${key}: ${written}`);
  if (isFlowList(written) && isBroken()) {
    const list = writtenList(entry).map((item) => JSON.stringify(item));
    return [{ start: value.start, end: value.start + written.length, text: `[${list.join(', ')}]` }];
  }
  // Agents that forgive a broken header read such a line whole, and would cut it once the header is valid.
  const wouldBeCut =
    key === 'description' && /^[^"'|>#]/.test(written) && /^\s+#\S/.test(value.text.slice(written.length));
  const isTabbed = items.some(({ indent }) => indent.text.includes('\t'));
  return [
    ...(wouldBeCut || (needsQuotes(written) && isBroken()) ? [quoted(key, value)] : []),
    ...items.flatMap((item) => [
      ...(isTabbed ? [{ ...item.indent, text: '  ' }] : []),
      ...(needsQuotes(uncomment(item.text)) ? [quoted(key, item)] : []),
    ]),
  ];
}

/** Quotes the values that break a header's YAML, if that is enough for `parses` to accept it. */
export function quoteRepair(document: Document, header: Header, parses: Parses): Repair | undefined {
  const quotings = header.entries.flatMap((entry) => entryEdits(entry, parses));
  const edits = quotings.map(({ start, end, text }) => ({ start, end, text }));
  const repaired = applyEdits(document.text.slice(0, header.inner.end), edits).slice(header.inner.start);
  if (edits.length === 0 || !parses(repaired)) return undefined;
  return { kind: 'edit', safe: !quotings.some(({ isGuess }) => isGuess), summary: 'make the header valid YAML', edits };
}
