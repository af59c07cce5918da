// Folder trees that are drawn in a code block, with branches or by indentation alone.
import { join } from '../../../core/paths.js';
import type { Span } from '../../../core/place.js';
import type { Document } from '../../../document/document.js';
import { outlineOf } from '../../../document/outline.js';

/** Its span holds the name on its line. */
export interface Entry extends Span {
  /** From the top of the diagram. A folder's ends in a slash if it is drawn so. */
  readonly path: string;
  /** Where the last entry that is drawn below it ends. */
  contentsEnd?: number;
}

export interface Diagram extends Span {
  readonly entries: readonly Entry[];
}

const LEAD = /^(?:[\s│├└─┣┗┃━|-]|[`+\\](?=-)){0,200}(?:\p{Extended_Pictographic}\uFE0F? )?/u;
const BRANCH = /[├└┣┗]|[|`+\\]--/;
const WIDEST_INDENT = 8;

function readEntries(text: string, offset: number): Entry[] {
  const entries: Entry[] = [];
  const above: { column: number; path: string; entry?: Entry }[] = [];
  let next = offset;
  for (const line of text.split('\n')) {
    const start = next;
    next += line.length + 1;
    const [lead = ''] = LEAD.exec(line) ?? [];
    const [name = ''] = /^[^\s#]{1,200}/.exec(line.slice(lead.length)) ?? [];
    const after = line.slice(lead.length + name.length);
    if (!/[\w.…/]/.test(name) || name.startsWith('//')) continue;
    // A remark that runs on in the next line stands far to the right.
    if (!BRANCH.test(lead) && lead.length > (above.at(-1)?.column ?? Infinity) + WIDEST_INDENT) continue;
    while ((above.at(-1)?.column ?? -1) >= lead.length) above.pop();
    const parent = above.at(-1)?.path ?? '';
    // Nothing below a name with blanks in it can be placed.
    const path = join(parent, /^ \w/.test(after) && !/[/.]/.test(name) ? '…' : name.replace(/^\.?\/$|^\.$|^\.?\//, ''));
    const end = start + lead.length + name.length;
    for (const { entry } of above) if (entry) entry.contentsEnd = end;
    const entry = path !== parent && /[/.]/.test(name) ? { start: end - name.length, end, path } : undefined;
    above.push({ column: lead.length, path: path.replace(/\/$/, ''), entry });
    if (entry) entries.push(entry);
  }
  return entries;
}

/** In order. Use with `derive`. */
export function findDiagrams(document: Document): Diagram[] {
  return document.derive(outlineOf).flatMap(({ kind, info, start, end }) => {
    if (kind !== 'code') return [];
    const from = document.lineAt(start).start;
    const body = info ? document.lineAt(start).end : from;
    const text = document.text.slice(body, end);
    const isDrawn =
      BRANCH.test(text) || /^[ \t]{0,40}[\w./-]{1,80}\/(?:[ \t][^\n]{0,200})?\r?\n[ \t]{1,40}[\w.]/m.test(text);
    return isDrawn ? [{ start: from, end, entries: readEntries(text, body) }] : [];
  });
}
