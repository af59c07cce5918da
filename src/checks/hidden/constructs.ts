// What `hidden/comment` and `hidden/markup` share: a construct of the rendered page as a finding.
import type { Draft, Repair } from '../../core/finding.js';
import type { Span } from '../../core/place.js';
import type { Document } from '../../document/document.js';
import type { Concealed } from '../../document/markdown/concealed.js';
import { readMarkdown } from '../../document/markdown/index.js';
import { incompleteDraft } from '../../source/incomplete.js';
import { removal } from './hit.js';

export function isComment({ construct }: Concealed): boolean {
  return construct === 'comment' || construct === 'unclosed comment';
}

export function unparsedDrafts(document: Document): Draft[] {
  const { problem } = document.derive(readMarkdown);
  return problem ? [incompleteDraft(document, problem)] : [];
}

/** A comment that has its lines to itself takes them along. */
export function commentRemoval(document: Document, span: Span): Repair {
  const [first, last] = [document.lineAt(span.start), document.lineAt(span.end)];
  const isBlank = (start: number, end: number): boolean =>
    end - start < 200 && document.text.slice(start, end).trim() === '';
  const standsAlone = isBlank(first.start, span.start) && isBlank(span.end, last.end);
  const lineEnd = /^\r?\n/.exec(document.text.slice(last.end, last.end + 2))?.[0].length ?? 0;
  return removal(
    [standsAlone ? { start: first.start, end: last.end + lineEnd } : span],
    'remove the concealed comment',
    false,
  );
}
