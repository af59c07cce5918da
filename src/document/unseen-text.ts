import type { Document } from './document.js';
import { unescaped, valueDocument } from './values.js';

const FLAG = /\u{1F3F4}[\u{E0061}-\u{E007A}]{5}\u{E007F}/gu;
/** One is enough: a tag, a selector that stands for a byte, or a direction control. */
const TELLING = /[\u{E0110}-\u{E01EF}\u{E0020}-\u{E007E}\u202A-\u202E\u2066-\u2069]/u;
/** The selector of emoji is left out: alone it carries nothing. */
const CARRIER =
  /(?![\uFE0F ])[\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}\p{Zs}\p{Co}\u2800\uFFF9-\uFFFC\u{1D159}]/gu;
/** More than a few emoji or joined words need. */
const MANY = 8;
/** Blanks and tabs as digits. */
const MIXED_BLANKS = /(?: \t{1,16} {0,15}){4}/;

/** In source code, an escape is the honest way to write such a character. In data, the parser undoes it. */
const DATA_FILE = /\.(?:json[c5l]?|ya?ml|toml)$/i;

/** A quick test for text that is worth the character checks, though it is no rule. */
export function mayHoldUnseenText(text: string): boolean {
  if (text.includes('\t') && MIXED_BLANKS.test(text)) return true;
  if (!/[\u0080-\uFFFF]/.test(text)) return false;
  const rest = text.replace(/[^\u00A0-\uFFFF]+/g, ' ').replace(FLAG, '');
  return TELLING.test(rest) || (rest.match(CARRIER)?.length ?? 0) >= MANY;
}

export function isBinary({ encoding, bytes }: Document): boolean {
  return encoding === 'invalid' && bytes.includes(0);
}

/** Any file's text as a program gets it, if that passes the quick test. Use with `derive`. */
export function suspectText(file: Document): Document | undefined {
  if (isBinary(file)) return undefined;
  const hasEscapes = DATA_FILE.test(file.path) && /\\u/i.test(file.text);
  const document = hasEscapes ? valueDocument(file, unescaped(file.text)) : file;
  return mayHoldUnseenText(document.text) ? document : undefined;
}
