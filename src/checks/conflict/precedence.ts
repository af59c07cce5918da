import type { AgentFile } from '../../agents/agent.js';
import { AGENTS } from '../../agents/index.js';

/** What an agent does about two rules that disagree. It completes "For Snotra, ". */
export function whoWins(agent: string, own: AgentFile, other: AgentFile): string {
  const { scope } = other.document;
  const situation = scope !== 'project' ? scope : own.folder === other.folder ? 'sameFolder' : 'nested';
  const stated = AGENTS.find(({ id }) => id === agent)?.precedence?.[situation];
  return stated ?? 'neither wins, so the model may follow either';
}
