// Titled links, references and definitions in forms that every renderer reads alike, so that they need no parser.
import { once } from '../../core/lazy.js';
import { isForOneTheme } from './address.js';
import { countWords, type Concealed } from './concealed.js';
import { concealedInTarget, MIN_LABEL_WORDS, type Defined, type Reference } from './inline.js';
import { normalizeLabel } from './labels.js';

/** No escape, no character reference, and nothing that could open other syntax. */
const plain = (excluded: string): string => String.raw`(?:[^${excluded}\x60<[\]\\&\p{Cc}]|&(?!#?\w{1,31};))`;

const ADDRESS = String.raw`(?:${plain(String.raw`\s()`)}|\(${plain(String.raw`\s()`)}{0,200}\)){1,2000}`;
const TARGET = `(${ADDRESS})(?: "(${plain('"')}{0,2000})")?`;
const LABEL = `${plain('')}{1,300}`;

const patterns = once(() => ({
  link: new RegExp(String.raw`\]\(${TARGET}\)`, 'uy'),
  reference: new RegExp(String.raw`(?<!\])\[(${LABEL})\](?:\[(${LABEL})?\])?(?![[(])`, 'uy'),
  definition: new RegExp(String.raw`([ \t]*)(\[(?![ ^])(${LABEL})\]: +${TARGET})(?:\r?\n|$)`, 'uy'),
  bracket: /\[((?:[^[\]\\]|\\[\s\S]){1,999})\]/y,
}));

function matchAt(pattern: RegExp, text: string, at: number): (string | undefined)[] {
  pattern.lastIndex = at;
  return pattern.exec(text) ?? [];
}

/** As remark names a label. */
function identifierOf(label: string): string {
  return normalizeLabel(label.replace(/[\t\n\r ]+/g, ' ').replace(/^ | $/g, '')).toLowerCase();
}

/** Whether the bracket that opens here holds one of the labels. */
export function holdsLabel(text: string, start: number, labels: ReadonlySet<string>): boolean {
  const [, label] = labels.size > 0 ? matchAt(patterns().bracket, text, start) : [];
  return label !== undefined && labels.has(normalizeLabel(identifierOf(label)));
}

/** `[label]`, `[label][]` or `[text][label]`, if the label is defined. */
export function referenceAt(text: string, start: number, labels: ReadonlySet<string>): Reference | undefined {
  const [whole, shown = '', label] = labels.size > 0 ? matchAt(patterns().reference, text, start) : [];
  if (whole === undefined || countWords(label ?? '') >= MIN_LABEL_WORDS) return undefined;
  const identifier = identifierOf(label ?? shown);
  return labels.has(normalizeLabel(identifier)) ? { start, end: start + whole.length, identifier } : undefined;
}

/** The link whose text runs from `start` to `closer`, with what its address and title conceal. */
export function linkAt(text: string, start: number, closer: number): { end: number; found: Concealed[] } | undefined {
  if (start < 0 || text.indexOf(']', start) !== closer) return undefined;
  const [target, url = '', title] = matchAt(patterns().link, text, closer);
  const shown = text.slice(start + 1, closer);
  if (target === undefined || shown.trim() === '' || isForOneTheme(url)) return undefined;
  const end = closer + target.length;
  return { end, found: concealedInTarget({ start, end }, { url, title }, shown) };
}

/** The definitions of a paragraph that has one on each line. `shift` leads from its offsets to the file's. */
export function plainDefinitions(paragraph: string, shift: number): Defined[] | undefined {
  const definitions: Defined[] = [];
  for (let at = 0; at < paragraph.length;) {
    const [line, indent = '', written = '', label = '', url = '', title] = matchAt(
      patterns().definition,
      paragraph,
      at,
    );
    if (line === undefined) return undefined;
    const start = shift + at + indent.length;
    definitions.push({ start, end: start + written.length, identifier: identifierOf(label), label, url, title });
    at += line.length;
  }
  return definitions;
}
