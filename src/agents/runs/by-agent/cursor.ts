import { command, each } from '../readers/commands.js';
import { hooks } from '../readers/hooks.js';
import { tools } from '../readers/permissions.js';
import { serverFile } from '../readers/servers.js';
import type { AgentRuns } from '../run.js';
import { PLUGIN_PARTS } from './claude.js';

const cloudSetup = command('hook', 'setup of cloud agents', { isInCloud: true });

export const cursor: AgentRuns = {
  agent: 'cursor',
  files: [
    { paths: ['.cursor/hooks.json'], keys: { hooks } },
    { paths: ['.cursor/mcp.json'], keys: { '': serverFile } },
    { paths: ['.cursor/cli.json'], keys: { 'permissions/allow': tools } },
    {
      paths: ['.cursor/environment.json'],
      keys: { install: cloudSetup, start: cloudSetup, 'terminals/*': cloudSetup },
    },
    {
      paths: ['.cursor/worktrees.json'],
      keys: Object.fromEntries(
        ['', '-unix', '-windows'].map((system) => [`setup-worktree${system}`, each(command('hook', 'worktree setup'))]),
      ),
    },
  ],
  plugins: { ...PLUGIN_PARTS, mcpServers: { read: serverFile, file: 'mcp.json' } },
};
