import type { Finding } from '../finding.js';
import { groupBy } from '../util.js';

/** Findings, with a way to tell which of the original files each path stands for. */
export interface Side {
  readonly findings: readonly Finding[];
  originOf(path: string): string;
}

function isHarm({ status, severity, check }: Finding): boolean {
  return status === 'new' && (severity === 'error' || check === 'load/import' || check === 'load/symlink');
}

/**
 * The errors, broken imports and broken links that a change adds or makes worse. They are counted by file and check:
 * a fingerprint changes when a repair touches the text of a neighbouring fault, which is no new fault.
 */
export function addedHarm(before: Side, after: Side): Finding[] {
  const tally = (side: Side): Map<string, Finding[]> =>
    groupBy(side.findings.filter(isHarm), ({ check, path }) => `${check} ${side.originOf(path)}`);
  const excess = (findings: readonly Finding[]): number => findings.reduce((sum, one) => sum + (one.excess ?? 0), 0);
  const errors = (findings: readonly Finding[]): number => findings.filter((one) => one.severity === 'error').length;
  const known = tally(before);
  return [...tally(after)].flatMap(([key, now]) => {
    const old = known.get(key) ?? [];
    if (now.length <= old.length && errors(now) <= errors(old) && excess(now) <= excess(old)) return [];
    const fingerprints = new Set(old.map(({ fingerprint }) => fingerprint));
    const fresh = now.filter(({ fingerprint }) => !fingerprints.has(fingerprint));
    return fresh.length > 0 ? fresh : now;
  });
}
