import type { AgentFile } from '../../agents/agent.js';
import type { Reading, RuleFile } from '../../agents/model/model.js';
import { collapseSpace } from '../../core/words.js';

// Dates, episodes, names and descriptions are Snotra's conventions. Other agents' files are not held to them.

export const SNOTRA: readonly string[] = ['snotra'];

export function isKeptBySnotra({ agent, file }: Reading): boolean {
  const isKnowledge = file.role === 'memory' || (file.role === 'rule' && file.mode !== 'not-loaded');
  return SNOTRA.includes(agent.agent.id) && isKnowledge;
}

/** The file as Snotra reads it, if it is one of its rule or memory files. */
export function asSnotraFile({ readings }: RuleFile): AgentFile | undefined {
  return readings.find(isKeptBySnotra)?.file;
}

/** A rule's text, the same however its accents and blanks were saved. */
export function evidenceOf(text: string): string {
  return collapseSpace(text).normalize('NFC');
}

export function exampleRule(description: string, ...entries: string[]): string {
  return `---\ndescription: ${description}\n---\n\n${entries.map((entry) => `- ${entry}\n`).join('')}`;
}
