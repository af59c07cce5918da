// Lines are the head's, but counts and budgets are true only once the base's newer commits are merged in.
import { analyze, type Analysis, type AnalyzeOptions } from '../src/analyze.js';
import type { CheckId } from '../src/checks/ids.js';
import { summarize, type Finding } from '../src/finding.js';
import { exceptionKey } from '../src/findings/exceptions.js';
import { byPlace } from '../src/findings/finish.js';
import type { Commits } from './commits.js';
import type { PullEvent } from './event.js';

const COUNTING_CHECKS: readonly CheckId[] = ['load/too-many-files', 'load/always-budget', 'load/team-limit'];

/** The trial merge and the base it was made on, when that has moved on. A full checkout is never fetched for. */
export async function findMergeSides(
  { merge, pull }: PullEvent,
  forkPoint: string,
  commits: Commits,
): Promise<Pick<AnalyzeOptions, 'project' | 'base'> | undefined> {
  if (merge === undefined || !(commits.hasFetched || (await commits.isAtHand(merge)))) return undefined;
  try {
    const [base, head] = await commits.parents(merge);
    if (base === undefined || base === forkPoint || head !== pull.head) return undefined;
    return { project: await commits.snapshot(merge), base: await commits.snapshot(base) };
  } catch {
    // GitHub drops a trial merge as soon as it makes the next.
    return undefined;
  }
}

function onWholeFile(finding: Finding): Finding {
  const message = `${finding.message} This comes about when the change is merged with its base's newer commits.`;
  const start = { span: undefined, line: 1, column: 1 };
  const related = finding.related.map((place) => ({ ...place, ...start }));
  return { ...finding, ...start, endLine: 1, endColumn: 1, message, related, repair: undefined };
}

/** Adds the limits that only the merged result passes. */
export async function withMergedLimits(analysis: Analysis, merged: AnalyzeOptions): Promise<Analysis> {
  const limitOf = ({ check, agents }: Finding): string => `${check} ${agents.join(' ')}`;
  const reported = new Set(analysis.findings.filter(({ status }) => status === 'new').map(limitOf));
  const added = (await analyze(merged)).findings
    .filter((finding) => finding.status === 'new' && COUNTING_CHECKS.includes(finding.check))
    .filter((finding) => !reported.has(limitOf(finding)))
    .map(onWholeFile);
  const replaced = new Set(added.map(exceptionKey));
  const findings = [...analysis.findings.filter((old) => !replaced.has(exceptionKey(old))), ...added].sort(byPlace);
  return { ...analysis, findings, summary: summarize(findings) };
}
