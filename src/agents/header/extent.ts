// Whether it is clear where a header ends. A fence in the wrong place turns rules into settings, or the reverse.
import type { Document } from '../../document/document.js';
import { isFlowList, keyOf, linesOf, uncomment, unquote, type Entry } from './entries.js';
import { isRuleKey, type Header } from './header.js';

/** Words without quotes or brackets, or one word with a full stop. */
function isSentence(written: string): boolean {
  const value = uncomment(written);
  return unquote(value) === value && !isFlowList(value) && /[^\s,]\s+\S|\w[.!]$/.test(value);
}

/** Such as "Note: keep it short", or a rule in the place of a glob. */
function mayBeRule(document: Document, { key, value, items, end }: Entry): boolean {
  if (items.some(({ text }) => isSentence(text))) return true;
  if (key === 'description' || value.text === '') return false;
  return end > document.lineAt(value.start).end || (!isRuleKey(key) && isSentence(value.text));
}

function hasStrayListItem({ text }: Document, { inner, entries }: Header): boolean {
  const items = new Set(entries.flatMap((entry) => entry.items.map(({ indent }) => indent.start)));
  return [...linesOf(text, inner)].some((line) => /^[-*+] /.test(line.text) && !items.has(line.start));
}

export function hasClearExtent(document: Document, header: Header): boolean {
  if (hasStrayListItem(document, header)) return false;
  if (header.closing) return true;
  const goesOn = isRuleKey(keyOf(document.text.slice(header.bodyStart).trimStart()));
  return !goesOn && !header.entries.some((entry) => mayBeRule(document, entry));
}
