import type { Agent } from './agent.js';
import { antigravity } from './antigravity/index.js';
import { augment } from './augment.js';
import { claude } from './claude/index.js';
import { cline } from './cline/index.js';
import { codex } from './codex/index.js';
import { continueAgent } from './continue.js';
import { copilot } from './copilot/index.js';
import { cursor } from './cursor/index.js';
import { PROMPT_KEYS } from './extras/kind.js';
import { foundOnly } from './found-only.js';
import { gemini } from './gemini/index.js';
import { junie } from './junie.js';
import { kilo } from './kilo.js';
import { kiro } from './kiro.js';
import { opencode } from './opencode/index.js';
import { qwen } from './qwen/index.js';
import { coderabbit, greptile, qodo } from './reviewers.js';
import { roo } from './roo.js';
import { skills } from './skills/index.js';
import { snotra } from './snotra/index.js';
import { windsurf } from './windsurf.js';

const AMAZON_AGENT = { role: 'subagent', texts: PROMPT_KEYS, names: { files: ['resources'] } } as const;
const AMAZON_NOTES = { role: 'agent-memory', texts: [], hasMoreTexts: true } as const;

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
      { ...AMAZON_AGENT, at: '.amazonq/cli-agents/*.json' },
      { ...AMAZON_AGENT, at: '.amazonq/agents/*.json' },
      { role: 'command', at: '.amazonq/prompts/*.md' },
      { ...AMAZON_NOTES, at: '.amazonq/.subagents/*.json', onlyIf: 'you switch on Delegate' },
      { ...AMAZON_NOTES, at: '.amazonq/cli-todo-lists/*.json', onlyIf: 'you resume the list' },
    ],
  }),
  junie,
  augment,
  opencode,
  coderabbit,
  greptile,
  qodo,
];

export function agentName(id: string): string {
  return AGENTS.find((agent) => agent.id === id)?.name ?? id;
}
