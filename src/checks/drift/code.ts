import { spanAt, type Span } from '../../core/place.js';
import { findCode } from '../../document/code.js';
import type { Document } from '../../document/document.js';
import { outlineOf, type Block } from '../../document/outline.js';

const SHELL = /^(?:$|(?:(?:ba|z|fi|pw)?sh|shell|console|terminal|powershell|ps1|cmd|bat)\b)/i;

/** Whether a code block is marked as commands, or not marked at all. */
export function isShell(document: Document, { info }: Block): boolean {
  return !info || SHELL.test(document.slice(info).trim());
}

export function withoutBackticks({ text }: Document, { start, end }: Span): Span {
  const [marks = ''] = /^`+/.exec(text.slice(start, end)) ?? [];
  return { start: start + marks.length, end: end - marks.length };
}

/** The content of the code span around an offset in prose. */
export function codeSpanAt(document: Document, offset: number): Span | undefined {
  const span = spanAt(document.derive(findCode), offset);
  return span && withoutBackticks(document, span);
}

/**
 * Fenced Markdown, as its author meant it. A fence inside one closes it early, and the rest then passes for prose, up to
 * the next fence without a language. Use with `derive`.
 */
export function findTemplates(document: Document): Span[] {
  const templates: Span[] = [];
  let start: number | undefined;
  for (const block of document.derive(outlineOf)) {
    const language = block.info && document.slice(block.info).trim();
    if (
      start === undefined &&
      /^(?:md|markdown)$/.test(language ?? '') &&
      /^```[^`][\s\S]*?\n```\w/.test(document.text.slice(document.lineAt(block.start).start, block.end))
    )
      start = block.start;
    else if (start !== undefined && language === '') {
      templates.push({ start, end: block.start });
      start = undefined;
    }
  }
  return templates;
}
