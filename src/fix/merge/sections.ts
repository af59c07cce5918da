// A rule means what the headings and the prose above it make it mean: "Skip a test" below "Never".
import { isListItem, isProse, keyOf, levelOf, type Block } from './blocks.js';

/** Ends what stands above it, and adds no meaning of its own. */
const DIVIDER = 'Other rules';

interface Section {
  /** The headings that it lies below, outermost first and with its own. */
  readonly headings: readonly Block[];
  readonly content: Block[];
}

function isDivider(block: Block): boolean {
  return keyOf(block).replace(/^#+ |:$/, '') === DIVIDER;
}

function toSections(blocks: readonly Block[]): Section[] {
  let section: Section = { headings: [], content: [] };
  const sections = [section];
  for (const block of blocks) {
    if (block.kind === 'heading') {
      const outer = section.headings.filter((heading) => levelOf(heading) < levelOf(block));
      sections.push((section = { headings: [...outer, block], content: [] }));
    } else section.content.push(block);
  }
  return sections;
}

function placeOf({ headings }: Section): string {
  const titles = headings.filter((heading) => !isDivider(heading)).map(({ lines }) => lines[0] ?? '');
  return titles.map((title) => title.replace(/^#+/, '').trim().normalize()).join('\0');
}

function sectionKey(section: Section): string {
  return `${placeOf(section)}\0\0${section.content.map(keyOf).join('\0')}`;
}

/** The entries that no prose introduces, each with a key that takes in its headings. */
function freeEntries(section: Section): [Block, string][] {
  const place = placeOf(section);
  let isIntroduced = false;
  return section.content.flatMap((block): [Block, string][] => {
    if (isProse(block)) isIntroduced = !isDivider(block);
    return block.kind === 'entry' && !isIntroduced ? [[block, `${place}\0\0${keyOf(block)}`]] : [];
  });
}

/** The blocks that `present` has in the same place, and the headings that have nothing left below them. */
export function findRepeated(blocks: readonly Block[], present: readonly Block[]): Set<Block> {
  const there = toSections(present);
  const entries = new Set(there.flatMap(freeEntries).map(([, key]) => key));
  const wholes = new Set(there.map(sectionKey));
  const [repeated, needed] = [new Set<Block>(), new Set<Block>()];
  const sections = toSections(blocks);
  for (const [index, section] of sections.entries()) {
    const { headings, content } = section;
    const isThere = wholes.has(sectionKey(section));
    const known = isThere ? content : freeEntries(section).flatMap(([entry, key]) => (entries.has(key) ? entry : []));
    for (const block of known) repeated.add(block);
    // A heading with nothing below it may be a rule itself.
    const standsAlone = content.length === 0 && (sections[index + 1]?.headings.length ?? 0) <= headings.length;
    if (known.length < content.length || (standsAlone && !isThere)) for (const heading of headings) needed.add(heading);
  }
  for (const block of blocks) if (block.kind === 'heading' && !needed.has(block)) repeated.add(block);
  return repeated;
}

/** Whether text that is appended would be read as a part of what the last prose introduces. */
function endsInIntroduction(content: readonly Block[]): boolean {
  const at = content.findLastIndex(isProse);
  const prose = content[at];
  if (!prose || isDivider(prose)) return false;
  return /:[*_]*$/.test(keyOf(prose)) || content.slice(at).some(isListItem);
}

/** The line that has to come between `present` and `next`, so that `next` does not fall under what is above it. */
export function dividerBetween(present: readonly Block[], next: Block): string | undefined {
  const { headings = [], content = [] } = toSections(present).at(-1) ?? {};
  const isGoverned = headings.some((heading) => levelOf(heading) < levelOf(next) && !isDivider(heading));
  const wouldNest = /^\s/.test(next.lines[0] ?? '') && content.some(isListItem);
  if (!isGoverned && !wouldNest && (next.kind === 'heading' || !endsInIntroduction(content))) return undefined;
  // Snotra takes the first heading of a file for its description, so a file without headings gains none.
  return headings[0] ? `${'#'.repeat(levelOf(headings[0]))} ${DIVIDER}` : `${DIVIDER}:`;
}
