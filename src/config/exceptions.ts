import type { Finding } from '../core/finding.js';
import type { Exception } from './config.js';

export function exceptionKey({ fingerprint, path }: Pick<Exception, 'fingerprint' | 'path'>): string {
  return `${fingerprint} ${path}`;
}

/** The keys of the exceptions that could cover a finding. A total is placed on one of its files, and not always the same. */
export function keysCovering(finding: Finding): string[] {
  const paths = finding.isTotal ? [finding.path, ...(finding.causes ?? [])] : [finding.path];
  return paths.map((path) => exceptionKey({ fingerprint: finding.fingerprint, path }));
}

export function applyExceptions(findings: readonly Finding[], exceptions: readonly Exception[]): Finding[] {
  const byKey = new Map(exceptions.map((exception) => [exceptionKey(exception), exception]));
  return findings.map((finding) => {
    const holds = keysCovering(finding).some((key) => {
      const exception = byKey.get(key);
      return exception !== undefined && (finding.excess ?? 0) <= (exception.excess ?? Infinity);
    });
    return holds ? { ...finding, status: 'accepted' } : finding;
  });
}
