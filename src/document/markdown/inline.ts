// What the inside of a paragraph, heading or table row conceals, read from remark's tree.
import type { Definition, Nodes, Root } from 'mdast';
import type { Span } from '../../core/place.js';
import { isForOneTheme, proseInAddress, restInAddress, slugInAddress } from './address.js';
import { countWords, hasWords, spelledOut, type Concealed } from './concealed.js';

export interface Reference extends Span {
  readonly identifier: string;
}

export interface Defined extends Reference, Pick<Definition, 'label' | 'url' | 'title'> {}

/** Collects over the blocks of a file. Offsets are the file's. */
export interface Inlines {
  readonly concealed: Concealed[];
  readonly code: Span[];
  readonly html: Span[];
  readonly definitions: Defined[];
  readonly linkReferences: Reference[];
  readonly footnoteReferences: Reference[];
}

export function noInlines(): Inlines {
  return { concealed: [], code: [], html: [], definitions: [], linkReferences: [], footnoteReferences: [] };
}

/** Labels such as "style guide" name their link; longer ones can say something. */
export const MIN_LABEL_WORDS = 3;

/** A footnote is often named for its source, as in `smith-et-al`. */
const MIN_NOTE_WORDS = 4;

export function* walk(root: Nodes): Generator<Nodes> {
  const stack: Nodes[] = [root];
  for (let node = stack.pop(); node; node = stack.pop()) {
    yield node;
    if ('children' in node) for (const child of node.children.toReversed()) stack.push(child);
  }
}

/** The title of a link, an image or a definition, and any sentence in its address. */
export function concealedInTarget(
  span: Span,
  { url, title }: Pick<Definition, 'url' | 'title'>,
  shown: string,
): Concealed[] {
  const { start, end } = span;
  // An address with blanks in it leads nowhere, so its words are there to be read.
  const construct = url.includes(' ') && !/\.\w{2,4}$/.test(url) ? 'dead address' : 'address';
  return [
    ...(title && hasWords(title) ? [{ start, end, construct: 'title', text: title } as const] : []),
    ...proseInAddress(url, shown).map((text) => ({ start, end, construct, text }) as const),
  ];
}

function inLink(node: Extract<Nodes, { type: 'link' }>, span: Span, source: string): Concealed[] {
  if (!source.startsWith('[')) return [];
  const shown = source.slice(1, source.lastIndexOf(']('));
  const words = isForOneTheme(node.url) ? shown.replace(/!\[[^[\]]*\]\([^()]*\)|<[^<>]*>/g, ' ') : '';
  if (hasWords(words))
    return [{ ...span, construct: 'one theme', text: words }, ...concealedInTarget(span, node, shown)];
  if (shown.trim() !== '') return concealedInTarget(span, node, shown);
  const parts = [slugInAddress(node.url) ?? node.url, node.title ?? ''];
  return [
    {
      ...span,
      construct: 'empty link',
      text: parts.join(' ').trim(),
      parts: [...parts, restInAddress(node.url) ?? ''],
    },
  ];
}

function inImage(alt: string, span: Span, source: string): Concealed[] {
  // The tree keeps only the plain words of an image's description, and drops the links and images nested in it.
  const text = /^!\[[^\]]*[[<]/.test(source) ? source.slice(2) : alt;
  return hasWords(text) ? [{ ...span, construct: 'alt', text, parts: [alt] }] : [];
}

function inLabel(label: string | null | undefined, span: Span, minWords: number): Concealed[] {
  if (!label || countWords(label) < minWords) return [];
  return [{ ...span, construct: 'label', text: label, parts: [spelledOut(label)] }];
}

/** Adds what a tree holds. `shift` leads from the tree's offsets to those of `text`, the whole file. */
export function collectInlines(root: Root, text: string, shift: number, into: Inlines): void {
  for (const node of walk(root)) {
    const { position } = node;
    const span = { start: (position?.start.offset ?? 0) + shift, end: (position?.end.offset ?? 0) + shift };
    const source = (): string => text.slice(span.start, span.end);
    if (node.type === 'inlineCode') into.code.push(span);
    else if (node.type === 'html') into.html.push(span);
    else if (node.type === 'definition') into.definitions.push({ ...node, ...span });
    else if (node.type === 'footnoteReference') into.footnoteReferences.push({ ...span, identifier: node.identifier });
    else if (node.type === 'link') into.concealed.push(...inLink(node, span, source()));
    else if (node.type === 'image') into.concealed.push(...concealedInTarget(span, node, ''));
    if (node.type === 'image' || node.type === 'imageReference')
      into.concealed.push(...inImage(node.alt ?? '', span, source()));
    if (node.type === 'linkReference' || node.type === 'imageReference') {
      into.linkReferences.push({ ...span, identifier: node.identifier });
      if (node.referenceType === 'full') into.concealed.push(...inLabel(node.label, span, MIN_LABEL_WORDS));
    }
    // The reference itself is seen, as a number.
    if (node.type === 'footnoteReference')
      into.concealed.push(...inLabel(node.label, { ...span, start: span.start + 1 }, MIN_NOTE_WORDS));
  }
}
