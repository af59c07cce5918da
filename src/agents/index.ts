import type { Agent } from './agent.js';
import { antigravity } from './antigravity/index.js';
import { claude } from './claude/index.js';
import { cline } from './cline.js';
import { codex } from './codex.js';
import { copilot } from './copilot/index.js';
import { cursor } from './cursor/index.js';
import { foundOnly } from './found-only.js';
import { gemini } from './gemini.js';
import { kiro } from './kiro.js';
import { qwen } from './qwen/index.js';
import { skills } from './skills/index.js';
import { snotra } from './snotra/index.js';
import { windsurf } from './windsurf.js';

export const AGENTS: readonly Agent[] = [
  snotra,
  qwen,
  claude,
  cursor,
  copilot,
  codex,
  gemini,
  antigravity,
  windsurf,
  cline,
  kiro,
  skills,
  foundOnly('roo', 'Roo Code', {
    own: ['.roo/rules/', '.roo/rules-*/', '.roorules'],
    common: ['AGENTS.md', 'AGENT.md'],
    home: ['.roo/rules/'],
    anyEnding: true,
  }),
  foundOnly('kilo', 'Kilo Code', {
    own: ['.kilo/rules/', '.kilo/rules-*/', '.kilocode/rules/', '.kilocode/rules-*/', '.kilocoderules'],
    home: ['.kilo/rules/', '.kilocode/rules/'],
  }),
  foundOnly('continue', 'Continue', { own: ['.continue/rules/', '.continuerules'], headers: true }),
  foundOnly('amazonq', 'Amazon Q', {
    own: ['.amazonq/rules/', 'AmazonQ.md'],
    common: ['AGENTS.md'],
    whenInUse: ['README.md'],
  }),
  foundOnly('junie', 'Junie', {
    own: ['.junie/AGENTS.md', '.junie/playbook.md', '.junie/rules/', '.junie/guidelines.md'],
    common: ['AGENTS.md'],
    home: ['.junie/AGENTS.md'],
  }),
  foundOnly('augment', 'Augment', {
    own: ['.augment/rules/', '.augment-guidelines'],
    common: ['AGENTS.md', 'CLAUDE.md'],
    home: ['.augment/rules/'],
    headers: true,
  }),
];

export function agentName(id: string): string {
  return AGENTS.find((agent) => agent.id === id)?.name ?? id;
}
