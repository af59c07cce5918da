// Whether a comment is removed before any agent is sent its file.
import type { Reading, RuleFile } from '../../agents/model/model.js';
import { lowerBound } from '../../core/collections.js';
import type { Span } from '../../core/place.js';
import { commentsIn } from '../../document/markdown/header.js';

/** Completes "The page omits this, …". */
export function reachOf(isStripped: boolean): string {
  return isStripped ? 'and reaches only an agent that opens the file itself' : 'but agents read it';
}

export function isStrippedByAll({ readings }: RuleFile, { start, end }: Span): boolean {
  const strips = ({ file: { stripped = [] } }: Reading): boolean => {
    const around = stripped[lowerBound(stripped.length, (index) => (stripped[index]?.end ?? 0) < end)];
    return around !== undefined && around.start <= start;
  };
  return readings.length > 0 && readings.every(strips);
}

function maySendHeader({ file: { text, description = '' } }: Reading): boolean {
  // A reader that is not YAML's keeps a `#` in a description.
  return /^\s*---/.test(text) || description.includes('#');
}

/** Tells by a header comment's text whether no reader is sent it. */
export function headerStripping({ readings }: RuleFile): (comment: string) => boolean {
  // Where all readers pass the file over, nothing shows what they would send.
  if (readings.every(({ file }) => file.text === '') || readings.some(maySendHeader)) return () => false;
  // A reader can end the header early, and send the rest.
  const sent = readings.flatMap(({ file: { text } }) => commentsIn(text, { start: 0, end: text.length }));
  const texts = new Set(sent.map(({ text }) => text));
  return (comment) => !texts.has(comment);
}
