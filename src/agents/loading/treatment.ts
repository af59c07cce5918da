import type { Draft, Severity } from '../../core/finding.js';
import type { Span } from '../../core/place.js';
import { count, plural } from '../../core/words.js';
import type { Document } from '../../document/document.js';
import type { Tree } from '../../source/tree.js';
import type { LoadFault, Mode } from '../agent.js';
import type { GlobScope } from '../globs/scope.js';
import { bodyOf } from '../header/header.js';

/** A draft about the file at hand, for the agent at hand. */
export interface Fault extends Omit<LoadFault, 'file' | 'agents'>, Partial<Pick<Draft, 'file'>> {
  /** The header lacks the key that would activate the rule, and the file may not be meant as a rule at all. */
  readonly isAboutAbsence?: boolean;
  /** The agent passes over the whole file, for this reason. */
  readonly skips?: string;
}

/** What an agent makes of one file. */
export interface Treatment {
  readonly mode: Mode;
  /** What it sends, or would send if the file were loaded. */
  readonly text: string;
  readonly reason?: string;
  readonly isEditorOnly?: boolean;
  readonly sameAs?: string;
  readonly description?: string;
  readonly globScope?: GlobScope;
  readonly stripped?: readonly Span[];
  readonly values?: readonly string[];
  readonly orders?: readonly string[];
  readonly faults?: readonly Fault[];
}

/** Goes through `derive`, so it depends on the document alone. */
export type Reader = (document: Document) => Treatment;

/** A file, and the path in a tree by which an agent reaches it. */
export interface Source {
  readonly tree: Tree;
  readonly path: string;
  readonly document: Document;
}

/** For a file that is sent as it is, with every request. */
export function readWhole(document: Document): Treatment {
  return { mode: 'always', text: bodyOf(document) };
}

export function notLoaded(treatment: Treatment, reason: string): Treatment {
  return { ...treatment, mode: 'not-loaded', reason };
}

/** `editor` names the editor extension. */
export function onlyIn(editor: string): (treatment: Treatment) => Treatment {
  return (treatment) => ({ ...treatment, isEditorOnly: true, reason: `read by ${editor} only` });
}

export function withFaults(treatment: Treatment, faults: readonly Fault[]): Treatment {
  return faults.length === 0 ? treatment : { ...treatment, faults: [...(treatment.faults ?? []), ...faults] };
}

/** The text from an offset on, less the spans, which must lie after it and be in order. */
export function withoutSpans(text: string, from: number, spans: readonly Span[]): string {
  const kept = spans.map(({ start }, index) => text.slice(spans[index - 1]?.end ?? from, start));
  return kept.join('') + text.slice(spans.at(-1)?.end ?? from);
}

/** The span of the document whose last `lost` characters, with CRLF as one, are cut off. */
function tailSpan({ text }: Document, lost: number): Span {
  const end = text.trimEnd().length;
  let start = end;
  for (let left = lost; left > 0 && start > 0; left--) start -= text.startsWith('\r\n', start - 2) ? 2 : 1;
  return { start: Math.max(0, start), end };
}

/** What is lost when a file is cut after a number of bytes. */
export function spanAfterBytes({ bytes, text }: Document, kept: number): Span {
  return { start: Math.min(text.length, bytes.toString('utf8', 0, Math.max(0, kept)).length), end: text.length };
}

/** For an agent that counts a file as it is on the disk, where a Windows checkout makes it longer. */
export function lineEndsNote({ text }: Document): string {
  const returns = text.split('\r\n').length - 1;
  return returns > 0 ? ` With LF in place of its CRLF line ends it would be ${count(returns)} shorter.` : '';
}

export interface Cut {
  readonly agent: string;
  readonly limit: number;
  readonly severity: Severity;
  /** The limit is documented, but not what happens past it. */
  readonly isUnconfirmed?: boolean;
  /** Where the limit does not always hold: when it does. */
  readonly when?: string;
  readonly help?: string;
}

/** Cuts a text after a number of characters, and says so. */
export function cutText(document: Document, treatment: Treatment, cut: Cut): Treatment {
  const { agent, limit, severity, isUnconfirmed } = cut;
  const { length } = treatment.text;
  if (length <= limit) return treatment;
  return withFaults(
    { ...treatment, text: treatment.text.slice(0, limit), reason: `cut after ${count(limit)} characters` },
    [
      {
        check: 'load/truncated',
        severity,
        span: tailSpan(document, length - limit),
        message: `The text has ${count(length)} characters and ${cut.when ? `${cut.when} ` : ''}${agent} ${isUnconfirmed ? 'allows' : 'cuts it after'} ${count(limit)}, so it ${isUnconfirmed ? 'may lose' : 'loses'} ${plural(length - limit, 'character')} at the end.`,
        help: cut.help ?? 'Shorten it, or split it into several rules.',
        evidence: `${agent} text`,
        excess: length - limit,
      },
    ],
  );
}
