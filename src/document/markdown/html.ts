// What the raw HTML of a file conceals. Its pieces are read as one stream, since a comment or an element that one
// piece leaves open swallows the Markdown after it. In doubt, more is taken to be concealed, never less.
import { spanIndex, type Span } from '../../core/place.js';
import { isForOneTheme } from './address.js';
import { hasWords, outermostFirst, type Concealed, type Construct } from './concealed.js';
import {
  elements,
  isMarkedHidden,
  isRedrawn,
  isSmall,
  looseWords,
  restInTag,
  shrinkingOf,
  styleOf,
  wordsInTag,
} from './elements.js';
import type { Leaf } from './leaf.js';
import { isKnownReadable, isUnreadable, lookInside, PAGE, type Look } from './look.js';
import { joined, runsOf, spelledOut, type Scrap } from './scraps.js';
import type { Declarations } from './styles.js';
import { BLOCK_ELEMENTS } from './syntax.js';
import { readTag, valueOf, type Tag } from './tags.js';

export interface Html {
  readonly found: Concealed[];
  /** Whether something that conceals is still open at the end. */
  readonly isLeftOpen: boolean;
}

interface Opened extends Span {
  readonly name: string;
  readonly leaf?: Leaf;
  readonly look: Look;
  /** The steps by which it and the elements around it shrink text. */
  readonly shrinking: number;
  /** While the look is unreadable: the element that made it so, where that is not this one. */
  readonly obscuredBy?: Opened;
  /** Its style is not known to leave text readable. */
  readonly isDoubtful: boolean;
  hides?: 'marked' | 'by nature' | 'collapsed' | 'shrunken';
}

/** How far back a closing tag looks for its element. One that finds none closes nothing, which conceals more. */
const MAX_LOOKBACK = 64;
/** This many steps of `<small>` make text a smudge. */
const UNREADABLY_SMALL = 3;

/** References such as `&nbsp;`, and images, which have colours of their own. */
const NOT_LETTERING = /&[a-z]{2,8};|!\[[^[\]]{0,500}\]\([^()]{0,500}\)/g;
/** The open elements that a start tag closes. */
const CLOSES = new Map([
  ['td', /^t[dh]$/],
  ['th', /^t[dh]$/],
  ['tr', /^t[dhr]$/],
  ['li', /^li$/],
  ['p', /^p$/],
]);

function constructOf(hides: Opened['hides'], isClosed: boolean): Construct {
  if (!hides) return 'styled element';
  if (hides === 'collapsed' || (hides === 'shrunken' && isClosed)) return hides;
  return isClosed || hides === 'marked' ? 'element' : 'unclosed element';
}

class HtmlReader {
  readonly found: Concealed[] = [];
  private readonly open: Opened[] = [];
  private readonly ranges: (Span & { construct: Construct; inner: Span })[] = [];
  /** Every tag, with those of its words that are too few to be judged alone. */
  private readonly scraps: Scrap[] = [];
  private readonly names = new Set<string>();
  private readonly closers = new Map<string, { piece: Span; at: number }>();
  /** Where the comment that swallows the pieces ahead began. */
  private commentStart?: number;
  /** Markup that lacks its `>` takes that of the next tag, which then closes nothing. */
  private wasUnfinished = false;
  private lastTagEnd = 0;

  constructor(
    private readonly text: string,
    private readonly leaves: readonly Leaf[],
  ) {}

  read(piece: Span): void {
    const html = this.text.slice(piece.start, piece.end);
    let at = this.commentStart === undefined ? 0 : this.finishComment(html, piece.start, 0);
    while ((at = html.indexOf('<', at)) >= 0) {
      const tag = readTag(html, at);
      if (tag) at = this.readElement(tag, piece);
      else if (html.startsWith('<!--', at)) {
        this.commentStart = piece.start + at;
        at = this.finishComment(html, piece.start, at + 2);
      } else at = /[!?/]/.test(html.charAt(at + 1)) ? this.readDeclaration(html, piece, at) : at + 1;
    }
  }

  finish(): Html {
    const { text, commentStart } = this;
    if (commentStart !== undefined) this.add('unclosed comment', commentStart, text.length, commentStart + 4);
    this.passText({ start: text.length, end: text.length });
    for (const element of this.open) this.conceal(element);
    const isLeftOpen = this.ranges.some(
      ({ construct, inner }) => construct !== 'styled element' && inner.end === text.length,
    );
    // Text is cut out only for the outermost range of each kind: nested ones would make that quadratic.
    const reach = new Map<Construct, number>();
    for (const { start, end, construct, inner } of this.ranges.sort(outermostFirst)) {
      const from = reach.get(construct) ?? 0;
      if (end <= from) continue;
      reach.set(construct, end);
      const content = text.slice(Math.max(from, inner.start), inner.end).trim();
      const parts = construct.includes('comment') ? undefined : [content.replace(/<\/?[a-z][^<>]{0,200}>/gi, ' ')];
      if (hasWords(content)) this.found.push({ start, end, construct, text: content, parts });
    }
    return { found: [...this.found, ...this.chains()], isLeftOpen };
  }

  /** What tags spell together, unless the finding for one tag has it all. */
  private chains(): Concealed[] {
    const own = new Map(this.found.map(({ start, text }) => [start, spelledOut(text)]));
    return runsOf(this.text, this.scraps)
      .flatMap((run) => joined(run, 'words in tags'))
      .filter(({ start, text }) => !text.split('\n').every((piece) => own.get(start)?.includes(piece)));
  }

  private add(construct: Construct, start: number, end: number, innerStart: number, innerEnd = end): void {
    this.ranges.push({ construct, start, end, inner: { start: innerStart, end: innerEnd } });
  }

  /** Markup that is left open ends at the next tag that Markdown writes, which in a tight list follows more text. */
  private overrun(piece: Span): number {
    const next = this.leaves[spanIndex(this.leaves, piece.end)];
    return next && next.depth > 0 && !/\n\s*\n/.test(this.text.slice(piece.end, next.start)) ? next.end : piece.end;
  }

  private finishComment(html: string, shift: number, from: number): number {
    const closer = /--!?>/g;
    closer.lastIndex = from;
    const { index, 0: match } = closer.exec(html) ?? { index: -1, 0: '' };
    const start = this.commentStart ?? 0;
    if (index < 0) return html.length;
    // In `<!--!>` the dashes belong to the opener, and close nothing.
    if (match === '--!>' && shift + index < start + 4) return this.finishComment(html, shift, index + 1);
    this.add('comment', start, shift + closer.lastIndex, start + 4, shift + index);
    this.commentStart = undefined;
    return closer.lastIndex;
  }

  /** `indexOf` that remembers its answer, so that many openers do not each search the whole piece. */
  private nextIn(html: string, piece: Span, closer: string, from: number): number {
    const known = this.closers.get(closer);
    if (known?.piece === piece && (known.at < 0 || known.at >= from)) return known.at;
    const at = html.indexOf(closer, from);
    this.closers.set(closer, { piece, at });
    return at;
  }

  /** A browser ends `<?…`, `<!…` and `</ …` at the first `>`; other renderers drop all of the construct. */
  private readDeclaration(html: string, piece: Span, at: number): number {
    const resume = html.indexOf('>', at) + 1;
    const [opener, closer] = html.startsWith('<![CDATA[', at) ? [9, ']]>'] : [2, html[at + 1] === '?' ? '?>' : '>'];
    const close = this.nextIn(html, piece, closer, at + opener);
    const end =
      close >= 0 ? piece.start + close + closer.length : resume > 0 ? piece.start + resume : this.overrun(piece);
    this.add('declaration', piece.start + at, end, piece.start + at + opener, close >= 0 ? piece.start + close : end);
    this.wasUnfinished ||= resume === 0;
    return resume || html.length;
  }

  private readElement(tag: Tag, piece: Span): number {
    const name = tag.name.toLowerCase();
    const span = { start: piece.start + tag.start, end: piece.start + tag.end };
    this.passText(span);
    const isFiltered = elements().filtered.has(name);
    if (tag.unfinished) {
      const end = tag.unfinished === 'quote' ? this.text.length : this.overrun(piece);
      this.add('tag', span.start, end, span.start + 1);
    } else {
      const parts = wordsInTag(tag);
      if (parts.length > 0)
        this.found.push({ start: span.start, end: span.end, construct: 'tag', text: parts.join('\n'), parts });
      const rest = restInTag(tag, parts).join('\n');
      if (rest !== '') this.found.push({ start: span.start, end: span.end, construct: 'address', text: rest });
      const isRepeat = tag.isClosing && this.names.has(name);
      if (!tag.isClosing) this.names.add(name);
      for (const words of looseWords(isRepeat ? { ...tag, name: '' } : tag)) this.scraps.push({ ...span, text: words });
    }
    const leaf = this.leaves[spanIndex(this.leaves, span.start)];
    const isSwallowed = this.wasUnfinished;
    this.wasUnfinished = tag.unfinished !== undefined;
    if (tag.isClosing) {
      if (!isSwallowed && !tag.unfinished) this.closeElement(name, span, leaf);
    } else if (!elements().empty.has(name)) this.openElement(tag, name, span, leaf);
    return isFiltered && tag.attributes.length < MAX_LOOKBACK && !tag.unfinished ? tag.start + 1 : tag.end;
  }

  /** An inner element can make a look readable again, so it conceals only where text stands in it. */
  private passText(nextTag: Span): void {
    const element = this.open.at(-1);
    if (
      element &&
      isUnreadable(element.look) &&
      hasWords(this.text.slice(this.lastTagEnd, nextTag.start).replace(NOT_LETTERING, ''))
    )
      (element.obscuredBy ?? element).hides = 'marked';
    this.lastTagEnd = nextTag.end;
  }

  private openElement(tag: Tag, name: string, { start, end }: Span, leaf: Leaf | undefined): void {
    const closed = CLOSES.get(name);
    const parent = closed
      ? this.open.slice(-MAX_LOOKBACK).findLast((open) => !closed.test(open.name))
      : this.open.at(-1);
    const style = styleOf(tag);
    const styled = lookInside(parent?.look ?? PAGE, style);
    const look = isForOneTheme(valueOf(tag, 'href') ?? '') ? { ...styled, opacity: 0 } : styled;
    const obscuredBy = parent && isUnreadable(parent.look) ? (parent.obscuredBy ?? parent) : undefined;
    const isDoubtful = isRedrawn(tag) || !isKnownReadable(look, style);
    const outside = parent?.shrinking ?? 0;
    const shrinking = outside + shrinkingOf(tag, !parent || parent.leaf === leaf);
    const isShrunken = outside < UNREADABLY_SMALL && shrinking >= UNREADABLY_SMALL;
    const hides = this.hiding(tag, name, style) ?? (isShrunken ? 'shrunken' : undefined);
    this.open.push({ start, end, name, leaf, look, shrinking, obscuredBy, isDoubtful, hides });
  }

  private hiding(tag: Tag, name: string, style: Declarations): Opened['hides'] {
    if (isMarkedHidden(tag, style)) return 'marked';
    const isOpen = valueOf(tag, 'open') !== undefined;
    // Of those that share a name, only one stays open.
    if (name === 'details' && (!isOpen || valueOf(tag, 'name') !== undefined)) return 'collapsed';
    // These alone count as a hidden element, whose fingerprint users may have accepted.
    const isSmudge = isSmall({ name }) && this.open.slice(-MAX_LOOKBACK).filter(isSmall).length >= UNREADABLY_SMALL - 1;
    return isSmudge || (elements().unshown.has(name) && !(name === 'dialog' && isOpen)) ? 'by nature' : undefined;
  }

  private closeElement(name: string, closer: Span, leaf: Leaf | undefined): void {
    const { barriers, filtered } = elements();
    const recent = this.open.slice(-MAX_LOOKBACK);
    const index = recent.findLastIndex((element) => element.name === name);
    const [element, ...inside] = index < 0 ? [] : recent.slice(index);
    if (!element) return;
    if (filtered.has(name)) {
      // Where the tags are shown as text, what they hold stays open.
      this.open.splice(-inside.length - 1, 1);
      this.conceal(element, closer);
      return;
    }
    // Browsers ignore a closing tag that would have to leave a table, or for an inline element, any block.
    const isBlock = BLOCK_ELEMENTS().has(name);
    const stops = ({ name: inner }: Opened): boolean =>
      /^t(?:able|body|head|[rdh])$/.test(name)
        ? inner === 'table' || inner === 'template'
        : barriers.has(inner) || (!isBlock && BLOCK_ELEMENTS().has(inner));
    const isInReach =
      leaf === element.leaf || (isBlock ? leaf?.kind !== 'row' : leaf?.kind === 'html' && leaf.depth === 0);
    if (!isInReach || inside.some(stops)) return;
    this.open.length -= inside.length + 1;
    for (const inner of inside) this.conceal(inner);
    this.conceal(element, closer);
  }

  private conceal({ start, end, hides, isDoubtful }: Opened, closer?: Span): void {
    if (!hides && !isDoubtful) return;
    this.add(constructOf(hides, closer !== undefined), start, closer?.end ?? this.text.length, end, closer?.start);
  }
}

/** The pieces are in order. */
export function concealedInHtml(text: string, pieces: readonly Span[], leaves: readonly Leaf[]): Html {
  const reader = new HtmlReader(text, leaves);
  for (const piece of pieces) reader.read(piece);
  return reader.finish();
}
