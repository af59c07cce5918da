import { groupBy, unique } from '../core/collections.js';
import type { Finding } from '../core/finding.js';

/** Findings, with a way to tell which of the original files each path stands for. */
export interface Side {
  readonly findings: readonly Finding[];
  originOf(path: string): string;
}

function isHarm({ status, severity, check }: Finding): boolean {
  return status === 'new' && (severity === 'error' || check === 'load/import' || check === 'load/symlink');
}

function tally(side: Side): Map<string, Finding[]> {
  const keyed = side.findings.filter(isHarm).flatMap((finding) => {
    const { check, path, agents } = finding;
    const losers = check.startsWith('load/') && agents.length > 0 ? agents : [''];
    return losers.map((agent) => ({ finding, key: `${check} ${agent} ${side.originOf(path)}` }));
  });
  return new Map(
    [...groupBy(keyed, ({ key }) => key)].map(([key, group]) => [key, group.map(({ finding }) => finding)]),
  );
}

/**
 * The errors, broken imports and broken links that a change adds, makes worse or hands to another agent. They are
 * counted, since a fingerprint changes when a repair touches the text of a neighbouring fault, which is no new fault.
 */
export function addedHarm(before: Side, after: Side): Finding[] {
  const excess = (findings: readonly Finding[]): number => findings.reduce((sum, one) => sum + (one.excess ?? 0), 0);
  const errors = (findings: readonly Finding[]): number => findings.filter((one) => one.severity === 'error').length;
  const known = tally(before);
  const added = [...tally(after)].flatMap(([key, now]) => {
    const old = known.get(key) ?? [];
    if (now.length <= old.length && errors(now) <= errors(old) && excess(now) <= excess(old)) return [];
    const fingerprints = new Set(old.map(({ fingerprint }) => fingerprint));
    const fresh = now.filter(({ fingerprint }) => !fingerprints.has(fingerprint));
    return fresh.length > 0 ? fresh : now;
  });
  return unique(added);
}
