// The checks parse Markdown without emphasis or blocks. A rendering needs both, but only for a few lines at a time.
import type { Root } from 'mdast';
import { unique } from '../../core/collections.js';
import { withDeadline } from '../../core/deadline.js';
import { once } from '../../core/lazy.js';
import { isInSpans, type Span } from '../../core/place.js';
import { findFences } from '../../document/code.js';
import type { Document } from '../../document/document.js';
import { lazyRemark } from '../../document/markdown/libraries.js';
import { lazyRemarkGfm } from './libraries.js';

export interface Parsed {
  readonly tree: Root;
  /** The offset in the document from which the tree's offsets count. */
  readonly offset: number;
}

const MAX_LENGTH = 20_000;
/** Each delimiter may make the parser read the whole text again. */
const MAX_BACKTRACKING = 2_000_000;
const DEEP_NESTING = /^(?:[ \t]{0,3}(?:>|[-*+][ \t]|\d{1,9}[.)][ \t])){20}/m;
const MAX_LABELS = 200;
/** A backstop for an input that the sizes misjudge. */
const DEADLINE_MS = 2000;

const processor = once(() => lazyRemark().unified().use(lazyRemark().remarkParse).use(lazyRemarkGfm()));

/** Definitions that make the file's reference links parse as links in any part of it. */
function standInDefinitions({ text }: Document): string {
  const labels = unique(text.match(/^\[[^\n[\]]{1,80}\]:/gm) ?? []).slice(0, MAX_LABELS);
  return labels.map((label) => `\n\n${label} x`).join('');
}

/** Back to where a top-level block begins, so that a part of a list, a table or code is read as what it is. */
function blockStart(document: Document, offset: number, floor: number): number {
  const { text } = document;
  const fences = document.derive(findFences);
  for (let line = document.position(offset).line; ; line--) {
    const { start } = document.lineSpan(line);
    if (start <= floor) return floor;
    if (offset - start > MAX_LENGTH / 2) return offset;
    const opens = document.slice(document.lineSpan(line - 1)).trim() === '' && /\S/.test(text.charAt(start));
    if ((opens || /^[-*+] /.test(text.slice(start, start + 2))) && !isInSpans(fences, start - 1)) return start;
  }
}

/** Parses at least this span of the body that begins at `floor`. Undefined for text that could stall the parser. */
export function parsePart(document: Document, { start, end }: Span, floor: number): Parsed | undefined {
  const offset = blockStart(document, start, floor);
  const part = document.text.slice(offset, end);
  if (part.length > MAX_LENGTH || DEEP_NESTING.test(part)) return undefined;
  if ((part.match(/[*_~`[\]<]/g)?.length ?? 0) * part.length > MAX_BACKTRACKING) return undefined;
  const needsLabels = part.includes(']') && !isInSpans(document.derive(findFences), end);
  const parse = (): Root => processor().parse(part + (needsLabels ? document.derive(standInDefinitions) : ''));
  try {
    return { tree: withDeadline(DEADLINE_MS, parse), offset };
  } catch {
    return undefined;
  }
}
