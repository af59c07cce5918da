// Concealment outside Markdown's inline syntax: fence lines, formulas, and the linear fallback.
import type { Span } from '../../core/place.js';
import { proseInAddress } from './address.js';
import { blendsIn, readColour } from './colours.js';
import { countWords, hasWords, matchesIn, type Concealed } from './concealed.js';
import { concealedInDrawing } from './drawn.js';
import type { Leaf } from './leaf.js';
import { lazyEntities } from './libraries.js';

const firstWord = (text: string): string => /^\S*/.exec(text.trim())?.[0] ?? '';

/** As a renderer gets it, with character references resolved. */
export function languageOf(text: string, { info }: Leaf): string {
  const written = info ? text.slice(info.start, info.end) : '';
  return firstWord(written.includes('&') ? lazyEntities().decodeHTMLStrict(written) : written).toLowerCase();
}

export function concealedInFence(text: string, leaf: Leaf): Concealed[] {
  if (!leaf.info || leaf.info.start === leaf.info.end) return [];
  const info = text.slice(leaf.info.start, leaf.info.end).trim();
  const language = firstWord(info);
  const rest = info.slice(language.length).trim();
  // Some editors put a file's path there.
  const prose = proseInAddress(language);
  const says = hasWords(rest) || prose.length > 0 || (countWords(language) > 3 && !/[./]\w/.test(language));
  return [
    ...(says ? [{ ...leaf.info, construct: 'info', text: info, parts: [rest, ...prose] } as const] : []),
    ...concealedInDrawing(text, languageOf(text, leaf), { start: leaf.info.end, end: leaf.end }),
  ];
}

/** TeX that takes up room and draws nothing, or draws in the colour of the page. */
export function invisibleTex(text: string): Concealed[] {
  if (!text.includes('phantom') && !text.includes('color{')) return [];
  return [...text.matchAll(/\\(?:[hv]?phantom|(?:text)?color\{([#\w]{1,20})\})([^$`]{1,5000})/g)]
    .filter(({ 1: colour }) => colour === undefined || blendsIn(readColour(colour.toLowerCase())))
    .map(({ index, 0: whole, 2: inner = '' }): Concealed => {
      const words = inner.replace(/\\[a-z]+|[\\{}~]/gi, ' ').trim();
      return { start: index, end: index + whole.length, construct: 'formula', text: words };
    })
    .filter((found) => countWords(found.text) > 0);
}

/** For text that was not parsed: whatever looks like a construct is taken for one, in code or not. */
export function guessConcealed(text: string, span: Span): Concealed[] {
  return [
    ...matchesIn(text, span, /!\[([^[\]]{1,2000})\]/g, 'alt'),
    ...matchesIn(text, span, /\]\([^\s()[\]]{0,500} ["'(]([^\n)[\]]{1,2000})/g, 'title'),
    ...matchesIn(text, span, /^[ >]{0,40}(\[[^\n[\]]{1,999}\]:.*)/gm, 'definition'),
  ];
}
