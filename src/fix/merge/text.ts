// Moves the rules of one Markdown text into another.
import { splitHeader } from '../../document/front-matter.js';
import { toBlocks, type Block } from './blocks.js';
import { relabel, type Relabelled } from './labels.js';
import { dividerBetween, findRepeated } from './sections.js';

export interface MergedText extends Pick<Relabelled, 'renamed' | 'captured'> {
  readonly text: string;
  /** How many blocks other than headings were moved, and how many were there already. */
  readonly moved: number;
  readonly leftOut: number;
  /** The line that was added to set the moved rules apart. */
  readonly divider?: string;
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

/** Appends the body of `from` to `into`, less what is there already. All of `into` stays as it is. */
export function mergeText(from: string, into: string): MergedText {
  const { body } = splitHeader(into);
  const { from: moving, comparable, ...labels } = relabel(splitHeader(from).body, body);
  const [blocks, present] = [toBlocks(moving), toBlocks(body)];
  const repeated = findRepeated(blocks, comparable === body ? present : toBlocks(comparable));
  const isKept = (block: Block): boolean => !repeated.has(block);
  const rules = blocks.filter(({ kind }) => kind !== 'heading');
  const moved = rules.filter(isKept).length;
  const outcome = { moved, leftOut: rules.length - moved, ...labels };
  const first = blocks.find(isKept);
  if (!first) return { text: into, ...outcome };

  const divider = dividerBetween(present, first);
  const continuesList = divider === undefined && present.at(-1)?.kind === 'entry' && first.kind === 'entry';
  const wanted = into.trim() === '' ? 0 : continuesList ? 1 : 2;
  const had = into.slice(into.trimEnd().length).split('\n').length - 1;
  const lines = [...(divider === undefined ? [] : [divider, '']), ...keptLines(blocks, isKept)];
  const added = `${'\n'.repeat(Math.max(0, wanted - had))}${lines.join('\n').trimEnd()}\n`;
  return { text: into + (into.includes('\r\n') ? added.replaceAll('\n', '\r\n') : added), ...outcome, divider };
}
