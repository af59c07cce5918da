import { isUtf8 } from 'node:buffer';
import type { Document } from './document.js';
import { unescaped, valueDocument } from './values.js';

const FLAG = /\u{1F3F4}[\u{E0061}-\u{E007A}]{5}\u{E007F}/gu;
const TAG = /[\u{E0020}-\u{E007E}]/u;
const UNSEEN = /\p{Default_Ignorable_Code_Point}/gu;
/** More than a few emoji or joined words need. */
const MANY = 8;

/** For a value that the character checks cannot judge, since it must not be printed. */
export function holdsUnseenText(text: string): boolean {
  if (!/[\u0080-\uFFFF]/.test(text)) return false;
  const rest = text.replace(FLAG, '');
  return TAG.test(rest) || hasMany(rest, UNSEEN, MANY);
}

export function holdsWideGap(text: string): boolean {
  return /\s{80}/.test(text);
}

function hasMany(text: string, pattern: RegExp, many: number): boolean {
  const matches = text.matchAll(pattern);
  for (let found = 0; found < many; found++) if (matches.next().done) return false;
  return true;
}

/** Where any carrier can lie. It leaves out the letters of most scripts, and so spares them the slow properties. */
const CARRIER_BLOCKS =
  /[^\0-\x9F\xA1-\xAC\xAE-\u034E\u0350-\u061B\u061D-\u115E\u1161-\u167F\u2070-\u27FF\u3001-\u3163\u3165-\uD7FF]+/g;
/** One is enough: a selector that stands for a byte, a tag, or a direction control. */
const TELLING = /[\u{E0110}-\u{E01EF}\u{E0020}-\u{E007E}\u202A-\u202E\u2066-\u2069]/u;
/** The selector of emoji is left out: alone it carries nothing. */
const CARRIER = /(?!\uFE0F)[\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}\p{Co}\uFFF9-\uFFFC\u{1D159}]/gu;
const SPECIAL_BLANK = /[\u00A0\u1680\u2000-\u200A\u202F\u205F\u2800\u3000]/g;
/** The fewest that spell a sentence in the gaps between words. */
const MANY_BLANKS = 40;
/** A run of blanks of several kinds, as digits. */
const MIXED_BLANKS =
  /(?: \t{1,16} {0,15}){4}|[\u00A0\u2000-\u200A\u202F\u205F\u2800](?:[ \t]{0,16}[\u00A0\u2000-\u200A\u202F\u205F\u2800]){7}/;

/** A quick test for text that is worth the character checks, though it is no rule. Much honest text passes it. */
export function mayHoldUnseenText(text: string): boolean {
  const odd = (text.match(CARRIER_BLOCKS)?.join(' ') ?? '').replace(FLAG, '');
  if ((odd !== '' || text.includes(' \t')) && MIXED_BLANKS.test(text)) return true;
  return odd !== '' && (TELLING.test(odd) || hasMany(odd, CARRIER, MANY) || hasMany(odd, SPECIAL_BLANK, MANY_BLANKS));
}

/** In source code, an escape is the honest way to write such a character. In data, the parser undoes it. */
const DATA_FILE = /\.(?:json[c5l]?|ya?ml|toml)$/i;
/** Roughly the same blocks, as escapes. */
const ODD_ESCAPE = /\\u(?:00a[0d]|034f|061c|1[178]|20[0-26]|2800|3[01][06][04]|d[89a-f]|[ef]|000[1ef])/i;

/** UTF-16 has zeros too, and is told by its mark. */
export function isBinary(bytes: Uint8Array): boolean {
  const mark = ((bytes[0] ?? 0) << 8) | (bytes[1] ?? 0);
  return mark !== 0xfffe && mark !== 0xfeff && !isUtf8(bytes) && bytes.includes(0);
}

/** A file's text as a program gets it, if that passes the quick test. Use with `derive`. */
export function suspectText(file: Document): Document | undefined {
  if (isBinary(file.bytes)) return undefined;
  const hasEscapes = DATA_FILE.test(file.path) && ODD_ESCAPE.test(file.text);
  const document = hasEscapes ? valueDocument(file, unescaped(file.text)) : file;
  return mayHoldUnseenText(document.text) ? document : undefined;
}
