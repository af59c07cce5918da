// Inline syntax that GitHub's parser reads differently from remark.
import { isInSpans, type Span } from '../../core/place.js';

/** Takes a character's meaning away and keeps every offset. */
const INERT = '.';
/** The label of a definition or a reference, written as code. Every parser takes its backticks as they are. */
const CODE_LABEL = /(?<=^|\])\[`[^`[\]\n]{1,200}`\]/gm;

/** GitHub opens no code span with more backticks. */
export const MAX_BACKTICKS = 80;

const blanked = (text: string): string => ' '.repeat(text.length);
const countOf = (mark: string, text: string): number => text.length - text.replaceAll(mark, '').length;

/** Each has remark read one thing as GitHub does. */
const REWRITES: readonly ((source: string) => string)[] = [
  // An escaped quote ends a title when no other one does.
  (source) => source.replace(/\\(?=["')][ \t]{0,8}(?:[)\r\n]|$))/g, INERT),
  // A title in parentheses cannot hold another opening one.
  (source) => source.replace(/(\][(:] ?[^\s\]]{1,200}\s)\((?=[^()]{0,500}\()/g, `$1${INERT}`),
  // A task's box is taken off first, so a definition can follow it.
  (source) => source.replace(/^\[[ x]\](?=[ \t]+\[(?:[^[\]\\]|\\[\s\S]){1,1000}\]:)/i, blanked),
  // A label may be one character longer.
  (source) => source.replace(/(?<![^\n\r])\[[^[\]\\](?=[^[\]]{999}\]:)/g, ' ['),
  // A footnote's mark can be the text of a link.
  (source) => source.replace(/\[\^(?=[^\s[\]]{1,999}\](?:\[(?!\^)|\([^\s[]{0,999}(?:\)|\s+["'(])))/g, `[${INERT}`),
  // An address may leave a parenthesis open.
  (source) =>
    source.replace(/(?<=\][(:]\s{0,9})[^\s[\]]+(?=\s|$)/g, (address) =>
      countOf('(', address) > countOf(')', address) ? address.replace(/[()]/g, INERT) : address,
    ),
  (source) => source.replace(/`+/g, (run) => (run.length > MAX_BACKTICKS ? INERT.repeat(run.length) : run)),
];

/** Comments and declarations that the older CommonMark leaves as text, so that the markup inside them is live. */
function isNewerHtml(html: string): boolean {
  if (html.startsWith('<!--')) return /^-?>|--|-$/.test(html.slice(4, -3)) || html.length < 7;
  return html.startsWith('<!') && !/^<!(?:\[|[A-Z]+\s)/.test(html);
}

/** For GitHub, even an escaped backslash keeps the pipe after it from ending a cell. */
export function withCellsAsOnGitHub(row: string): string {
  return row.replaceAll('\\\\|', INERT.repeat(3));
}

/** A block's source with one kind of disputed syntax made inert; the same text when nothing is in dispute. */
export function otherReading(source: string, code: readonly Span[], html: readonly Span[]): string {
  const slice = ({ start, end }: Span): string => source.slice(start, end);
  const newer = new Set(html.filter((span) => isNewerHtml(slice(span))).map(({ start }) => start));
  if (newer.size > 0) return source.replace(/</g, (opener, at: number) => (newer.has(at) ? INERT : opener));
  for (const rewrite of REWRITES) {
    const other = rewrite(source);
    if (other !== source) return other;
  }
  // Backticks that pair with nothing, or that stand in other syntax, put all code spans in doubt.
  const labels = [...source.matchAll(CODE_LABEL)].filter(({ index }) => !isInSpans(code, index + 1));
  const paired = [...code.map(slice), ...labels.map(([label]) => label)].join('');
  return countOf('`', paired) === countOf('`', source) ? source : source.replaceAll('`', INERT);
}
