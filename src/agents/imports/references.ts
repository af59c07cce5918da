import { isInSpans, type Span } from '../../core/place.js';
import { findCode, findHtmlBlocks } from '../../document/code.js';
import type { Document } from '../../document/document.js';
import { blockAt, outlineOf } from '../../document/outline.js';

/** A place where a file asks for another. */
export interface Reference extends Span {
  readonly written: string;
  /** The path without the punctuation that follows it, for an agent that drops that. */
  readonly bare?: string;
  /** Whether it is an import depends on fine points of Markdown: it is followed, but never a fault. */
  readonly isDoubtful?: boolean;
}

/** More than this in one file are not followed, and the file counts as unchecked. */
export const MAX_REFERENCES = 2000;

/** An import of this length is not followed either. */
export const MAX_PATH_LENGTH = 1000;

type Refine = (reference: Reference) => Reference | undefined;

/** The matches of a pattern whose first group is the path, up to one past the limit. */
export function collect({ text }: Document, pattern: RegExp, refine: Refine): Reference[] {
  const references: Reference[] = [];
  for (const { index, 0: whole, 1: written = '' } of text.matchAll(pattern)) {
    const reference = refine({ start: index, end: index + whole.length, written });
    if (reference && references.push(reference) > MAX_REFERENCES) break;
  }
  return references;
}

/** The references outside code. */
export function referencesIn(document: Document, pattern: RegExp): Reference[] {
  return collect(document, pattern, (reference) =>
    isInSpans(document.derive(findCode), reference.start) ? undefined : reference,
  );
}

const MAX_TICKS = 20;

const AT_PATH = /@(?<![^ \t\r\n]@)((?:[a-z./]|~\/)[^ \t\r\n]*)/gi;

/** `@path` outside code. Use with `derive`. */
export function findAtPaths(document: Document): Reference[] {
  return referencesIn(document, AT_PATH);
}

function findTicked({ text }: Document): Span[] {
  const spans: Span[] = [];
  for (let start = text.indexOf('`'); start >= 0;) {
    let length = 1;
    while (text[start + length] === '`' && length < MAX_TICKS) length++;
    // A run that is never closed is tried shorter, and can then close itself.
    let close = -1;
    for (; length > 0 && (close = text.indexOf('`'.repeat(length), start + length)) < 0;) length--;
    if (close < 0) break;
    spans.push({ start, end: close + length });
    start = text.indexOf('`', close + length);
  }
  return spans;
}

/** For Gemini CLI, code is what lies between two like runs of backticks, however far apart. Use with `derive`. */
export function findGeminiImports(document: Document): Reference[] {
  return collect(document, AT_PATH, (reference) =>
    isInSpans(document.derive(findTicked), reference.start)
      ? undefined
      : { ...reference, isDoubtful: isInSpans(document.derive(findCode), reference.start) },
  );
}

/** Qwen Code looks for code with a Markdown parser, but not inside lists and tables. Use with `derive`. */
export function findQwenImports(document: Document): Reference[] {
  return collect(document, AT_PATH, (reference) => {
    const block = blockAt(document.derive(outlineOf), reference.start);
    if (block?.kind !== 'code' && !isInSpans(document.derive(findCode), reference.start)) return reference;
    const isSearched =
      block?.isInList === true || block?.kind === 'row' || isInSpans(document.derive(findHtmlBlocks), reference.start);
    return isSearched ? { ...reference, isDoubtful: true } : undefined;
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
