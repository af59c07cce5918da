import type { Exception } from '../config/config.js';
import type { Finding } from '../finding.js';

export function exceptionKey({ fingerprint, path }: Pick<Exception, 'fingerprint' | 'path'>): string {
  return `${fingerprint} ${path}`;
}

export function applyExceptions(findings: readonly Finding[], exceptions: readonly Exception[]): Finding[] {
  const byKey = new Map(exceptions.map((exception) => [exceptionKey(exception), exception]));
  return findings.map((finding) => {
    const exception = byKey.get(exceptionKey(finding));
    const holds = exception && (finding.excess ?? 0) <= (exception.excess ?? Infinity);
    return holds ? { ...finding, status: 'accepted' } : finding;
  });
}
