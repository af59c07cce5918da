import type { AgentFile } from '../../agents/agent.js';
import type { GlobScope } from '../../agents/globs/scope.js';
import type { Draft } from '../../finding.js';
import type { AgentModel, Model } from '../../model/model.js';
import type { CheckContext } from '../check.js';
import type { CheckId } from '../ids.js';

export function agentsInUse({ agents }: Model): AgentModel[] {
  return agents.filter(({ inUse }) => inUse);
}

/** Most load checks only pass on what the agents in use met while loading. */
export function faultsOf(id: CheckId): (context: CheckContext) => Draft[] {
  return ({ model }) => agentsInUse(model).flatMap(({ faults }) => faults.filter(({ check }) => check === id));
}

export interface ScopedRule {
  readonly agent: AgentModel['agent'];
  readonly file: AgentFile;
  readonly scope: GlobScope;
}

/** The rules with globs, for each agent in use that they are written for. */
export function scopedRules(model: Model): ScopedRule[] {
  return agentsInUse(model).flatMap(({ agent, files }) =>
    files.flatMap((file) =>
      file.globScope && !file.globScope.isGarbled && !model.isIgnored(file.document.path)
        ? [{ agent, file, scope: file.globScope }]
        : [],
    ),
  );
}
