import { once } from '../../core/lazy.js';
import type { Agent, AgentFile, LoadContext, Loading } from '../agent.js';
import { loadExtras, type Extras } from '../extras/load.js';
import type { Plugin } from '../extras/plugins.js';
import { loadSkills } from '../skills/format.js';

/** Whose rules are being checked. The others only stand beside them. */
export type Subject = 'project' | 'home';

export interface AgentModel extends Omit<Loading, 'isAtHome'> {
  readonly agent: Agent;
  /** Its skills, commands, subagents and all else that is no rule. They are not among `files`. */
  readonly extras: readonly AgentFile[];
  readonly plugins: readonly Plugin[];
}

export function allFiles({ files, extras }: AgentModel): AgentFile[] {
  return [...files, ...extras];
}

/** Faults stay on demand, which keeps header parsing off the hook's early end. */
export function withExtras(model: AgentModel, more: Pick<Extras, 'files'> & Partial<Extras>): AgentModel {
  const { agent, files, budgets } = model;
  const faults = once(() => [...model.faults, ...(more.faults ?? [])]);
  return {
    agent,
    files,
    extras: [...model.extras, ...more.files],
    plugins: [...model.plugins, ...(more.plugins ?? [])],
    budgets,
    inUse: model.inUse || more.inUse === true,
    get faults() {
      return faults();
    },
  };
}

export function loadAgent(agent: Agent, context: LoadContext, subject: Subject): AgentModel {
  const extras = loadExtras(agent, context);
  const isListed = context.config.agents.includes(agent.id);
  const rules = agent.load(context, isListed || extras.inUse);
  const hasOwnFiles = (loading: Loading): boolean => (subject === 'home' ? loading.isAtHome : loading.inUse);
  const inUse = hasOwnFiles(rules) || hasOwnFiles(extras) || isListed;
  const skills = loadSkills(agent, context);
  return withExtras(Object.assign(rules, { agent, extras: skills, plugins: [], inUse }), extras);
}
