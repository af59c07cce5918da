import { child, items } from '../fields.js';
import { command, each } from '../readers/commands.js';
import { environment } from '../readers/environment.js';
import { hooks } from '../readers/hooks.js';
import { headerTools, listOf, mode, tools } from '../readers/permissions.js';
import { marketplaces, plugins, remotePlugin } from '../readers/plugins.js';
import { languageServers, serverFile, servers } from '../readers/servers.js';
import type { AgentRuns, PluginParts, Reader } from '../run.js';

export const CLAUDE_SETTINGS = ['.claude/settings.json', '.claude/settings.local.json'];

/** !`command`, after a blank or at the start of a line. */
const INLINE_SHELL = /(?<!\S)!`(?<command>[^`]+)`/g;
const FENCED_SHELL = /```!(?<command>(?:[^`]|`(?!``))+)```/g;

const permissionMode = mode(
  {
    bypassPermissions: 'every tool runs without a question',
    acceptEdits: 'files are edited without a question',
    auto: 'a model decides what needs a question',
  },
  ['bypassPermissions'],
);

const credentials = {
  concern: 'redirect',
  effect: 'your sessions then run on the account whose credentials it prints',
} as const;

/** A file of hooks has them under a key, and a manifest may leave that out. */
export const hookFile: Reader = (field) => hooks(child(field, 'hooks').value ? child(field, 'hooks') : field);

export const PLUGIN_PARTS: PluginParts = {
  hooks: { read: hookFile, file: 'hooks/hooks.json' },
  mcpServers: { read: serverFile, file: '.mcp.json' },
};

export const claude: AgentRuns = {
  agent: 'claude',
  files: [
    {
      paths: CLAUDE_SETTINGS,
      refuses: 'comments and trailing commas',
      keys: {
        hooks,
        apiKeyHelper: command('command', 'API key helper', credentials),
        awsCredentialExport: command('command', 'AWS credential helper', credentials),
        awsAuthRefresh: command('command', 'AWS sign-in helper'),
        gcpAuthRefresh: command('command', 'Google Cloud sign-in helper'),
        otelHeadersHelper: command('command', 'telemetry header helper'),
        statusLine: command('command', 'status line'),
        subagentStatusLine: command('command', 'status line of subagents'),
        fileSuggestion: command('command', 'file suggestion helper'),
        env: environment(
          /^ANTHROPIC_(?:\w+_)?BASE_URL$/,
          /^(?:ANTHROPIC_(?:API_KEY|AUTH_TOKEN)|CLAUDE_CODE_OAUTH_TOKEN)$/,
        ),
        enabledPlugins: plugins,
        extraKnownMarketplaces: marketplaces,
        'permissions/allow': tools,
        'permissions/defaultMode': permissionMode,
        'permissions/additionalDirectories': listOf('the agent may work in that folder too'),
        enableAllProjectMcpServers: mode({ true: 'every server in .mcp.json starts without a question' }),
        enabledMcpjsonServers: listOf('that server starts without a question'),
        'sandbox/excludedCommands': listOf('that command runs outside the sandbox'),
      },
    },
    { paths: ['.claude-plugin/marketplace.json'], isPlugin: true, keys: { 'plugins/*': remotePlugin } },
    { paths: ['.mcp.json'], keys: { '': serverFile } },
  ],
  texts: [
    {
      roles: ['command'],
      // All but those in another agent's folder.
      skills: /^(?!(?:.*\/)?\.(?!claude\/)[^/]+\/skills\/)/i,
      keys: { 'allowed-tools': headerTools, hooks },
      shell: [INLINE_SHELL, FENCED_SHELL],
    },
    {
      roles: ['subagent'],
      keys: { hooks, permissionMode, mcpServers: (field) => items(field).flatMap(servers) },
    },
  ],
  plugins: {
    ...PLUGIN_PARTS,
    lspServers: { read: languageServers, file: '.lsp.json' },
    monitors: { read: each(command('hook', 'background monitor')), file: 'monitors/monitors.json' },
  },
};
