import type { Agent } from './agent.js';
import { foundOnly } from './found-only.js';

export const augment: Agent = {
  ...foundOnly('augment', 'Augment', {
    own: ['.augment/rules/', '.augment-guidelines', '.augment/guidelines.md'],
    common: ['AGENTS.md', 'CLAUDE.md'],
    home: ['.augment/rules/'],
    headers: true,
    kinds: [
      { role: 'command', at: '.augment/commands/*.md' },
      { role: 'subagent', at: '.augment/agents/*.md' },
      { role: 'review-rules', at: '/.augment/code_review_guidelines.yaml', texts: ['description'], hasMoreTexts: true },
    ],
  }),
  plugins: {
    manifests: ['.augment-plugin/plugin.json'],
    marketplaces: ['.augment-plugin/marketplace.json'],
    kinds: [
      { role: 'instructions', at: 'rules/*.md', key: 'rules' },
      { role: 'command', at: 'commands/*.md', key: 'commands' },
      { role: 'subagent', at: 'agents/*.md', key: 'agents' },
    ],
  },
};
