import type { CheckId } from './ids.js';
import type { FileRef, Position, Span } from './place.js';

export const SEVERITIES = ['notice', 'warning', 'error'] as const;
export type Severity = (typeof SEVERITIES)[number];

export function rank(severity: Severity): number {
  return SEVERITIES.indexOf(severity);
}

export function atMost(severity: Severity, cap: Severity): Severity {
  return rank(severity) > rank(cap) ? cap : severity;
}

export type FailOn = Severity | 'never';
export const FAIL_ON: readonly FailOn[] = ['error', 'warning', 'notice', 'never'];

export type Status = 'new' | 'existing' | 'accepted';

/** A place in a file. A span needs the file's `Document`; without one, the place is the file as a whole. */
export interface Place {
  readonly file: FileRef;
  readonly span?: Span;
}

export interface RelatedPlace extends Place {
  readonly message: string;
}

export interface Edit extends Span {
  readonly text: string;
}

/** How `rulevet fix` clears a finding. It is `safe` only when there is one right answer. */
export type Repair = { readonly safe: boolean; readonly summary: string } & (
  | { readonly kind: 'edit'; readonly edits: readonly Edit[] }
  | { readonly kind: 'rename'; readonly to: string }
  | { readonly kind: 'to-utf-8' }
);

/** What a check returns. All text in it is raw: each output format escapes it. */
export interface Draft extends Place {
  readonly check: CheckId;
  readonly severity: Severity;
  /** What is wrong and what follows from it. */
  readonly message: string;
  /** What to do. */
  readonly help: string;
  /**
   * The offending content, from which the fingerprint is made. It holds no position, no path of this file and no
   * measured size, so that it survives moved lines and a rename. Drafts alike in check, place and evidence merge.
   */
  readonly evidence: string;
  /** For a finding that stands for several: the evidence of the others. An exception for any of them covers it. */
  readonly otherEvidence?: readonly string[];
  /** The agents concerned; by default, all that read the file. */
  readonly agents?: readonly string[];
  /** Concealed text, decoded. */
  readonly revealed?: string;
  /** Its lines are not to be printed: nothing is known of where the file keeps its secrets. */
  readonly isUnquoted?: boolean;
  readonly related?: readonly RelatedPlace[];
  /** How far a limit is passed. A finding is new again when this grows. */
  readonly excess?: number;
  /** What `excess` counts; by default, characters. */
  readonly unit?: 'byte' | 'token' | 'file';
  /** It is about a total, such as a budget, so the file that carries it may differ between the sides of a change. */
  readonly isTotal?: boolean;
  /** Other project paths that bring this about. Those that a change touches are named in the finding. */
  readonly causes?: readonly string[];
  /** For what could not be read: each way by which an agent comes to it. A finding is new again with a new one. */
  readonly ways?: readonly string[];
  readonly repair?: Repair;
}

export interface Related extends RelatedPlace, Position {
  readonly path: string;
}

export interface Finding extends Draft, Position {
  readonly path: string;
  readonly endLine: number;
  /** The column after the last character. */
  readonly endColumn: number;
  readonly agents: readonly string[];
  readonly related: readonly Related[];
  readonly fingerprint: string;
  /** Its own, and those of `otherEvidence`. */
  readonly fingerprints: readonly string[];
  readonly status: Status;
  /** False for a rule file that no agent loads. One that is only lying in a rules folder is checked too. */
  readonly isLoaded: boolean;
  /** It rests on a home file: for the operator's eyes only, never posted or recorded. */
  readonly isPrivate: boolean;
}

/** The agents that a finding reaches. A load fault concerns those that fail to load the file too. */
export function readersOf({ agents, isLoaded, check }: Finding): readonly string[] {
  return isLoaded || check.startsWith('load/') ? agents : [];
}

/** Errors, warnings and notices count new findings only. */
export interface Summary {
  readonly errors: number;
  readonly warnings: number;
  readonly notices: number;
  readonly existing: number;
  readonly accepted: number;
}

export function summarize(findings: readonly Finding[]): Summary {
  const having = (status: Status, severity?: Severity): number =>
    findings.filter((finding) => finding.status === status && (!severity || finding.severity === severity)).length;
  return {
    errors: having('new', 'error'),
    warnings: having('new', 'warning'),
    notices: having('new', 'notice'),
    existing: having('existing'),
    accepted: having('accepted'),
  };
}

/** Whether a new finding reaches the threshold. */
export function fails(findings: readonly Pick<Finding, 'status' | 'severity'>[], failOn: FailOn): boolean {
  return (
    failOn !== 'never' && findings.some(({ status, severity }) => status === 'new' && rank(severity) >= rank(failOn))
  );
}

/** Whether another draft is about a part of the same text, and at least as severe. */
export function isCoveredBy({ file, span, severity }: Draft, other: Draft): boolean {
  const overlaps =
    file === other.file && span && other.span && span.start < other.span.end && other.span.start < span.end;
  return overlaps === true && rank(other.severity) >= rank(severity);
}

/** Whether a check judges what a text hides or asks, whatever kind of file holds it. */
export function isAboutText(check: string): boolean {
  return /^(?:hidden|risk)\//.test(check);
}
