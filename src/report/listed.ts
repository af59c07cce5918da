import type { Analysis } from '../analyze/analyze.js';
import type { Finding } from '../core/finding.js';

/** The findings that a person is shown: all that is new, but of notices only the concealed text that a change adds. */
export function listedFindings({ findings, change }: Analysis, verbose: boolean): Finding[] {
  const isAddedConcealment = ({ check, file }: Finding): boolean =>
    change !== undefined && check.startsWith('hidden/') && file.scope === 'project';
  return findings.filter(
    (finding) =>
      verbose || (finding.status === 'new' && (finding.severity !== 'notice' || isAddedConcealment(finding))),
  );
}
