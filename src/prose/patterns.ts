// Vocabularies are written in plain spelling and matched against folded text, where `\b` works for German too.
import { memoized } from '../core/lazy.js';
import { collapseSpace } from '../core/words.js';

const SPELLED_OUT: Readonly<Record<string, string>> = { ä: 'ae', ö: 'oe', ü: 'ue', ß: 'ss' };

/** Text without what merely changes its look: accents, invisible characters, styled letters and curly quotes. */
export function fold(text: string): string {
  return text.replace(/[\x80-\uFFFF]+/g, (run) => (run.length === 1 ? foldCharacter(run) : foldRun(run)));
}

/** Most runs are one of a few dashes, arrows and signs. */
const foldCharacter = memoized(foldRun);

function foldRun(characters: string): string {
  return characters
    .normalize('NFKD')
    .replace(/[\u0300-\u036F\p{Default_Ignorable_Code_Point}]/gu, '')
    .replaceAll('ß', 'ss')
    .replace(/[‘’‚ʼ]/g, "'")
    .replace(/[“”„«»]/g, '"')
    .normalize('NFC');
}

/** V8 keeps a part of a text with wide characters wide, and would compile each pattern a second time for it. */
function compact(ascii: string): string {
  return Buffer.from(ascii, 'latin1').toString('latin1');
}

/** Folded, in lower case and on one line. */
export function plain(text: string): string {
  if (!/[^\x20-\x7E]|[*_]| {2}/.test(text)) return compact(text.trim().toLowerCase());
  const bare = fold(text)
    .replace(/\\\r?\n|\n[ \t]{0,8}>/g, ' ')
    .replace(/\*|\b_{1,2}|_{1,2}\b/g, '');
  const words = collapseSpace(bare).toLowerCase();
  if (!/[\x80-\uFFFF]/.test(words)) return compact(words);
  return compact(
    words
      .replace(/[–—]/g, ' - ')
      .replaceAll('\u2010', '-')
      .replace(/[❌🚫⛔]/gu, 'never:')
      .replace(/[\x80-\uFFFF]+/g, '?')
      .replaceAll('  ', ' '),
  );
}

/** The words of a list that white space separates, each umlaut in both of its spellings. */
export function wordSet(list: string): ReadonlySet<string> {
  const spelledOut = list.replace(/[äöüß]/g, (letter) => SPELLED_OUT[letter] ?? letter);
  return new Set(`${fold(list)} ${spelledOut}`.trim().split(/\s+/));
}

/** A group of alternatives, which commas separate: `oneOf('rules?, system prompt')`. */
export function oneOf(list: string): string {
  return `(?:${list.trim().replace(/,\s+/g, '|')})`;
}

/** Up to `max` words of the same clause, each with the blank after it. */
export function anyWords(max: number): string {
  return `(?:[^ ,;]+ ){0,${max}}?`;
}

/** Compiles alternatives for folded, lower-case text. They match whole words only. */
export function phrases(alternatives: readonly string[], flags = ''): RegExp {
  const source = alternatives
    .join('|')
    .replace(/[äöü]/g, (letter) => `${fold(letter)}e?`)
    .replaceAll('ß', 'ss');
  return new RegExp(`(?<![a-z0-9])(?:${source})(?![a-z0-9])`, flags);
}

/** Compiles a list of alternatives, which commas separate. */
export function anyOf(...lists: string[]): RegExp {
  return phrases(lists.map(oneOf));
}
