import type { Document } from '../../document/document.js';
import { statementsOf } from '../conflict/comparing/sources.js';

/** A list item that opens no fence, markup or list of its own. */
const PLAIN_ITEM = /^[-*+] (?!```|~~~)[^<]*[^<:]$/;
const STARTS_AFRESH = /^(?:[-*+]|#{1,6}) /;

function linesOf(text: string): string[] {
  return text
    .replace(/^\uFEFF/, '')
    .split('\n')
    .map((line) => line.trimEnd());
}

/**
 * Between the old lines only plain list items may stand: another line, such as a heading or an opening fence, can
 * change what the next ones mean. Anything may follow them that does not continue the last.
 */
function keepsLines(before: string, after: string): boolean {
  const old = linesOf(before).filter((line) => line !== '');
  const lines = linesOf(after);
  let next = 0;
  for (const [at, line] of lines.entries()) {
    if (line === '') continue;
    const expected = old[next];
    if (expected === undefined)
      return next === 0 || STARTS_AFRESH.test(line) || (lines[at - 1] === '' && /^\S/.test(line));
    if (line === expected) next++;
    else if (!PLAIN_ITEM.test(line) || !STARTS_AFRESH.test(expected)) return false;
  }
  return next === old.length;
}

/** What the conflict checks make of each rule. Text far away can change that, as by tipping the file's language. */
function readingsOf(document: Document): string[] {
  return statementsOf(document).map(({ claims, terms, exceptions, yields }) =>
    JSON.stringify([claims.map(({ topic, side, keys }) => [topic, side, keys]), terms, exceptions, yields]),
  );
}

/** Whether a new version of a file leaves the old one's rules whole. */
export function keepsRules(before: Document, after: Document): boolean {
  if (!keepsLines(before.text, after.text)) return false;
  const kept = new Set(readingsOf(after));
  return readingsOf(before).every((reading) => kept.has(reading));
}
