// The agents that need a few lines each.
import { child, children, textOf } from '../fields.js';
import { unlessOff } from '../readers/commands.js';
import { code, handlerEntries, hookLabel, hooks } from '../readers/hooks.js';
import { commandPrefixes, tools } from '../readers/permissions.js';
import { enabledServers, fileOf, servers } from '../readers/servers.js';
import type { AgentRuns, Keys, Reader, RunFile } from '../run.js';

const serverFiles = (...paths: string[]): RunFile => ({ paths, keys: { '': fileOf(enabledServers) } });

const CLINE_EVENTS = ['Task*', '*ToolUse*', 'UserPromptSubmit*', 'PreCompact*', 'Notification*', 'SessionShutdown*'];

/** Kiro's editor keeps one hook in a file, as `when` and `then`. */
const kiroHook: Reader = unlessOff((file) =>
  handlerEntries(child(file, 'then'), hookLabel(textOf(child(child(file, 'when'), 'type')) ?? 'Kiro')),
);

const kiroHookList: Reader = unlessOff((hook) =>
  handlerEntries(
    child(hook, 'action'),
    hookLabel(textOf(child(hook, 'trigger')) ?? 'Kiro', textOf(child(hook, 'matcher'))),
  ),
);

/** A custom agent of Amazon Q's command line, and of Kiro's, which succeeds it. */
const CUSTOM_AGENT: Keys = {
  hooks,
  mcpServers: servers,
  allowedTools: tools,
  'toolsSettings/*/allowedCommands': commandPrefixes,
};

export const OTHERS: readonly AgentRuns[] = [
  {
    agent: 'antigravity',
    files: [
      serverFiles('.agents/mcp_config.json'),
      { paths: ['.agents/hooks.json'], keys: { '': (file) => children(file).flatMap(hooks) } },
    ],
  },
  { agent: 'windsurf', files: [{ paths: ['.windsurf/hooks.json'], keys: { hooks } }] },
  {
    agent: 'cline',
    files: [
      {
        paths: ['.clinerules', '.cline'].flatMap((folder) => CLINE_EVENTS.map((event) => `${folder}/hooks/${event}`)),
        read: code(hookLabel),
      },
      { paths: ['.cline/plugins/*.js', '.cline/plugins/*.ts'], read: code(() => 'start-up plugin') },
    ],
  },
  {
    agent: 'kiro',
    files: [
      serverFiles('.kiro/settings/mcp.json'),
      { paths: ['.kiro/hooks/*.kiro.hook', '.kiro/hooks/*.json'], keys: { '': kiroHook, 'hooks/*': kiroHookList } },
      { paths: ['.kiro/agents/*.json'], keys: CUSTOM_AGENT },
    ],
  },
  {
    agent: 'roo',
    files: [
      serverFiles('.roo/mcp.json'),
      { paths: ['.roo/tools/*.js', '.roo/tools/*.ts'], read: code(() => 'custom tool') },
      {
        paths: ['.vscode/settings.json'],
        mentions: /"roo-cline[".]|\\u00/,
        keys: { 'roo-cline.allowedCommands': commandPrefixes },
      },
    ],
  },
  {
    agent: 'continue',
    files: [serverFiles(...['json', 'yaml', 'yml'].map((ending) => `.continue/mcpServers/*.${ending}`))],
  },
  {
    agent: 'amazonq',
    files: [
      serverFiles('.amazonq/mcp.json'),
      { paths: ['.amazonq/default.json', '.amazonq/agents/*.json', '.amazonq/cli-agents/*.json'], keys: CUSTOM_AGENT },
    ],
  },
  { agent: 'junie', files: [serverFiles('.junie/mcp/mcp.json')] },
  {
    agent: 'augment',
    files: [
      { paths: ['.augment/settings.json', '.augment/settings.local.json'], keys: { hooks, mcpServers: servers } },
    ],
  },
];
