import { isInSpans, type Span } from '../../core/place.js';
import { findFences } from '../../document/code.js';
import { textStart, type Document } from '../../document/document.js';
import { linesOf } from '../header/entries.js';
import { claudeHeader } from './header.js';

function addRestOfLine(document: Document, from: number, comments: Span[]): void {
  const rest = document.text.slice(from, document.lineAt(from).end);
  for (let start = rest.indexOf('<!--'); start >= 0;) {
    const close = rest.indexOf('-->', start + 4);
    if (close < 0) return;
    comments.push({ start: from + start, end: from + close + 3 });
    start = rest.indexOf('<!--', close + 3);
  }
}

/**
 * The comments that Claude Code removes: those that start a block at the top level, and any more on that line. Where the
 * block is in doubt, in a list or after other HTML, the comment counts as sent. Use with `derive`.
 */
export function findBlockComments(document: Document): Span[] {
  const { text } = document;
  const comments: Span[] = [];
  if (!text.includes('<!--')) return comments;
  const start = document.derive(claudeHeader)?.bodyStart ?? textStart(document);
  let [isInHtml, isInList] = [false, false];
  for (const line of linesOf(text, { start, end: text.length })) {
    if (line.start < (comments.at(-1)?.end ?? 0) || isInSpans(document.derive(findFences), line.start)) continue;
    const indent = /^( {0,3})<!--/.exec(line.text)?.[1]?.length;
    if (indent !== undefined && !isInHtml && (indent === 0 || !isInList)) {
      const close = text.indexOf('-->', line.start + indent + 4);
      if (close < 0) break;
      comments.push({ start: line.start + indent, end: close + 3 });
      addRestOfLine(document, close + 3, comments);
    } else if (line.text.trim() === '') isInHtml = false;
    else {
      isInHtml ||= /^ {0,3}</.test(line.text);
      isInList = /^ {0,3}(?:[-*+]|\d{1,9}[.)])\s/.test(line.text) || (isInList && /^\s/.test(line.text));
    }
  }
  return comments;
}
