// The first phase of CommonMark: lines into blocks. It is linear, and lets the costly second phase, which remark does,
// run on just the paragraphs that need it. Inline syntax never changes the blocks, so the result is the same.
import type { Span } from '../../core/place.js';
import { CODE_INDENT, Cursor } from './cursor.js';
import type { Blocks, Footnote, Item, Leaf } from './leaf.js';
import { delimiterColumns, htmlStart, isThematicBreak, splitCells, type Dialect, type HtmlStart } from './syntax.js';

export const MAX_DEPTH = 32;
/** GitHub lets this many marks close any longer fence. */
const MAX_FENCE = 255;

type Container =
  | { readonly kind: 'quote' }
  | { readonly kind: 'item'; readonly item: Item; readonly width: number; isEmpty: boolean }
  | { readonly kind: 'footnote'; readonly footnote: Footnote };

type Open =
  | { readonly kind: 'paragraph'; readonly leaf: Leaf; lastLine: number; previousEnd: number }
  | { readonly kind: 'fence'; readonly leaf: Leaf; readonly marker: string }
  | { readonly kind: 'html'; readonly leaf: Leaf; readonly ends?: HtmlStart['ends'] }
  | { readonly kind: 'table'; readonly columns: number };

class BlockReader implements Blocks {
  readonly leaves: Leaf[] = [];
  readonly footnotes: Footnote[] = [];
  readonly quoteMarks: number[] = [];
  diverges = false;
  tooDeepAt?: number;
  private readonly cursor: Cursor;
  private readonly containers: Container[] = [];
  /** How many of the containers the current line continues. */
  private matched = 0;
  private open?: Open;

  constructor(
    private readonly text: string,
    readonly dialect: Dialect,
  ) {
    this.cursor = new Cursor(text);
  }

  readLine(start: number, end: number): void {
    const { cursor, containers } = this;
    cursor.startLine(start, end);
    this.matched = 0;
    for (const container of containers) {
      if (!this.continues(container, start)) break;
      this.matched++;
    }
    if (this.matched < containers.length || !this.continuesVerbatim()) {
      while (containers.length <= MAX_DEPTH && this.startsContainer());
      if (containers.length > MAX_DEPTH) this.tooDeepAt = start;
      else if (cursor.isBlank) this.close();
      else if (!this.startsLeaf()) this.addText();
    }
    if (this.footnotes.length === 0 || cursor.isBlank) return;
    for (const container of containers) if (container.kind === 'footnote') container.footnote.end = end;
  }

  /** Where the next line that matters starts: half of a typical file is fenced code, which only its closer can end. */
  skipCode(from: number): number {
    const { open, text } = this;
    if (open?.kind !== 'fence' || this.containers.length > 0) return from;
    let to = text.indexOf(open.marker, from);
    if (to < 0) to = text.length;
    while (to > from && text[to - 1] !== '\n' && text[to - 1] !== '\r') to--;
    open.leaf.end = Math.max(open.leaf.end, to - 1);
    return to;
  }

  private readonly isPreview = (): boolean => {
    this.diverges = true;
    return this.dialect !== 'github';
  };

  private isMicromark(): boolean {
    this.diverges = true;
    return this.dialect === 'micromark';
  }

  private takesQuoteMark(): boolean {
    const { cursor } = this;
    if (cursor.indent >= CODE_INDENT || cursor.next !== '>') return false;
    this.quoteMarks.push(cursor.at);
    cursor.useMarker(1);
    cursor.useIndent(1);
    return true;
  }

  private continues(container: Container, lineStart: number): boolean {
    const { cursor } = this;
    if (container.kind === 'quote') return this.takesQuoteMark();
    const width = container.kind === 'item' ? container.width : CODE_INDENT;
    if (cursor.isBlank) {
      if (container.kind === 'item') return !container.isEmpty || (cursor.indent >= width && !this.isPreview());
      return cursor.end === lineStart || cursor.indent >= width || this.isPreview();
    }
    if (cursor.indent < width) return false;
    if (container.kind === 'item') container.isEmpty = false;
    cursor.useIndent(width);
    return true;
  }

  /** Adds the line to the open fence or HTML block. */
  private continuesVerbatim(): boolean {
    const { cursor, open } = this;
    if (open?.kind === 'fence') {
      const mayClose = cursor.indent < CODE_INDENT && this.text.startsWith(open.marker, cursor.at);
      if (mayClose && /^(?:`+|~+)[ \t]*$/.test(cursor.rest)) this.open = undefined;
    } else if (open?.kind === 'html' && (open.ends ?? !cursor.isBlank)) {
      if (open.ends?.(cursor.rest)) this.open = undefined;
    } else return false;
    open.leaf.end = cursor.end;
    return true;
  }

  /** Ends the open block and the containers that this line did not continue. */
  private close(): void {
    this.open = undefined;
    if (this.matched < this.containers.length) this.containers.length = this.matched;
  }

  private enter(container: Container): true {
    this.close();
    this.matched = this.containers.push(container);
    return true;
  }

  private get inParagraph(): boolean {
    return this.open?.kind === 'paragraph' && this.matched === this.containers.length;
  }

  private get item(): Item | undefined {
    return this.containers.findLast((outer) => outer.kind === 'item')?.item;
  }

  private get followsIndentedCode(): boolean {
    const last = this.leaves.at(-1);
    return (
      last?.kind === 'code' && !last.info && last.depth === this.matched && this.matched === this.containers.length
    );
  }

  private startsContainer(): boolean {
    const { cursor } = this;
    const { indent, next, at } = cursor;
    if (indent >= CODE_INDENT || next === '' || !'>-*+[0123456789'.includes(next)) return false;
    if (this.takesQuoteMark()) return this.enter({ kind: 'quote' });
    const { rest } = cursor;
    if (next === '[') {
      const [marker, label] = /^\[\^([^\] \t]{1,999})\]:/.exec(rest) ?? [];
      if (!marker || !label) return false;
      cursor.useMarker(marker.length);
      cursor.useIndent(Infinity);
      const footnote = { label, start: at, contentStart: cursor.at, end: cursor.end };
      this.footnotes.push(footnote);
      return this.enter({ kind: 'footnote', footnote });
    }
    const [marker] = /^(?:[-*+]|\d{1,9}[.)])(?=[ \t]|$)/.exec(rest) ?? [];
    if (!marker || isThematicBreak(rest)) return false;
    const interrupts = this.inParagraph || this.followsIndentedCode;
    if (interrupts && !/^(?:[-*+]|0*1[.)])[ \t]+[^ \t]/.test(rest) && (this.inParagraph || this.isMicromark()))
      return false;
    cursor.useMarker(marker.length);
    const padding = cursor.isBlank || cursor.indent > CODE_INDENT ? 1 : cursor.indent;
    cursor.useIndent(padding);
    this.close();
    const item = { start: at, parent: this.item };
    return this.enter({ kind: 'item', item, width: indent + marker.length + padding, isEmpty: cursor.isBlank });
  }

  private add(kind: Leaf['kind'], details?: Pick<Leaf, 'columns' | 'info'> & Partial<Span>): Leaf {
    this.close();
    const { cursor, containers, footnotes, item, matched: depth } = this;
    const isQuoted = containers.some((outer) => outer.kind === 'quote');
    const footnote =
      footnotes.length > 0 ? containers.findLast((outer) => outer.kind === 'footnote')?.footnote : undefined;
    const [start, end] = [details?.start ?? cursor.at, details?.end ?? cursor.end];
    const leaf = { kind, start, end, depth, columns: details?.columns, info: details?.info, footnote, item, isQuoted };
    if (item) item.first ??= leaf;
    this.leaves.push(leaf);
    return leaf;
  }

  private startsLeaf(): boolean {
    const { indent, next } = this.cursor;
    if (indent >= CODE_INDENT) return this.open?.kind !== 'paragraph' && Boolean(this.add('code'));
    if (!'#`~<=-*_|:'.includes(next)) return false;
    const { rest } = this.cursor;
    if (next === '#') return /^#{1,6}(?:[ \t]|$)/.test(rest) && Boolean(this.add('heading'));
    if (next === '`' || next === '~') return this.startsFence(rest);
    if (next === '<') return this.startsHtml(rest);
    if (this.underlines(rest) && this.open?.kind === 'paragraph') this.open.leaf.underline = next;
    else if (!isThematicBreak(rest)) return this.startsTable(rest);
    else if (this.dialect === 'model') this.add('break');
    this.close();
    return true;
  }

  private underlines(line: string): boolean {
    if (!this.inParagraph || this.open?.kind !== 'paragraph' || !/^(?:=+|-+)[ \t]*$/.test(line)) return false;
    // Definitions make no heading, and whether these are definitions is for the second phase to say.
    return !this.hasDefinitionsOnGitHub(this.open.leaf);
  }

  private hasDefinitionsOnGitHub({ start, end }: Span): boolean {
    const { text } = this;
    return text[start] === '[' && text.slice(start, Math.min(end, start + 1000)).includes(']:') && !this.isPreview();
  }

  private startsFence(line: string): boolean {
    const [marker] = /^(?:`{3,}|~{3,})/.exec(line) ?? [];
    if (!marker || (marker.startsWith('`') && line.includes('`', marker.length))) return false;
    const leaf = this.add('code', { info: { start: this.cursor.at + marker.length, end: this.cursor.end } });
    const isCut = marker.length > MAX_FENCE && !this.isPreview();
    this.open = { kind: 'fence', leaf, marker: isCut ? marker.slice(0, MAX_FENCE) : marker };
    return true;
  }

  private startsHtml(line: string): boolean {
    const start = htmlStart(line, this.isPreview);
    if (!start) return false;
    if (!start.interrupts && this.dialect !== 'model' && this.open?.kind === 'paragraph') {
      // On a lazy line, each dialect goes its own way: out of the containers, on with the paragraph, or inside them.
      if (this.inParagraph) return false;
      if (this.isMicromark()) this.matched = this.containers.length;
      else if (this.isPreview()) return false;
    }
    const leaf = this.add('html');
    const isLineAlone = start.ends ? start.ends(line) : this.dialect === 'model';
    if (!isLineAlone) this.open = { kind: 'html', leaf, ends: start.ends };
    return true;
  }

  private startsTable(line: string): boolean {
    const { open } = this;
    const columns = this.inParagraph ? delimiterColumns(line) : 0;
    if (columns === 0 || open?.kind !== 'paragraph') return false;
    const { leaf, lastLine: start, previousEnd } = open;
    const head = this.text.slice(start, leaf.end);
    const dialect = head.includes('\\\\|') && this.isPreview() ? 'preview' : 'github';
    if (splitCells(head, dialect).length !== columns) return false;
    this.leaves.pop();
    if (leaf.item?.first === leaf) leaf.item.first = undefined;
    if (start > leaf.start) {
      // GitHub finds no definitions in the lines above a table. Nor does anyone without their first bracket.
      const before = { start: leaf.start, end: previousEnd };
      this.add('paragraph', { ...before, start: before.start + Number(this.hasDefinitionsOnGitHub(before)) });
    }
    this.add('row', { start, end: leaf.end, columns }).isTableHead = true;
    this.open = { kind: 'table', columns };
    return true;
  }

  private addText(): void {
    const { cursor, open } = this;
    if (open?.kind === 'paragraph') {
      open.previousEnd = open.leaf.end;
      open.lastLine = cursor.at;
      open.leaf.end = cursor.end;
    } else if (open?.kind === 'table' && this.matched === this.containers.length) {
      this.add('row', { columns: open.columns });
      this.open = open;
    } else this.open = { kind: 'paragraph', leaf: this.add('paragraph'), lastLine: cursor.at, previousEnd: cursor.at };
  }
}

/** Reads the blocks of a text, from an offset at the start of a line. A lone CR ends a line, as in CommonMark. */
export function readBlocks(text: string, from: number, dialect: Dialect): Blocks {
  const reader = new BlockReader(text, dialect);
  const nextOf = (character: string, at: number): number => (text.indexOf(character, at) + 1 || text.length + 1) - 1;
  let [feed, carriageReturn] = [-1, -1];
  for (let start = from; start < text.length && reader.tooDeepAt === undefined;) {
    if (feed < start) feed = nextOf('\n', start);
    if (carriageReturn < start) carriageReturn = nextOf('\r', start);
    const end = Math.min(feed, carriageReturn);
    reader.readLine(start, end);
    start = reader.skipCode(end + (feed === carriageReturn + 1 ? 2 : 1));
  }
  return reader;
}
