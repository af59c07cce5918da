// Moves the rules of one Markdown text into another.
import { readEntries } from '../../checks/upkeep/entries.js';
import { findFences } from '../../document/code.js';
import { isInSpans } from '../../document/document.js';

/** A line in column 1 with all that belongs to it: continuation lines, nested items and code. */
interface Block {
  readonly kind: 'heading' | 'entry' | 'other';
  /** With the blank lines that follow. */
  readonly lines: string[];
}

export interface MergedText {
  readonly text: string;
  /** How many blocks other than headings were moved, and how many were there already. */
  readonly moved: number;
  readonly leftOut: number;
}

const HEADING = /^(#{1,6})(?:[ \t]|$)/;
const ENTRY = /^[-*][ \t]/;
/** Other list items and comments need no blank line before them. */
const INTERRUPTS = /^(?:(?:\+|\d{1,9}[.)])[ \t]|<!--)/;

/** Agents are looser than Markdown tools: some accept blank lines before the header. */
export function splitHeader(text: string): { header: string; body: string } {
  const lines = text.trimStart().split(/\r?\n/);
  const isFence = (line: string): boolean => line.trimEnd() === '---';
  const end = isFence(lines[0] ?? '') ? lines.findIndex((line, index) => index > 0 && isFence(line)) : -1;
  const header = lines.slice(1, Math.max(0, end)).join('\n');
  // Prose between two rules across the page is no header.
  if (end < 0 || (header.trim() !== '' && !/^[\w-]+:/m.test(header)))
    return { header: '', body: text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n') };
  return { header, body: lines.slice(end + 1).join('\n') };
}

function toBlocks(body: string): Block[] {
  const fences = findFences({ text: body });
  const blocks: Block[] = [];
  let offset = 0;
  let inComment = false;
  for (const line of body.split('\n')) {
    const last = blocks.at(-1);
    const isCode = isInSpans(fences, offset);
    const isInside = inComment || (isCode && isInSpans(fences, offset - 1));
    const kind = HEADING.test(line) ? 'heading' : ENTRY.test(line) ? 'entry' : 'other';
    const followsText = last?.kind !== 'heading' && last?.lines.at(-1)?.trim() !== '' && !INTERRUPTS.test(line);
    // A code block belongs to the rule that introduces it.
    const continues = kind === 'other' && (followsText || (last?.kind !== 'heading' && (isCode || /^\s/.test(line))));
    if (last && (isInside || continues || line.trim() === '')) last.lines.push(line);
    else if (line.trim() !== '') blocks.push({ kind, lines: [line] });
    if (!isCode && (inComment || line.trimStart().startsWith('<!--'))) inComment = !line.includes('-->');
    offset += line.length + 1;
  }
  return blocks;
}

/** Entries are the same whatever their bullet and date. */
function keyOf({ kind, lines: [first = '', ...rest] }: Block): string {
  const lines = [kind === 'entry' ? `- ${readEntries(first)[0]?.text ?? ''}` : first, ...rest];
  return lines
    .map((line) => line.trimEnd())
    .join('\n')
    .trimEnd()
    .normalize();
}

function toSections(blocks: readonly Block[]): Block[][] {
  const sections: Block[][] = [];
  for (const block of blocks) {
    const last = sections.at(-1);
    if (last && block.kind !== 'heading') last.push(block);
    else sections.push([block]);
  }
  return sections;
}

/** Prose takes its meaning from what stands around it, so it is left out only with its whole section. */
function findRepeated(blocks: readonly Block[], present: readonly Block[]): Set<Block> {
  const sectionKey = (section: readonly Block[]): string => section.map(keyOf).join('\0');
  const entries = new Set(present.filter(({ kind }) => kind === 'entry').map(keyOf));
  const sections = new Set(toSections(present).map(sectionKey));
  return new Set(
    toSections(blocks).flatMap((section) =>
      section.filter(
        sections.has(sectionKey(section)) ? ({ kind }) => kind !== 'heading' : (block) => entries.has(keyOf(block)),
      ),
    ),
  );
}

/** The headings all of whose content is left out. */
function findEmptied(blocks: readonly Block[], repeated: ReadonlySet<Block>): Set<Block> {
  const [losing, keeping] = [new Set<Block>(), new Set<Block>()];
  let open: { heading: Block; level: number }[] = [];
  for (const block of blocks) {
    if (block.kind === 'heading') {
      const level = HEADING.exec(block.lines[0] ?? '')?.[1]?.length ?? 1;
      open = [...open.filter((outer) => outer.level < level), { heading: block, level }];
    } else for (const { heading } of open) (repeated.has(block) ? losing : keeping).add(heading);
  }
  return new Set([...losing].filter((heading) => !keeping.has(heading)));
}

/** Blocks as lines. The gap after a list stays when its last entry goes. */
function keptLines(blocks: readonly Block[], isKept: (block: Block) => boolean): string[] {
  let endsBlank = true;
  return blocks.flatMap((block) => {
    const leavesGap = !endsBlank && block.lines.at(-1)?.trim() === '';
    const lines = isKept(block) ? block.lines : leavesGap ? [''] : [];
    if (lines.length > 0) endsBlank = lines.at(-1)?.trim() === '';
    return lines;
  });
}

/** Whether what is appended would become a part of a code block or a comment. */
export function endsOpen(text: string): boolean {
  const probe = '# end';
  return toBlocks(`${splitHeader(text).body}\n\n${probe}`).at(-1)?.lines[0] !== probe;
}

/** Appends the body of `from` to `into`, less what is there already. All of `into` stays as it is. */
export function mergeText(from: string, into: string): MergedText {
  const [blocks, present] = [toBlocks(splitHeader(from).body), toBlocks(splitHeader(into).body)];
  const repeated = findRepeated(blocks, present);
  const emptied = findEmptied(blocks, repeated);
  const isKept = (block: Block): boolean => !repeated.has(block) && !emptied.has(block);
  const kept = blocks.filter(isKept);
  const counts = { moved: kept.filter(({ kind }) => kind !== 'heading').length, leftOut: repeated.size };
  if (kept.length === 0) return { text: into, ...counts };

  const continuesList = present.at(-1)?.kind === 'entry' && kept[0]?.kind === 'entry';
  const wanted = into.trim() === '' ? 0 : continuesList ? 1 : 2;
  const had = into.slice(into.trimEnd().length).split('\n').length - 1;
  const added = `${'\n'.repeat(Math.max(0, wanted - had))}${keptLines(blocks, isKept).join('\n').trimEnd()}\n`;
  return { text: into + (into.includes('\r\n') ? added.replaceAll('\n', '\r\n') : added), ...counts };
}
