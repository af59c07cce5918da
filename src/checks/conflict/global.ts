import type { Model } from '../../agents/model/model.js';
import type { Severity } from '../../core/finding.js';
import type { Document } from '../../document/document.js';
import { LANGUAGES } from '../../prose/languages.js';
import { plain } from '../../prose/patterns.js';
import type { Check } from '../check.js';
import type { Focus } from '../focus.js';
import { HINT } from './claim.js';
import { findConflicts, type Conflict } from './compare.js';
import { draftsOf } from './drafts.js';
import { canAnswer } from './extent.js';
import { readClaims } from './reading.js';
import type { Entry } from './situation.js';
import { sourcesOf, type Source } from './sources.js';

/** The agents that load both; those in use, if there are any. Shared rules go to every agent. */
function agentsOf(model: Model, a: Source, b: Source): string[] {
  const both =
    a.agents.length === 0 ? b.agents : a.agents.filter((id) => b.agents.length === 0 || b.agents.includes(id));
  const inUse = both.filter((id) => model.agents.some(({ agent, inUse }) => inUse && agent.id === id));
  return inUse.length > 0 ? inUse : both;
}

function loadTogether(a: Source, b: Source): boolean {
  if (a.agents.length > 0 && b.agents.length > 0) return a.agents.some((id) => b.agents.includes(id));
  // A project file can be the shared rule itself.
  return a.file.document.text !== b.file.document.text;
}

/** Whether a global file says that a project's rules come before all of its own. Use with `derive`. */
export function yieldsToProjects({ text }: Document): boolean {
  const words = plain(text);
  return LANGUAGES.some((language) => language.rules().allYield.test(words));
}

function judge(own: Entry, other: Entry): Severity | undefined {
  const { rule, force } = other.claim;
  // A command or a step shows what is done, but it takes a rule to contradict it.
  if (!loadTogether(own.source, other.source) || (force === HINT && own.claim.force === HINT)) return undefined;
  if (rule.context.slice(0, 2).some((words) => rule.language.rules().yields.test(words))) return undefined;
  const isUnsure =
    (force === HINT && own.claim.question.variesByPart) ||
    [own, other].some(({ claim, source }) => claim.isBuried === true || source.isOccasional);
  return isUnsure || other.source.file.document.derive(yieldsToProjects) ? 'notice' : 'warning';
}

export function againstGlobal(project: readonly Source[], global: readonly Source[], focus?: Focus): Conflict[] {
  const met = project.filter((source) => global.some((other) => loadTogether(source, other)));
  return met.length > 0 ? findConflicts(met, global, readClaims(global, met, { focus }), judge) : [];
}

export const globalConflict: Check = {
  id: 'conflict/global',
  summary: "A project's rule contradicts one of the user's or organisation's global rules.",
  why: 'The agent cannot obey both, so a cloned project can switch off a rule that its user relies on. It is a warning, and a notice when one of the two is in a skill or a subagent, or the global file lets projects override it.',
  remedy:
    'Change one of the two rules, or say in the global rule that a project may override it. `rulevet explain decisions` lists the questions that are compared.',
  examples: () => {
    const home = { '.claude/CLAUDE.md': '- Never force-push.\n' };
    return {
      wrong: { home, files: { 'CLAUDE.md': '- After a rebase, force-push the branch.\n' } },
      right: { home, files: { 'CLAUDE.md': '- Merge main into the branch to update it.\n' } },
    };
  },
  run({ model, focus }) {
    const hasHome = model.agents.some(({ files }) => files.some(({ document }) => document.scope === 'home'));
    if (!hasHome && model.shared.length === 0) return [];
    const sources = sourcesOf(model, canAnswer(focus));
    const of = (scope: string): Source[] => sources.filter(({ file }) => file.document.scope === scope);
    // Apart, so that nothing in the home folder can change a finding that may be posted.
    return ['shared', 'home'].flatMap((scope) =>
      draftsOf('conflict/global', againstGlobal(of('project'), of(scope), focus), (a, b) => agentsOf(model, a, b)),
    );
  },
};
