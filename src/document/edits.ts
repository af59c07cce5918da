// Which blocks an edit touches, so that the others need not be read again.
import type { Document } from './document.js';
import { outlineOf, type Block } from './outline.js';

/** The blocks of a document from the first to the last that does not read as in its other version. */
export function editedBlocks(document: Document, other: Document): Block[] {
  const [own, theirs] = [document.derive(outlineOf), other.derive(outlineOf)];
  const twins = new Map<Block | undefined, Block | undefined>();
  const wordsOf = (version: Document, { kind, level, markStart, end, info, isQuoted, isInList }: Block): string =>
    [kind, level, isQuoted, isInList, info && version.slice(info), version.text.slice(markStart, end)].join();
  /** The same words below the same lead-in and heading. Those must have been matched before. */
  const match = (a?: Block, b?: Block): boolean => {
    if (!a || !b || wordsOf(document, a) !== wordsOf(other, b)) return false;
    const isKept = (above?: Block, there?: Block): boolean =>
      above && there ? twins.get(above) === there : above === there;
    if (!isKept(a.leadIn, b.leadIn) || !isKept(a.headings.at(-1), b.headings.at(-1))) return false;
    twins.set(a, b);
    return true;
  };

  let start = 0;
  while (match(own[start], theirs[start])) start++;
  // What follows the edit has moved by as many blocks as it added.
  const added = own.length - theirs.length;
  let end = start + Math.max(0, added);
  for (let at = end; at < own.length; at++) if (!match(own[at], theirs[at - added])) end = at + 1;
  return own.slice(start, end);
}
