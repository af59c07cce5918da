// The briefing as all formats show it: titled groups of one-line rows.
import type { Severity } from '../../core/finding.js';
import { clip, count } from '../../core/words.js';

/** Words, or something quoted from the project. */
export type Part = string | { readonly code: string };

export interface Row {
  readonly parts: readonly Part[];
  readonly severity?: Severity;
  /** Where it comes from. */
  readonly place?: string;
}

export interface Section {
  readonly title: string;
  readonly rows: readonly Row[];
  /** Stands in the place of no rows. Without it, an empty section is left out. */
  readonly none?: string;
}

/** The characters in a row, so that it fits a wide terminal. */
export const ROW_WIDTH = 116;
const SHORTEST_QUOTE = 30;
const MORE_WIDTH = ' and 999 more'.length;

export function plainText(parts: readonly Part[]): string {
  return parts.map((part) => (typeof part === 'string' ? part : part.code)).join('');
}

export function placeOf({ path, line }: { readonly path: string; readonly line: number }): string {
  return `${path}:${line}`;
}

/** The end of a path or a command says as much as its start. */
function cutInMiddle(text: string, room: number): string {
  const width = Math.max(SHORTEST_QUOTE, room);
  const tail = text.slice(-Math.floor(width / 3)).toWellFormed();
  return text.length <= width ? text : clip(text, width - tail.length) + tail;
}

/** A quotation that is cut to what the words around it leave of the row. */
export function quoting(before: string, text: string, after = ''): Part[] {
  return [before, { code: cutInMiddle(text, ROW_WIDTH - before.length - after.length) }, after];
}

/** As many items as fit into the row, and a count of the others. */
export function listing(before: string, items: readonly string[], width = ROW_WIDTH): Part[] {
  const parts: Part[] = [before];
  let room = width - before.length;
  for (const [index, item] of items.entries()) {
    const kept = index < items.length - 1 ? MORE_WIDTH : 0;
    if (index > 0 && item.length + kept > room) return [...parts, ` and ${count(items.length - index)} more`];
    parts.push(...(index > 0 ? [', '] : []), { code: cutInMiddle(item, room - kept) });
    room -= item.length + 2;
  }
  return parts;
}

/** At most so many rows, the last of which may count the rest. */
export function atMost(limit: number, rows: readonly Row[]): Row[] {
  if (rows.length <= limit) return [...rows];
  const rest = rows.slice(limit - 1);
  return [
    ...rows.slice(0, limit - 1),
    { parts: [`and ${count(rest.length)} more, listed below`], severity: rest[0]?.severity },
  ];
}
