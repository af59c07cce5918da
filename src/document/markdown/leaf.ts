// What the first phase of parsing finds.
import type { Span } from '../../core/place.js';
import type { Dialect } from './syntax.js';

export interface Leaf {
  /** Only the `model` dialect has a leaf for a `break`. */
  readonly kind: 'paragraph' | 'heading' | 'row' | 'html' | 'code' | 'break';
  readonly start: number;
  end: number;
  /** How many quotes, list items and footnotes hold it. */
  readonly depth: number;
  /** For a row: the cells that the table shows. */
  readonly columns?: number;
  /** For fenced code: what follows the opening fence. */
  readonly info?: Span;
  /** The footnote that holds it. */
  readonly footnote?: Footnote;
  /** The innermost list item that holds it. */
  readonly item?: Item;
  readonly isQuoted?: boolean;
  /** For a paragraph that is a heading: the character that underlines it. */
  underline?: string;
  isTableHead?: boolean;
}

export interface Item {
  /** Where its bullet or number starts. */
  readonly start: number;
  readonly parent?: Item;
  first?: Leaf;
}

export interface Footnote {
  readonly label: string;
  readonly start: number;
  readonly contentStart: number;
  end: number;
}

export interface Blocks {
  readonly dialect: Dialect;
  readonly leaves: readonly Leaf[];
  readonly footnotes: readonly Footnote[];
  /** The offsets of the `>` that mark quotes. */
  readonly quoteMarks: readonly number[];
  /** Whether another dialect could read the text differently. */
  readonly diverges: boolean;
  /** Where the nesting passed the cap, and reading stopped. */
  readonly tooDeepAt?: number;
}
