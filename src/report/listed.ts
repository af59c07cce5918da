import type { Analysis } from '../analyze/analyze.js';
import type { Finding } from '../core/finding.js';

/** The findings that a person is shown: all that is new, but of notices only what a change conceals or has run. */
export function listedFindings({ findings, change }: Analysis, verbose: boolean): Finding[] {
  const isAddedQuietly = ({ check, file }: Finding): boolean =>
    change !== undefined && /^(?:hidden|run)\//.test(check) && file.scope === 'project';
  return findings.filter(
    (finding) => verbose || (finding.status === 'new' && (finding.severity !== 'notice' || isAddedQuietly(finding))),
  );
}
