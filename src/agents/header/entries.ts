import type { Span } from '../../core/place.js';

/** Text with its place. */
export interface Piece extends Span {
  readonly text: string;
}

/** A key as its author wrote it, whatever a parser makes of it. The span takes in the lines that belong to it. */
export interface Entry extends Span {
  readonly key: string;
  /** The rest of the key's line, trimmed. */
  readonly value: Piece;
  /** The list items below it, each without its dash. */
  readonly items: readonly (Piece & { readonly indent: Piece })[];
}

/** The lines of a stretch of text, without their line ends. */
export function* linesOf(text: string, { start, end }: Span): Generator<Piece> {
  for (let at = start; at < end;) {
    const found = text.indexOf('\n', at);
    const next = found < 0 || found > end ? end : found;
    const stop = next > at && text[next - 1] === '\r' ? next - 1 : next;
    yield { text: text.slice(at, stop), start: at, end: stop };
    at = next + 1;
  }
}

function restOf(line: Piece, from: number): Piece {
  const rest = line.text.slice(from).trimStart();
  const start = line.end - rest.length;
  const text = rest.trimEnd();
  return { text, start, end: start + text.length };
}

/** The key that a line starts with. */
export function keyOf(line: string): string | undefined {
  return /^["']?([\w.-]+)["']?[ \t]*:/.exec(line)?.[1];
}

/** The top-level keys of a header, read line by line: this works where YAML does not. */
export function readEntries(text: string, inner: Span): Entry[] {
  const entries: (Omit<Entry, 'end' | 'items'> & { end: number; items: Entry['items'][number][] })[] = [];
  let isOpen = false;
  for (const line of linesOf(text, inner)) {
    if (/^\s*(?:#|$)/.test(line.text)) continue;
    const key = keyOf(line.text);
    const last = isOpen ? entries.at(-1) : undefined;
    const indent = last?.value.text.replace(/^#.*/, '') === '' ? /^([ \t]*)-\s/.exec(line.text)?.[1] : undefined;
    if (key !== undefined) {
      entries.push({
        key,
        start: line.start,
        end: line.end,
        value: restOf(line, line.text.indexOf(':') + 1),
        items: [],
      });
      isOpen = true;
    } else if (last && indent !== undefined) {
      const blanks = { text: indent, start: line.start, end: line.start + indent.length };
      last.items.push({ ...restOf(line, indent.length + 1), indent: blanks });
      last.end = line.end;
    } else if (last && /^[\s\]}]/.test(line.text)) last.end = line.end;
    else isOpen = false;
  }
  return entries;
}

export function unquote(value: string): string {
  return value.length > 1 && /^["']/.test(value) && value.endsWith(value.charAt(0)) ? value.slice(1, -1) : value;
}

/** A value without its trailing comment. */
export function uncomment(value: string): string {
  const from = /^["']/.test(value) ? Math.max(0, value.indexOf(value.charAt(0), 1)) : 0;
  const hash = value.startsWith('#') ? 0 : value.indexOf(' #', from);
  return hash < 0 ? value : value.slice(0, hash).trimEnd();
}

/** A one-line value as its author meant it. */
export function plainValue(entry: Entry | undefined): string {
  return unquote(uncomment(entry?.value.text ?? ''));
}

/** Splits at the commas outside braces, brackets and parentheses. */
export function splitAtCommas(value: string): string[] {
  return splitOutside(value, /[{}[\](),]/g);
}

/** `marks` finds the commas, and the kinds of bracket that protect one. */
export function splitOutside(value: string, marks: RegExp): string[] {
  const parts: string[] = [];
  let [depth, start] = [0, 0];
  for (const { index, 0: mark } of value.matchAll(marks)) {
    if (mark !== ',') depth = Math.max(0, depth + ('{[('.includes(mark) ? 1 : -1));
    else if (depth === 0) {
      parts.push(value.slice(start, index));
      start = index + 1;
    }
  }
  return [...parts, value.slice(start)].map((part) => part.trim()).filter(Boolean);
}

export function isFlowList(value: string): boolean {
  return value.startsWith('[') && value.endsWith(']');
}

/** The items of a list in either style, or the one value, as their author meant them. */
export function writtenList(entry: Entry | undefined): string[] {
  const value = uncomment(entry?.value.text ?? '');
  const items = entry?.items.map(({ text }) => uncomment(text)) ?? [];
  const written = items.length > 0 ? items : isFlowList(value) ? splitAtCommas(value.slice(1, -1)) : [value];
  return written.map(unquote).filter((item) => !['', 'null', '~'].includes(item));
}

/** Whether a value is one of the ways in which people write "true". */
export function meansTrue(entry: Entry | undefined): boolean {
  return /^(?:true|yes|y|on|1)$/i.test(plainValue(entry));
}
