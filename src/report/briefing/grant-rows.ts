// The briefing's rows on what is pre-approved, with the widest grants first.
import { agentName } from '../../agents/index.js';
import { toolsIn } from '../../agents/runs/readers/permissions.js';
import { groupBy, unique } from '../../core/collections.js';
import { count, joinWords } from '../../core/words.js';
import type { BriefedRun, Briefing } from './briefing.js';
import { atMost, listing, placeOf, type Row, type Section } from './row.js';
import { whereOf } from './run-rows.js';

/** Those that can run other code, delete or publish; those that write or reach the network; other open commands. */
const WIDE_GRANTS = [
  /(?:^|\()(?:python[\d.]*|node|deno|bunx?|npx|npm|pnpm|yarn|uvx?|uv run|ruby|perl|php|xargs|docker|ssh|source|curl|wget|rm(?: -\w+)?|git(?: push)?|gh(?: api| pr(?: merge)?)?|kubectl|aws|terraform)(?: -[ce])?[: ]?\*/,
  /^(?:Write|Edit|MultiEdit|WebFetch)(?:\(\*+\))?$/i,
  /^(?:Bash|Shell)\(.*\*/i,
];

/** Each thing that a grant allows. A header names several in one. */
export function itemsOf({ text, verb, when }: BriefedRun): string[] {
  return when === 'called' && verb === 'pre-approves' ? toolsIn(text) : [text];
}

export function widestFirst(grants: readonly BriefedRun[]): string[] {
  const ranks = groupBy(unique(grants.flatMap(itemsOf)), (item) => WIDE_GRANTS.findIndex((wide) => wide.test(item)));
  return [...WIDE_GRANTS.keys(), -1].flatMap((rank) => ranks.get(rank) ?? []);
}

function callerRow(grants: readonly [BriefedRun, ...BriefedRun[]]): Row {
  const callers = unique(grants.map(({ label }) => label));
  if (grants[0].concern) return { parts: listing('any shell command, while using: ', callers), severity: 'warning' };
  const user = callers.length > 1 ? `one of ${count(callers.length)} skills and commands` : `the ${grants[0].label}`;
  return { parts: listing(`while using ${user}: `, widestFirst(grants)) };
}

function settingRows(grants: readonly BriefedRun[]): Row[] {
  const lead = (grant: BriefedRun): string =>
    `${whereOf(grant)}${grant.effect ?? joinWords(grant.agents.map(agentName))}: `;
  const weight = ({ when, effect }: BriefedRun): number => (when === 'in-folder' ? 2 : 0) + (effect ? 1 : 0);
  return [
    ...groupBy(
      grants.toSorted((a, b) => weight(a) - weight(b)),
      lead,
    ),
  ].map(([before, group]) => ({
    parts: listing(before, widestFirst(group)),
    severity: group[0].concern && 'warning',
    place: placeOf(group[0]),
  }));
}

export function grantSection({ preApproved }: Briefing): Section {
  const called = groupBy(
    preApproved.filter(({ when }) => when === 'called'),
    ({ concern }) => concern,
  );
  const rows = [
    ...settingRows(preApproved.filter(({ when }) => when !== 'called' && when !== 'sample')),
    ...[...called.values()].map(callerRow),
  ].sort((a, b) => (b.severity ? 1 : 0) - (a.severity ? 1 : 0));
  return { title: 'Pre-approved', rows: atMost(5, rows), none: 'nothing' };
}
