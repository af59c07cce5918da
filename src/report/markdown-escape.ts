// Repository text on its way into Markdown. GitHub links, mentions and loads things everywhere but in code.
import { disarmCommands, visible } from '../core/escape.js';

/** GitHub's parser gives up on very long delimiters, so a long run could not be fenced in. */
const LONG_BACKTICK_RUN = /`{20,}/g;

/** Text that is safe inside code, where it can pass neither for a runner's command nor for a review's marker. */
export function inert(line: string): string {
  return disarmCommands(visible(line))
    .replace(LONG_BACKTICK_RUN, (run) => `<${run.length} backticks>`)
    .replaceAll('<!-- rulevet:', '<!-- rulevet\\:');
}

function delimiterFor(text: string, shortest: number): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
  return '`'.repeat(Math.max(shortest, longestRun + 1));
}

export function codeSpan(text: string): string {
  const content = inert(text) || ' ';
  const delimiter = delimiterFor(content, 1);
  const padding = content.startsWith('`') || content.endsWith('`') ? ' ' : '';
  return `${delimiter}${padding}${content}${padding}${delimiter}`;
}

export function codeBlock(lines: readonly string[], language = 'text'): string {
  const content = lines.map((line) => `${inert(line)}\n`).join('');
  const fence = delimiterFor(content, 3);
  return `${fence}${language}\n${content}${fence}`;
}

/** A quotation with its punctuation, or else one word. */
const TOKEN = /(\(?)(?:`([^`]{1,400})`|("[^"]{1,400}"))([.,;:)]{0,3})(?= |$)|[^ ]+/g;
const WORD = /^(\(?)([^(].*?)([.,;:)]{0,3})$/su;
const PLAIN = /^(?:\p{L}[\p{L}'-]*|\d{1,3}(?:,\d{3})*%?)$/u;
/** GitHub would try these as a commit's id. */
const HEXADECIMAL = /[a-f]{7}/i;

function proseWord(token: string): string {
  const [, opening = '', word = token, closing = ''] = WORD.exec(token) ?? [];
  const isPlain = PLAIN.test(word) && !HEXADECIMAL.test(word) && !/^www$/i.test(word);
  return `${opening}${isPlain ? word : codeSpan(word)}${closing}`;
}

/** A sentence that may hold repository text anywhere. Quotations, and all but plain words and numbers, become code. */
export function prose(sentence: string): string {
  return Array.from(visible(sentence).matchAll(TOKEN), ([token, opening = '', code, quoted, closing = '']) => {
    const quotation = code ?? quoted;
    return quotation === undefined ? proseWord(token) : `${opening}${codeSpan(quotation)}${closing}`;
  }).join(' ');
}
