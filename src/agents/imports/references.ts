import { isInSpans, type Span } from '../../core/place.js';
import { findCode, findFences } from '../../document/code.js';
import type { Document } from '../../document/document.js';

/** A place where a file asks for another. */
export interface Reference extends Span {
  readonly written: string;
  /** Whether it is an import depends on fine points of Markdown: it is followed, but never a fault. */
  readonly isDoubtful?: boolean;
}

/** More than this in one file are not followed, and the file counts as unchecked. */
export const MAX_REFERENCES = 2000;

type Refine = (reference: Reference) => Reference | undefined;

/** The matches of a pattern whose first group is the path, up to one past the limit. */
function collect({ text }: Document, pattern: RegExp, refine: Refine): Reference[] {
  const references: Reference[] = [];
  for (const { index, 0: whole, 1: written = '' } of text.matchAll(pattern)) {
    const reference = refine({ start: index, end: index + whole.length, written });
    if (reference && references.push(reference) > MAX_REFERENCES) break;
  }
  return references;
}

/** The references outside code. */
export function referencesIn(
  document: Document,
  pattern: RegExp,
  refine: Refine = (reference) => reference,
): Reference[] {
  return collect(document, pattern, (reference) =>
    isInSpans(document.derive(findCode), reference.start) ? undefined : refine(reference),
  );
}

/** The start of the line that holds an offset: enough of it to tell its kind. */
function lineHead(document: Document, offset: number): string {
  const { start, end } = document.lineAt(offset);
  return document.text.slice(start, Math.min(end, start + 40));
}

const LIST_OR_TABLE = /^\s*(?:[-*+]\s|\d+[.)]\s|\|)/;

/** In an indented line that may be code. */
export function mayBeIndentedCode(document: Document, { start }: Span): boolean {
  const head = lineHead(document, start);
  return /^(?: {4}|\t)/.test(head) && !LIST_OR_TABLE.test(head);
}

const AT_PATH = /@(?<![^ \t\r\n]@)((?:[a-z./]|~\/)[^ \t\r\n]*)/gi;

/** `@path` as Gemini CLI finds it. Use with `derive`. */
export function findAtPaths(document: Document): Reference[] {
  return referencesIn(document, AT_PATH);
}

/** Qwen Code looks for code with a Markdown parser, but not inside lists and tables. Use with `derive`. */
export function findQwenImports(document: Document): Reference[] {
  return collect(document, AT_PATH, (reference) => {
    if (!isInSpans(document.derive(findCode), reference.start))
      return { ...reference, isDoubtful: mayBeIndentedCode(document, reference) };
    const isInline = !isInSpans(document.derive(findFences), reference.start);
    const head = lineHead(document, reference.start);
    return /^\s/.test(head) || (isInline && LIST_OR_TABLE.test(head)) ? { ...reference, isDoubtful: true } : undefined;
  });
}

const FILE_ENDING =
  /\.(?:md[cx]?|markdown|txt|rst|json|ya?ml|toml|xml|[cm]?[jt]sx?|py|rb|go|rs|java|sh|sql|css|html)$/i;

/** Tells a path from a package, a handle or a decorator. */
export function looksLikeFile(written: string): boolean {
  return /^(?:\.\.?|~)\/./.test(written) || FILE_ENDING.test(written);
}

export function isMarkdown(written: string): boolean {
  return /\.md$/i.test(written);
}

/** The path without the punctuation of the sentence around it. */
export function withoutPunctuation(written: string): string {
  const afterEnding = /\.md(?![\w/-]|\.\w)/i.exec(written);
  if (afterEnding) return written.slice(0, afterEnding.index + 3);
  let end = written.length;
  while (end > 1 && '.,;:!?)]"\'*'.includes(written.charAt(end - 1))) end--;
  return written.slice(0, end);
}
