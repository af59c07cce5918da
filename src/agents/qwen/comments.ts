import { isInSpans, type Span } from '../../core/place.js';
import { clip } from '../../core/words.js';
import { findCode } from '../../document/code.js';
import type { Document } from '../../document/document.js';
import { withoutSpans, type Fault } from '../loading/treatment.js';

const MAX_ROUNDS = 50;

function findComments(text: string, from: number): Span[] {
  const comments: Span[] = [];
  for (let start = text.indexOf('<!--', from); start >= 0;) {
    const close = text.indexOf('-->', start + 4);
    if (close < 0) break;
    comments.push({ start, end: close + 3 });
    start = text.indexOf('<!--', close + 3);
  }
  return comments;
}

/**
 * Qwen Code removes comments without parsing Markdown, again and again until none is left, and then any stray `<!--`.
 * `stripped` has those of the first round: one that a removal forms is no comment to a reviewer.
 */
export function stripComments({ text }: Document, bodyStart: number): { text: string; stripped: Span[] } {
  const stripped = findComments(text, bodyStart);
  let body = text.slice(bodyStart).replace(/\r\n?/g, '\n');
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const comments = findComments(body, 0);
    if (comments.length === 0) break;
    body = withoutSpans(body, 0, comments);
  }
  return { text: body.replaceAll('<!--', '').trim(), stripped };
}

/** The removals that take text which a reader of the page does see. */
export function strippingFaults(document: Document, stripped: readonly Span[]): Fault[] {
  return stripped.flatMap((span): Fault[] => {
    const comment = document.slice(span);
    const runsOn = /^<!---?>/.exec(comment)?.[0];
    if (!runsOn && !isInSpans(document.derive(findCode), span.start)) return [];
    return [
      {
        check: 'load/truncated',
        severity: 'warning',
        span,
        message: runsOn
          ? `For Qwen Code \`${runsOn}\` does not close itself, so it removes all text up to the next \`-->\`.`
          : `Qwen Code removes comments even from code, so the model never sees "${clip(comment, 60)}".`,
        help: runsOn ? 'Remove the empty comment.' : 'Describe the comment in words, or point to a file that shows it.',
        evidence: `stripped ${comment}`,
      },
    ];
  });
}
