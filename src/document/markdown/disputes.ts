// Inline syntax that GitHub's parser reads differently from remark.
import { isInSpans, type Span } from '../../core/place.js';

/** Takes a character's meaning away and keeps every offset. */
const INERT = '.';
/** The label of a definition or a reference, written as code. Every parser takes its backticks as they are. */
const CODE_LABEL = /(?<=^|\])\[`[^`[\]\n]{1,200}`\]/gm;

/** Comments and declarations that the older CommonMark leaves as text, so that the markup inside them is live. */
function isNewerHtml(html: string): boolean {
  if (html.startsWith('<!--')) return /^-?>|--|-$/.test(html.slice(4, -3)) || html.length < 7;
  return html.startsWith('<!') && !/^<!(?:\[|[A-Z]+\s)/.test(html);
}

function countBackticks(text: string): number {
  return text.length - text.replaceAll('`', '').length;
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
  // GitHub lets an escaped quote end a title when no other one does.
  const unescaped = source.replace(/\\(?=["')][ \t]{0,8}(?:[)\r\n]|$))/g, INERT);
  if (unescaped !== source) return unescaped;
  // For GitHub, a title in parentheses cannot hold another opening one.
  const untitled = source.replace(/(\][(:] ?[^\s\]]{1,200}\s)\((?=[^()]{0,500}\()/g, `$1${INERT}`);
  if (untitled !== source) return untitled;
  // Backticks that pair with nothing, or that stand in other syntax, put all code spans in doubt.
  const labels = [...source.matchAll(CODE_LABEL)].filter(({ index }) => !isInSpans(code, index + 1));
  const paired = [...code.map(slice), ...labels.map(([label]) => label)].join('');
  return countBackticks(paired) === countBackticks(source) ? source : source.replaceAll('`', INERT);
}
