// OpenCode, and Kilo Code, whose command line descends from it.
import { command, unlessOff } from '../readers/commands.js';
import { endpoint } from '../readers/environment.js';
import { code } from '../readers/hooks.js';
import { permissionTable } from '../readers/permissions.js';
import { plugins } from '../readers/plugins.js';
import { enabledServers, fileOf, languageServers } from '../readers/servers.js';
import { shellCommands } from '../readers/shell.js';
import type { AgentRuns, Keys, RunFile, RunsInText } from '../run.js';

const SHELL = [/!`(?<command>[^`]+)`/g];

const SETTINGS: Keys = {
  mcp: enabledServers,
  lsp: languageServers,
  plugin: plugins,
  'formatter/*': unlessOff(command('hook', 'formatter')),
  permission: permissionTable,
  'agent/*/permission': permissionTable,
  'provider/*/options/baseURL': endpoint,
  'command/*/template': shellCommands(SHELL),
};

function filesOf(name: string): RunFile[] {
  const modules = (...folders: string[]): string[] =>
    folders.flatMap((folder) => ['js', 'ts'].map((ending) => `.${name}/${folder}/*.${ending}`));
  return [
    {
      paths: [`.${name}/`, ''].flatMap((folder) => [`${folder}${name}.json`, `${folder}${name}.jsonc`]),
      keys: SETTINGS,
    },
    { paths: modules('plugin', 'plugins'), read: code(() => 'start-up plugin') },
    { paths: modules('tool', 'tools'), read: code(() => 'custom tool') },
  ];
}

const TEXTS: readonly RunsInText[] = [
  { roles: ['command'], shell: SHELL },
  { roles: ['subagent'], keys: { permission: permissionTable } },
];

export const opencode: AgentRuns = { agent: 'opencode', files: filesOf('opencode'), texts: TEXTS };

export const kilo: AgentRuns = {
  agent: 'kilo',
  files: [...filesOf('kilo'), { paths: ['.kilocode/mcp.json'], keys: { '': fileOf(enabledServers) } }],
  texts: TEXTS,
};
