// Settings that rulevet cannot parse, and those that their agent will not.
import { agentName } from '../../agents/index.js';
import type { Model } from '../../agents/model/model.js';
import { findLooseJson } from '../../agents/runs/places.js';
import { readValues } from '../../agents/runs/values.js';
import type { Draft } from '../../core/finding.js';
import { incompleteDraft } from '../../source/incomplete.js';

export function unparsedSettings({ inventory }: Model): Draft[] {
  return inventory.unreadable.map(({ document, problem, agent, isSample }) => ({
    ...incompleteDraft(document, problem),
    severity: isSample ? 'notice' : 'warning',
    message: `What this file runs and allows is unknown: ${problem}.`,
    help: 'Correct it. An agent skips such a file, or takes from it what rulevet cannot see.',
    agents: [agent],
  }));
}

export function refusedSettings({ inventory }: Model): Draft[] {
  return inventory.sources.flatMap(({ document, refuses, agent, isSample }): Draft[] => {
    if (!refuses || document.derive(readValues).problem !== undefined) return [];
    const { comment, comma } = findLooseJson(document);
    const span = comma ?? (refuses === 'trailing commas' ? undefined : comment);
    if (!span) return [];
    return [
      {
        check: 'load/not-read',
        severity: isSample ? 'notice' : 'warning',
        file: document,
        span: { start: span.start, end: span.end },
        message: `${agentName(agent)} refuses ${refuses} in its settings, so none in this file applies.`,
        help: `Remove the ${comma ? 'comma' : 'comment'}.`,
        evidence: refuses,
        agents: [agent],
      },
    ];
  });
}
