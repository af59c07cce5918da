import { isUtf8 } from 'node:buffer';
import { lowerBound } from '../core/collections.js';
import type { FileRef, Position, Scope, Span } from '../core/place.js';

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'invalid';

/** A mark alone is no proof: before UTF-8 text it would make us read noise while the agent reads the text. */
function detectEncoding(bytes: Buffer): Encoding {
  if (!bytes.includes(0)) return isUtf8(bytes) ? 'utf-8' : 'invalid';
  let [evenZeros, oddZeros] = [0, 0];
  for (let at = 0; at + 1 < bytes.length; at += 2) {
    if (bytes[at] === 0) evenZeros++;
    if (bytes[at + 1] === 0) oddZeros++;
  }
  const mark = bytes.length >= 2 ? bytes.readUInt16BE() : 0;
  const needed = bytes.length * (mark === 0xfffe || mark === 0xfeff ? 0.02 : 0.35);
  if (oddZeros >= needed && oddZeros > evenZeros * 4) return 'utf-16le';
  if (evenZeros >= needed && evenZeros > oddZeros * 4) return 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : 'invalid';
}

function decode(bytes: Buffer, encoding: Encoding): string {
  if (encoding === 'utf-16le') return bytes.toString('utf16le');
  if (encoding !== 'utf-16be') return bytes.toString();
  return Buffer.from(bytes.subarray(0, bytes.length & ~1))
    .swap16()
    .toString('utf16le');
}

/** The offset after a BOM. */
export function textStart({ text }: Pick<Document, 'text'>): number {
  return text.startsWith('\uFEFF') ? 1 : 0;
}

export function isUtf16({ encoding }: Document): boolean {
  return encoding === 'utf-16le' || encoding === 'utf-16be';
}

function findLineStarts({ text }: Document): number[] {
  const starts = [textStart({ text })];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
  return starts;
}

/** A file's text and all that follows from it. Lines end at LF, as they do for git and GitHub. */
export class Document implements FileRef {
  readonly bytes: Buffer;
  readonly encoding: Encoding;
  /** The whole file, BOM and carriage returns included. UTF-16 is decoded as meant, though no agent does that. */
  readonly text: string;
  private readonly derived = new Map<unknown, unknown>();

  constructor(
    readonly path: string,
    readonly scope: Scope,
    bytes: Uint8Array,
  ) {
    this.bytes = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    this.encoding = detectEncoding(this.bytes);
    this.text = decode(this.bytes, this.encoding);
  }

  /**
   * Works something out once per document; the function is the key. Both sides of a change share the documents of
   * unchanged files, so the result must depend on the document alone.
   */
  derive<T>(compute: (document: Document) => T): T {
    if (!this.derived.has(compute)) this.derived.set(compute, compute(this));
    return this.derived.get(compute) as T;
  }

  slice({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  position(offset: number): Position {
    const starts = this.derive(findLineStarts);
    const within = Math.min(offset, this.text.length);
    const line = Math.max(
      1,
      lowerBound(starts.length, (index) => (starts[index] ?? 0) <= within),
    );
    return { line, column: Math.max(0, within - (starts[line - 1] ?? 0)) + 1 };
  }

  /** A line without its line end. */
  lineSpan(line: number): Span {
    const starts = this.derive(findLineStarts);
    const start = starts[line - 1] ?? this.text.length;
    const end = (starts[line] ?? this.text.length + 1) - 1;
    return { start, end: end > start && this.text[end - 1] === '\r' ? end - 1 : end };
  }

  /** The line that holds an offset, without its line end. */
  lineAt(offset: number): Span {
    return this.lineSpan(this.position(offset).line);
  }
}
