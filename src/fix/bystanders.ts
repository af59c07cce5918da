// Through links, agents can share a file and want different things of it. A repair for one must not cost another.
import type { Mode } from '../agents/agent.js';
import type { Analysis } from '../analyze/analyze.js';
import { groupBy } from '../core/collections.js';
import type { Finding } from '../core/finding.js';
import type { Step } from './steps.js';

interface Standing {
  readonly mode: Mode | undefined;
  readonly faults: readonly Finding[];
}

function standing({ model, findings }: Analysis, id: string, path: string): Standing {
  const files = model.agents.find(({ agent }) => agent.id === id)?.files ?? [];
  return {
    mode: files.find(({ document, mode }) => document.path === path && mode !== 'not-loaded')?.mode,
    faults: findings.filter((one) => one.path === path && one.check.startsWith('load/') && one.agents.includes(id)),
  };
}

function lossOf(name: string, old: Standing, now: Standing): string | undefined {
  if (old.mode === undefined) return undefined;
  if (now.mode === undefined) return `${name} would no longer load the file`;
  const added = now.faults.find(({ evidence }) => !old.faults.some((fault) => fault.evidence === evidence));
  if (added && now.faults.length > old.faults.length)
    return `${name} reads the file too, and would get ${added.check}: ${added.message.replace(/\.$/, '')}`;
  const isMended = now.faults.length < old.faults.length;
  return now.mode === old.mode || isMended ? undefined : `${name} would load the file in other situations`;
}

/** What steps cost the agents in use that they were not taken for, as a clause. */
export function costToBystanders(steps: readonly Step[], before: Analysis, after: Analysis): string | undefined {
  const forLoading = steps.filter(({ finding }) => finding.check.startsWith('load/'));
  for (const [path, ofFile] of groupBy(forLoading, ({ document }) => document.path)) {
    const [{ repair }] = ofFile;
    const newPath = repair.kind === 'rename' ? repair.to : path;
    for (const { agent, inUse } of before.model.agents) {
      if (!inUse || ofFile.some(({ finding }) => finding.agents.includes(agent.id))) continue;
      const loss = lossOf(agent.name, standing(before, agent.id, path), standing(after, agent.id, newPath));
      if (loss !== undefined) return loss;
    }
  }
  return undefined;
}
