// The paths that a text names, by their shape alone. It reads no blocks, so that every commit can afford it.
import type { Span } from '../core/place.js';
import type { Document } from './document.js';

/** Its span holds the path as it is written, without `mdc:`, a fragment, a line number or the punctuation around it. */
export interface NamedPath extends Span {
  /** With a link's escapes decoded. It may be absolute, or hold a glob or a placeholder. */
  readonly path: string;
  /** A `link` starts at its file's folder. `mdc` is Cursor's link, which starts at the project's root. */
  readonly form: 'link' | 'mdc' | 'word';
}

const MAX_PATH_LENGTH = 300;

/** An inline link's address, or a definition's. */
const LINK =
  /(?<=\]\([ \t]?)(?:<[^<>\n]{1,300}>|(?:[^\s()<>]|\([^\s()]{0,100}\)){1,300})(?=[ \t]?\)|[ \t]+["'])|(?<=^ {0,3}\[[^\]^\n]{1,200}\]:[ \t])\S{1,300}(?=[ \t]*(?:["'(].*)?\r?$)/gm;
const WORD = /(?:[^\s"'`|,;={\u2010-\u2BFF\u3001-\u303F\uFF00-\uFFEF]|\{(?:[\w.*/-]{0,60},){0,20})+/g;
const MARK = /\/|:\\|\.[a-z]/gi;
/** Also Kiro's `#[[file:PATH]]` and Copilot's `#file:PATH`. */
const OPENING = /^(?:#\[\[file:|#file:|\*{1,3}(?![*/.])|\((?![\w.-]+\)\/)|!?\[(?![\w.-]+\]\/)|<(?![\w-]+>))+/;
/** A line number, a symbol, a fragment, or the end of a link's text. */
const SUFFIX = /\b(?::(?![/\\])|#)|\]\(/;
const PAIRS: Readonly<Record<string, string>> = { ')': '(', ']': '[', '>': '<' };

function decoded(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

/** A path as the address of a link. */
export function asAddress(path: string): string {
  return path.replace(/[ "'#%()<>?]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
}

function readLink(address: string, at: number): NamedPath | undefined {
  const [lead = ''] = /^<?(?:mdc:)?/.exec(address) ?? [];
  const [written = ''] = address.slice(lead.length).split(/[#?>]|:\d/, 1);
  if (written === '' || /^(?:[a-z][a-z\d+.-]+:|\/\/)/i.test(written)) return undefined;
  const start = at + lead.length;
  const path = decoded(written.replace(/\\(?=[_()[\]])/g, ''));
  return { start, end: start + written.length, path, form: lead.endsWith('mdc:') ? 'mdc' : 'link' };
}

function withoutClosing(word: string): string {
  for (let rest = word; ; rest = rest.slice(0, -1)) {
    const last = rest.slice(-1);
    const opener = PAIRS[last];
    const isClosing = opener
      ? rest.split(last).length > rest.split(opener).length
      : /[:!?]$|[^./]\.$|[^.]\/\.$|(?:[^*/._-]\*|\.\w+)\*$/.test(rest);
    if (!isClosing) return rest;
  }
}

function readWord(word: string, at: number): NamedPath | undefined {
  if (word.length > MAX_PATH_LENGTH || word.includes('://')) return undefined;
  const lead = OPENING.exec(word)?.[0].length ?? 0;
  const path = withoutClosing(word.slice(lead).split(SUFFIX, 1)[0] ?? '');
  const isPath = /[^/]\/|\/[^/]|^[a-z]:\\|\.[a-z][\w-]*$/i.test(path);
  return isPath ? { start: at + lead, end: at + lead + path.length, path, form: 'word' } : undefined;
}

/** Most words are no path, so only those are read that no blank parts from one of a path's marks. */
function wordsNearMarks(text: string): RegExpExecArray[] {
  const words: RegExpExecArray[] = [];
  let done = 0;
  MARK.lastIndex = 0;
  for (let mark = MARK.exec(text); mark; mark = MARK.exec(text)) {
    let start = mark.index;
    while (start > done && text[start - 1] !== ' ' && text[start - 1] !== '\n') start--;
    WORD.lastIndex = start;
    for (done = start; done <= mark.index; done = WORD.lastIndex) {
      const word = WORD.exec(text);
      if (!word) return words;
      words.push(word);
    }
    MARK.lastIndex = done;
  }
  return words;
}

/** Links to files, and words with a slash or an extension, in prose and in code, in order. Use with `derive`. */
export function findNamedPaths({ text }: Pick<Document, 'text'>): NamedPath[] {
  const addresses = text.includes('](') || text.includes(']:') ? [...text.matchAll(LINK)] : [];
  const paths = addresses.flatMap(({ 0: address, index }) => readLink(address, index) ?? []);
  const starts = new Set(paths.map(({ start }) => start));
  for (const { 0: word, index } of wordsNearMarks(text)) {
    const path = /[./\\]/.test(word) && !word.startsWith('](') && !starts.has(index) && readWord(word, index);
    if (path) paths.push(path);
  }
  return paths.sort((a, b) => a.start - b.start);
}
