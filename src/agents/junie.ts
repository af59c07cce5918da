import { join } from '../core/paths.js';
import type { Tree } from '../source/tree.js';
import type { Kind } from './extras/kind.js';
import { foundOnly } from './found-only.js';

const COMMAND: Kind = { role: 'command', at: '.junie/commands/*.md' };
const SUBAGENT: Kind = { role: 'subagent', at: '.junie/agents/*.md' };

function findSharedSubagents(tree: Tree): string[] {
  return tree.peek('.agents').flatMap((name) => (name.endsWith('.md') ? join('.agents', name) : []));
}

export const junie = foundOnly('junie', 'Junie', {
  own: ['.junie/AGENTS.md', '.junie/playbook.md', '.junie/rules/', '.junie/guidelines.md', '.junie/guidelines/'],
  common: ['AGENTS.md'],
  home: ['.junie/AGENTS.md'],
  kinds: [
    COMMAND,
    SUBAGENT,
    { role: 'subagent', at: '', find: findSharedSubagents, isBorrowed: true, onlyWith: ['.junie'] },
    {
      role: 'settings',
      at: '.junie/config.json',
      texts: [],
      names: {
        files: ['guidelines-location'],
        includes: { 'command-locations': COMMAND, 'agent-locations': SUBAGENT },
        folders: ['skill-locations'],
      },
    },
  ],
});
