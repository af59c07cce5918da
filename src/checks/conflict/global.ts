import type { Model } from '../../agents/model/model.js';
import type { Draft } from '../../core/finding.js';
import type { Check } from '../check.js';
import { entriesOf } from './comparing/entry.js';
import { Search } from './comparing/pairs.js';
import { sourcesOf, type Source } from './comparing/sources.js';
import { draftsOf } from './drafts.js';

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

function against(model: Model, project: readonly Source[], global: readonly Source[]): Draft[] {
  const met = project.filter((source) => global.some((other) => loadTogether(source, other)));
  if (met.length === 0) return [];
  const [own, others] = [entriesOf(met), entriesOf(global)];
  const search = new Search(loadTogether);
  search.run(own, others);
  search.run(others, own);
  return draftsOf('conflict/global', search, [...met, ...global], (a, b) => agentsOf(model, a, b));
}

export const globalConflict: Check = {
  id: 'conflict/global',
  summary: "A project's rule contradicts one of the user's or organisation's global rules.",
  why: 'The agent cannot obey both, so a cloned project can switch off a rule that its user relies on. It is a warning, and a notice when the two rules may be meant for different situations.',
  remedy: 'Change one of the two rules, or say in the global rule that a project may override it.',
  examples: () => {
    const home = { '.claude/CLAUDE.md': '- Never force-push.\n' };
    return {
      wrong: { home, files: { 'CLAUDE.md': '- After a rebase, force-push the branch.\n' } },
      right: { home, files: { 'CLAUDE.md': '- Merge main into the branch to update it.\n' } },
    };
  },
  run({ model }) {
    const hasHome = model.agents.some(({ files }) => files.some(({ document }) => document.scope === 'home'));
    if (!hasHome && model.shared.length === 0) return [];
    const sources = sourcesOf(model);
    const of = (scope: string): Source[] => sources.filter(({ file }) => file.document.scope === scope);
    // Apart, so that nothing in the home folder can change a finding that may be posted.
    return [...against(model, of('project'), of('shared')), ...against(model, of('project'), of('home'))];
  },
};
