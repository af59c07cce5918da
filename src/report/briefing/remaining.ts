// The commands and grants that the one screen did not hold whole. A warning has a finding of its own.
import { COMMAND_LENGTH } from '../../checks/run/describe.js';
import { groupBy } from '../../core/collections.js';
import { clip } from '../../core/words.js';
import type { BriefedRun, Briefing } from './briefing.js';
import { grantSection, itemsOf, widestFirst } from './grant-rows.js';
import { listing, type Row, type Section } from './row.js';
import { runSections, shortened } from './run-rows.js';

function rowsOf(runs: readonly BriefedRun[]): Row[] {
  const isGrant = ({ verb, effect, label, when }: BriefedRun): boolean =>
    verb === 'pre-approves' && !effect && (when === 'called' || !label.startsWith('MCP'));
  const grants = widestFirst(runs.filter(isGrant));
  const others = runs
    .filter((run) => !isGrant(run))
    .map(({ label, verb, text, effect }) => [
      `${label} ${verb} `,
      { code: clip(text, COMMAND_LENGTH) },
      effect ? `: ${effect}` : '',
    ]);
  return [...others, ...(grants.length > 0 ? [listing('pre-approved: ', grants, Infinity)] : [])].map((parts) => ({
    parts,
  }));
}

export function remainingSections(briefing: Briefing): Section[] {
  const parts = [...runSections(briefing), grantSection(briefing)].flatMap(({ rows }) =>
    rows.flatMap((row) => row.parts),
  );
  const shown = new Set(parts.flatMap((part) => (typeof part === 'string' ? [] : part.code)));
  const rest = [...briefing.runs, ...briefing.preApproved]
    .filter((run) => !itemsOf(run).every((item) => shown.has(item) || shown.has(shortened(item))))
    .filter(({ concern, when }) => !concern || when === 'sample');
  const byFile = groupBy(rest, ({ path, when }) => (when === 'called' ? 'Commands, skills and subagents' : path));
  return [...byFile].map(([title, group]) => ({ title, rows: rowsOf(group) }));
}
