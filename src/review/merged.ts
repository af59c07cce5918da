// Lines are the head's, but what agents will read is the head with the base's newer commits merged in.
import type { Analysis, AnalyzeOptions } from '../analyze/analyze.js';
import { differs } from '../analyze/compare.js';
import { byPlace } from '../analyze/finish.js';
import { exceptionKey } from '../config/exceptions.js';
import { groupBy } from '../core/collections.js';
import { rank, summarize, type Finding, type Related } from '../core/finding.js';
import type { CheckId } from '../core/ids.js';
import type { Branch } from '../source/git/history.js';
import type { Snapshot } from '../source/snapshot.js';

const COUNTING_CHECKS: readonly CheckId[] = ['load/too-many-files', 'load/always-budget', 'load/team-limit'];

export type MergeSides = Required<Pick<AnalyzeOptions, 'project' | 'base'>>;

/** Gives commits by id, and fetches those that it lacks. */
export interface CommitSource {
  parents(id: string): Promise<string[]>;
  snapshot(id: string): Promise<Snapshot>;
}

/**
 * Where a pull request left the tip of its base. Once it is merged the tip holds all of it, and only the base that
 * GitHub states can still show what it brought.
 */
export async function forkPointFrom(
  tip: string | undefined,
  pull: Branch,
  find: (branch: Branch) => Promise<string>,
): Promise<string> {
  const forkPoint = tip === undefined ? pull.head : await find({ ...pull, base: tip });
  return forkPoint === pull.head ? find(pull) : forkPoint;
}

/** The trial merge and the base it was made on, when that has moved on. */
export async function findMergeSides(
  { merge, head }: Branch,
  forkPoint: string,
  commits: CommitSource,
): Promise<MergeSides | undefined> {
  if (merge === undefined) return undefined;
  try {
    const [base, merged] = await commits.parents(merge);
    if (base === undefined || base === forkPoint || merged !== head) return undefined;
    return { project: await commits.snapshot(merge), base: await commits.snapshot(base) };
  } catch {
    // GitHub drops a trial merge as soon as it makes the next.
    return undefined;
  }
}

/** A line of the merge is a line of the head only in a file that both have alike. */
function placedOnHead(finding: Finding, head: Analysis, merged: Analysis): Finding {
  const start = { span: undefined, line: 1, column: 1 };
  const hasMoved = ({ file, path }: Finding | Related): boolean =>
    file.scope === 'project' && differs(head.model.project.snapshot, merged.model.project.snapshot, path);
  return {
    ...finding,
    ...(hasMoved(finding) && { ...start, endLine: 1, endColumn: 1, repair: undefined }),
    message: `${finding.message} This comes about when the change is merged with its base's newer commits.`,
    related: finding.related.map((place) => (hasMoved(place) ? { ...place, ...start } : place)),
  };
}

/** What a finding is about, in terms that hold on the head and on the merge, which the base may have renamed files in. */
function subjectOf({ check, agents, path, fingerprint }: Finding): string {
  if (COUNTING_CHECKS.includes(check)) return `${fingerprint} ${agents.join(' ')}`;
  return check === 'scan/config-changed' ? `${check} ${path}` : fingerprint;
}

/** Adds what only the merged result has, and takes back the limits that it does not pass. */
export function withMergedFindings(head: Analysis, merged: Analysis): Analysis {
  const isNew = ({ status }: Finding): boolean => status === 'new';
  const inMerge = new Set(merged.findings.filter(isNew).map(subjectOf));
  const kept = head.findings.filter(
    (finding) => !isNew(finding) || !COUNTING_CHECKS.includes(finding.check) || inMerge.has(subjectOf(finding)),
  );
  const reported = groupBy(kept.filter(isNew), subjectOf);
  const isReported = (finding: Finding): boolean =>
    reported.get(subjectOf(finding))?.some(({ severity }) => rank(severity) >= rank(finding.severity)) ?? false;
  const added = merged.findings
    .filter((finding) => isNew(finding) && !isReported(finding))
    .map((finding) => placedOnHead(finding, head, merged));
  const replaced = new Set(added.map(exceptionKey));
  const findings = [...kept.filter((old) => !replaced.has(exceptionKey(old))), ...added].sort(byPlace);
  return { ...head, findings, summary: summarize(findings) };
}
