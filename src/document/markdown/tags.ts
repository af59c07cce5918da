// Splits raw HTML into comments and tags as a browser does, which is more forgiving than Markdown.
import type { Span } from '../../core/place.js';

export interface Attribute {
  readonly name: string;
  readonly value?: string;
}

export interface Tag extends Span {
  readonly name: string;
  readonly isClosing: boolean;
  readonly attributes: readonly Attribute[];
  /** What the tag was still reading when its text ran out. */
  readonly unfinished?: 'tag' | 'quote';
}

const NAME = /<(\/?)([a-z][^\s/>]*)/iy;
const GAP = /[\s/]*/y;
const ATTRIBUTE = /([^\s/>][^\s/>=]*)(?:\s*=\s*(?:"([^"]*)("?)|'([^']*)('?)|([^\s>]*)))?/y;

/** Reads the tag at an offset of a piece of HTML. */
export function readTag(html: string, start: number): Tag | undefined {
  NAME.lastIndex = start;
  const [opening, slash, name] = NAME.exec(html) ?? [];
  if (!opening || !name) return undefined;
  const attributes: Attribute[] = [];
  const upTo = (end: number, unfinished?: Tag['unfinished']): Tag => ({
    start,
    end,
    name,
    isClosing: slash === '/',
    attributes,
    unfinished,
  });
  for (let at = start + opening.length; ; at = ATTRIBUTE.lastIndex) {
    GAP.lastIndex = at;
    GAP.test(html);
    ATTRIBUTE.lastIndex = GAP.lastIndex;
    if (html[GAP.lastIndex] === '>') return upTo(GAP.lastIndex + 1);
    const match = ATTRIBUTE.exec(html);
    if (!match) return upTo(html.length, 'tag');
    attributes.push({ name: match[1] ?? '', value: match[2] ?? match[4] ?? match[6] });
    if (match[3] === '' || match[5] === '') return upTo(html.length, 'quote');
  }
}

export function valueOf({ attributes }: Tag, name: string): string | undefined {
  const attribute = attributes.find((candidate) => candidate.name.toLowerCase() === name);
  return attribute && (attribute.value ?? '');
}
