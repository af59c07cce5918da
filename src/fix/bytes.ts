// From edited text back to bytes, with every byte outside the edits as it was.
import { applyEdits } from '../core/edits.js';
import type { Edit } from '../core/finding.js';
import { isInSpans } from '../core/place.js';
import { isUtf16, type Document } from '../document/document.js';
import { isPartlyUtf16 } from '../document/mixed-encoding.js';

const REPLACEMENT = '\uFFFD';

/** The bytes behind each replacement character of the text. */
function findStrayBytes({ text, bytes }: Document): { offset: number; bytes: Buffer }[] {
  const strays = [];
  let [offset, byte] = [0, 0];
  for (const piece of text.split(REPLACEMENT).slice(0, -1)) {
    offset += piece.length;
    byte += Buffer.byteLength(piece);
    const length = [3, 2].find((size) => bytes.toString('utf8', byte, byte + size) === REPLACEMENT) ?? 1;
    strays.push({ offset: offset++, bytes: bytes.subarray(byte, (byte += length)) });
  }
  return strays;
}

/** An edit that writes replacement characters, as one that quotes a value does, keeps the bytes they stood for. */
function encodeWithStrays(document: Document, edits: readonly Edit[], text: string): Buffer | undefined {
  const dropping = edits.filter((edit) => !edit.text.includes(REPLACEMENT)).sort((a, b) => a.end - b.end);
  const kept = findStrayBytes(document).filter(({ offset }) => !isInSpans(dropping, offset));
  const pieces = text.split(REPLACEMENT);
  if (pieces.length !== kept.length + 1) return undefined;
  return Buffer.concat(pieces.flatMap((piece, index) => [Buffer.from(piece), kept[index]?.bytes ?? Buffer.alloc(0)]));
}

/** The edited file in its own encoding. Undefined when bytes that are not text would be lost. */
export function editedBytes(document: Document, edits: readonly Edit[]): Buffer | undefined {
  const text = applyEdits(document.text, edits);
  if (document.encoding === 'invalid') return encodeWithStrays(document, edits, text);
  if (!isUtf16(document)) return Buffer.from(text);
  if (document.derive(isPartlyUtf16)) return undefined;
  const units = Buffer.from(text, 'utf16le');
  return document.encoding === 'utf-16be' ? units.swap16() : units;
}

/** A UTF-16 file as UTF-8, without the mark that named its old encoding. Undefined when a part of it is not UTF-16. */
export function utf8Bytes(document: Document): Buffer | undefined {
  const isWhole = isUtf16(document) && !document.derive(isPartlyUtf16);
  return isWhole ? Buffer.from(document.text.replace(/^\uFEFF/, '')) : undefined;
}
