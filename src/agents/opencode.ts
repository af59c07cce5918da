import { unique } from '../core/collections.js';
import { join } from '../core/paths.js';
import type { Agent } from './agent.js';
import { PROMPT_KEYS, type Kind } from './extras/kind.js';
import { loadContext } from './loading/context-files.js';
import { Loader } from './loading/loader.js';
import { foldersWith } from './loading/rules-folder.js';

const NAMES = ['AGENTS.md', 'CLAUDE.md'];
const AT_HOME = ['.config/opencode/AGENTS.md', '.claude/CLAUDE.md'];
const SETTINGS = ['opencode.json', 'opencode.jsonc'];

/** Kilo Code descends from OpenCode, and has the same files under its own name. */
export function openCodeKinds(name: string): Kind[] {
  const settings = [`${name}.json`, `${name}.jsonc`].flatMap((file) => [file, `.${name}/${file}`]);
  return [
    ...['command', 'commands'].map((folder): Kind => ({
      role: 'command',
      at: `.${name}/${folder}/*.md`,
      attaches: true,
    })),
    ...['agent', 'agents', 'mode', 'modes'].map((folder): Kind => ({
      role: 'subagent',
      at: `.${name}/${folder}/*.md`,
    })),
    ...settings.map((at): Kind => ({
      role: 'settings',
      at,
      texts: [...PROMPT_KEYS, 'template'],
      files: ['instructions'],
    })),
  ];
}

export const opencode: Agent = {
  id: 'opencode',
  name: 'OpenCode',
  places: [...NAMES, ...SETTINGS],
  kinds: openCodeKinds('opencode'),
  load({ project, home }) {
    const loader = new Loader(this.id, this.name);
    const global = AT_HOME.find((path) => home.isFile(path));
    if (global) loadContext(loader, home, global);
    for (const folder of unique(NAMES.flatMap((name) => foldersWith(project, name))).sort()) {
      const path = NAMES.map((name) => join(folder, name)).find((entry) => project.isFile(entry));
      if (path) loadContext(loader, project, path, { folder });
    }
    loader.claim(
      project,
      SETTINGS.some((name) => project.exists(name)),
    );
    return loader.finish();
  },
};
