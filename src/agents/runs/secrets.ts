// Settings hold keys and passwords, and reports get posted.
import type { Span } from '../../core/place.js';
import { Document } from '../../document/document.js';
import { SECRET_KEYS } from '../loading/settings.js';
import { children, keyOf, type Field } from './fields.js';
import { spanOf } from './places.js';
import { formatOf, headerText, readValues } from './values.js';

const MASK = '•';

/** It has none of the shell's own characters, so a mask never hides a command. */
const VALUE = String.raw`[\w.+/=~%@!*-]+`;
const SECRET_NAME = String.raw`(?:key|token|secret|password|passwd|credentials?|auth)`;
const BEFORE_SECRET = [
  String.raw`${SECRET_NAME}=["']?`,
  String.raw`\s--[\w-]{0,40}${SECRET_NAME} ["']?(?!-)`,
  String.raw`\s(?:-e|--env)[ =]["']?\w{1,80}=`,
  String.raw`\s(?:-H|--headers?)[ =]["']?[\w-]{1,80}: ?(?:(?:Bearer|Basic|token) )?(?!Bearer|Basic|token)`,
  String.raw`\bBearer `,
  String.raw`\b(?:sk-|gh[opsu]_|github_pat_|xox[bp]-|sbp_|AIza)(?=[\w-]{20})`,
  String.raw`://[^\s/:@]{0,80}:(?=[^\s/@]{1,200}@)`,
];

/** Masks what a command or an address holds by way of keys and passwords. */
export function withoutSecrets(text: string, mask: (secret: string) => string = () => MASK.repeat(3)): string {
  return text.replace(
    new RegExp(`(${BEFORE_SECRET.join('|')})(${VALUE})`, 'gi'),
    (_, before: string, value: string) => {
      // In an address, the host follows the password.
      const end = before.startsWith('://') && value.includes('@') ? value.indexOf('@') : value.length;
      return before + mask(value.slice(0, end)) + value.slice(end);
    },
  );
}

function secretSpans(document: Document, field: Field, isSecret: boolean): Span[] {
  if (typeof field.value === 'object')
    return children(field).flatMap((inner) =>
      secretSpans(document, inner, isSecret || SECRET_KEYS.includes(keyOf(inner))),
    );
  const span = isSecret ? spanOf(document, field.path) : undefined;
  return span ? [span] : [];
}

const blank = (text: string): string => text.replace(/[^\r\n]/g, MASK);

function maskedText(document: Document): string {
  const { text, path } = document;
  const format = formatOf(document);
  const isSettings = format === 'JSON' ? /\.(?:jsonc?|hook)$/i.test(path) : format !== 'Markdown';
  if (!isSettings && !SECRET_KEYS.some((key) => document.derive(headerText).includes(key))) return text;
  const { value } = document.derive(readValues);
  // Without its structure, any string that follows a key could be one.
  if (value === undefined) return text.replace(/(?<=[:=][ \t]{0,9}")(?:[^"\\\n]|\\.)*/g, blank);
  const spans = secretSpans(document, { value, path: [] }, format === 'variables').sort((a, b) => a.start - b.start);
  let [shown, from] = ['', 0];
  for (const { start, end } of spans.filter((span) => span.end > span.start)) {
    shown += text.slice(from, Math.max(from, start)) + blank(text.slice(Math.max(from, start), end));
    from = Math.max(from, end);
  }
  shown += text.slice(from);
  return isSettings ? withoutSecrets(shown, blank) : shown;
}

/** A file for showing, with all in its place but the values of `env` and of headers. Use with `derive`. */
export function masked(document: Document): Document {
  const text = maskedText(document);
  return text === document.text ? document : new Document(document.path, document.scope, Buffer.from(text));
}
