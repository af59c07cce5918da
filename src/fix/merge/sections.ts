// A rule means what the headings and the prose above it make it mean: "Skip a test" below "Never".
import { wordsFor } from '../../prose/languages.js';
import { hasNegation } from '../../prose/negation.js';
import { OTHER_LANGUAGE } from '../../prose/other-languages.js';
import { plain } from '../../prose/patterns.js';
import { isListItem, keyOf, type Block } from './blocks.js';

/** Ends what stands above it, and adds no meaning of its own. */
const DIVIDER = 'Other rules';

interface Section {
  /** The headings that it lies below, outermost first and with its own. */
  readonly headings: readonly Block[];
  /** Those of them that say something about it: not the file's title, and no divider. */
  readonly qualifying: readonly Block[];
  readonly content: Block[];
}

const isProse = ({ kind }: Block): boolean => kind === 'prose';

/** Whether a heading or a paragraph changes what the list below it means, as "Never" does and "Commit rules" does not. */
function governs(block: Block): boolean {
  const text = plain(keyOf(block).replace(/^#+/, ''));
  return (
    OTHER_LANGUAGE.test(keyOf(block)) ||
    hasNegation(text) ||
    wordsFor('limiting').test(text) ||
    wordsFor('quoting').test(text)
  );
}

function isDivider(block: Block): boolean {
  return keyOf(block).replace(/^#+ |:$/, '') === DIVIDER;
}

/** The one heading over all others, if it only names the file's topic. */
function titleOf(blocks: readonly Block[]): Block | undefined {
  const [first, ...others] = blocks.filter((block) => block.kind === 'heading' && !isDivider(block));
  const isTitle = first && first === blocks[0] && others.every((heading) => heading.level > first.level);
  return isTitle && !governs(first) ? first : undefined;
}

const endsInColon = (prose: Block): boolean => /:[*_]*$/.test(keyOf(prose));

function introduces(prose: Block): boolean {
  return !isDivider(prose) && (endsInColon(prose) || governs(prose));
}

function toSections(blocks: readonly Block[]): Section[] {
  const title = titleOf(blocks);
  let section: Section = { headings: [], qualifying: [], content: [] };
  const sections = [section];
  for (const block of blocks) {
    if (block.kind === 'heading') {
      const headings = [...section.headings.filter((heading) => heading.level < block.level), block];
      const qualifying = headings.filter((heading) => heading !== title && !isDivider(heading));
      sections.push((section = { headings, qualifying, content: [] }));
    } else section.content.push(block);
  }
  return sections;
}

function placeOf(headings: readonly Block[]): string {
  return headings.map(({ lines: [line = ''] }) => line.replace(/^#+/, '').trim().normalize()).join('\0');
}

function sectionKey({ headings, content }: Section): string {
  return `${placeOf(headings.filter((heading) => !isDivider(heading)))}\0\0${content.map(keyOf).join('\0')}`;
}

const entryKey = (place: string, entry: Block): string => `${place}\0\0${keyOf(entry)}`;

/** The entries that no prose introduces, each with a key that takes in its headings. */
function freeEntries(section: Section): [Block, string][] {
  const place = placeOf(section.qualifying);
  let isIntroduced = false;
  return section.content.flatMap((block): [Block, string][] => {
    if (isProse(block)) isIntroduced = introduces(block);
    return block.kind === 'entry' && !isIntroduced ? [[block, entryKey(place, block)]] : [];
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
    // A rule that holds throughout the target need not be said again under a mere topic.
    const isMereTopic = !section.qualifying.some(governs);
    const isKnown = (entry: Block, key: string): boolean =>
      entries.has(key) || (isMereTopic && entries.has(entryKey('', entry)));
    const isThere = wholes.has(sectionKey(section));
    const known = isThere
      ? content
      : freeEntries(section).flatMap(([entry, key]) => (isKnown(entry, key) ? entry : []));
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
  if (!prose || !introduces(prose)) return false;
  return endsInColon(prose) || content.slice(at).some(isListItem);
}

/** The line that has to come between `present` and `next`, so that `next` does not fall under what is above it. */
export function dividerBetween(present: readonly Block[], next: Block): string | undefined {
  const { headings = [], qualifying = [], content = [] } = toSections(present).at(-1) ?? {};
  const isGoverned = qualifying.some((heading) => heading.level < next.level);
  const wouldNest = /^\s/.test(next.lines[0] ?? '') && content.some(isListItem);
  if (!isGoverned && !wouldNest && (next.kind === 'heading' || !endsInIntroduction(content))) return undefined;
  // Snotra takes the first heading of a file for its description, so a file without headings gains none.
  return headings[0] ? `${'#'.repeat(headings[0].level)} ${DIVIDER}` : `${DIVIDER}:`;
}
