import type { Agent } from './agent.js';
import { antigravity } from './antigravity/index.js';
import { claude } from './claude/index.js';
import { cline } from './cline/index.js';
import { codex } from './codex/index.js';
import { continueAgent } from './continue.js';
import { copilot } from './copilot/index.js';
import { cursor } from './cursor/index.js';
import { PROMPT_KEYS } from './extras/kind.js';
import { foundOnly } from './found-only.js';
import { gemini } from './gemini/index.js';
import { kilo } from './kilo.js';
import { kiro } from './kiro.js';
import { opencode } from './opencode/index.js';
import { qwen } from './qwen/index.js';
import { roo } from './roo.js';
import { skills } from './skills/index.js';
import { snotra } from './snotra/index.js';
import { windsurf } from './windsurf.js';

const CODERABBIT_KEYS = ['instructions', 'tone_instructions', 'high_level_summary_instructions'];
const AMAZON_NOTES = { role: 'agent-memory', texts: [], hasMoreTexts: true } as const;
const GREPTILE_KEYS = ['instructions', 'rule', 'content', 'description'];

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
  roo,
  kilo,
  continueAgent,
  foundOnly('amazonq', 'Amazon Q', {
    own: ['.amazonq/rules/', 'AmazonQ.md'],
    common: ['AGENTS.md'],
    whenInUse: { folder: '.amazonq', name: 'README.md' },
    kinds: [
      { role: 'subagent', at: '.amazonq/cli-agents/*.json', texts: PROMPT_KEYS, names: { files: ['resources'] } },
      { role: 'command', at: '.amazonq/prompts/*.md' },
      { ...AMAZON_NOTES, at: '.amazonq/.subagents/*.json', onlyIf: 'you switch on Delegate' },
      { ...AMAZON_NOTES, at: '.amazonq/cli-todo-lists/*.json', onlyIf: 'you resume the list' },
    ],
  }),
  foundOnly('junie', 'Junie', {
    own: ['.junie/AGENTS.md', '.junie/playbook.md', '.junie/rules/', '.junie/guidelines.md'],
    common: ['AGENTS.md'],
    home: ['.junie/AGENTS.md'],
    kinds: [
      { role: 'command', at: '.junie/commands/*.md' },
      { role: 'subagent', at: '.junie/agents/*.md' },
    ],
  }),
  foundOnly('augment', 'Augment', {
    own: ['.augment/rules/', '.augment-guidelines'],
    common: ['AGENTS.md', 'CLAUDE.md'],
    home: ['.augment/rules/'],
    headers: true,
    kinds: [
      { role: 'command', at: '.augment/commands/*.md' },
      { role: 'subagent', at: '.augment/agents/*.md' },
    ],
  }),
  opencode,
  foundOnly('coderabbit', 'CodeRabbit', {
    kinds: ['/.coderabbit.yaml', '/.coderabbit.yml'].map((at) => ({
      role: 'review-rules',
      at,
      texts: CODERABBIT_KEYS,
      names: { files: ['filePatterns'] },
    })),
  }),
  foundOnly('greptile', 'Greptile', {
    kinds: [
      { role: 'review-rules', at: '.greptile/*.{md,json}', texts: GREPTILE_KEYS, names: { files: ['path'] } },
      { role: 'review-rules', at: '/greptile.json', texts: GREPTILE_KEYS },
    ],
  }),
  foundOnly('qodo', 'Qodo', {
    kinds: [
      { role: 'review-rules', at: '/.pr_agent.toml', texts: ['extra_instructions'] },
      { role: 'review-rules', at: '/best_practices.md', isBorrowed: true },
    ],
  }),
];

export function agentName(id: string): string {
  return AGENTS.find((agent) => agent.id === id)?.name ?? id;
}
