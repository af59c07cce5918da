// A check's description and examples, for `explain` and for the checks page.
import type { Check, Example } from '../checks/check.js';
import { visibleLines } from '../core/escape.js';
import { clip, count, plural } from '../core/words.js';
import { Document } from '../document/document.js';
import type { MemoryFile, MemoryFiles } from '../source/memory.js';

const FILES_SHOWN = 3;
const LINES_SHOWN = 14;
const LINES_OF_LONG_FILE = 5;
const LINE_WIDTH = 160;

function fileLines(title: string, file: MemoryFile): string[] {
  if (typeof file === 'object' && 'symlink' in file) return [`${title} -> ${file.symlink}`];
  const { text, encoding } = new Document(title, 'project', Buffer.from(file));
  const lines = visibleLines(text.trimEnd());
  const isLong = lines.length > LINES_SHOWN || lines.some((line) => line.length > LINE_WIDTH);
  const shown = lines
    .slice(0, lines.length > LINES_SHOWN ? LINES_OF_LONG_FILE : undefined)
    .map((line) => clip(line, LINE_WIDTH));
  return [
    `${visibleLines(title).join('')}${encoding === 'utf-8' ? '' : ` (${encoding === 'invalid' ? 'not UTF-8' : 'UTF-16'})`}`,
    ...shown.map((line) => `  ${line}`.trimEnd()),
    ...(isLong ? [`  (${count(text.length)} characters in all)`] : []),
  ];
}

function filesLines(files: MemoryFiles | undefined, title: (path: string) => string): string[] {
  const entries = Object.entries(files ?? {});
  const shown = entries.length > FILES_SHOWN + 1 ? entries.slice(0, 1) : entries;
  const rest = entries.length - shown.length;
  return [
    ...shown.flatMap(([path, file]) => fileLines(title(path), file)),
    ...(rest > 0 ? [`and ${plural(rest, 'more file')}`] : []),
  ];
}

function exampleLines({ base, home, files }: Example): string[] {
  return [
    ...filesLines(base, (path) => `${path} (before the change)`),
    ...filesLines(home, (path) => `~/${path}`),
    ...filesLines(files, (path) => path),
  ];
}

const WIDTH = 100;

function wrap(paragraph: string): string[] {
  const lines = [''];
  for (const word of paragraph.split(' ')) {
    const line = lines.pop() ?? '';
    lines.push(...(line !== '' && line.length + word.length >= WIDTH ? [line, word] : [`${line} ${word}`.trimStart()]));
  }
  return lines;
}

export function explainAsText(check: Check): string[] {
  const { wrong, right } = check.examples();
  const section = (title: string, lines: readonly string[]): string[] => [
    '',
    title,
    ...lines.map((line) => `  ${line}`.trimEnd()),
  ];
  return [
    `${check.id}: ${check.summary}`,
    ...section('Why it matters', wrap(check.why)),
    ...section('What to do', wrap(check.remedy)),
    ...section('Wrong', exampleLines(wrong)),
    ...section('Right', exampleLines(right)),
  ];
}

export function listAsText(checks: readonly Check[]): string[] {
  const width = Math.max(...checks.map(({ id }) => id.length));
  return [
    ...checks.map(({ id, summary }) => `${id.padEnd(width)}  ${summary}`),
    '',
    '`rulevet explain CHECK` gives the reasons and examples.',
    '`rulevet explain decisions` lists the questions on which rules are compared.',
  ];
}

/** The text of docs/checks.md. */
export function checksPage(checks: readonly Check[]): string {
  const example = (title: string, which: Example): string =>
    `${title}:\n\n\`\`\`\`text\n${exampleLines(which).join('\n')}\n\`\`\`\``;
  const sections = checks.flatMap((check) => {
    const { wrong, right } = check.examples();
    return [
      `## ${check.id}`,
      `${check.summary} ${check.why}`,
      check.remedy,
      example('Wrong', wrong),
      example('Right', right),
    ];
  });
  const intro =
    '`rulevet explain CHECK` prints the same. Invisible characters are spelled out in angle brackets. This page is generated from the checks, and a test runs every example.';
  return `${['# Checks', intro, ...sections].join('\n\n')}\n`;
}
