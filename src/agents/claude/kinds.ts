import type { Kind, PluginFormat } from '../extras/kind.js';

/** `prompt` is that of a hook which asks a model. */
const SETTINGS = {
  role: 'settings',
  texts: ['language', 'attribution', 'prompt'],
  files: ['autoMemoryDirectory'],
} as const;

export const CLAUDE_KINDS: readonly Kind[] = [
  { role: 'command', at: '.claude/commands/*.md' },
  { role: 'subagent', at: '.claude/agents/*.md' },
  { role: 'agent-memory', at: '.claude/agent-memory/*.md' },
  { role: 'agent-memory', at: '.claude/agent-memory-local/*.md' },
  { role: 'output-style', at: '.claude/output-styles/*.md' },
  { role: 'workflow', at: '.claude/workflows/*.js', texts: [] },
  { role: 'review-rules', at: '/REVIEW.md', isBorrowed: true },
  { ...SETTINGS, at: '.claude/settings.json' },
  { ...SETTINGS, at: '.claude/settings.local.json' },
];

export const CLAUDE_PLUGINS: PluginFormat = {
  manifests: ['.claude-plugin/plugin.json'],
  marketplaces: ['.claude-plugin/marketplace.json'],
  kinds: [
    { role: 'command', at: 'commands/*.md', key: 'commands' },
    { role: 'subagent', at: 'agents/*.md', key: 'agents' },
    { role: 'output-style', at: 'output-styles/*.md', key: 'outputStyles' },
    { role: 'workflow', at: 'workflows/*.js', key: 'workflows', texts: [] },
    { role: 'settings', at: 'hooks/hooks.json', key: 'hooks', texts: ['prompt'] },
    { role: 'settings', at: '.claude-plugin/plugin.json', texts: ['prompt', 'content'] },
    { role: 'settings', at: '.claude-plugin/marketplace.json', texts: ['prompt', 'content'] },
  ],
};
