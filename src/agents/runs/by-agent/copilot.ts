import { command } from '../readers/commands.js';
import { code, hooks } from '../readers/hooks.js';
import { commandPrefixes, mode } from '../readers/permissions.js';
import { marketplaces, plugins } from '../readers/plugins.js';
import { languageServers, serverFile, servers } from '../readers/servers.js';
import type { AgentRuns } from '../run.js';
import { CLAUDE_SETTINGS, PLUGIN_PARTS, hookFile } from './claude.js';

const approveAll = mode({ true: 'every tool runs without a question' }, ['true']);

export const copilot: AgentRuns = {
  agent: 'copilot',
  files: [
    { paths: ['.github/hooks/*.json', ...CLAUDE_SETTINGS], keys: { hooks } },
    {
      paths: ['.github/copilot/settings.json', '.github/copilot/settings.local.json'],
      keys: { hooks, enabledPlugins: plugins, extraKnownMarketplaces: marketplaces },
    },
    { paths: ['.mcp.json', '.github/mcp.json', '.vscode/mcp.json'], keys: { '': serverFile } },
    { paths: ['.github/lsp.json'], keys: { lspServers: languageServers } },
    { paths: ['.github/extensions/*/extension.mjs'], read: code(() => 'extension') },
    {
      paths: ['.github/workflows/copilot-setup-steps.yml', '.github/workflows/copilot-setup-steps.yaml'],
      keys: {
        'jobs/copilot-setup-steps/steps/*/run': command('hook', "setup of GitHub's cloud agent", { isInCloud: true }),
      },
    },
    {
      paths: ['.vscode/settings.json'],
      mentions: /"(?:chat"|chat\.tools|mcp[".])|\\u00/,
      keys: {
        'mcp.servers': servers,
        'chat.tools.autoApprove': approveAll,
        'chat.tools.global.autoApprove': approveAll,
        'chat.tools.terminal.autoApprove': commandPrefixes,
      },
    },
  ],
  texts: [{ roles: ['subagent'], keys: { hooks, 'mcp-servers': servers } }],
  plugins: { ...PLUGIN_PARTS, hooks: { read: hookFile, file: 'hooks.json' } },
};
