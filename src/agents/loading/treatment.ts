import type { Document, Span } from '../../document/document.js';
import type { Draft, Severity } from '../../finding.js';
import type { Tree } from '../../model/tree.js';
import { count, plural } from '../../words.js';
import type { Mode } from '../agent.js';
import type { GlobScope } from '../globs/scope.js';
import { bodyOf } from '../header/header.js';

/** A draft about the file at hand, for the agent at hand. */
export type Fault = Omit<Draft, 'file' | 'agents'> & Partial<Pick<Draft, 'file'>>;

/** What an agent makes of one file. */
export interface Treatment {
  readonly mode: Mode;
  /** What it sends, or would send if the file were loaded. */
  readonly text: string;
  readonly reason?: string;
  readonly description?: string;
  readonly globScope?: GlobScope;
  readonly stripped?: readonly Span[];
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

export function withFaults(treatment: Treatment, faults: readonly Fault[]): Treatment {
  return faults.length === 0 ? treatment : { ...treatment, faults: [...(treatment.faults ?? []), ...faults] };
}

/** The span of the document whose last `lost` characters, with CRLF as one, are cut off. */
export function tailSpan({ text }: Document, lost: number): Span {
  const end = text.trimEnd().length;
  let start = end;
  for (let left = lost; left > 0 && start > 0; left--) start -= text.startsWith('\r\n', start - 2) ? 2 : 1;
  return { start: Math.max(0, start), end };
}

/** The text that a number of bytes holds. */
export function firstBytes(text: string, bytes: number): string {
  return Buffer.from(text).toString('utf8', 0, Math.max(0, bytes));
}

export interface Cut {
  readonly agent: string;
  readonly limit: number;
  readonly severity: Severity;
}

/** Cuts a text after a number of characters, and says so. */
export function cutText(document: Document, treatment: Treatment, { agent, limit, severity }: Cut): Treatment {
  const { length } = treatment.text;
  if (length <= limit) return treatment;
  return withFaults(
    { ...treatment, text: treatment.text.slice(0, limit), reason: `cut after ${count(limit)} characters` },
    [
      {
        check: 'load/truncated',
        severity,
        span: tailSpan(document, length - limit),
        message: `The text has ${count(length)} characters and ${agent} cuts it after ${count(limit)}, so it loses the last ${plural(length - limit, 'character')}.`,
        help: 'Shorten it, or split it into several rules.',
        evidence: `${agent} text`,
        excess: length - limit,
      },
    ],
  );
}
