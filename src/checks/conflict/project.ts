import { byCodeUnit, groupBy } from '../../core/collections.js';
import type { Severity } from '../../core/finding.js';
import type { Check } from '../check.js';
import { HINT, STRESSED } from './claim.js';
import { findConflicts } from './compare.js';
import { draftsOf } from './drafts.js';
import { readClaims } from './reading.js';
import { isWithin, type Entry } from './situation.js';
import { sourcesOf, type Source } from './sources.js';
import { isDirective } from './stance.js';

const reachOf = ({ patterns }: Source): string =>
  JSON.stringify(patterns?.filter((segments) => segments.some((each) => !/^\*+$/.test(each))) ?? []);

/** The same people wrote both rules, so where one is narrower it is most likely meant as an exception. */
function judge(own: Entry, other: Entry): Severity | undefined {
  const [a, b] = [own.claim, other.claim];
  const { variesByPart } = a.question;
  if (variesByPart && !(isWithin(own, other) && isWithin(other, own))) return undefined;
  const weakest = Math.min(...[a, b].map(({ rule, force }) => (isDirective(rule) ? force : HINT)));
  if (own.source.isOccasional || other.source.isOccasional) {
    // A skill is called up for one job, with its own tools and style. Only a ban on how to work binds it too.
    const isBound = own.source.isOccasional !== other.source.isOccasional && !variesByPart && a.isBan !== b.isBan;
    return isBound && weakest > HINT && Math.max(a.force, b.force) === STRESSED ? 'notice' : undefined;
  }
  if (own.source.file.document === other.source.file.document) {
    const isOneSection = a.rule.block.headings.at(-1) === b.rule.block.headings.at(-1);
    const isOutright = a.isBan !== b.isBan && weakest === STRESSED;
    if (a.rule.block === b.rule.block || weakest === HINT) return undefined;
    return !variesByPart || isOutright || (isOneSection && !a.range && a.isBan !== b.isBan) ? 'warning' : undefined;
  }
  if (weakest === HINT && (!variesByPart || a.force === b.force)) return undefined;
  if (!variesByPart || reachOf(own.source) === reachOf(other.source)) return 'warning';
  return weakest === HINT ? undefined : Math.max(a.force, b.force) === STRESSED ? 'warning' : 'notice';
}

export const projectConflict: Check = {
  id: 'conflict/project',
  summary: "Two of the project's rules contradict each other.",
  why: 'An agent that has loaded both cannot obey both, and most pick one at random. Agents that each read one of them work differently. It is a warning, and a notice when one rule may be meant as an exception to the other.',
  remedy:
    'Remove one of the two rules, or give each its own paths or condition. `rulevet explain decisions` lists the questions that are compared.',
  examples: () => ({
    wrong: { files: { 'CLAUDE.md': '- Install packages with pnpm.\n', '.claude/rules/setup.md': '- Use yarn.\n' } },
    right: {
      files: { 'CLAUDE.md': '- Install packages with pnpm.\n', '.claude/rules/setup.md': '- Never use yarn.\n' },
    },
  }),
  run({ model }) {
    const inUse = new Set(model.agents.filter((agent) => agent.inUse).map(({ agent }) => agent.id));
    const sources = sourcesOf(model)
      .filter(({ file, agents }) => file.document.scope === 'project' && agents.some((id) => inUse.has(id)))
      .sort((a, b) => byCodeUnit(a.file.document.path, b.file.document.path));
    // A file that is also a shared rule meets the others in conflict/global.
    const shared = new Set(model.shared.map(({ document }) => document.text));
    const isReportedElsewhere = (a: Source, b: Source): boolean =>
      shared.size > 0 && a !== b && (shared.has(a.file.document.text) || shared.has(b.file.document.text));
    const byUse = groupBy(sources, ({ isOccasional }) => isOccasional);
    const claims = readClaims(byUse.get(false) ?? [], byUse.get(true) ?? [], ({ variesByPart }) => !variesByPart);
    const conflicts = findConflicts(sources, sources, claims, (own, other) =>
      isReportedElsewhere(own.source, other.source) ? undefined : judge(own, other),
    );
    return draftsOf('conflict/project', conflicts, (a, b) =>
      a.agents.filter((id) => inUse.has(id) && b.agents.includes(id)),
    );
  },
};
