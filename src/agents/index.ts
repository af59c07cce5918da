import type { Agent } from './agent.js';
import { foundOnly } from './found-only.js';
import { qwen } from './qwen/index.js';
import { snotra } from './snotra/index.js';

export const AGENTS: readonly Agent[] = [
  snotra,
  qwen,
  foundOnly('claude', 'Claude Code', {
    own: ['.claude/rules/', 'CLAUDE.md', '.claude/CLAUDE.md'],
    home: ['.claude/CLAUDE.md', '.claude/rules/'],
  }),
  foundOnly('cursor', 'Cursor', { own: ['.cursor/rules/', '.cursorrules'], common: ['AGENTS.md', 'CLAUDE.md'] }),
  foundOnly('copilot', 'GitHub Copilot', {
    own: ['.github/copilot-instructions.md', '.github/instructions/'],
    common: ['AGENTS.md'],
  }),
  foundOnly('codex', 'Codex', { own: ['AGENTS.md'], home: ['.codex/AGENTS.md'] }),
  foundOnly('gemini', 'Gemini CLI', { own: ['GEMINI.md'], home: ['.gemini/GEMINI.md'] }),
  foundOnly('windsurf', 'Windsurf', { own: ['.windsurf/rules/', '.windsurfrules'] }),
  foundOnly('cline', 'Cline', { own: ['.clinerules/', '.clinerules'] }),
  foundOnly('kiro', 'Kiro', { own: ['.kiro/steering/'] }),
];

export function agentName(id: string): string {
  return AGENTS.find((agent) => agent.id === id)?.name ?? id;
}

/** Whether a folder is, lies in, or leads to an agent's own place. `.gitignore` does not hide these from agents. */
export function isAgentFolder(folder: string): boolean {
  const path = `/${folder}/`;
  return AGENTS.some(({ places }) =>
    places.some((place) => {
      const top = place.slice(0, place.indexOf('/') + 1);
      return top !== '' && (path.endsWith(`/${top}`) || (place.endsWith('/') && path.includes(`/${place}`)));
    }),
  );
}
