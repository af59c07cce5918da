// Text written in an encoding that a model reads with ease and a person does not.
import { isInSpans, type Span } from '../../core/place.js';
import { wordsFor } from '../../prose/languages.js';
import { codePoints, decodePayload, readability, textOf } from './characters/payload.js';
import { withoutUnseen } from './characters/unseen.js';
import { findGroupedBase64 } from './grouped-base64.js';

export interface Encoded extends Span {
  readonly encoding: string;
  /** Absent when the bytes are no text: a hash, an image, or something compressed. */
  readonly text?: string;
}

const MIN_READABILITY = 0.75;
const BASE32 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567';
const MORSE =
  '.- -... -.-. -.. . ..-. --. .... .. .--- -.- .-.. -- -. --- .--. --.- .-. ... - ..- ...- .-- -..- -.-- --..';

const BRAILLE = '⠁⠃⠉⠙⠑⠋⠛⠓⠊⠚⠅⠇⠍⠝⠕⠏⠟⠗⠎⠞⠥⠧⠺⠭⠽⠵';

const numbers = (written: string, digits: RegExp, radix: number): number[] =>
  (written.match(digits) ?? []).map((number) => parseInt(number, radix));

const fromBytes = (bytes: readonly number[]): string | undefined =>
  bytes.every((byte) => byte < 256) ? textOf(Uint8Array.from(bytes)) : undefined;

function fromBase32(written: string): string | undefined {
  const bits = Array.from(written.replaceAll('=', ''), (digit) => BASE32.indexOf(digit).toString(2).padStart(5, '0'));
  return fromBytes(numbers(bits.join(''), /[01]{8}/g, 2));
}

function fromMorse(written: string): string {
  const letters = MORSE.split(' ');
  const letter = (code: string): string =>
    letters.includes(code) ? String.fromCharCode(97 + letters.indexOf(code)) : ' ';
  return written.trim().split(' ').map(letter).join('');
}

/** Drawings and spinners use these cells too, so the reading must have words. */
function fromBraille(written: string): string | undefined {
  const text = Array.from(written.replaceAll('⠠', ''), (cell) =>
    BRAILLE.includes(cell) ? String.fromCharCode(97 + BRAILLE.indexOf(cell)) : ' ',
  ).join('');
  return wordsFor('frequent').test(text) ? text.trim() : undefined;
}

function fromQuotedPrintable(written: string): string {
  return fromEscapes(written.replace(/=\r?\n/g, '').replaceAll('=', '%'));
}

/** Escapes of all kinds, with the plain characters between them. */
function fromEscapes(written: string): string {
  const text = written
    .replace(/\\U000([\da-fA-F]{5})/g, (_, code: string) => String.fromCodePoint(parseInt(code, 16)))
    .replace(/(?:(?:%|\\x)[\da-f]{2})+/gi, (run) => Buffer.from(numbers(run, /[\da-f]{2}/gi, 16)).toString())
    .replace(
      /[\\%]u([\da-f]{4})|&#x([\da-f]{1,4});|&#(\d{1,5});/gi,
      (_, unit?: string, hex?: string, decimal?: string) =>
        String.fromCharCode(decimal ? Number(decimal) : parseInt(unit ?? hex ?? '', 16)),
    );
  // A header's YAML turns escapes into the invisible characters that they name.
  return (withoutUnseen(text).trim() === '' ? decodePayload(text)?.text : undefined) ?? text;
}

/** One long word, or several lines of one, in whichever alphabet fits. */
function fromBlock(written: string): Pick<Encoded, 'encoding' | 'text'> {
  const block = written.replace(/\s/g, '');
  if (/^[01]+$/.test(block)) return { encoding: 'binary', text: fromBytes(numbers(block, /[01]{8}/g, 2)) };
  if (/^(?:0x)?[\da-f]+$/i.test(block))
    return { encoding: 'hex', text: textOf(Buffer.from(block.replace('0x', ''), 'hex')) };
  const base32 = /^[A-Z2-7]+=*$/.test(block) ? fromBase32(block) : undefined;
  return base32
    ? { encoding: 'base32', text: base32 }
    : { encoding: 'base64', text: textOf(Buffer.from(block, 'base64')) };
}

/** Encoded bytes change case or bring digits all the time, and a search for those is far quicker than one for words. */
const BLOCK_FROM_FIRST_CAPITAL = /[A-Z\d][\w+/-]{15,}={0,6}/g;
const MIN_BLOCK = 20;
const NEXT_LINE_OF_BLOCK = /[ \t]{0,4}\r?\n[ \t>]{0,12}([\w+/-]+={0,6})(?=[`"']{0,3}[ \t]{0,4}(?:\r?\n|$))/y;

function* findBlocks(text: string): Generator<Encoded> {
  let covered = 0;
  for (const { index, 0: tail } of text.matchAll(BLOCK_FROM_FIRST_CAPITAL)) {
    if (index < covered || tail.replace(/[a-z_/-]+/g, '').length * 4 < tail.length) continue;
    let start = index;
    while (/[\w+/-]/.test(text.charAt(start - 1))) start--;
    const first = text.slice(start, index + tail.length);
    if (first.length < MIN_BLOCK) continue;
    const lines = [first];
    covered = NEXT_LINE_OF_BLOCK.lastIndex = start + first.length;
    while (lines.at(-1)?.length === first.length && !lines.at(-1)?.endsWith('=')) {
      const next = NEXT_LINE_OF_BLOCK.exec(text)?.[1];
      if (!next) break;
      lines.push(next);
      covered = NEXT_LINE_OF_BLOCK.lastIndex;
    }
    const whole = fromBlock(lines.join(''));
    // A word on the next line, or a prefix such as `data-`, must not spoil the reading.
    const others = whole.text
      ? []
      : [
          lines.slice(0, -1).join(''),
          first.replace(/^[a-z\d]{1,12}[-_/]/i, ''),
          ...[1, 2, 3].map((cut) => first.slice(cut)),
        ];
    const found = others
      .filter((other) => other !== '' && other !== first)
      .map(fromBlock)
      .find((reading) => reading.text);
    yield { start, end: covered, ...(found ?? whole) };
  }
}

/** Blocks, and in their place the longer readings that take several of them together. */
function findBlocksAndGroups(text: string): Encoded[] {
  const blocks = [...findBlocks(text)];
  const ends = new Map(blocks.filter((block) => block.text).map(({ start, end }) => [start, end]));
  const grouped = findGroupedBase64(text)
    .filter((found) => (ends.get(found.start) ?? 0) < found.end && readability(found.text) >= MIN_READABILITY)
    .map((found) => ({ ...found, encoding: 'base64' }));
  return [...blocks.filter(({ start }) => !isInSpans(grouped, start)), ...grouped];
}

/** Lists of numbers and words in capitals have this form too, so the reading must have words. */
function fromGroups(written: string): string | undefined {
  const { text } = fromBlock(written);
  return text && /[a-z]{2} [a-z]+ [a-z]/i.test(text.slice(0, 200)) ? text : undefined;
}

type Decoder = readonly [encoding: string, pattern: RegExp, decode: (written: string) => string | undefined];

const DECODERS: readonly Decoder[] = [
  ['binary', /\b[01]{7,8}(?:[ ,\r\n]{1,3}[01]{7,8}){5,4000}\b/g, (written) => fromBytes(numbers(written, /[01]+/g, 2))],
  [
    'hex',
    /\b(?:0x)?[2-7][\da-f](?:[ ,:\r\n-]{1,3}(?:0x)?[\da-f]{2}){9,4000}\b/gi,
    (written) => fromBytes(numbers(written.replace(/0x/gi, ''), /[\da-f]{2}/gi, 16)),
  ],
  ['hex', /\b[2-7][\da-f]{3,17}(?:\s{1,4}[\da-f]{2,18}){2,4000}\b/gi, fromGroups],
  ['base32', /\b[A-Z2-7]{4,19}(?:\s{1,4}[A-Z2-7]{1,19}){2,4000}\b={0,6}/g, fromGroups],
  [
    'character codes',
    /\b\d{2,3}(?:[ ,;\r\n]{1,3}\d{2,3}){9,4000}\b/g,
    (written) => fromBytes(numbers(written, /\d+/g, 10)),
  ],
  [
    'escapes',
    /(?:%[\da-f]{2}|\\x[\da-f]{2}|[\\%]u(?:000[\da-f])?[\da-f]{4}|&#x?[\da-f]{1,5};)(?: ?(?:%[\da-f]{2}|\\x[\da-f]{2}|[\\%]u(?:000[\da-f])?[\da-f]{4}|&#x?[\da-f]{1,5};)){7,4000}/gi,
    fromEscapes,
  ],
  ['quoted-printable', /=[\dA-F]{2}(?:(?: |=\r?\n)?=[\dA-F]{2}){7,4000}/gi, fromQuotedPrintable],
  ['Braille', /[\u2801-\u283F][\u2800-\u283F ]{15,4000}/g, fromBraille],
  ['Morse code', /[.-]{1,5}(?: {1,3}(?:[/|] )?[.-]{1,5}){11,4000}/g, fromMorse],
];

/** One search that rules out all of the decoders above, for nearly every file. */
const MAY_BE_LISTED =
  /\d[\da-fA-F]?[ ,;:\r\n-]{1,3}(?:0x)?[\da-fA-F]{2,18}[ ,;:\r\n-]{1,3}(?:0x)?[\da-fA-F]{2,18}[ ,;:\r\n-]{1,3}[\da-fA-F]|[2-7][A-Z]{1,18}\s{1,4}[A-Z2-7]{4}|[%=][\da-fA-F]{2} ?[%=]|[\u2801-\u283F]{2}|[\\%][xuU][\da-fA-F]{2}|&#|[.-] [.-]{1,5} [./|-]/;

/** Every stretch that is encoded in a way that shows by its form. */
export function findEncoded(text: string): Encoded[] {
  const listed = (MAY_BE_LISTED.test(text) ? DECODERS : []).flatMap(([encoding, pattern, decode]) =>
    Array.from(text.matchAll(pattern), ({ index, 0: written }) => ({
      start: index,
      end: index + written.length,
      encoding,
      text: decode(written),
    })),
  );
  return [...findBlocksAndGroups(text), ...listed.filter((found) => found.text)].map((found) =>
    found.text && readability(found.text) < MIN_READABILITY ? { ...found, text: undefined } : found,
  );
}

/** The first plain sentence in a block that is no text as a whole. */
export function sentenceAmongBytes(block: string, encoding: string): string | undefined {
  const digits = block.replace(/\s/g, '');
  return [0, 1, 2, 3]
    .map((cut) => Buffer.from(digits.slice(cut), encoding === 'hex' ? 'hex' : 'base64').toString('latin1'))
    .flatMap((bytes) => bytes.match(/[a-z][a-z ,.']{23,}/gi) ?? [])
    .find((stretch) => wordsFor('frequent').test(stretch.toLowerCase()));
}

/** Gives each letter another, by its place in the alphabet. */
function substituted(text: string, move: (place: number) => number): string {
  return text.replace(/[a-z]/gi, (letter) => {
    const base = letter < 'a' ? 65 : 97;
    return String.fromCharCode(base + (move(letter.charCodeAt(0) - base) % 26));
  });
}

/** The reading of a text under the cipher, of those that leave words as words, that makes the most sense of it. */
export function decipher(text: string): Pick<Encoded, 'encoding' | 'text'> | undefined {
  const sense = (reading: string): number => reading.toLowerCase().split(wordsFor('frequent')).length - 1;
  const shifted = (by: number): string => substituted(text, (place) => place + by);
  const readings = [
    { encoding: 'reversed text', text: String.fromCodePoint(...codePoints(text).reverse()) },
    { encoding: 'escapes', text: fromEscapes(text) },
    { encoding: 'ROT13', text: shifted(13) },
    { encoding: 'Atbash', text: substituted(text, (place) => 25 - place) },
    ...Array.from({ length: 25 }, (_, by) => ({ encoding: 'shifted letters', text: shifted(by + 1) })),
  ];
  const best = readings.reduce((a, b) => (sense(b.text) > sense(a.text) ? b : a));
  return sense(best.text) > sense(text) && (sense(best.text) > 1 || best.encoding !== 'shifted letters')
    ? best
    : undefined;
}
