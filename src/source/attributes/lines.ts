// The lines of a `.gitattributes` file, and the paths that they match.
import { nameOf } from '../../core/paths.js';
import { lowerCase, wildmatch } from './wildmatch.js';

/** True for `name`, false for `-name`, undefined for `!name`. */
export type Value = string | boolean | undefined;

export interface AttributeLine {
  /** As Latin-1. For a macro, `[attr]` and its name. */
  readonly pattern: string;
  /** What every path that it matches ends in, in lower case. */
  readonly ending: string;
  readonly states: readonly (readonly [name: string, value: Value])[];
  readonly number: number;
  /** False where it depends on git's version, or on whether git reads the disk or the index, that the line counts. */
  readonly isCertain: boolean;
}

/** Since 2.39.1 git passes over a line of this length. */
const LONG_LINE = 2047;
const BOM = '\xEF\xBB\xBF';
const PATTERN = /^[ \t\r]*(?:"((?:[^"\\]|\\(?:["\\abfnrtv]|[0-3][0-7]{2}))*)"|([^ \t\r#][^ \t\r]*))/;
const STATE = /^([!-]?)([\w.][\w.-]*)(?:=(.*))?$/s;
const ESCAPES: Readonly<Record<string, string>> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

const upToNul = (text: string): string => text.split('\0', 1).join();

function unquote(text: string): string {
  return text.replace(/\\(\d{3}|.)/g, (_, code: string) =>
    code.length > 1 ? String.fromCharCode(parseInt(code, 8)) : (ESCAPES[code] ?? code),
  );
}

function readLine(text: string): Omit<AttributeLine, 'number' | 'isCertain'> | undefined {
  const [head, quoted, bare = ''] = PATTERN.exec(text) ?? [];
  if (head === undefined) return undefined;
  const states: [string, Value][] = [];
  for (const word of text.slice(head.length).match(/[^ \t\r]+/g) ?? []) {
    const [, sign, name, value] = STATE.exec(word) ?? [];
    // One bad name voids the line.
    if (name === undefined) return undefined;
    states.push([name, sign === '!' ? undefined : sign !== '-' && (value ?? true)]);
  }
  const pattern = quoted === undefined ? bare : upToNul(unquote(quoted));
  const ending = lowerCase(pattern.split(/[*?\]\\/]/).at(-1) ?? '');
  return pattern.startsWith('!') ? undefined : { pattern, ending, states };
}

/** The last line first, which is the order in which they decide. */
export function parseAttributes(bytes: Uint8Array): AttributeLine[] {
  const lines: AttributeLine[] = [];
  let isPastNul = false;
  for (const [index, written] of Buffer.from(bytes).toString('latin1').split('\n').entries()) {
    const text = upToNul(written);
    const hasBom = index === 0 && text.startsWith(BOM);
    const line = readLine(hasBom ? text.slice(BOM.length) : text);
    const isCertain = !isPastNul && !hasBom && text.length < LONG_LINE && !/builtin_|"\[attr\]/.test(text);
    if (line) lines.push({ ...line, number: index + 1, isCertain });
    isPastNul ||= text !== written;
  }
  return lines.reverse();
}

/** Older versions compare a path's plain start by itself, and then take a `**` after it for a whole name. */
function inEachVersion(glob: string, text: string, ignoresCase: boolean): boolean[] {
  const plain = glob.search(/[*?[\\]/);
  const whole = wildmatch(glob, text, ignoresCase);
  if (plain <= 0 || !glob.startsWith('**', plain)) return [whole];
  const startsAlike = wildmatch(glob.slice(0, plain), text.slice(0, plain), ignoresCase);
  return [whole, startsAlike && wildmatch(glob.slice(plain), text.slice(plain), ignoresCase)];
}

/** `maybe` where it depends on git's version, or on whether the system ignores letter case. */
export function matches({ pattern }: AttributeLine, path: string): boolean | 'maybe' {
  if (/^\[attr\]./s.test(pattern) || pattern.endsWith('/')) return false;
  const [glob, text] = pattern.includes('/') ? [pattern.replace(/^\//, ''), path] : [pattern, nameOf(path)];
  const readings = [...inEachVersion(glob, text, false), ...inEachVersion(glob, text, true)];
  return readings.every(Boolean) || (readings.some(Boolean) && 'maybe');
}
