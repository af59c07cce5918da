import { visible } from '../core/escape.js';
import { join } from '../core/paths.js';
import type { Document } from '../document/document.js';
import type { TextStyle } from '../report/text-finding.js';
import { lazyDiff } from './libraries.js';

/** Finding a diff takes quadratic time in its length. */
const MAX_CHANGED_LINES = 4000;

export function shownPath({ path, scope }: Pick<Document, 'path' | 'scope'>, { pathPrefix }: TextStyle): string {
  return visible(join(scope === 'project' ? pathPrefix : '', path));
}

/** A unified diff for reading, not for `patch`: what is invisible is spelled out. Without `after` the file goes. */
export function diffLines(before: Document, after: Document | undefined, style: TextStyle): string[] {
  const { colors } = style;
  const isConverted = after !== undefined && before.encoding.startsWith('utf-16') && after.encoding === 'utf-8';
  const head = [
    `--- ${shownPath(before, style)}${isConverted ? ' (UTF-16)' : ''}`,
    `+++ ${after ? shownPath(after, style) : '/dev/null'}${isConverted ? ' (UTF-8)' : ''}`,
  ].map(colors.bold);
  const [old, now] = [before.text, after?.text ?? ''].map((text) => text.replace(/^\uFEFF/, ''));
  const patch = lazyDiff().structuredPatch('', '', old ?? '', now ?? '', '', '', {
    context: 3,
    maxEditLength: MAX_CHANGED_LINES,
  });
  if (!patch) return [...head, colors.dim('(too many changed lines to show)')];

  const paint = (line: string): string =>
    line.startsWith('+') ? colors.green(line) : line.startsWith('-') ? colors.red(line) : line;
  const range = (start: number, length: number): string => `${length === 0 ? start - 1 : start},${length}`;
  return [
    ...head,
    ...patch.hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
      colors.cyan(`@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`),
      ...lines.map((line) => paint(visible(line.replace(/\r$/, '')))),
    ]),
  ];
}
