import type { AgentFile, LoadFault } from '../../agents/agent.js';
import type { GlobScope } from '../../agents/globs/scope.js';
import type { AgentModel, Model } from '../../agents/model/model.js';
import { refusalsOf } from '../../agents/skills/refusals.js';
import type { Draft } from '../../core/finding.js';
import type { CheckId } from '../../core/ids.js';
import { weaklyMemoized } from '../../core/lazy.js';
import type { CheckContext } from '../check.js';

export function agentsInUse({ agents }: Model): AgentModel[] {
  return agents.filter(({ inUse }) => inUse);
}

function isShared(model: Model, { file, agents = [] }: Draft): boolean {
  return agentsInUse(model).some(
    ({ agent, files }) =>
      !agents.includes(agent.id) &&
      files.some(({ document, role, mode }) => document === file && role === 'rule' && mode !== 'not-loaded'),
  );
}

/** What mends a file for one agent must not take it from another. */
function advised(model: Model, { whenShared, ...draft }: LoadFault): Draft {
  return whenShared && isShared(model, draft) ? { ...draft, repair: undefined, ...whenShared } : draft;
}

const allFaults = weaklyMemoized((model: Model): readonly LoadFault[] => [
  ...agentsInUse(model).flatMap((agent) => agent.faults),
  ...model.files.flatMap((file) => refusalsOf(file, model.agents)),
]);

/** Published skills bring an AGENTS.md along as their manual. No agent is started in their folder, so nothing is lost. */
function isSkillManual({ files }: Model, { file: { path } }: Draft): boolean {
  const skill = path.replace(/\/AGENTS\.md$/, '/SKILL.md');
  return skill !== path && files.some(({ document }) => document.path === skill);
}

/** Most load checks only pass on what the agents in use met while loading. */
export function faultsOf(id: CheckId): (context: CheckContext) => Draft[] {
  return ({ model }) =>
    allFaults(model)
      .filter(({ check }) => check === id)
      .map((fault) => advised(model, isSkillManual(model, fault) ? { ...fault, severity: 'notice' } : fault));
}

export interface ScopedRule {
  readonly agent: AgentModel['agent'];
  readonly file: AgentFile;
  readonly scope: GlobScope;
  /** Whom a finding names: the agent, or the part of it that heeds the globs. */
  readonly name: string;
}

/** The rules with globs, for each agent in use that they are written for. */
export function scopedRules(model: Model): ScopedRule[] {
  return agentsInUse(model).flatMap(({ agent, files }) =>
    files.flatMap((file) =>
      file.globScope && !file.globScope.isGarbled && !model.isIgnored(file.document.path)
        ? [{ agent, file, scope: file.globScope, name: file.globScope.heededBy ?? agent.name }]
        : [],
    ),
  );
}
