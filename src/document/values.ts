// A string of JSON, TOML or YAML as its parser gives it, and the way back to the file.
import type { Span } from '../core/place.js';
import { asWritten, replacing, type Replaced } from '../core/replaced.js';
import { Document } from './document.js';

const ESCAPE = /\\(?:u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|x[\da-fA-F]{2}|\r?\n\s*|.)|\r\n/g;

const NAMED: Readonly<Record<string, string>> = {
  '0': '\0',
  a: '\x07',
  b: '\b',
  e: '\x1B',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
  N: '\x85',
  _: '\xA0',
  L: '\u2028',
  P: '\u2029',
};

/** How much of a stretch is looked for, where its value is not found whole. */
const SAMPLE_LENGTH = 24;

function resolve(escape: string): string {
  const rest = escape.slice(1);
  if (escape === '\r\n') return '\n';
  if (/^[\r\n]/.test(rest)) return '';
  return rest.length > 1 ? String.fromCodePoint(parseInt(rest.slice(1), 16)) : (NAMED[rest] ?? rest);
}

/** For text that no parser here could read: all that looks like an escape is taken for one. */
export function unescaped(text: string): string {
  return text.replace(ESCAPE, resolve);
}

/** A string either has escapes or takes its backslashes as they are. */
function readingsOf({ text }: Document): Replaced[] {
  return [replacing(text, ESCAPE, resolve), replacing(text, /\r\n/g, resolve)];
}

/** Finds a text in the file, and gives the place of a stretch of it. */
function finder(file: Document, text: string): ((span: Span) => Span) | undefined {
  for (const reading of file.derive(readingsOf)) {
    const at = reading.text.indexOf(text);
    if (at >= 0) return ({ start, end }) => asWritten(reading, { start: at + start, end: at + end });
  }
  return undefined;
}

const noValues = (): Map<string, Document> => new Map();

/** A value as a document of its own, with the path of its file. */
export function valueDocument(file: Document, value: string): Document {
  const known = file.derive(noValues);
  const document = known.get(value) ?? new Document(file.path, file.scope, Buffer.from(value.replaceAll('\r\n', '\n')));
  known.set(value, document);
  return document;
}

/** Where a stretch of a value stands in its file. YAML folds and indents lines, so then only its start is looked for. */
export function placeInFile(file: Document, value: Document, span: Span): Span | undefined {
  const whole = finder(file, value.text);
  if (whole) return whole(span);
  const [line = ''] = value.slice(span).trimStart().split('\n', 1);
  const [word = ''] = line.split(' ', 1);
  for (const sample of [line, line.slice(0, SAMPLE_LENGTH), word]) {
    const place = finder(file, sample)?.({ start: 0, end: sample.length });
    if (place) return place;
  }
  return undefined;
}

/** Whether all of a value stands in its file in one piece, so that an edit to it can be made there. */
export function isInOnePiece(file: Document, value: Document): boolean {
  return finder(file, value.text) !== undefined;
}
