// Fences that GitHub draws as a diagram, a map or a model, in place of showing their text.
import type { Span } from '../../core/place.js';
import { unescaped } from '../values.js';
import { countWords, matchesIn, type Concealed } from './concealed.js';
import { drawsTitle } from './mermaid-syntax.js';
import { undrawnInDiagram } from './mermaid.js';

/** Fewer words are the name of a theme, a font or a place. */
const MIN_WORDS = 4;
/** The longest names of Mermaid's settings have this many. */
const MAX_KEY_WORDS = 5;

const KEY = /(?<=(?:^|[{,])[ \t]{0,40})["']?(\w{1,200})["']?[ \t]{0,8}:/gm;
const NUMBER = /#[\da-f]{3,8}\b|(?<![\w.])[-+]?\d[\d.]*(?:e[-+]?\d+|px|em)?\b/gi;
const MAP_WORDS =
  /"(?:Feature(?:Collection)?|GeometryCollection|Topology|(?:Multi)?(?:Point|LineString|Polygon))"|\b(?:true|false|null)\b/g;
const MODEL_WORDS = /\b(?:facet normal|(?:end)?(?:solid|facet)|outer loop|endloop|vertex)\b/g;

/** The words in data, less its keys, its numbers and the words of its format. */
function wordsInData(text: string, span: Span, syntax: RegExp): Concealed[] {
  const parts = text
    .slice(span.start, span.end)
    .replace(syntax, '\n')
    .replace(KEY, (key: string, name: string) => (countWords(name) > MAX_KEY_WORDS ? key : '\n'))
    .replace(NUMBER, '')
    .split(/(?<!\\)"|[{}[\]\n]|\B'|'\B/)
    .map((part) => unescaped(part).trim())
    .filter((part) => /[^\s,:;>`~-]/.test(part));
  const words = parts.join('\n');
  return countWords(words) < MIN_WORDS ? [] : [{ ...span, construct: 'drawn', text: words, parts }];
}

function spansOf(text: string, { start, end }: Span, pattern: RegExp): Span[] {
  return Array.from(text.slice(start, end).matchAll(pattern), ({ index, 0: whole }) => ({
    start: start + index,
    end: start + index + whole.length,
  }));
}

function concealedInDiagram(text: string, fence: Span): Concealed[] {
  const directives = spansOf(text, fence, /%%\{[\s\S]*?(?:\}%%|$)/g);
  const [header] = spansOf(text, fence, /(?<=^[\s>]{0,200})---[\s\S]*?\n[ \t>]{0,40}---/g);
  // In a list the title is indented as far as the header's last line.
  const indent = header ? /[ \t>]{0,40}(?=---$)/.exec(text.slice(header.start, header.end))?.[0] : '';
  const title =
    header && drawsTitle(text.slice(fence.start, fence.end)) ? String.raw`^${indent ?? ''}title:[^#\n]*|` : '';
  const headerSyntax = new RegExp(String.raw`${title}\b(?:true|false)\b`, 'gm');
  return [
    ...matchesIn(text, fence, /%%(?!\{)(.*)/g, 'diagram comment'),
    ...matchesIn(text, fence, /\bacc(?:Title|Descr)[ \t]*:(.*)/gi, 'diagram description'),
    ...matchesIn(text, fence, /\baccDescr\s{0,40}\{([^}]*)\}?/gi, 'diagram description'),
    ...directives.flatMap((span) => wordsInData(text, span, /%%|\b(?:true|false)\b/g)),
    ...undrawnInDiagram(text, fence),
    ...(header ? wordsInData(text, header, headerSyntax) : []),
  ];
}

/** `body` starts at the end of the opening line. */
export function concealedInDrawing(text: string, language: string, body: Span): Concealed[] {
  if (language === 'mermaid') return concealedInDiagram(text, body);
  if (language === 'stl') return wordsInData(text, body, MODEL_WORDS);
  return language === 'geojson' || language === 'topojson' ? wordsInData(text, body, MAP_WORDS) : [];
}
