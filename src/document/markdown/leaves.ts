// The second phase: the inside of each block, skimmed where that is enough and parsed where it is not.
import type { Span } from '../../core/place.js';
import type { Concealed } from './concealed.js';
import { otherReading, withCellsAsOnGitHub } from './disputes.js';
import { collectInlines, noInlines, type Inlines } from './inline.js';
import type { Leaf } from './leaf.js';
import type { BudgetedParser, Labels } from './parser.js';
import { plainDefinitions } from './plain-links.js';
import { skim } from './skim.js';
import { splitCells } from './syntax.js';

/** Makes a row a table of its own. Its width does not matter: the tree keeps every cell. */
const TABLE_HEAD = '|a|\n|-|\n';

/** Brackets and tags can conceal. For references and TeX, it matters whether they stand in code. */
const NEEDS_READING = /[<[]|&#?\w{1,31};|phantom|color\{|\$\$|\$[^$%\\]*[%\\]/;

export function mayDefine(text: string, { kind, start, end }: Leaf): boolean {
  return (
    kind === 'paragraph' &&
    text[start] === '[' &&
    /^(?:\[[ x]\][ \t]+)?\[(?:[^[\]\\]|\\[\s\S]){1,1000}\]:/i.test(text.slice(start, end))
  );
}

function surplusCells(row: string, { start, columns = 0 }: Leaf): Concealed | undefined {
  if (row.split('|').length - Number(row.startsWith('|')) - Number(/[^\\]\|$/.test(row.slice(-2))) <= columns)
    return undefined;
  const first = splitCells(row, 'preview')[columns];
  if (!first) return undefined;
  const text = row.slice(first.start).trim().replace(/\|$/, '').trim();
  // A pipe in a code span splits the cell all the same, which is a common slip.
  const isSlip = splitCells(row.replace(/`[^`]*`/g, 'x'), 'preview').length <= columns;
  const construct = isSlip ? 'split cell' : 'cell';
  return { start: start + first.start, end: start + row.length, construct, text, parts: text.split('|', 20) };
}

export class LeafReader {
  readonly inlines: Inlines = noInlines();
  /** Blocks that the parser's budget did not cover. */
  readonly unparsed: Span[] = [];
  /** For blocks that parsers disagree about: the source, altered so that remark takes the other side. */
  readonly disputed = new Map<Leaf, string>();

  private readonly linkLabels: ReadonlySet<string>;

  constructor(
    private readonly text: string,
    private readonly parser: BudgetedParser,
    private readonly labels: Labels,
  ) {
    this.linkLabels = new Set(labels.links);
  }

  read(leaf: Leaf, altered?: string): void {
    const { inlines } = this;
    const source = altered ?? this.text.slice(leaf.start, leaf.end);
    const surplus = leaf.kind === 'row' ? surplusCells(source, leaf) : undefined;
    if (surplus && !altered) inlines.concealed.push(surplus);
    // Surplus cells are dropped with all their markup.
    const shown = surplus ? source.slice(0, surplus.start - leaf.start) : source;
    const joined = leaf.kind === 'row' ? withCellsAsOnGitHub(source) : source;
    if (joined !== source) this.disputed.set(leaf, joined);
    if (
      !NEEDS_READING.test(shown) ||
      (mayDefine(this.text, leaf) ? this.defines(shown, leaf) : this.skims(shown, leaf))
    )
      return;
    const [knownCode, knownHtml] = [inlines.code.length, inlines.html.length];
    if (!this.parses(shown, leaf)) return;
    const local = (spans: Span[]): Span[] =>
      spans.map(({ start, end }) => ({ start: start - leaf.start, end: end - leaf.start }));
    const other = otherReading(shown, local(inlines.code.slice(knownCode)), local(inlines.html.slice(knownHtml)));
    if (other !== shown && joined === source) this.disputed.set(leaf, other);
  }

  private defines(source: string, { start }: Leaf): boolean {
    const definitions = plainDefinitions(source, start);
    for (const definition of definitions ?? []) this.inlines.definitions.push(definition);
    return definitions !== undefined;
  }

  private skims(source: string, { kind, start }: Leaf): boolean {
    if (this.labels.footnotes.length > 0 && source.includes('[^')) return false;
    const cells = kind === 'row' ? splitCells(source, 'preview') : [{ start: 0, end: source.length }];
    const skimmed = cells.map((cell) => skim(source.slice(cell.start, cell.end), this.linkLabels));
    if (skimmed.includes(undefined)) return false;
    for (const [index, cell] of cells.entries()) {
      const shift = start + cell.start;
      const { code = [], html = [], concealed = [], references = [] } = skimmed[index] ?? {};
      const moved = <T extends Span>(span: T): T => ({ ...span, start: span.start + shift, end: span.end + shift });
      for (const span of code) this.inlines.code.push(moved(span));
      for (const span of html) this.inlines.html.push(moved(span));
      for (const found of concealed) this.inlines.concealed.push(moved(found));
      for (const reference of references) this.inlines.linkReferences.push(moved(reference));
    }
    return true;
  }

  private parses(source: string, leaf: Leaf): boolean {
    const head = leaf.kind === 'row' ? TABLE_HEAD : '';
    // The parser skips a U+FEFF at its start without counting it.
    const root = this.parser.parse(head + source.replace(/^\uFEFF/, '.'), head ? 'table' : 'text', this.labels);
    if (root) collectInlines(root, this.text, leaf.start - head.length, this.inlines);
    else this.unparsed.push(leaf);
    return root !== undefined;
  }
}
