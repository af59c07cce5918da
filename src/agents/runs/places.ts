// Where a value stands in its file. The parsers give values only, so this reads the text of a file that they have taken.
import type { Span } from '../../core/place.js';
import type { Document } from '../../document/document.js';
import type { KeyPath } from './fields.js';
import { formatOf, parseJson, readValues } from './values.js';

const JSON_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|[{}[\],:]|[\w.+-]+/g;
const STRING = /"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|[^\r\n]*/y;

interface Place extends Span {
  readonly inner: Map<string | number, Place>;
}

/** An object or a list has the place of its opening bracket. Of a repeated key the last counts, as for the agent. */
function jsonPlaces({ text }: Document): Place | undefined {
  const top: Place = { start: 0, end: 0, inner: new Map() };
  const open: { place: Place; key?: string | number }[] = [{ place: top, key: 0 }];
  for (const { index: start, 0: token } of text.matchAll(JSON_TOKEN)) {
    const parent = open.at(-1);
    if (!parent || token === ':' || token.startsWith('/')) continue;
    if (token === '}' || token === ']') open.pop();
    else if (token === ',') parent.key = typeof parent.key === 'number' ? parent.key + 1 : undefined;
    else if (parent.key === undefined) parent.key = String(parseJson(token));
    else {
      const place: Place = { start, end: start + token.length, inner: new Map() };
      parent.place.inner.set(parent.key, place);
      if (token === '{' || token === '[') open.push({ place, key: token === '[' ? 0 : undefined });
    }
  }
  return top.inner.get(0);
}

/** The first comment, and the first comma before a closing bracket. */
export function findLooseJson({ text }: Document): { comment?: Span; comma?: Span } {
  const tokens = Array.from(text.matchAll(JSON_TOKEN), ({ index, 0: token }) => ({
    token,
    start: index,
    end: index + token.length,
  }));
  const code = tokens.filter(({ token }) => !token.startsWith('/'));
  return {
    comment: tokens.find(({ token }) => token.startsWith('/')),
    comma: code.find(({ token }, at) => token === ',' && /^[\]}]/.test(code[at + 1]?.token ?? '')),
  };
}

function afterKey(text: string, key: string, from: number): number | undefined {
  for (let at = text.indexOf(key, from); at >= 0 && key !== ''; at = text.indexOf(key, at + 1)) {
    const after = /^["']?[ \t]*[.:=\]][ \t]*/.exec(text.slice(at + key.length, at + key.length + 80));
    if (after && !/[\w-]/.test(text.charAt(at - 1))) return at + key.length + after[0].length;
  }
  return undefined;
}

/** In TOML and YAML, the keys are looked for in turn, and then the value's own text, which tells a list's items apart. */
function searchedSpan(document: Document, path: KeyPath): Span {
  const { text } = document;
  let [start, value] = [0, document.derive(readValues).value];
  for (const key of path) {
    if (typeof key === 'string') start = afterKey(text, key, start) ?? start;
    value = (value as Record<string | number, unknown> | undefined)?.[key];
  }
  const written =
    typeof value === 'string' && path.some((key) => typeof key === 'number') && value.trim().split('\n')[0];
  const at = written ? text.indexOf(written, start) : -1;
  if (written && at >= 0) return { start: at, end: at + written.length };
  STRING.lastIndex = start;
  return { start, end: start + (STRING.exec(text)?.[0].length ?? 0) };
}

/** Undefined for the file as a whole. */
export function spanOf(document: Document, path: KeyPath): Span | undefined {
  if (path.length === 0) return undefined;
  if (formatOf(document) !== 'JSON') return searchedSpan(document, path);
  const place = path.reduce<Place | undefined>((outer, key) => outer?.inner.get(key), document.derive(jsonPlaces));
  return place && { start: place.start, end: place.end };
}
