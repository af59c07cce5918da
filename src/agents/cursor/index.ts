import { join } from '../../core/paths.js';
import type { Agent } from '../agent.js';
import { Attacher, findAtFiles } from '../extras/attachments.js';
import { loadContext, loadEverywhere } from '../loading/context-files.js';
import { Loader } from '../loading/loader.js';
import { skipNearFolders } from '../loading/near-folders.js';
import { basesOf, openRules, skipEnding } from '../loading/rules-folder.js';
import { readCursorRule } from './rule.js';

const RULES = '.cursor/rules';

export const cursor: Agent = {
  id: 'cursor',
  name: 'Cursor',
  places: [`${RULES}/`, '.cursorrules', 'AGENTS.md', 'CLAUDE.md'],
  kinds: [
    { role: 'command', at: '.cursor/commands/*.md' },
    { role: 'subagent', at: '.cursor/agents/*.md' },
    { role: 'review-rules', at: '.cursor/BUGBOT.md' },
    { role: 'settings', at: '.cursor/hooks.json', texts: ['prompt'] },
    { role: 'settings', at: '.cursor/mcp.json', texts: [] },
  ],
  plugins: {
    manifests: ['.cursor-plugin/plugin.json'],
    marketplaces: ['.cursor-plugin/marketplace.json'],
    kinds: [
      { role: 'instructions', at: 'rules/*.{mdc,md}', key: 'rules' },
      { role: 'command', at: 'commands/*.{md,mdc,txt}', key: 'commands' },
      { role: 'subagent', at: 'agents/*.{md,mdc}', key: 'agents' },
    ],
  },
  load(context) {
    const { project } = context;
    const loader = new Loader(this.id, this.name);
    const attacher = new Attacher(loader);
    for (const folder of basesOf(project, '.cursor')) {
      for (const source of openRules(loader, project, join(folder, RULES))) {
        if (source.path.endsWith('.mdc')) loader.add(source, 'rule', readCursorRule, { folder });
        else skipEnding(loader, source, '.mdc');
        attacher.attachNamedIn(source, { find: findAtFiles }, folder);
      }
    }
    for (const source of loadContext(loader, project, '.cursorrules', { own: true }))
      attacher.attachNamedIn(source, { find: findAtFiles });
    loadEverywhere(loader, project, 'AGENTS.md');
    loadContext(loader, project, 'CLAUDE.md');
    skipNearFolders(loader, context, RULES);
    return loader.finish();
  },
};
