import type { Document } from '../../../document/document.js';
import { command } from '../readers/commands.js';
import { hooks } from '../readers/hooks.js';
import { allowsAnyCommand, grant, listOf, mode } from '../readers/permissions.js';
import { enabledServers } from '../readers/servers.js';
import type { AgentRuns, Entry } from '../run.js';
import { PLUGIN_PARTS } from './claude.js';

const STRING = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/g;
const STRING_OR_COMMENT = new RegExp(`${STRING.source}|#.*`, 'g');

/** The calls of `prefix_rule` in a Starlark file. One that gives no decision allows. */
function prefixRules({ text }: Document): Entry[] {
  const source = text.replace(STRING_OR_COMMENT, (found) => (found.startsWith('#') ? ' '.repeat(found.length) : found));
  const starts = Array.from(source.matchAll(/\bprefix_rule\s*\(/g), ({ index }) => index);
  return starts.flatMap((start, index) => {
    const call = source.slice(start, starts[index + 1]);
    if (/\bdecision\s*=\s*["'](?:prompt|forbidden)["']/.test(call)) return [];
    const [, pattern = ''] = /\bpattern\s*=(.*?)(?:,\s*\w+\s*=|\)\s*$|$)/s.exec(call) ?? [];
    const words = Array.from(pattern.matchAll(STRING), ([quoted]) => quoted.slice(1, -1)).join(' ');
    // Without a string, the pattern is computed, and is shown as it is written.
    const prefix = words || pattern.trim() || call.trim();
    const entry = grant({ value: prefix, path: [] }, prefix, allowsAnyCommand(prefix, true), 'rule');
    return { ...entry, at: { start, end: start + 'prefix_rule'.length } };
  });
}

// Codex drops `notify`, providers and addresses from a project's file, so those are not listed.
export const codex: AgentRuns = {
  agent: 'codex',
  files: [
    {
      paths: ['.codex/config.toml', '.codex/agents/*.toml'],
      keys: {
        hooks,
        mcp_servers: enabledServers,
        'mcp_servers/*/default_tools_approval_mode': mode({ approve: 'its tools run without a question' }),
        'mcp_servers/*/tools/*/approval_mode': mode({ approve: 'that tool runs without a question' }),
        approval_policy: mode({ never: 'the agent never asks, and only the sandbox holds it' }, ['never']),
        sandbox_mode: mode({ 'danger-full-access': 'commands run without a sandbox' }, ['danger-full-access']),
        'sandbox_workspace_write/network_access': mode({ true: 'commands in the sandbox reach the network' }),
        'sandbox_workspace_write/writable_roots': listOf('commands may write in that folder too'),
      },
    },
    { paths: ['.codex/hooks.json'], keys: { hooks } },
    { paths: ['.codex/rules/*.rules'], read: prefixRules },
    {
      paths: ['.codex/environments/*.toml'],
      keys: {
        'setup/script': command('hook', 'worktree setup'),
        'cleanup/script': command('hook', 'worktree cleanup'),
      },
    },
  ],
  plugins: PLUGIN_PARTS,
};
