import type { Analysis } from '../analyze/analyze.js';
import type { Finding } from '../core/finding.js';

const keyOf = ({ check, path }: Finding): string => `${check} ${path}`;

/** The findings that a person is shown: all that is new, but of notices only what a change conceals or has run. */
export function listedFindings({ findings, change }: Analysis, verbose: boolean): Finding[] {
  // Global rules in the repository can be the project's own as well.
  const inProject = new Set(findings.filter(({ file }) => file.scope === 'project').map(keyOf));
  const isInRepository = (finding: Finding): boolean =>
    finding.file.scope === 'project' || (finding.file.scope !== 'home' && !inProject.has(keyOf(finding)));
  const isAddedQuietly = (finding: Finding): boolean =>
    change !== undefined && /^(?:hidden|run)\//.test(finding.check) && isInRepository(finding);
  return findings.filter(
    (finding) => verbose || (finding.status === 'new' && (finding.severity !== 'notice' || isAddedQuietly(finding))),
  );
}
