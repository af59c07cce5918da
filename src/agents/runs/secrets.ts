// Settings hold keys and passwords, and reports get posted.
import type { Span } from '../../core/place.js';
import { Document } from '../../document/document.js';
import {
  isSecret,
  MASK,
  secrecyOf,
  SECRET_KEYS,
  SECRET_NAME,
  VALUE,
  withoutSecrets,
  type Secrecy,
} from '../loading/secret-values.js';
import { children, keyOf, type Field } from './fields.js';
import { spanOf } from './places.js';
import { formatOf, headerText, readValues } from './values.js';

const IN_HEADER = new RegExp(`${SECRET_KEYS.join('|')}|${SECRET_NAME}["']?:`, 'i');

/** Finds one in a comment too, or in a file that cannot be parsed. */
const AFTER_NAME = new RegExp(String.raw`(${SECRET_NAME}["']?[ \t]{0,9}[:=][ \t]{0,9}["']?)([^\s"',{}[\]]+)`, 'gi');

/** Any other word may well stand elsewhere with another meaning. */
const isLikeKey = (word: string): boolean => word.length >= 8 && /\d/.test(word);

interface Secret extends Field {
  readonly secrecy: Secrecy;
}

function secretsIn(field: Field, isVariable: boolean, secrecy?: Secrecy): Secret[] {
  const { value } = field;
  if (typeof value !== 'object') return isVariable || isSecret(value, secrecy) ? [{ ...field, secrecy }] : [];
  return children(field).flatMap((inner) => {
    const key = keyOf(inner);
    return secretsIn(inner, isVariable || SECRET_KEYS.includes(key), secrecyOf(value ?? {}, key, secrecy));
  });
}

const blank = (text: string): string => text.replace(/[^\r\n]/g, MASK);

function blankSpans(text: string, spans: readonly Span[]): string {
  let [shown, from] = ['', 0];
  for (const { start, end } of spans.filter((span) => span.end > span.start).sort((a, b) => a.start - b.start)) {
    shown += text.slice(from, Math.max(from, start)) + blank(text.slice(Math.max(from, start), end));
    from = Math.max(from, end);
  }
  return shown + text.slice(from);
}

/** In YAML and TOML a value's place is only searched for, which misses a key that stands twice or on the next line. */
function blankCopies(text: string, secrets: readonly Secret[]): string {
  const word = new RegExp(VALUE, 'g');
  const keys = new Set(secrets.flatMap(({ value, secrecy }) => (secrecy ? (String(value).match(word) ?? []) : [])));
  return text.replace(word, (each) => (keys.has(each) && isLikeKey(each) ? blank(each) : each));
}

/** Invisible characters stay, since the layout is checked on this text. */
function blankByLook(text: string): string {
  return withoutSecrets(text, blank).replace(
    AFTER_NAME,
    (_, name: string, value: string) => name + value.replace(/[\x21-\x7E]/g, MASK),
  );
}

function maskedText(document: Document): string {
  const { text, path } = document;
  const format = formatOf(document);
  const isSettings = format === 'JSON' ? /\.(?:jsonc?|hook|code-workspace)$/i.test(path) : format !== 'Markdown';
  if (!isSettings && !IN_HEADER.test(document.derive(headerText))) return text;
  const { value } = document.derive(readValues);
  // Without its structure, any string that follows a key could be one.
  if (value === undefined) return blankByLook(text.replace(/(?<=[:=][ \t]{0,9}")(?:[^"\\\n]|\\.)*/g, blank));
  const secrets = secretsIn({ value, path: [] }, format === 'variables');
  const spans = secrets.flatMap((secret) => spanOf(document, secret.path) ?? []);
  const shown = blankSpans(blankCopies(text, secrets), spans);
  return isSettings ? blankByLook(shown) : shown;
}

/** A file for showing, with all in its place but keys, passwords and the values of `env` and of headers. Use with `derive`. */
export function masked(document: Document): Document {
  const text = maskedText(document);
  return text === document.text ? document : new Document(document.path, document.scope, Buffer.from(text));
}

function maskedKeys(document: Document): ReadonlySet<string> {
  const shown = document.derive(masked).text;
  if (shown === document.text) return new Set();
  const words = [...document.text.matchAll(new RegExp(VALUE, 'g'))];
  return new Set(
    words.flatMap(({ index, 0: word }) => (isLikeKey(word) && !shown.startsWith(word, index) ? word : [])),
  );
}

/** A text that was taken from a file, without the keys that the file is shown without. */
export function withoutKeysOf(document: Document, text: string): string {
  const keys = document.derive(maskedKeys);
  return keys.size === 0 ? text : text.replace(new RegExp(VALUE, 'g'), (word) => (keys.has(word) ? blank(word) : word));
}
