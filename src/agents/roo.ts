import { join } from '../core/paths.js';
import type { Tree } from '../source/tree.js';
import { ROOTED_MENTIONS } from './extras/attachments.js';
import { ignoreList } from './extras/ignore-list.js';
import { NAMED, type Kind } from './extras/kind.js';
import { basesFor, rulesIn } from './extras/places.js';
import { foundOnly } from './found-only.js';

export const MODE_KEYS = ['roleDefinition', 'customInstructions', 'whenToUse', 'description'];

/** AGENTS.md is checked in any folder anyway. */
function findInSubfolders(tree: Tree): string[] {
  return basesFor(tree, '.roo')
    .filter(Boolean)
    .flatMap((base) => [join(base, 'AGENT.md'), join(base, 'AGENTS.local.md'), ...rulesIn(tree, join(base, '.roo'))]);
}

const IN_SUBFOLDERS: Kind = {
  ...NAMED,
  find: findInSubfolders,
  isBorrowed: true,
  onlyIf: 'you switch on rules in subfolders',
};

export const roo = foundOnly('roo', 'Roo Code', {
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
    IN_SUBFOLDERS,
  ],
});
