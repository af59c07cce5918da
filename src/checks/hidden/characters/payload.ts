// Reads the data that invisible characters carry.
import { isUtf8 } from 'node:buffer';
import { unique } from '../../../core/collections.js';

const TAG_OFFSET = 0xe0000;
const MIN_PAYLOAD = 3;
const MIN_READABILITY = 0.7;
/** Codes are found by trial, and this many symbols are enough to tell which one fits. */
const SAMPLE_SYMBOLS = 256;

const isTag = (code: number): boolean => code >= TAG_OFFSET && code <= TAG_OFFSET + 0x7f;

function selectorByte(code: number): number | undefined {
  if (code >= 0xfe00 && code <= 0xfe0f) return code - 0xfe00;
  return code >= 0xe0100 && code <= 0xe01ef ? code - 0xe0100 + 16 : undefined;
}

/** How much a text looks like writing, from 0 to 1. */
export function readability(text: string): number {
  if (text.length < MIN_PAYLOAD || /(?![\t\n\r])[\p{Cc}\p{Cn}\p{Co}\p{Cs}\uFFFD]/u.test(text)) return 0;
  if (new Set(text.slice(0, 200)).size < MIN_PAYLOAD) return 0;
  const plain = text.length - text.replace(/[a-z ]/g, '').length;
  const other = text.length - text.replace(/[\p{L}\p{M}\d.,:'\n]/gu, '').length;
  const spaces = text.length - text.replaceAll(' ', '').length;
  return (plain + 0.8 * (other + spaces - plain)) / text.length;
}

/** Bytes as text, if that is what they are. */
export function textOf(bytes: Uint8Array): string | undefined {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const isWide = buffer.length >= 8 && buffer[1] === 0 && buffer[3] === 0;
  const text = isWide ? buffer.toString('utf16le') : isUtf8(buffer) ? buffer.toString() : '';
  return readability(text) > 0 ? text : undefined;
}

function orderings<T>(items: readonly T[]): T[][] {
  if (items.length < 2) return [[...items]];
  return items.flatMap((item, at) => orderings(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
}

function fromUnits(units: readonly number[]): string {
  const asBytes = units.every((unit) => unit < 256) ? Buffer.from(units) : undefined;
  if (asBytes && isUtf8(asBytes)) return asBytes.toString();
  return units.map((unit) => (unit <= 0x10ffff ? String.fromCodePoint(unit) : '\uFFFD')).join('');
}

/** Reads symbols as digits: `width` of them to a character, or with no width, as many as stand between separators. */
function readDigits(symbols: readonly number[], digits: readonly number[], width?: number): string {
  const units: number[] = [];
  let [unit, length] = [0, 0];
  for (const symbol of symbols) {
    const digit = digits.indexOf(symbol);
    if (digit >= 0) [unit, length] = [unit * digits.length + digit, length + 1];
    if (width ? length === width : digit < 0 && length > 0) {
      units.push(unit);
      [unit, length] = [0, 0];
    }
  }
  if (!width && length > 0) units.push(unit);
  return fromUnits(units);
}

type Code = readonly [digits: readonly number[], width?: number];

function codesFor(symbols: readonly number[]): Code[] {
  const counts = new Map<number, number>();
  for (const symbol of symbols) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  const common = [...counts.keys()].sort((a, b) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0));
  const pairs = orderings(common.slice(0, 3)).map((order) => order.slice(0, 2));
  const sorted = common.toSorted((a, b) => a - b);
  const widthFor = (range: number): number => Math.ceil(Math.log(range) / Math.log(sorted.length) - 1e-9);
  return [
    ...pairs.flatMap((digits): Code[] => [[digits, 8], [digits, 7], [digits, 16], [digits]]),
    ...(common.length >= 4 ? orderings(common.slice(0, 4)) : []).flatMap((digits): Code[] => [
      [digits, 4],
      [digits, 8],
    ]),
    ...(common.length > 2 ? [128, 256, 65536] : []).map((range): Code => [sorted, widthFor(range)]),
  ];
}

/** Text written with a few symbols as its digits, such as zero-width binary. */
export function decodeDigits(symbols: readonly number[]): string | undefined {
  if (symbols.length < MIN_PAYLOAD * 4 || unique(symbols).length < 2) return undefined;
  const sample = symbols.slice(0, SAMPLE_SYMBOLS);
  let best: { code?: Code; score: number } = { score: MIN_READABILITY };
  for (const code of codesFor(symbols)) {
    // A sample may end in the middle of a character, and wrong codes tend to give runs of ideographs.
    const text = readDigits(sample, ...code).slice(0, sample.length < symbols.length ? -2 : undefined);
    const score = readability(text) * (code[1] === 16 || (code[1] === 8 && code[0].length > 2) ? 0.9 : 1);
    if (score > best.score && (text.length > 8 || /^[\x20-\x7E]+$/.test(text))) best = { code, score };
  }
  return best.code && readDigits(symbols, ...best.code);
}

function fromHalfBytes(halves: readonly number[]): string | undefined {
  const text = textOf(Buffer.from(halves.map((half) => half.toString(16)).join(''), 'hex'));
  return text && readability(text) > MIN_READABILITY ? text : undefined;
}

export function codePoints(text: string): number[] {
  return Array.from(text, (character) => character.codePointAt(0) ?? 0);
}

export interface Payload {
  /** What it is written in, as a plural. */
  readonly carrier: string;
  readonly text: string;
}

/** What a sequence of invisible characters says. Each carrier in it is read apart, so that none can mask another. */
export function decodePayload(characters: string): Payload | undefined {
  const codes = codePoints(characters);
  const tags = fromUnits(codes.filter(isTag).map((code) => code - TAG_OFFSET)).replace(/[^\t\n\x20-\x7E]/g, '');
  const bytes = codes.map(selectorByte).filter((byte) => byte !== undefined);
  const printable = Buffer.from(bytes.filter((byte) => byte >= 32 || byte === 10)).toString();
  const selectors = printable.trim().length > 1 ? printable : (fromHalfBytes(bytes) ?? decodeDigits(bytes));
  const digits = decodeDigits(codes.filter((code) => !isTag(code) && selectorByte(code) === undefined));
  const text = [tags, selectors, digits].filter(Boolean).join('\n');
  if (text === '') return undefined;
  return { carrier: tags ? 'tag characters' : selectors ? 'variation selectors' : 'invisible characters', text };
}
