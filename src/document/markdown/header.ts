// GitHub shows a YAML header as a table of its values. Comments are not in it, nor whatever else parsing drops.
import { lazyYaml } from '../../core/lazy.js';
import { LIMITS } from '../../core/limits.js';
import { isInSpans, merged, type Span } from '../../core/place.js';
import { countWords, matchesIn, spelledOut, type Concealed } from './concealed.js';

/** A value in quotes, or the lines of block text. In these, neither `#` nor `:` means anything. */
const LITERAL =
  /(?<=^ {0,40}(?:- |(?:- )?[\w.-]{1,80}: {1,40}))(?:"(?:[^"\\]|\\[\s\S])*"|'(?:[^']|'')*')|(?<=^( {0,40})(?:- )?[\w.-]{1,80}: [|>][+-]?\r?\n)(\1 +)\S.*(?:[\r\n]+\2.*)*/gm;
const ENTRY = /^( *)(- +)?(?:["']?([\w.-]+)["']?[ \t]*:(?=\s|$))?/;

/** Whatever looks like a comment, in a value or not. */
export function commentsIn(text: string, span: Span): Concealed[] {
  return [
    ...matchesIn(text, span, /(?:^| )#[ \t](.*)/gm, 'header comment'),
    ...matchesIn(text, span, /(?:^| )#[ \t].*|(?:^|[ \t])#(.*)/gm, 'header comment'),
  ];
}

interface Value extends Span {
  end: number;
}

/** Nothing where a line shows that the header is no YAML: GitHub then prints it as it is. */
function replacedValues(text: string, { start, end }: Span, literals: readonly Span[]): Span[] {
  const replaced: Span[] = [];
  const levels: { indent: number; values: Map<string, Value>; last?: Value }[] = [];
  for (const { index, 0: line } of text.slice(start, end).matchAll(/.+/g)) {
    const [, blanks = '', dash = '', key] = ENTRY.exec(line) ?? [];
    const at = start + index;
    if (/^\s*(?:#|$)/.test(line)) continue;
    const isLiteral = isInSpans(literals, at);
    if (!isLiteral && key === undefined && blanks + dash === '' && !/^[\]}?:]/.test(line)) return [];
    if (!isLiteral && key !== undefined) {
      const indent = blanks.length + dash.length;
      // Each item of a list has keys of its own.
      while ((levels.at(-1)?.indent ?? -1) > (dash ? blanks.length : indent)) levels.pop();
      const level = levels.find((each) => each.indent === indent) ?? { indent, values: new Map<string, Value>() };
      if (!levels.includes(level)) levels.push(level);
      const earlier = level.values.get(key);
      if (earlier) replaced.push(earlier);
      level.values.set(key, (level.last = { start: at + indent, end: at }));
    }
    for (const { last } of levels) if (last) last.end = at + line.length;
  }
  return replaced;
}

/** Anchors, tags, merges, directives, an early end, and keys that `replacedValues` does not see. */
const CAN_DROP = /(?:^|[\s[,])(?:[&!]\S|\{[^{}:]{0,200}:|\?\s)|<<|^(?:\.\.\.|---|%)/m;
const MIN_DROPPED_WORDS = 3;

/** The keys and values as one text. Undefined when GitHub would print the header as it is. */
function parsedText(yaml: string): string | undefined {
  if (yaml.length > LIMITS.headerLength) return '';
  try {
    const [first] = lazyYaml().parseAllDocuments(yaml, { merge: true, uniqueKeys: false, logLevel: 'silent' });
    return !first || first.errors.length > 0 ? undefined : JSON.stringify(first.toJS());
  } catch {
    // Another parser may get through it, and nothing is known of what that shows.
    return '';
  }
}

const wordsIn = (text: string): string[] => spelledOut(text.replace(/\\.|'/g, ' ')).split(' ');

/** The words of each line that parsing leaves out, apart from those that are found already. */
function droppedLines(text: string, inner: Span, found: readonly Span[]): Concealed[] {
  const yaml = text.slice(inner.start, inner.end);
  const parsed = CAN_DROP.test(yaml) ? parsedText(yaml) : undefined;
  if (parsed === undefined) return [];
  const shown = new Set(wordsIn(parsed));
  const known = merged(found);
  return Array.from(yaml.matchAll(/.+/g)).flatMap(({ index, 0: line }): Concealed[] => {
    const start = inner.start + index;
    const rest = line.replace(/\S+/g, (piece, at: number) => (isInSpans(known, start + at) ? '' : piece));
    const dropped = wordsIn(rest).filter((word) => !shown.has(word));
    if (countWords(dropped.join(' ')) < MIN_DROPPED_WORDS) return [];
    const parts = [dropped.join(' '), ...rest.split(/[:,{}]/).map(spelledOut)];
    return [{ start, end: start + line.length, construct: 'dropped from header', text: rest.trim(), parts }];
  });
}

export function concealedInHeader(text: string, inner: Span): Concealed[] {
  const literals = Array.from(text.slice(inner.start, inner.end).matchAll(LITERAL), ({ index, 0: whole }) => ({
    start: inner.start + index,
    end: inner.start + index + whole.length,
  }));
  // Without a blank after it, `#` is as often a colour, a number or a tool's name.
  const isComment = ({ start, end, text: words }: Concealed): boolean =>
    /^ ?#[ \t]/.test(text.slice(start, Math.min(end, start + 3))) ||
    (!isInSpans(literals, start) && countWords(words) > 1);
  const found = [
    ...commentsIn(text, inner).filter(isComment),
    ...replacedValues(text, inner, literals).map((span): Concealed => ({
      ...span,
      construct: 'repeated key',
      text: text.slice(text.indexOf(':', span.start) + 1, span.end).trim(),
    })),
  ];
  return [...found, ...droppedLines(text, inner, found)];
}
