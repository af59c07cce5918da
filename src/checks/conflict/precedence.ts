import type { AgentFile } from '../../agents/agent.js';

const UNDECIDED = 'both are sent and neither wins, so the model may follow either';
const PROJECT_WINS = new Set(['cline', 'kiro']);
const DEEPER_WINS = new Set(['codex', 'antigravity']);

/** What an agent does about two rules that disagree. It completes "For Snotra, ". */
export function whoWins(agent: string, own: AgentFile, other: AgentFile): string {
  const isGlobal = other.document.scope !== 'project';
  if (agent === 'snotra') {
    return isGlobal
      ? 'the narrower condition wins; under the same condition it stops and asks'
      : 'the narrower condition wins, then the newer date';
  }
  if (other.document.scope === 'home' && (PROJECT_WINS.has(agent) || DEEPER_WINS.has(agent)))
    return "the project's rule wins";
  const isNested = !isGlobal && own.folder !== other.folder;
  return isNested && DEEPER_WINS.has(agent) ? 'the rule in the deeper folder wins' : UNDECIDED;
}
