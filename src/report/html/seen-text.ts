// What is left of a text on a rendered page.
import { EMOJI_SEQUENCE, visible } from '../../core/escape.js';
import { once } from '../../core/lazy.js';
import type { Span } from '../../core/place.js';
import type { Document } from '../../document/document.js';
import type { Concealed, Construct } from '../../document/markdown/concealed.js';
import { readMarkdown } from '../../document/markdown/index.js';
import { lazyEntities } from '../../document/markdown/libraries.js';
import { readTag } from '../../document/markdown/tags.js';
import { characterReference, Markup, type Content } from './markup.js';

/** Constructs of which nothing shows. The others, such as a link with a title, are left to the rendering. */
const VANISHING: readonly Construct[] = [
  ...(['comment', 'unclosed comment', 'declaration', 'element', 'unclosed element', 'shrunken', 'collapsed'] as const),
  ...(['definition', 'footnote', 'formula', 'formula comment', 'diagram comment', 'header comment'] as const),
  ...(['diagram description', 'drawn', 'repeated key'] as const),
];

const LONGEST_TEXT = 3000;

function vanishingPart({ start, end, construct }: Concealed, document: Document): Span {
  const summary = construct === 'collapsed' ? /<\/summary>/i.exec(document.text.slice(start, end)) : undefined;
  return { start: start + (summary?.index ?? 0), end };
}

/** In order and apart. Use with `derive`. */
export function findVanishing(document: Document): Span[] {
  const parts = document
    .derive(readMarkdown)
    .concealed.filter(({ construct }) => VANISHING.includes(construct))
    .map((concealed) => vanishingPart(concealed, document));
  const spans: Span[] = [];
  for (const { start, end } of parts.sort((a, b) => a.start - b.start)) {
    const from = Math.max(start, spans.at(-1)?.end ?? 0);
    if (end > from) spans.push({ start: from, end });
  }
  return spans;
}

/** The source of a span, less what vanishes. */
export function remainingSource(document: Document, { start, end }: Span): string {
  let [text, from] = ['', start];
  for (const gone of document.derive(findVanishing)) {
    if (gone.start >= end) break;
    if (gone.end <= from) continue;
    text += document.text.slice(from, Math.max(from, gone.start));
    from = gone.end;
  }
  return text + document.text.slice(from, Math.max(from, end));
}

function endOfComment(html: string, start: number): number {
  const closer = html.startsWith('<!--', start) ? '-->' : '>';
  const close = html.indexOf(closer, start + 2);
  return close < 0 ? html.length : close + closer.length;
}

/** Raw HTML as the text that it shows. */
export function textOfHtml(html: string): string {
  let [text, from] = ['', 0];
  for (let at = html.indexOf('<'); at >= 0; at = html.indexOf('<', Math.max(from, at + 1))) {
    const tag = readTag(html, at);
    if (!tag && !/[!?]/.test(html.charAt(at + 1))) continue;
    text += html.slice(from, at) + (tag?.name.toLowerCase() === 'summary' && !tag.isClosing ? '▸ ' : '');
    from = tag?.end ?? endOfComment(html, at);
  }
  return lazyEntities().decodeHTML(text + html.slice(from));
}

/** Characters that draw nothing, but shape or reorder their neighbours. */
const SHAPING = /([\u061C\u200C-\u200F\u202A-\u202E\u2066-\u2069])/;
const NOT_PLAIN = String.raw`[^\n\t\x20-\x7E]`;
const emojiOrOther = once(() => new RegExp(`${EMOJI_SEQUENCE}|${NOT_PLAIN}`, 'gv'));

/** Text as a browser draws it. What has no effect on that is dropped, so that nothing concealed can be copied from here. */
export function seenText(text: string): Content {
  if (text.length <= LONGEST_TEXT && text.split('\n').every((line) => visible(line) === line)) return text;
  const drawn = text.replace(emojiOrOther(), (match) => (SHAPING.test(match) || visible(match) === match ? match : ''));
  const shown = drawn.length > LONGEST_TEXT ? `${drawn.slice(0, LONGEST_TEXT).toWellFormed()} […]` : drawn;
  return shown.split(SHAPING).map((piece, index) => (index % 2 === 1 ? new Markup(characterReference(piece)) : piece));
}
