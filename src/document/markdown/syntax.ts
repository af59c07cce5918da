// The line patterns of GitHub Flavored Markdown.
import { once } from '../../core/lazy.js';
import type { Span } from '../../core/place.js';

/**
 * GitHub's parser follows an older CommonMark than most editors' previews, and micromark has two habits of its own.
 * What any of them hides is concealed. A `model` renders nothing: it reads on inside tags such as `<rules>`.
 */
export type Dialect = 'github' | 'preview' | 'micromark' | 'model';

export const BLOCK_ELEMENTS = once(
  () =>
    new Set(
      `address article aside base basefont blockquote body caption center col colgroup dd details dialog dir div dl dt
      fieldset figcaption figure footer form frame frameset h1 h2 h3 h4 h5 h6 head header hr html iframe legend li link
      main menu menuitem nav noframes ol optgroup option p param section summary table tbody td tfoot th thead title tr
      track ul`.split(/\s+/),
    ),
);

export interface HtmlStart {
  /** Whether a line is the block's last. Without this, a blank line ends it. */
  readonly ends?: (line: string) => boolean;
  readonly interrupts: boolean;
}

const ATTRIBUTE = /[ \t]+[a-z_:][\w.:-]*(?:[ \t]*=[ \t]*(?:[^\s"'=<>`]+|'[^']*'|"[^"]*"))?/iy;

function isLoneTag(line: string): boolean {
  if (line.startsWith('</')) return /^<\/[a-z][a-z\d-]*[ \t]*>[ \t]*$/i.test(line);
  let at = /^<[a-z][a-z\d-]*/i.exec(line)?.[0].length ?? 0;
  if (at === 0) return false;
  for (ATTRIBUTE.lastIndex = at; ATTRIBUTE.test(line);) at = ATTRIBUTE.lastIndex;
  return /^[ \t]*\/?>[ \t]*$/.test(line.slice(at));
}

/** The HTML block that a line starts, if any. `isPreview` is asked only where the dialects differ. */
export function htmlStart(line: string, isPreview: () => boolean): HtmlStart | undefined {
  const until = (closer: RegExp): HtmlStart => ({ ends: (next) => closer.test(next), interrupts: true });
  if (line.startsWith('<!--')) return until(/-->/);
  if (line.startsWith('<?')) return until(/\?>/);
  if (line.startsWith('<![CDATA[')) return until(/\]\]>/);
  if (/^<![A-Z]/.test(line) || (/^<![a-z]/.test(line) && isPreview())) return until(/>/);
  if (/^<(?:script|pre|style)(?:[ \t>]|$)/i.test(line) || (/^<textarea(?:[ \t>]|$)/i.test(line) && isPreview())) {
    return {
      ends: (next) => /<\/(?:script|pre|style)>/i.test(next) || (/<\/textarea>/i.test(next) && isPreview()),
      interrupts: true,
    };
  }
  const name = /^<\/?([a-z][a-z\d]{0,10})(?:[ \t>]|\/>|$)/i.exec(line)?.[1]?.toLowerCase() ?? '';
  if (BLOCK_ELEMENTS().has(name) || (name === 'search' && isPreview())) return { interrupts: true };
  return isLoneTag(line) ? { interrupts: false } : undefined;
}

export function isThematicBreak(line: string): boolean {
  return /^(?:-[- \t]*|\*[* \t]*|_[_ \t]*)$/.test(line) && line.replace(/[ \t]/g, '').length >= 3;
}

/** A table row's cells, without the pipes. For GitHub, a pipe after any backslash is text, even after two. */
export function splitCells(row: string, dialect: Dialect): Span[] {
  const cells: Span[] = [];
  let start = row.startsWith('|') ? 1 : 0;
  for (const { index, 0: token } of row.matchAll(dialect === 'github' ? /\\?\|/g : /\\[\\|]|\|/g)) {
    if (token !== '|' || index === 0) continue;
    cells.push({ start, end: index });
    start = index + 1;
  }
  return /[^ \t]/.test(row.slice(start)) ? [...cells, { start, end: row.length }] : cells;
}

/** The number of columns that a delimiter row such as `|---|:-:|` sets; 0 for any other line. */
export function delimiterColumns(line: string): number {
  if (!/^[-:| \t]+$/.test(line)) return 0;
  const cells = splitCells(line, 'github');
  return cells.every(({ start, end }) => /^:?-+:?$/.test(line.slice(start, end).trim())) ? cells.length : 0;
}
