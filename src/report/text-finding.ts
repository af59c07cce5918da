import type { Colors } from 'picocolors/types.js';
import { agentName } from '../agents/index.js';
import { visible, visibleLines } from '../core/escape.js';
import type { Finding, Severity } from '../core/finding.js';
import { join } from '../core/paths.js';
import type { FileRef, Position } from '../core/place.js';
import { clip, joinWords } from '../core/words.js';
import { sourceOf } from './source.js';

export interface TextStyle {
  readonly colors: Colors;
  readonly pathPrefix: string;
  readonly verbose: boolean;
}

export const SHORT_FINGERPRINT = 8;
export const RELATED_SHOWN = 5;

const CONTEXT_WIDTH = 50;
const MARKED_WIDTH = 100;
const REVEALED_LENGTH = 2000;

const WIDE =
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Emoji_Presentation}\u3000-\u303F\uFF01-\uFF60]/gu;

function displayWidth(text: string): number {
  return text
    .replace(/\p{M}/gu, '')
    .replace(WIDE, '..')
    .replace(/[\u{10000}-\u{10FFFF}]/gu, '.').length;
}

export function paint(severity: Severity, { colors }: TextStyle): (text: string) => string {
  return { error: colors.red, warning: colors.yellow, notice: colors.cyan }[severity];
}

export function location({ file, line, column }: Position & { file: FileRef }, { pathPrefix }: TextStyle): string {
  return `${visible(join(file.scope === 'project' ? pathPrefix : '', file.path))}:${line}:${column}`;
}

/** A command for the folder that was checked, which need not be the working folder. */
export function commandLine(command: string, { pathPrefix }: TextStyle): string {
  const isPlain = /^[\w./][\w./:-]*$/.test(pathPrefix);
  const folder = isPlain ? pathPrefix : `'${pathPrefix.replace(/^-/, './-').replaceAll("'", String.raw`'\''`)}'`;
  return `\`rulevet ${command}${pathPrefix && ` ${visible(folder)}`}\``;
}

/** The first line of the span, cut to a window around it and underlined. */
function excerpt(finding: Finding, style: TextStyle): string[] {
  const [file, { span, line }] = [sourceOf(finding), finding];
  if (!file || !span) return [];
  const { start: lineStart, end: lineEnd } = file.lineSpan(line);
  const [start, end] = [Math.max(span.start, lineStart), Math.min(span.end, lineEnd)];
  const show = (from: number, to: number): string =>
    visible(file.text.slice(from, to).toWellFormed()).replaceAll('\t', '  ');
  const from = Math.max(lineStart, start - CONTEXT_WIDTH);
  const before = (from > lineStart ? '…' : '') + show(from, start);
  const marked = clip(show(start, Math.min(end, start + REVEALED_LENGTH)), MARKED_WIDTH);
  const after = clip(show(end, Math.min(lineEnd, end + CONTEXT_WIDTH + 1)), CONTEXT_WIDTH);
  if (`${before}${marked}${after}`.trim() === '') return [];

  const gutter = (label: string): string => style.colors.dim(`${label.padStart(String(line).length)} |`);
  const underline = paint(finding.severity, style)('^'.repeat(Math.max(1, displayWidth(marked))));
  return [
    `${gutter(String(line))} ${before}${marked}${after}`,
    `${gutter('')} ${' '.repeat(displayWidth(before))}${underline}`,
  ];
}

function revealedLines({ revealed, check }: Finding, source: string, { colors, verbose }: TextStyle): string[] {
  // A short comment can be read in its source line.
  if (!revealed?.trim() || (check === 'hidden/comment' && source.includes(`<!-- ${revealed.trim()} -->`))) return [];
  const isCut = !verbose && revealed.length > REVEALED_LENGTH;
  const lines = visibleLines((isCut ? clip(revealed, REVEALED_LENGTH) : revealed).trim()).map(colors.magenta);
  const label = colors.bold('reads:');
  const shown = lines.length === 1 ? [`${label} ${lines.join('')}`] : [label, ...lines.map((line) => `  > ${line}`)];
  return isCut ? [...shown, colors.dim('  (cut here; --verbose shows all of it)')] : shown;
}

function relatedLines({ related, message }: Finding, style: TextStyle): string[] {
  const shown = style.verbose ? related : related.slice(0, RELATED_SHOWN);
  const lines = shown.map((place) => {
    const isQuotedAbove = place.message.startsWith('"') && message.includes(place.message);
    return `${style.colors.bold('see:')} ${location(place, style)}${isQuotedAbove ? '' : ` ${visible(place.message)}`}`;
  });
  return shown.length < related.length
    ? [...lines, style.colors.dim(`and ${related.length - shown.length} more`)]
    : lines;
}

export function shortFingerprint({ fingerprint }: Finding, { colors }: TextStyle): string {
  return colors.dim(`[${fingerprint.slice(0, SHORT_FINGERPRINT)}]`);
}

/** One finding as a block: where, what, the source, what is concealed, and what to do. */
export function findingLines(finding: Finding, style: TextStyle): string[] {
  const { colors } = style;
  const { severity, status, check, agents } = finding;
  const notes = [
    ...(status === 'new' ? [] : [status]),
    ...(agents.length > 0 ? [joinWords(agents.map(agentName))] : []),
  ];
  const head = [
    colors.bold(location(finding, style)),
    paint(severity, style)(severity),
    check,
    ...(notes.length > 0 ? [colors.dim(`(${notes.join('; ')})`)] : []),
    shortFingerprint(finding, style),
  ];
  const source = excerpt(finding, style);
  const body = [
    visible(finding.message),
    ...source,
    ...revealedLines(finding, source[0] ?? '', style),
    ...relatedLines(finding, style),
    `${colors.bold('help:')} ${visible(finding.help)}`,
  ];
  return [head.join(' '), ...body.map((line) => `  ${line}`)];
}
