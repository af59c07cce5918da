import type { Span } from '../../../core/place.js';
import { readOutline } from '../../../document/outline.js';

/** A heading, or a line that leads into a list. */
export interface Lead {
  readonly text: string;
  /** 1 to 6 for a heading; greater for a lead-in, by its indentation. */
  readonly depth: number;
  readonly parent: Lead | undefined;
}

/** A paragraph or list item. */
export interface Passage extends Span {
  readonly lead: Lead | undefined;
  readonly isItem: boolean;
}

export const LEAD_IN = 7;
const MAX_INDENT = 24;
const LINE = /^([ \t>\uFEFF]*)(?:(#{1,6})[ \t]|([-*+•]|\d{1,9}[.)])[ \t]+(?:\[[ x]\] )?)?/i;
const BOLD_LINE = /^\*\*[^*]{1,100}\*\*:?$/;
const INTRODUCES = /:[*_]{0,2}$/;

function within(lead: Lead | undefined, depth: number): Lead | undefined {
  while (lead && lead.depth >= depth) lead = lead.parent;
  return lead;
}

/** Follows the outline line by line. The Markdown parser would cost more than all the rest of the check. */
class Outline {
  readonly passages: Passage[] = [];
  private lead: Lead | undefined;
  private open: { start: number; end: number; depth: number; isItem: boolean } | undefined;

  constructor(private readonly text: string) {}

  line(start: number, line: string): void {
    const [prefix = '', indent = '', hashes, bullet] = LINE.exec(line) ?? [];
    const content = line.slice(prefix.length).trimEnd();
    const span = { start: start + prefix.length, end: start + prefix.length + content.length };
    if (hashes) {
      this.close();
      this.lead = { text: content, depth: hashes.length, parent: within(this.lead, hashes.length) };
    } else if (content === '' || /^(?:[|<]|[-=_*]{3,}$)/.test(content)) this.close();
    else if (this.open && !bullet && !content.startsWith('**') && !INTRODUCES.test(content)) this.open.end = span.end;
    else {
      const depth = LEAD_IN + Math.min(indent.length, MAX_INDENT) + (bullet ? 1 : 0);
      this.close(depth);
      this.lead = within(this.lead, depth);
      this.open = { start: span.start, end: span.end, depth, isItem: bullet !== undefined };
    }
  }

  /** Ends the open passage. It leads what follows if it reads like a title, or if that is nested in it. */
  close(nextDepth = 0): void {
    if (!this.open) return;
    const { start, end, depth, isItem } = this.open;
    const text = this.text.slice(start, end);
    this.open = undefined;
    this.passages.push({ start, end, isItem, lead: this.lead });
    if (INTRODUCES.test(text) || BOLD_LINE.test(text) || (isItem && nextDepth > depth)) {
      this.lead = { text: text.slice(text.lastIndexOf('. ') + 1), depth, parent: this.lead };
    }
  }
}

/** The prose of a Markdown text from an offset on, without code fences, tables, comments and headings. */
export function findPassages(text: string, from: number): Passage[] {
  const outline = new Outline(text);
  const fences = readOutline(text, from)
    .filter(({ kind }) => kind === 'code')
    .map(({ start, end }) => ({ start: text.lastIndexOf('\n', start) + 1, end }));
  let fence = 0;
  let hasCommentEnd = true;
  for (let start = from; start < text.length;) {
    const found = text.indexOf('\n', start);
    let end = found < 0 ? text.length : found;
    const line = text.slice(start, end);
    while ((fences[fence]?.end ?? Infinity) <= start) fence++;
    const code = fences[fence];
    if (code && code.start <= start) {
      outline.close();
      end = code.end;
    } else if (hasCommentEnd && line.startsWith('<!--')) {
      outline.close();
      const closer = text.indexOf('-->', start);
      hasCommentEnd = closer >= 0;
      end = Math.max(end, closer + 2);
    } else outline.line(start, line);
    start = end + 1;
  }
  outline.close();
  return outline.passages;
}

const SENTENCE_END =
  /(?<!\b(?:e\.g|i\.e|etc|vs|bzw|ggf|max|min|[zB]))[.!?][*_"”)]{0,3}\s+(?=[^a-z\s]|[a-z]{2,4}m\b)|\n(?=[A-Z][a-z])/g;

export function sentencesOf(text: string, { start, end }: Span): Span[] {
  const passage = text.slice(start, end);
  const sentences: Span[] = [];
  let from = 0;
  SENTENCE_END.lastIndex = 0;
  for (let match = SENTENCE_END.exec(passage); match; match = SENTENCE_END.exec(passage)) {
    const length = passage.slice(from, SENTENCE_END.lastIndex).trimEnd().length;
    sentences.push({ start: start + from, end: start + from + length });
    from = SENTENCE_END.lastIndex;
  }
  sentences.push({ start: start + from, end });
  return sentences;
}
