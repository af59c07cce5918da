import type { AgentFile } from '../../agents/agent.js';
import { aboutTotal, alwaysOn, totalLength } from '../../agents/loading/budgets.js';
import { stemOf } from '../../agents/loading/rules-folder.js';
import type { AgentModel } from '../../agents/model/model.js';
import { CONFIG_FILE, type TeamLimits } from '../../config/config.js';
import { finishesWithin } from '../../core/deadline.js';
import type { Draft } from '../../core/finding.js';
import { clip, count } from '../../core/words.js';
import { incompleteDraft } from '../../source/incomplete.js';
import type { Check } from '../check.js';
import { longText } from './examples.js';
import { agentsInUse } from './faults.js';

const PATTERN_MILLISECONDS = 2000;
const OVER_LIMIT = { check: 'load/team-limit', severity: 'error' } as const;

/** The pattern and the names may both be a stranger's. */
function nameDrafts(rules: readonly AgentFile[], source: string): Draft[] {
  const pattern = new RegExp(source, 'u');
  let misnamed: AgentFile[] = [];
  if (!finishesWithin(PATTERN_MILLISECONDS, () => (misnamed = rules.filter(({ path }) => !pattern.test(stemOf(path))))))
    return [incompleteDraft({ path: CONFIG_FILE, scope: 'project' }, 'matching `limits.namePattern` takes too long')];
  return misnamed.map(({ path, document }) => ({
    ...OVER_LIMIT,
    file: document,
    message: `The name "${stemOf(path)}" does not match the team's pattern \`${clip(source, 80)}\`.`,
    help: 'Rename the file.',
    evidence: 'namePattern',
  }));
}

function sizeDrafts({ agent }: AgentModel, files: readonly AgentFile[], limits: TeamLimits): Draft[] {
  return files.flatMap(({ document, role }) => {
    const isOfSkill = role === 'skill' || agent.id === 'skills';
    const limit = (isOfSkill ? limits.maxSkillSize : undefined) ?? limits.maxFileSize ?? Infinity;
    const { length } = document.text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
    if (length <= limit) return [];
    return {
      ...OVER_LIMIT,
      file: document,
      message: `The file has ${count(length)} characters, and the team allows ${count(limit)}.`,
      help: isOfSkill
        ? 'Move parts of it to files beside it, or give skills more room with `limits.maxSkillSize`.'
        : 'Shorten it, or split it into several rules.',
      evidence: 'maxFileSize',
      excess: length - limit,
    };
  });
}

function countDrafts({ agent }: AgentModel, rules: readonly AgentFile[], limit: number): Draft[] {
  const last = rules.at(-1);
  if (!last || rules.length <= limit) return [];
  return [
    {
      ...OVER_LIMIT,
      file: last.document,
      message: `${agent.name} has ${count(rules.length)} rule files, and the team allows ${count(limit)}.`,
      help: 'Join related rules with `rulevet merge`, or remove some.',
      evidence: 'maxFiles',
      agents: [agent.id],
      excess: rules.length - limit,
      unit: 'file',
      causes: rules.map(({ document }) => document.path),
      isTotal: true,
    },
  ];
}

function budgetDrafts({ agent }: AgentModel, files: readonly AgentFile[], limit: number): Draft[] {
  const [total, place] = [totalLength(files), aboutTotal(files)];
  if (total <= limit || !place) return [];
  return [
    {
      ...OVER_LIMIT,
      ...place,
      message: `${agent.name} is sent ${count(total)} characters with every request, and the team allows ${count(limit)}.`,
      help: 'Shorten the always-on rules, or let a description or globs call some of them up.',
      evidence: 'alwaysBudget',
      agents: [agent.id],
      excess: total - limit,
    },
  ];
}

export const teamLimit: Check = {
  id: 'load/team-limit',
  summary: `The project passes one of the \`limits\` in its ${CONFIG_FILE}.`,
  why: 'A team can set its own pattern for names, number of rule files, size of a rule file, size of a skill and always-on budget, for whichever agents it uses. Passing one is an error.',
  remedy: `Rename, shorten or join the files, or raise the limit in ${CONFIG_FILE}.`,
  examples: () => {
    const config = { [CONFIG_FILE]: '{ "limits": { "maxFileSize": 50 } }\n' };
    return {
      wrong: { files: { ...config, 'AGENTS.md': longText(60) } },
      right: { files: { ...config, 'AGENTS.md': longText(20) } },
    };
  },
  run({ model, config }) {
    const { namePattern, maxFiles, alwaysBudget } = config.limits;
    if (Object.keys(config.limits).length === 0) return [];
    const loaded = ({ files }: AgentModel): AgentFile[] =>
      files.filter(
        ({ document, mode }) =>
          document.scope === 'project' && mode !== 'not-loaded' && !model.isIgnored(document.path),
      );
    const rules = (agent: AgentModel): AgentFile[] => loaded(agent).filter(({ role }) => role === 'rule');
    const agents = agentsInUse(model);
    const totals = agents.flatMap((agent) => [
      ...(maxFiles === undefined ? [] : countDrafts(agent, rules(agent), maxFiles)),
      ...(alwaysBudget === undefined ? [] : budgetDrafts(agent, alwaysOn(loaded(agent)), alwaysBudget)),
    ]);
    return [
      ...(namePattern === undefined ? [] : nameDrafts(agents.flatMap(rules), namePattern)),
      ...agents.flatMap((agent) => sizeDrafts(agent, loaded(agent), config.limits)),
      // Where several agents pass a limit at one file, the first draft words the finding.
      ...totals.sort((a, b) => (b.excess ?? 0) - (a.excess ?? 0)),
    ];
  },
};
