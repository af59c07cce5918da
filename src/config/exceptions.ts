import { rank, readersOf, type Finding } from '../core/finding.js';
import { joinWords } from '../core/words.js';
import type { Exception } from './config.js';

/** How far a finding goes, or how far an exception lets one go. What an exception leaves out has no bound. */
type Extent = Pick<Exception, 'excess' | 'severity' | 'agents'>;

export function exceptionKey({ fingerprint, path }: Pick<Exception, 'fingerprint' | 'path'>): string {
  return `${fingerprint} ${path}`;
}

/** The keys of the exceptions that could cover a finding. A total is placed on one of its files, and not always the same. */
export function keysCovering(finding: Finding): string[] {
  const paths = finding.isTotal ? [finding.path, ...(finding.causes ?? [])] : [finding.path];
  return paths.flatMap((path) => finding.fingerprints.map((fingerprint) => exceptionKey({ fingerprint, path })));
}

export function extentOf(finding: Finding): Extent {
  return { excess: finding.excess, severity: finding.severity, agents: readersOf(finding) };
}

/** Why an exception does not reach as far as a finding. Undefined when it does. */
function lapse({ excess = Infinity, severity = 'error', agents }: Exception, finding: Finding): string | undefined {
  if (rank(finding.severity) > rank(severity)) return `it was accepted as a ${severity}`;
  const gained = agents ? readersOf(finding).filter((agent) => !agents.includes(agent)) : [];
  if (gained.length > 0) return `it was not accepted for ${joinWords(gained)}`;
  return (finding.excess ?? 0) > excess ? 'the limit is passed further than was accepted' : undefined;
}

/** Whether one exception lets through something that the other does not. */
export function isWider(one: Extent, other: Extent): boolean {
  return (
    (one.excess ?? Infinity) > (other.excess ?? Infinity) ||
    rank(one.severity ?? 'error') > rank(other.severity ?? 'error') ||
    (other.agents !== undefined && !one.agents?.every((agent) => other.agents?.includes(agent)))
  );
}

export function applyExceptions(findings: readonly Finding[], exceptions: readonly Exception[]): Finding[] {
  const byKey = new Map(exceptions.map((exception) => [exceptionKey(exception), exception]));
  return findings.map((finding) => {
    const lapses = keysCovering(finding)
      .flatMap((key) => byKey.get(key) ?? [])
      .map((exception) => lapse(exception, finding));
    if (lapses.includes(undefined)) return { ...finding, status: 'accepted' };
    const [cause] = lapses;
    return cause ? { ...finding, message: `${finding.message} Its exception has lapsed: ${cause}.` } : finding;
  });
}
