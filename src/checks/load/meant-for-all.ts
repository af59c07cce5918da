import type { AgentModel, Model } from '../../agents/model/model.js';
import type { Draft } from '../../core/finding.js';
import { nameOf, parentOf } from '../../core/paths.js';
import { joinWords } from '../../core/words.js';
import type { Document } from '../../document/document.js';
import { agentsInUse } from './faults.js';

/** Whether an agent has dealt with a file in its own way, is sent a copy, or has a nested file of its own beside it. */
function knows({ files }: AgentModel): (document: Document) => boolean {
  const listed = new Set(files.map(({ document }) => document));
  const sent = files.filter(({ document, mode }) => document.scope === 'project' && mode !== 'not-loaded');
  const texts = new Set(sent.map(({ document }) => document.text));
  const folders = new Set(sent.filter(({ role }) => role === 'context').map(({ folder }) => folder));
  return (document) => listed.has(document) || texts.has(document.text) || folders.has(parentOf(document.path));
}

/** AGENTS.md is written for every agent, but some read it only at the root, or not at all. */
export function unsentDrafts(model: Model): Draft[] {
  const common = model.files.filter(
    ({ document, readings }) =>
      document.scope === 'project' &&
      nameOf(document.path) === 'AGENTS.md' &&
      document.text.trim() !== '' &&
      // One beside a skill belongs to that skill.
      readings.every(({ file }) => file.role !== 'import' || file.importedBy),
  );
  const agents = (common.length > 0 ? agentsInUse(model) : [])
    .filter(({ agent, files }) => !agent.isOnlyFound && files.some(({ role }) => role === 'rule' || role === 'context'))
    .map((agent) => ({ agent: agent.agent, knows: knows(agent) }));
  return common.flatMap(({ document }) => {
    const missing = agents.filter((agent) => !agent.knows(document)).map(({ agent }) => agent);
    if (missing.length === 0) return [];
    const [names, isOne] = [joinWords(missing.map(({ name }) => name)), missing.length === 1];
    return {
      check: 'load/not-read',
      severity: 'notice',
      file: document,
      message: `${names} ${isOne ? 'is' : 'are'} in use here, and never ${isOne ? 'gets' : 'get'} this file.`,
      help: 'If it is meant for every agent, import or link it from a file that each one reads.',
      evidence: 'meant for all',
      agents: missing.map(({ id }) => id),
    };
  });
}
