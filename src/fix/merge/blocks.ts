// A Markdown body in the pieces that a merge moves or leaves out.
import { readEntries } from '../../agents/snotra/entries.js';
import { readOutline, type Block as OutlineBlock } from '../../document/outline.js';

/** A line in column 1 with all that belongs to it: continuation lines, nested items and code. */
export interface Block {
  /** An `entry` is a list item as Snotra counts them, and an `item` any other. */
  readonly kind: 'heading' | 'entry' | 'item' | 'prose' | 'other';
  /** Infinite for what is no heading. */
  readonly level: number;
  /** With the blank lines that follow. */
  readonly lines: string[];
}

export function isListItem({ kind }: Block): boolean {
  return kind === 'entry' || kind === 'item';
}

function kindOf({ kind, isQuoted, isInList }: OutlineBlock, line: string): Block['kind'] {
  if (isInList && /^[-*+\d]/.test(line)) return /^[-*]/.test(line) ? 'entry' : 'item';
  if (kind === 'heading' && !isQuoted && !isInList) return kind;
  return kind === 'code' || kind === 'break' || line.trimStart().startsWith('<!--') ? 'other' : 'prose';
}

export function toBlocks(body: string): Block[] {
  const starting = new Map(readOutline(body).map((block) => [body.lastIndexOf('\n', block.markStart) + 1, block]));
  const blocks: Block[] = [];
  let offset = 0;
  for (const line of body.split('\n')) {
    const [last, start] = [blocks.at(-1), starting.get(offset)];
    const kind = start ? kindOf(start, line) : 'other';
    // Headings, list items and comments need no blank line before them. Code belongs to the rule that introduces it.
    const interrupts = ['heading', 'entry', 'item'].includes(kind) || line.startsWith('<!--');
    const standsApart = last?.lines.at(-1)?.trim() === '' && start?.kind !== 'code' && /^\S/.test(line);
    if (last && !(start && (interrupts || standsApart || last.kind === 'heading'))) last.lines.push(line);
    else if (line.trim() !== '')
      blocks.push({ kind, level: (kind === 'heading' && start?.level) || Infinity, lines: [line] });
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
