import { join } from '../core/paths.js';
import type { Tree } from '../source/tree.js';
import type { Agent } from './agent.js';
import { antigravity } from './antigravity/index.js';
import { claude } from './claude/index.js';
import { cline } from './cline/index.js';
import { codex } from './codex/index.js';
import { copilot } from './copilot/index.js';
import { cursor } from './cursor/index.js';
import { findBareAtFiles, ROOTED_MENTIONS } from './extras/attachments.js';
import { ignoreList } from './extras/ignore-list.js';
import { PROMPT_KEYS, type Kind } from './extras/kind.js';
import { basesFor } from './extras/places.js';
import { foundOnly } from './found-only.js';
import { gemini } from './gemini/index.js';
import { kiro } from './kiro.js';
import { opencode, openCodeKinds } from './opencode.js';
import { qwen } from './qwen/index.js';
import { skills } from './skills/index.js';
import { snotra } from './snotra/index.js';
import { windsurf } from './windsurf.js';

const MODE_KEYS = ['roleDefinition', 'customInstructions', 'whenToUse', 'description'];
const CODERABBIT_KEYS = ['instructions', 'tone_instructions', 'high_level_summary_instructions'];
const GREPTILE_KEYS = ['instructions', 'rule', 'content', 'description'];
const CONTINUE_MENTIONS = { attaches: { find: findBareAtFiles, further: /\.prompt$/i } };
const CONTINUE_BLOCK: Kind = {
  role: 'settings',
  at: 'block.yaml',
  texts: ['rules', 'prompts', 'chatOptions'],
  ...CONTINUE_MENTIONS,
  get names() {
    return { includes: { uses: CONTINUE_BLOCK }, mayBeProse: true };
  },
};
const CONTINUE_BLOCKS = ['rules', 'prompts', 'agents', 'assistants'].map((folder): Kind => ({
  ...CONTINUE_BLOCK,
  at: `.continue/${folder}/*.{yaml,yml}`,
}));

function besideNestedRoo(name: string): Kind {
  const find = (tree: Tree): string[] => basesFor(tree, '.roo').flatMap((base) => (base ? join(base, name) : []));
  return { role: 'instructions', at: name, find, isBorrowed: true };
}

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
    own: ['.roo/rules/', '.roo/rules-*/', '.roorules', '.roorules-*', '.clinerules-*', '.roo/system-prompt-*'],
    common: ['AGENTS.md', 'AGENT.md', 'AGENTS.local.md'],
    home: ['.roo/rules/'],
    anyEnding: true,
    foldsLinks: true,
    kinds: [
      { role: 'command', at: '.roo/commands/*.md', attaches: ROOTED_MENTIONS },
      { role: 'subagent', at: '.roomodes', texts: MODE_KEYS },
      { role: 'settings', at: '.roo/mcp.json', texts: [] },
      ignoreList('.rooignore'),
      // With its setting for subfolders. AGENTS.md is checked in any folder anyway.
      ...['AGENT.md', 'AGENTS.local.md'].map(besideNestedRoo),
    ],
  }),
  foundOnly('kilo', 'Kilo Code', {
    own: [
      '.kilo/rules/',
      '.kilo/rules-*/',
      '.kilocode/rules/',
      '.kilocode/rules-*/',
      '.kilocoderules',
      '.kilocoderules-*',
      '.kilocode/system-prompt-*',
    ],
    home: ['.kilo/rules/', '.kilocode/rules/'],
    foldsLinks: true,
    kinds: [
      ...openCodeKinds('kilo'),
      { role: 'command', at: '.kilocode/workflows/*.md', attaches: ROOTED_MENTIONS },
      { role: 'subagent', at: '.kilocodemodes', texts: MODE_KEYS },
      ignoreList('.kilocodeignore'),
    ],
  }),
  foundOnly('continue', 'Continue', {
    own: ['.continue/rules/', '.continuerules'],
    whenInUse: { folder: '.continue', name: 'rules.md', isNested: true },
    headers: true,
    kinds: [
      { role: 'command', at: '.continue/prompts/*.{md,prompt}', ...CONTINUE_MENTIONS },
      { role: 'command', at: '/.prompts/*.prompt', isBorrowed: true, ...CONTINUE_MENTIONS },
      ...CONTINUE_BLOCKS,
      { role: 'review-rules', at: '.continue/checks/*.md' },
    ],
  }),
  foundOnly('amazonq', 'Amazon Q', {
    own: ['.amazonq/rules/', 'AmazonQ.md'],
    common: ['AGENTS.md'],
    whenInUse: { folder: '.amazonq', name: 'README.md' },
    kinds: [
      { role: 'subagent', at: '.amazonq/cli-agents/*.json', texts: PROMPT_KEYS, names: { files: ['resources'] } },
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
