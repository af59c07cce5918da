// A document's blocks as a model reads them, each with what stands above it and governs it.
import { spanIndex, type Span } from '../core/place.js';
import type { Document } from './document.js';
import { afterFrontMatter } from './front-matter.js';
import { readBlocks } from './markdown/blocks.js';
import type { Item, Leaf } from './markdown/leaf.js';

/** Its span holds its content, over all wrapped lines, without a bullet or the marks of a heading. */
export interface Block extends Span {
  /** An `item` is the paragraph that opens a list item, and a `break` is a line across the page. */
  readonly kind: 'heading' | 'paragraph' | 'item' | 'row' | 'code' | 'html' | 'break';
  /** Where its bullet or its hashes start. */
  readonly markStart: number;
  /** For a heading: 1 to 6. */
  readonly level?: number;
  /** For fenced code: what follows the opening fence. */
  readonly info?: Span;
  readonly isQuoted: boolean;
  readonly isInList: boolean;
  /** Outermost first. */
  readonly headings: readonly Block[];
  /** The line that introduces it, the item that it is nested in, a row's table head, or the prose above code. */
  readonly leadIn?: Block;
}

const TASK_BOX = /^\[[ x]\][ \t]+/i;
const LABEL_END = /:[*_\s]{0,4}$/;
const BOLD_LINE = /(?:^|\n)[^\w\n*]{0,4}\*\*[^*\n]{1,200}\*\*\s{0,4}$/;
/** Markdown adds such a line to the list item above it, but its author meant it for the list below. */
const LAZY_LABEL = /\r?\n(?=[^a-z\s`(][^\n]{0,200}(?::[*_]{0,2}|\*\*)$)/;
const LONGEST_LINE = 220;

/** Whether prose ends in a colon or a bold line, and so announces what follows. */
export function introduces(text: string, { start, end }: Span): boolean {
  const last = text.slice(Math.max(start, end - LONGEST_LINE), end);
  return LABEL_END.test(last.slice(-5)) || (last.trimEnd().endsWith('**') && BOLD_LINE.test(last));
}

function trimmed(text: string, start: number, end: number): Span {
  return { start, end: start + text.slice(start, end).trimEnd().length };
}

class OutlineReader {
  readonly blocks: Block[] = [];
  private headings: readonly Block[] = [];
  /** The block that opens each list item. */
  private readonly openers = new Map<Item | undefined, Block>();
  /** The line that introduces what now follows in each list item, and outside all lists. */
  private readonly introductions = new Map<Item | undefined, Block | undefined>();
  private tableHead: Block | undefined;

  constructor(private readonly text: string) {}

  read(leaf: Leaf): void {
    const { text } = this;
    const last = this.blocks.at(-1);
    if (leaf.kind === 'heading' || leaf.underline) this.readHeading(leaf);
    else if (leaf.kind === 'paragraph') this.readProse(leaf);
    else if (leaf.kind === 'code' && !leaf.info && last?.kind === 'code' && !last.info && leaf.item?.first !== leaf)
      this.blocks[this.blocks.length - 1] = { ...last, end: leaf.end };
    else if (leaf.kind === 'row') {
      const head = leaf.isTableHead ? undefined : this.tableHead;
      const row = this.add('row', leaf, trimmed(text, leaf.start, leaf.end), head);
      this.tableHead = head ?? row;
    } else {
      const isBelowProse = leaf.kind === 'code' && last?.kind === 'paragraph';
      this.add(leaf.kind, leaf, leaf, isBelowProse ? last : undefined);
      if (leaf.kind === 'break') this.introductions.clear();
    }
  }

  private readHeading(leaf: Leaf): void {
    const { text } = this;
    const [marks = '', hashes = ''] = leaf.underline
      ? []
      : (/^(#+)[ \t]*/.exec(text.slice(leaf.start, leaf.end)) ?? []);
    const level = leaf.underline ? (leaf.underline === '=' ? 1 : 2) : hashes.length;
    // A heading inside a list or a quote governs nothing after it.
    const isOuter = leaf.depth === 0;
    if (isOuter) {
      this.headings = this.headings.filter((outer) => (outer.level ?? 0) < level);
      this.introductions.clear();
    }
    const heading = this.add('heading', leaf, trimmed(text, leaf.start + marks.length, leaf.end), undefined, level);
    if (isOuter) this.headings = [...this.headings, heading];
  }

  private readProse(leaf: Leaf): void {
    const { text } = this;
    const { item } = leaf;
    const source = text.slice(leaf.start, leaf.end).trimEnd();
    const label = item && !leaf.isQuoted ? LAZY_LABEL.exec(source.slice(-LONGEST_LINE)) : null;
    const labelAt = label ? Math.max(0, source.length - LONGEST_LINE) + label.index : source.length;
    const opensItem = item?.first === leaf;
    const box = opensItem ? (TASK_BOX.exec(source)?.[0].length ?? 0) : 0;
    const span = trimmed(text, leaf.start + Math.min(box, labelAt), leaf.start + labelAt);
    if (opensItem) this.add('item', leaf, span, this.unindentedParent(item));
    else this.addParagraph(leaf, span);
    if (!label) return;
    const own = { start: leaf.start + labelAt + label[0].length, end: leaf.start + source.length };
    this.addParagraph({ ...leaf, ...own, item: undefined }, own);
  }

  private addParagraph(leaf: Leaf, span: Span): void {
    // Only the first paragraph after a label belongs to it.
    if (this.introductions.get(leaf.item) !== this.blocks.at(-1)) this.introductions.delete(leaf.item);
    const paragraph = this.add('paragraph', leaf, span);
    this.introductions.set(leaf.item, introduces(this.text, span) ? paragraph : undefined);
  }

  /** People often leave out the indent of bullets below a numbered step that ends in a colon. */
  private unindentedParent(item: Item): Block | undefined {
    const isNumbered = ({ markStart }: Block): boolean => /\d/.test(this.text.charAt(markStart));
    const last = this.blocks.at(-1);
    if (item.parent || last?.kind !== 'item' || /\d/.test(this.text.charAt(item.start))) return undefined;
    const step = isNumbered(last) ? last : last.leadIn;
    return step?.kind === 'item' && isNumbered(step) && introduces(this.text, step) ? step : undefined;
  }

  private add(kind: Block['kind'], leaf: Leaf, { start, end }: Span, ownLeadIn?: Block, level?: number): Block {
    const opened = leaf.item?.first === leaf ? leaf.item : undefined;
    const holder = opened ? opened.parent : leaf.item;
    const block: Block = {
      kind,
      start,
      end,
      markStart: opened?.start ?? leaf.start,
      level,
      info: leaf.info,
      isQuoted: leaf.isQuoted ?? false,
      isInList: leaf.item !== undefined,
      headings: this.headings,
      leadIn: ownLeadIn ?? this.introductions.get(holder) ?? this.openers.get(holder),
    };
    if (opened) this.openers.set(opened, block);
    this.blocks.push(block);
    return block;
  }
}

/** The blocks of a text from an offset at the start of a line, in order. */
export function readOutline(text: string, from = 0): Block[] {
  const reader = new OutlineReader(text);
  for (const leaf of readBlocks(text, from, 'model').leaves) reader.read(leaf);
  return reader.blocks;
}

/** The blocks below a file's header. Use with `derive`. */
export function outlineOf({ text }: Pick<Document, 'text'>): Block[] {
  return readOutline(text, afterFrontMatter({ text }));
}

/** The block that holds an offset, with its bullet. */
export function blockAt(blocks: readonly Block[], offset: number): Block | undefined {
  const block = blocks[spanIndex(blocks, offset)];
  return block && block.markStart <= offset ? block : undefined;
}

/** A block's lead-ins, nearest first. */
export function leadInsOf({ leadIn }: Block): Block[] {
  return leadIn ? [leadIn, ...leadInsOf(leadIn)] : [];
}

/** Whether what is appended to a text would become a part of a code block or a comment. */
export function endsOpen(text: string): boolean {
  return readOutline(`${text}\n\n# end`).at(-1)?.kind !== 'heading';
}
