// The published JSON is its own, versioned type, so that the internal ones are free to change.
import type { Analysis } from '../analyze/analyze.js';
import { byCodeUnit } from '../core/collections.js';
import { safeJson } from '../core/escape.js';
import { summarize, type Finding, type Severity, type Status, type Summary } from '../core/finding.js';
import type { Briefing } from './briefing/briefing.js';
import type { Renderer, TargetResult } from './report.js';
import { checkedFiles } from './view.js';

export interface JsonFile {
  readonly path: string;
  readonly scope: 'project' | 'global';
  readonly agents: readonly string[];
  readonly target?: string;
}

export interface JsonFinding {
  readonly check: string;
  readonly severity: Severity;
  readonly status: Status;
  readonly path: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
  readonly message: string;
  readonly help: string;
  readonly agents: readonly string[];
  readonly revealed?: string;
  readonly related: readonly { readonly path: string; readonly line: number; readonly message: string }[];
  readonly fingerprint: string;
  readonly target?: string;
}

export interface JsonReport {
  readonly version: 1;
  readonly targets?: readonly { readonly target: string; readonly error?: string }[];
  readonly briefings?: readonly (Briefing & { readonly target?: string })[];
  readonly files: readonly JsonFile[];
  readonly findings: readonly JsonFinding[];
  readonly summary: Summary;
}

function toJsonFinding(finding: Finding, target: string | undefined): JsonFinding {
  const {
    check,
    severity,
    status,
    path,
    line,
    column,
    endLine,
    endColumn,
    message,
    help,
    agents,
    revealed,
    fingerprint,
  } = finding;
  const related = finding.related.map((place) => ({ path: place.path, line: place.line, message: place.message }));
  return {
    check,
    severity,
    status,
    path,
    line,
    column,
    endLine,
    endColumn,
    message,
    help,
    agents,
    revealed,
    related,
    fingerprint,
    target,
  };
}

function toJsonFiles({ analysis, target }: TargetResult): JsonFile[] {
  return (analysis ? checkedFiles(analysis.model) : [])
    .map(({ document: { path, scope }, agents }): JsonFile => ({
      path,
      scope: scope === 'project' ? scope : 'global',
      agents,
      target,
    }))
    .sort((a, b) => byCodeUnit(b.scope, a.scope) || byCodeUnit(a.path, b.path));
}

function toReport(results: readonly TargetResult[]): JsonReport {
  const targets = results.flatMap(({ target, error }) => (target === undefined ? [] : [{ target, error }]));
  const briefings = results.flatMap(({ target, briefing }) => (briefing ? [{ target, ...briefing }] : []));
  return {
    version: 1,
    ...(targets.length > 0 && { targets }),
    ...(briefings.length > 0 && { briefings }),
    files: results.flatMap(toJsonFiles),
    findings: results.flatMap(
      ({ analysis, target }) => analysis?.findings.map((finding) => toJsonFinding(finding, target)) ?? [],
    ),
    summary: summarize(results.flatMap(({ analysis }) => analysis?.findings ?? [])),
  };
}

/** An analysis in the shape that `--format json` prints. */
export function toJsonReport(analysis: Analysis): JsonReport {
  return toReport([{ analysis }]);
}

export const renderJson: Renderer = (results) => safeJson(toReport(results));
