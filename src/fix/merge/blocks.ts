// A Markdown body in the pieces that a merge moves or leaves out.
import { readEntries } from '../../checks/upkeep/entries.js';
import { isInSpans } from '../../core/place.js';
import { findFences } from '../../document/code.js';

/** A line in column 1 with all that belongs to it: continuation lines, nested items and code. */
export interface Block {
  kind: 'heading' | 'entry' | 'other';
  /** With the blank lines that follow. */
  readonly lines: string[];
}

const HEADING = /^(#{1,6})(?:[ \t]|$)/;
const UNDERLINE = /^(?:=+|-{2,})[ \t]*$/;
const ENTRY = /^[-*][ \t]/;
const OTHER_ITEM = /^(?:\+|\d{1,9}[.)])[ \t]/;
/** A comment, code, or a line across the page. */
const NO_WORDS = /^(?:<!--|```|~~~|[-*_= ]+$)/;

export function isListItem({ kind, lines: [first = ''] }: Block): boolean {
  return kind === 'entry' || OTHER_ITEM.test(first);
}

export function isProse(block: Block): boolean {
  return block.kind === 'other' && !isListItem(block) && !NO_WORDS.test(block.lines[0]?.trim() ?? '');
}

/** Infinite for what is no heading. */
export function levelOf({ kind, lines: [first = '', underline = ''] }: Block): number {
  if (kind !== 'heading') return Infinity;
  return HEADING.exec(first)?.[1]?.length ?? (underline.startsWith('=') ? 1 : 2);
}

export function toBlocks(body: string): Block[] {
  const fences = findFences({ text: body });
  const blocks: Block[] = [];
  let offset = 0;
  let inComment = false;
  for (const line of body.split('\n')) {
    const last = blocks.at(-1);
    const isCode = isInSpans(fences, offset);
    const isInside = inComment || (isCode && isInSpans(fences, offset - 1));
    const kind = HEADING.test(line) ? 'heading' : ENTRY.test(line) ? 'entry' : 'other';
    // Other list items and comments need no blank line before them.
    const interrupts = OTHER_ITEM.test(line) || line.startsWith('<!--');
    const followsText = last?.kind !== 'heading' && last?.lines.at(-1)?.trim() !== '' && !interrupts;
    // A code block belongs to the rule that introduces it.
    const continues = kind === 'other' && (followsText || (last?.kind !== 'heading' && (isCode || /^\s/.test(line))));
    const underlines = last?.lines.length === 1 && isProse(last) && UNDERLINE.test(line);
    if (underlines) last.kind = 'heading';
    if (last && (isInside || continues || line.trim() === '')) last.lines.push(line);
    else if (line.trim() !== '') blocks.push({ kind, lines: [line] });
    if (!isCode && (inComment || line.trimStart().startsWith('<!--'))) inComment = !line.includes('-->');
    offset += line.length + 1;
  }
  return blocks;
}

/** Entries are the same whatever their bullet and date. */
export function keyOf({ kind, lines: [first = '', ...rest] }: Block): string {
  const lines = [kind === 'entry' ? `- ${readEntries(first)[0]?.text ?? ''}` : first, ...rest];
  return lines
    .map((line) => line.trimEnd())
    .join('\n')
    .trimEnd()
    .normalize();
}
