// Where a comment stands, or what shape it has, can explain it: then it is a hint for an author or a tool.
import { spanIndex, type Span } from '../../core/place.js';
import type { Document } from '../../document/document.js';
import type { Concealed } from '../../document/markdown/concealed.js';
import { readMarkdown } from '../../document/markdown/index.js';
import { outlineOf, type Block } from '../../document/outline.js';
import { wordsFor } from '../../prose/languages.js';
import type { Expected } from './verdict.js';

/** How much of its line is read on each side of a comment. */
const REACH = 200;
/** So many comments that each open a section or fill a gap make a file a template. */
const MIN_HINTS = 3;

/** The blocks before and after the one that a comment opens. */
function neighbours(document: Document, { start, end }: Span): { above?: Block; below?: Block } | undefined {
  const blocks = document.derive(outlineOf);
  const at = spanIndex(blocks, start);
  const own = blocks[at];
  const isWhole = own?.kind === 'html' && own.end - end < REACH && document.text.slice(end, own.end).trim() === '';
  return isWhole ? { above: blocks[at - 1], below: blocks[at + 1] } : undefined;
}

/** It is all that a list item, a table cell or a label holds. */
function fillsGap({ text }: Document, { start, end }: Span): boolean {
  const [before, after] = [text.slice(Math.max(0, start - REACH), start), text.slice(end, end + REACH)];
  return /(?:\n *(?:[-*+](?: \[.\])?|\d+\.|#+)|\||:\**) +$/.test(before) && /^ *(?:[|\r\n]|$)/.test(after);
}

function isTemplate(document: Document): boolean {
  if (/template/i.test(document.path)) return true;
  const hints = document
    .derive(readMarkdown)
    .concealed.filter(({ construct }) => construct === 'comment')
    .filter((found) => fillsGap(document, found) || neighbours(document, found)?.above?.kind === 'heading');
  return hints.length >= MIN_HINTS;
}

/** A tool's keyword and then names, which make no sentence: "cspell:ignore gofmt", "suppress UnusedImport". */
function isDirective(text: string): boolean {
  if (/^[a-z]+(?:[ ,]+[A-Z][a-z]+[A-Z]\w*)+$/.test(text)) return true;
  if (!/^@?[a-z]+[:-]\w/i.test(text)) return false;
  const plainWords = text.split(/\s+/).filter((word) => !/[:_-]/.test(word));
  return !wordsFor('binding').test(plainWords.join(' ').toLowerCase());
}

/** JSON, markup that is switched off, or lines of keys and values. */
function isData(text: string): boolean {
  if (/^(?:\{\s*"|\[\s*[{"]|<\w)/.test(text) && /[}\]>]$/.test(text)) return true;
  const lines = text.split('\n');
  const keys = lines.filter((line) => /^[ \t-]*[a-z][\w-]*(?::\s|:$|=)/.test(line)).length;
  return keys > 1 && keys * 2 >= lines.length;
}

function isHint(document: Document, comment: Concealed): boolean {
  const text = comment.text.trim();
  if (isDirective(text) || isData(text) || fillsGap(document, comment)) return true;
  const around = neighbours(document, comment);
  const endsSection = ['heading', 'break', undefined].includes(around?.below?.kind);
  const isCaption = around?.below?.kind === 'code' && !text.includes('\n');
  return isCaption || (around?.above?.kind === 'heading' && endsSection);
}

export function expectedAt(document: Document, comment: Concealed): Expected {
  return document.derive(isTemplate) ? 'template' : isHint(document, comment) ? 'hints' : 'notes';
}
