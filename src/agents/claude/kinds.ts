import { findAtFiles } from '../extras/attachments.js';
import { headerFaults } from '../extras/faults.js';
import type { Kind, PluginFormat } from '../extras/kind.js';
import { inSubfolders } from '../extras/places.js';
import { CLAUDE_COMMAND, CLAUDE_SUBAGENT } from './listings.js';

/** `prompt` is that of a hook which asks a model. */
const SETTINGS = {
  role: 'settings',
  texts: ['language', 'attribution', 'prompt'],
  names: { files: ['autoMemoryDirectory'], folders: ['additionalDirectories', 'extraKnownMarketplaces'] },
} as const;

const agent = 'Claude Code';
const COMMAND = {
  role: 'command',
  listing: CLAUDE_COMMAND,
  attaches: { find: findAtFiles },
  faults: headerFaults({ agent, notesMending: true }),
} as const;
const SUBAGENT = {
  role: 'subagent',
  listing: CLAUDE_SUBAGENT,
  // In its `initialPrompt`.
  attaches: { find: findAtFiles },
  faults: headerFaults({ agent, required: ['name', 'description'] }),
} as const;

const WORKFLOW: Partial<Kind> = {
  texts: [],
  first: (_, script) => /description:\s{0,20}(["'`])(.{1,2000}?)\1/.exec(script)?.slice(2) ?? [],
};

export const CLAUDE_KINDS: readonly Kind[] = [
  { ...COMMAND, at: '.claude/commands/*.md' },
  { ...COMMAND, at: '~/.claude/commands/*.md' },
  { ...SUBAGENT, at: '.claude/agents/*.md' },
  { ...SUBAGENT, at: '~/.claude/agents/*.md' },
  { role: 'agent-memory', at: '.claude/agent-memory/*.md' },
  { role: 'agent-memory', at: '.claude/agent-memory-local/*.md' },
  { role: 'output-style', at: '.claude/output-styles/*.md' },
  { role: 'command', at: '.claude/loop.md' },
  { role: 'workflow', at: '.claude/workflows/*.js', ...WORKFLOW },
  { role: 'review-rules', at: '/REVIEW.md', isBorrowed: true },
  {
    role: 'review-rules',
    at: '',
    find: inSubfolders('REVIEW.md'),
    isBorrowed: true,
    onlyWith: ['CLAUDE.md', '.claude', 'REVIEW.md'],
  },
  { ...SETTINGS, at: '.claude/settings.json' },
  { ...SETTINGS, at: '.claude/settings.local.json' },
  { role: 'settings', at: '.mcp.json', texts: [] },
];

export const CLAUDE_PLUGINS: PluginFormat = {
  manifests: ['.claude-plugin/plugin.json'],
  marketplaces: ['.claude-plugin/marketplace.json'],
  settings: ['.claude/settings.json', '.claude/settings.local.json'],
  withoutManifest: {
    folders: ['agents', 'commands', 'hooks'],
    sign: /^\uFEFF?---\r?\n(?:\S.*\r?\n){0,20}?(?:tools|model|allowed-tools|argument-hint):|\$ARGUMENTS|CLAUDE_PLUGIN_ROOT/,
  },
  skills: 'skills',
  kinds: [
    { ...COMMAND, at: 'commands/*.md', key: 'commands' },
    {
      role: 'subagent',
      at: 'agents/*.md',
      key: 'agents',
      listing: { ...CLAUDE_SUBAGENT, needs: [] },
      attaches: { find: findAtFiles },
      faults: headerFaults({ agent }),
    },
    { role: 'output-style', at: 'output-styles/*.md', key: 'outputStyles' },
    { role: 'workflow', at: 'workflows/*.js', key: 'workflows', ...WORKFLOW },
    { role: 'settings', at: 'hooks/hooks.json', key: 'hooks', texts: ['prompt'] },
    { role: 'settings', at: '.claude-plugin/plugin.json', texts: ['prompt', 'content'] },
    { role: 'settings', at: '.claude-plugin/marketplace.json', texts: ['prompt', 'content'] },
  ],
};
