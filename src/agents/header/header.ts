import { LIMITS } from '../../core/limits.js';
import type { Span } from '../../core/place.js';
import { textStart, type Document } from '../../document/document.js';
import { keyOf, linesOf, readEntries, uncomment, type Entry, type Piece } from './entries.js';

/** How a header's fences depart from a bare `---` on line 1 and another below. Each agent forgives some of these. */
export type Flaw = 'blank-before' | 'text-before' | 'fence-blank' | 'odd-opening' | 'odd-closing' | 'unclosed';

/** What an author meant as a header, whether or not an agent takes it for one. */
export interface Header {
  readonly opening: Piece;
  readonly closing?: Piece;
  readonly inner: Span;
  readonly bodyStart: number;
  readonly flaws: readonly Flaw[];
  readonly entries: readonly Entry[];
}

const MAX_TEXT_BEFORE = 2000;
const RULE_KEY =
  /^(?:description|name|title|always(?:[_-]?apply)?|paths?|globs?|apply[_-]?to|trigger|inclusion|fileMatchPattern)$/i;

/** Whether some agent knows the key. It tells a header from prose between two dividers. */
export function isRuleKey(key: string | undefined): boolean {
  return RULE_KEY.test(key ?? '');
}

/** Whether some agent takes globs under the key. */
export function isScopeKey(key: string): boolean {
  return /^(?:paths?|globs?|apply[_-]?to|fileMatchPattern)$/i.test(key);
}

function afterLine(text: string, { end }: Span): number {
  return text.indexOf('\n', end) + 1 || text.length;
}

function findOpening(document: Document): { opening: Piece; flaws: Flaw[] } | undefined {
  const { text } = document;
  const first = text.length - text.trimStart().length;
  const start = Math.max(textStart(document), text.lastIndexOf('\n', first) + 1);
  const end = afterLine(text, { start, end: first + MAX_TEXT_BEFORE });
  if (!text.slice(start, end).includes('---')) return undefined;
  for (const line of linesOf(text, { start, end })) {
    if (/^\s*(?:```|~~~)/.test(line.text)) return undefined;
    if (!/^[ \t]*-{3,}[a-z]*[ \t]*$/i.test(line.text)) continue;
    const flaws: Flaw[] = [];
    if (line.start > start) flaws.push('text-before');
    else if (start > textStart(document)) flaws.push('blank-before');
    if (line.text !== '---') flaws.push(line.text.trimEnd() === '---' ? 'fence-blank' : 'odd-opening');
    const next = afterLine(text, line);
    const needsKey = flaws.includes('text-before') || flaws.includes('odd-opening');
    return needsKey && !isRuleKey(keyOf(text.slice(next, next + 40))) ? undefined : { opening: line, flaws };
  }
  return undefined;
}

/** Whether a line that has no key of its own can belong to the key above, whose line ends in `value`. */
function continuesKey(line: string, value: string, linesBelow: readonly string[]): boolean {
  if (line.startsWith('- ')) return value === '' && (linesBelow[0]?.startsWith('- ') ?? true);
  return /^[ \t]+\S/.test(line) && (/^(?:$|[|>])/.test(value) || !/^\s+[-*+] /.test(line));
}

/** Without a closing fence, the header reaches as far as its lines look like one. */
function findOpenEnd(text: string, start: number): { end: number; closing?: Piece } {
  let end = start;
  let [value, linesBelow]: [string, string[]] = ['', []];
  for (const line of linesOf(text, { start, end: Math.min(text.length, start + LIMITS.headerLength) })) {
    if (/^\s*(?:\.\.\.|-{2,})\s*$/.test(line.text)) return { end, closing: line };
    if (keyOf(line.text) !== undefined)
      [value, linesBelow] = [uncomment(line.text.slice(line.text.indexOf(':') + 1).trim()), []];
    else if (continuesKey(line.text, value, linesBelow)) linesBelow.push(line.text);
    else break;
    end = afterLine(text, line);
  }
  return { end };
}

/** Use with `derive`. */
export function findHeader(document: Document): Header | undefined {
  const found = findOpening(document);
  if (!found) return undefined;
  const { text } = document;
  const { opening, flaws } = found;
  const start = afterLine(text, opening);
  const closer = /(?<=\n)---[ \t]*(?=\r?\n|$)/g;
  closer.lastIndex = start;
  const fence = closer.exec(text);
  const { end, closing } = fence
    ? { end: fence.index, closing: { text: fence[0], start: fence.index, end: closer.lastIndex } }
    : findOpenEnd(text, start);
  if (!fence) flaws.push(closing ? 'odd-closing' : 'unclosed');
  else if (fence[0] !== '---' && !flaws.includes('fence-blank')) flaws.push('fence-blank');

  const entries = readEntries(text, { start, end: Math.min(end, start + LIMITS.headerLength) });
  if (!fence && !entries.some(({ key }) => isRuleKey(key))) return undefined;
  return {
    opening,
    closing,
    inner: { start, end },
    bodyStart: closing ? afterLine(text, closing) : end,
    flaws,
    entries,
  };
}

/** The header, if an agent that forgives these flaws takes it for one. */
export function acceptedHeader(document: Document, forgiven: readonly Flaw[]): Header | undefined {
  const header = document.derive(findHeader);
  return header?.flaws.every((flaw) => forgiven.includes(flaw)) ? header : undefined;
}

/** The last entry with exactly this key. */
export function entryOf(header: Header | undefined, key: string): Entry | undefined {
  return header?.entries.findLast((entry) => entry.key === key);
}

/**
 * Whether a header is too much for a YAML parser. They recurse, and Node can abort outright at the end of its stack.
 * Closing brackets are not counted, since one inside quotes closes nothing.
 */
export function isOversized(yaml: string): boolean {
  if (yaml.length > LIMITS.headerLength) return true;
  const room = LIMITS.headerNesting - (yaml.match(/[[{]/g)?.length ?? 0);
  return yaml.split('\n').some((line) => (line.match(/[-?:]\s/g)?.length ?? 0) > room);
}

/** The text after a header, with plain line ends and no blank edges. */
export function bodyOf(document: Document, header?: Pick<Header, 'bodyStart'>): string {
  return document.text.slice(header?.bodyStart).replaceAll('\r\n', '\n').trim();
}
