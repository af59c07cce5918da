import type { Span } from '../../core/place.js';
import type { Document } from '../../document/document.js';
import { isFlowList, linesOf, unquote, type Piece } from '../header/entries.js';

/** A key as Snotra's line parser reads it. The span is its first line. */
export interface Field extends Span {
  readonly key: string;
  /** Undefined for a list, which Snotra never uses. */
  value: string | undefined;
  readonly isIndented: boolean;
  /** A ` #` ended the value early. */
  isCut: boolean;
  /** Text below the key that Snotra does not take for its value. */
  losesText: boolean;
}

const indentOf = (line: string): number => line.length - line.trimStart().length;

/** Snotra keeps a comment that follows a quoted value. */
function beforeComment(value: string): string {
  return /^["']/.test(value) ? value : (value.split(' #', 1)[0] ?? '').trim();
}

function blockLength(lines: readonly Piece[], from: number, keyIndent: number): number {
  let [end, least] = [from, 0];
  for (let line = lines[end]; line; line = lines[++end]) {
    if (line.text.trim() === '') continue;
    least ||= Math.max(keyIndent + 1, indentOf(line.text));
    if (indentOf(line.text) < least) break;
  }
  return end - from;
}

/** Every key of a header, in order. This is not YAML: Snotra itself writes headers that YAML rejects. */
export function readFields(document: Document, inner: Span): Field[] {
  const lines = [...linesOf(document.text, inner)].map((line) => ({ ...line, text: line.text.replaceAll('\t', '  ') }));
  const fields: Field[] = [];
  // The field that a deeper line would continue.
  let open: { field: Field; indent: number } | undefined;
  for (let at = 0, line = lines[0]; line; line = lines[++at]) {
    const [text, indent] = [line.text.trim(), indentOf(line.text)];
    const pair = /^([\w.-]+)\s*:/.exec(text);
    if (text === '' || text.startsWith('#')) open = undefined;
    else if (pair) {
      const written = text.slice(pair[0].length).trim();
      const value = beforeComment(written);
      const isList = written === '' || isFlowList(value);
      const field: Field = {
        key: pair[1] ?? '',
        start: line.start,
        end: line.end,
        value: isList ? undefined : unquote(value),
        isIndented: indent > 0,
        isCut: value !== written,
        losesText: isList && value.length > 2,
      };
      if (open && indent > open.indent && open.field.value === undefined) open.field.losesText = true;
      fields.push(field);
      open = { field, indent };
      if (!/^[|>]\d*[-+]?$/.test(value)) continue;
      const block = lines.slice(at + 1, at + 1 + blockLength(lines, at + 1, indent));
      Object.assign(field, { value: block.map((part) => part.text).join('\n'), isCut: false });
      at += block.length;
      open = undefined;
    } else if (open && open.field.value === undefined) open.field.losesText = true;
    else if (open && indent > open.indent && !/^-\s/.test(text)) {
      open.field.value = `${open.field.value ?? ''} ${beforeComment(text)}`;
      open.field.isCut ||= beforeComment(text) !== text;
    }
  }
  return fields;
}

/** The last at the top level wins. An indented one counts only where there is none. */
export function fieldOf(fields: readonly Field[], key: string): Field | undefined {
  const named = fields.filter((field) => field.key === key);
  return named.findLast(({ isIndented }) => !isIndented) ?? named.find(({ value }) => value !== undefined);
}
