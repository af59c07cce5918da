import { byCodeUnit, groupBy } from '../../core/collections.js';
import type { Severity } from '../../core/finding.js';
import type { Check } from '../check.js';
import { HINT, STATED, STRESSED, type Wanted } from './claim.js';
import { findConflicts } from './compare.js';
import { draftsOf } from './drafts.js';
import { canAnswer } from './extent.js';
import { readClaims } from './reading.js';
import { isWithin, type Entry } from './situation.js';
import { sourcesOf, type Source } from './sources.js';
import { isDirective } from './stance.js';

const reachOf = ({ patterns }: Source): string =>
  JSON.stringify(patterns?.filter((segments) => segments.some((each) => !/^\*+$/.test(each))) ?? []);

/** A skill is called up for one job, with its own tools and steps. What may be published binds it too. */
const bindsSkills: Wanted = ({ id, isAction }) => isAction === true && /^(?:git|pr)\//.test(id);

/** Tables and descriptions name many tools and cases in passing. */
function weightOf({ claim: { rule, force } }: Entry): number {
  return isDirective(rule) && rule.block.kind !== 'row' ? force : HINT;
}

function isOneSection(a: Entry, b: Entry): boolean {
  return a.source === b.source && a.claim.rule.block.headings.at(-1) === b.claim.rule.block.headings.at(-1);
}

/** What the agent does by itself, such as pushing, is one matter for the whole project. */
function judgeAction(own: Entry, other: Entry): Severity | undefined {
  const weights = [own, other].map(weightOf);
  const occasional = [own, other].filter(({ source }) => source.isOccasional).length;
  if (weights.includes(HINT) || !weights.includes(STRESSED) || occasional === 2) return undefined;
  // Within one section, a rule with a condition is the exception to its neighbour.
  const [a, b] = [own.claim, other.claim];
  if (isOneSection(own, other) && a.limits.length + b.limits.length > 0) return undefined;
  if (occasional === 0) return 'warning';
  // A skill may well be stricter for its one job. A subagent gets both rules for all that it does.
  return [own, other].some(({ claim, source }) => claim.isBan && source.file.role === 'skill') ? undefined : 'notice';
}

/** The same people wrote both rules, so one that says more than its answer is most likely meant for a case of its own. */
function judgeChoice(own: Entry, other: Entry): Severity | undefined {
  const [a, b] = [own.claim, other.claim];
  const weights = [own, other].map(weightOf);
  if (own.source.isOccasional || other.source.isOccasional) return undefined;
  const isOneFile = own.source.file.document === other.source.file.document;
  const isOneReach = reachOf(own.source) === reachOf(other.source);
  // A lockfile serves one package manager, whatever each command is run for.
  if (a.question.id.endsWith('-packages') && !isOneFile && isOneReach && !a.rejects && !b.rejects) return 'warning';
  if (!a.isPlain || !b.isPlain || !isWithin(own, other) || !isWithin(other, own)) return undefined;
  if (isOneFile) {
    const isOutright = weights.every((weight) => weight >= (isOneSection(own, other) ? STATED : STRESSED));
    return isOutright && a.isBan !== b.isBan ? 'warning' : undefined;
  }
  if (weights.includes(HINT)) {
    const isCommand = [a, b].some(({ force, question }) => force === HINT && question.variesByPart);
    return isOneReach && isCommand && weights.some((weight) => weight > HINT) ? 'warning' : undefined;
  }
  return isOneReach || weights.includes(STRESSED) ? 'warning' : 'notice';
}

function judge(own: Entry, other: Entry): Severity | undefined {
  const [a, b] = [own.claim, other.claim];
  if (a.rule.block === b.rule.block || a.isBuried === true || b.isBuried === true) return undefined;
  return a.question.isAction ? judgeAction(own, other) : judgeChoice(own, other);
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
  run({ model, focus }) {
    const inUse = new Set(model.agents.filter((agent) => agent.inUse).map(({ agent }) => agent.id));
    const sources = sourcesOf(model, canAnswer(focus))
      .filter(({ file, agents }) => file.document.scope === 'project' && agents.some((id) => inUse.has(id)))
      .sort((a, b) => byCodeUnit(a.file.document.path, b.file.document.path));
    // A file that is also a shared rule meets the others in conflict/global.
    const shared = new Set(model.shared.map(({ document }) => document.text));
    const isReportedElsewhere = (a: Source, b: Source): boolean =>
      shared.size > 0 && a !== b && (shared.has(a.file.document.text) || shared.has(b.file.document.text));
    const byUse = groupBy(sources, ({ isOccasional }) => isOccasional);
    const claims = readClaims(byUse.get(false) ?? [], byUse.get(true) ?? [], { bindsSkills, focus });
    const conflicts = findConflicts(sources, sources, claims, (own, other) =>
      isReportedElsewhere(own.source, other.source) ? undefined : judge(own, other),
    );
    return draftsOf('conflict/project', conflicts, (a, b) =>
      a.agents.filter((id) => inUse.has(id) && b.agents.includes(id)),
    );
  },
};
