import { applyEdits } from '../core/edits.js';
import type { Finding } from '../core/finding.js';
import { Document } from '../document/document.js';
import type { LineRange } from '../github/pulls.js';
import { inert } from '../report/markdown-escape.js';

/** Whole lines, and what should stand in their place. */
export interface Suggestion extends LineRange {
  readonly lines: readonly string[];
}

const LONGEST_SUGGESTION = 5000;

function replacementFor({ file, repair }: Finding): Suggestion | undefined {
  if (!repair?.safe || repair.kind !== 'edit' || !(file instanceof Document) || file.encoding !== 'utf-8')
    return undefined;
  const from = repair.edits.reduce((least, { start }) => Math.min(least, start), Infinity);
  const to = repair.edits.reduce((most, { start, end }) => Math.max(most, start, end - 1), -1);
  if (from > to) return undefined;
  const [first, last] = [file.position(from).line, file.position(to).line];
  const start = first === 1 ? 0 : file.lineSpan(first).start;
  const end = file.lineSpan(last + 1).start;
  const edits = repair.edits.map((edit) => ({ ...edit, start: edit.start - start, end: edit.end - start }));
  const text = applyEdits(file.text.slice(start, end), edits);
  // A suggestion cannot join its last line to the next one.
  if (text.length > LONGEST_SUGGESTION || (text !== '' && !text.endsWith('\n') && end < file.text.length))
    return undefined;
  return { first, last, lines: text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/) };
}

/** A finding's safe repair as a suggested change. No click may remove or rewrite concealed text: it has to be read. */
export function suggestionFor(finding: Finding, all: readonly Finding[]): Suggestion | undefined {
  const suggestion = finding.check.startsWith('hidden/') ? undefined : replacementFor(finding);
  if (!suggestion) return undefined;
  const { first, last, lines } = suggestion;
  const coversConcealment = all.some(
    ({ check, file, line, endLine }) =>
      check.startsWith('hidden/') && file === finding.file && line <= last && endLine >= first,
  );
  // What GitHub commits is what the block holds, so lines that would need escaping cannot be suggested.
  return coversConcealment || lines.some((line) => inert(line) !== line) ? undefined : suggestion;
}
