import type { Analysis } from '../analyze/analyze.js';
import { rank, summarize, type Finding } from '../core/finding.js';
import { count, plural } from '../core/words.js';
import { briefingMarkdown, remainingMarkdown } from './briefing/markdown.js';
import { listedFindings } from './listed.js';
import { codeSpan, prose } from './markdown-escape.js';
import { findingMarkdown } from './markdown-finding.js';
import type { RenderOptions, TargetResult } from './report.js';

/** GitHub takes 65,536 characters in a comment. */
export const BODY_LENGTH = 60_000;

export interface MarkdownResult extends TargetResult {
  /** For a pull request: the review as it would be posted. */
  readonly review?: string;
}

/** Markdown and SARIF are written to be published, so nothing in them may rest on the home folder. */
export function withoutPrivate(analysis: Analysis): Analysis {
  const findings = analysis.findings.filter(({ isPrivate }) => !isPrivate);
  return { ...analysis, findings, summary: summarize(findings) };
}

/** The order in which to fill a limited space. */
export function worstFirst(findings: readonly Finding[]): Finding[] {
  const weight = ({ status, severity }: Finding): number => (status === 'new' ? rank(severity) : -1);
  return findings.toSorted((a, b) => weight(b) - weight(a));
}

/** "2 errors, 1 warning (3 existing)". */
export function countsInWords({ summary, change }: Analysis): string {
  const counts = (['error', 'warning', 'notice'] as const)
    .filter((severity) => summary[`${severity}s`] > 0)
    .map((severity) => plural(summary[`${severity}s`], severity));
  const old = (['existing', 'accepted'] as const)
    .filter((status) => summary[status] > 0)
    .map((status) => `${count(summary[status])} ${status}`);
  const none = change || old.length > 0 ? 'nothing new' : 'no findings';
  return `${counts.join(', ') || none}${old.length > 0 ? ` (${old.join(', ')})` : ''}`;
}

/** Renders findings from the first on while they fit. `room` is in bytes, which covers a limit in characters too. */
export function fit(
  findings: readonly Finding[],
  room: number,
  render: (finding: Finding) => string,
): { blocks: string[]; leftOut: Finding[] } {
  const blocks: string[] = [];
  for (const finding of findings) {
    const block = render(finding);
    room -= Buffer.byteLength(block) + 2;
    if (room < 0) break;
    blocks.push(block);
  }
  return { blocks, leftOut: findings.slice(blocks.length) };
}

export function leftOutNote(leftOut: readonly Finding[]): string {
  return `${plural(leftOut.length, 'more finding')} did not fit here; \`rulevet check --verbose\` lists them all.`;
}

function analysisMarkdown(analysis: Analysis, verbose: boolean): string {
  const shared = withoutPrivate(analysis);
  const listed = worstFirst(listedFindings(shared, verbose));
  const { blocks, leftOut } = fit(listed, verbose ? Infinity : BODY_LENGTH, (finding) => findingMarkdown(finding));
  const rest = leftOut.length > 0 ? [leftOutNote(leftOut)] : [];
  return [`### rulevet: ${countsInWords(shared)}`, ...blocks, ...rest].join('\n\n');
}

export function renderMarkdown(results: readonly MarkdownResult[], { verbose }: RenderOptions): string {
  const blocks = results.flatMap(({ target, analysis, shareable = analysis, briefing, review, error }) => [
    ...(target === undefined ? [] : [`## ${codeSpan(target)}`]),
    ...(briefing ? briefingMarkdown(briefing) : []),
    ...(shareable ? [review ?? analysisMarkdown(shareable, verbose)] : []),
    ...(briefing && !verbose ? remainingMarkdown(briefing) : []),
    ...(error === undefined ? [] : [`**Failed:** ${prose(error)}`]),
  ]);
  return `${blocks.join('\n\n') || '### rulevet: nothing to check'}\n`;
}
