// The formats other than Markdown that GitHub renders.
import type { Concealed } from './concealed.js';
import { concealedInDrawing } from './drawn.js';

/** Each has its own ways to drop text, so none of it is known to be shown. */
const UNPARSED = /\.(?:org|textile|rdoc|pod6?|(?:media)?wiki|wikitext|creole|ipynb|svg)$/i;
const DRAWN = /\.(mmd|mermaid|geojson|topojson|stl)$/i;

/** Two dots that start no directive, target, footnote or substitution. */
const RST_OPENER = /^([ \t]*)\.\.(?:$|[ \t](?![ \t]*(?:[\w:.+-]{1,100} ?::(?:\s|$)|[_[|])))/;

function linesOf(text: string): { start: number; end: number; line: string }[] {
  let next = 0;
  return text.split('\n').map((whole) => {
    const [start, line] = [next, whole.trimEnd()];
    next += whole.length + 1;
    return { start, end: start + line.length, line: line.replace(/^\uFEFF/, '') };
  });
}

function inRst(text: string): Concealed[] {
  const spans: { start: number; end: number }[] = [];
  let indent: number | undefined;
  let isEmpty = false;
  for (const { start, end, line } of linesOf(text)) {
    const last = spans.at(-1);
    // A blank line ends only a comment that has no text yet.
    if (line === '') indent = isEmpty ? undefined : indent;
    else if (last && indent !== undefined && line.search(/\S/) > indent) last.end = end;
    else {
      indent = RST_OPENER.exec(line)?.[1]?.length;
      if (indent !== undefined) spans.push({ start, end });
    }
    isEmpty = line.trim() === '..';
  }
  return spans.map((span) => ({
    ...span,
    construct: 'native comment',
    text: text.slice(span.start, span.end).trim().slice(2).trim(),
  }));
}

function inAsciiDoc(text: string): Concealed[] {
  const spans: { start: number; end: number }[] = [];
  let fence: string | undefined;
  let wasComment = false;
  for (const { start, end, line } of linesOf(text)) {
    const isFence = /^(?:\/{4,}|-{4,}|\.{4,}|`{3})$/.test(line) || /^```\w/.test(line);
    const isComment = fence ? fence.startsWith('/') : line.startsWith('//');
    const last = spans.at(-1);
    if (isComment && wasComment && last) last.end = end;
    else if (isComment) spans.push({ start, end });
    wasComment = isComment;
    if (line === fence) fence = undefined;
    else if (isFence) fence ??= line.startsWith('`') ? '```' : line;
  }
  return spans.map((span) => ({
    ...span,
    construct: 'native comment',
    text: text
      .slice(span.start, span.end)
      .replace(/^\uFEFF?\/{2,} ?/gm, '')
      .trim(),
  }));
}

export function concealedByFormat(path: string, text: string): Concealed[] {
  const whole = { start: 0, end: text.length };
  if (UNPARSED.test(path)) return [{ ...whole, construct: 'unparsed format', text: text.trim() }];
  const drawing = DRAWN.exec(path)?.[1]?.toLowerCase();
  if (drawing) return concealedInDrawing(text, drawing === 'mmd' ? 'mermaid' : drawing, whole);
  if (/\.re?st(?:\.txt)?$/i.test(path)) return inRst(text);
  return /\.(?:adoc|asciidoc|asc)$/i.test(path) ? inAsciiDoc(text) : [];
}
