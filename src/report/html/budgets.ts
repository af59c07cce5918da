import type { Budget } from '../../agents/agent.js';
import type { AgentModel, Model } from '../../agents/model/model.js';
import { groupBy } from '../../core/collections.js';
import { count, plural } from '../../core/words.js';
import { agentsToShow, estimateTokens, fullness } from '../view.js';
import { markup, type Content } from './markup.js';

// A picture, because the security policy allows no style attribute.
function bar(share: number, kind: string): Content {
  const width = Math.min(100, Math.ceil(share * 100));
  return markup`<svg class="bar ${kind}" aria-hidden="true"><rect width="${width}%" height="100%"/></svg>`;
}

function budgetRow(budget: Budget): Content {
  const { label, used, limit, unit } = budget;
  const excess = used > limit && markup`, <b>${count(used - limit)} over</b>`;
  return markup`<li><span>${label}</span> <span>${count(used)} of ${count(limit)} ${unit}${excess}</span>${bar(used / limit, fullness(budget))}</li>`;
}

function agentCard({ agent, files, budgets }: AgentModel, mostTokens: number | undefined): Content {
  const modes = [...groupBy(files, ({ mode }) => mode)].map(
    ([mode, group]) => `${count(group.length)} ${mode.replace('-', ' ')}`,
  );
  const tokens = estimateTokens(files);
  return markup`<article class="card agent"><h4>${agent.name}</h4><p class="note">${plural(files.length, 'file')}${modes.length > 0 && `: ${modes.join(', ')}`}</p>
<ul><li><span>On every request</span> <span>about ${plural(tokens, 'token')}</span>${mostTokens !== undefined && bar(tokens / mostTokens, 'cost')}</li>${budgets.map(budgetRow)}</ul></article>\n`;
}

export function budgetSection(model: Model): Content {
  const agents = agentsToShow(model);
  const mostTokens = agents.length > 1 ? Math.max(1, ...agents.map(({ files }) => estimateTokens(files))) : undefined;
  const note = markup`<p class="note">The grey bars compare the agents with each other. The others end at a limit.</p>`;
  return (
    agents.length > 0 &&
    markup`<section><h3>Budgets</h3>${agents.length > 1 && note}<div class="agents">${agents.map((agent) => agentCard(agent, mostTokens))}</div></section>`
  );
}
