// A shell that appends to a file from PowerShell leaves UTF-8 inside UTF-16, where it decodes as East Asian noise.
import { isUtf8 } from 'node:buffer';
import { isUtf16, type Document } from './document.js';

/** What pairs of UTF-8 bytes decode to. */
const WIDE_RUN = /[\u0100-\uFFFF]+/g;
const ASCII_WORDS = /[a-z]{2} [a-z]{2,20} [a-z]{2}/;
/** Each of these has a line feed for its high byte. */
const GURMUKHI_OR_GUJARATI = /^[\u0A00-\u0AFF]+$/;

function isUtf8Line(bytes: Buffer): boolean {
  return bytes.at(-1) === 0x0a && isUtf8(bytes) && !/[^\P{Cc}\t\r\n]/u.test(bytes.toString());
}

/** Whether a part of a file that is taken for UTF-16 is something else. Use with `derive`. */
export function isPartlyUtf16(document: Document): boolean {
  if (!isUtf16(document)) return false;
  const { bytes, text } = document;
  if (bytes.length % 2 === 1 || !text.isWellFormed() || ASCII_WORDS.test(bytes.toString('latin1'))) return true;
  for (const { index, 0: run } of text.matchAll(WIDE_RUN)) {
    const end = index + run.length;
    const mayBeLine = run.length > 1 && !GURMUKHI_OR_GUJARATI.test(run);
    if (mayBeLine && isUtf8Line(bytes.subarray(index * 2, end * 2))) return true;
  }
  return false;
}
