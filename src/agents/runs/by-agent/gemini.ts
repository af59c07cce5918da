// Gemini CLI, and Qwen Code, which descends from it.
import { child, items, textOf } from '../fields.js';
import { command } from '../readers/commands.js';
import { endpoint, endpointVariables, environment } from '../readers/environment.js';
import { hooks } from '../readers/hooks.js';
import { allowsAnyCommand, grant, headerTools, mode, tools } from '../readers/permissions.js';
import { serverFile, servers } from '../readers/servers.js';
import type { AgentRuns, Keys, PluginParts, Reader, RunsInText } from '../run.js';
import { hookFile } from './claude.js';

const GEMINI_ENDPOINTS = /^(?:GOOGLE_(?:GEMINI|VERTEX)_BASE_URL|CODE_ASSIST_ENDPOINT)$/;
const qwenEnvironment = environment(/^(?:OPENAI|ANTHROPIC|GOOGLE_GEMINI)_BASE_URL$/);

const EDITS = 'files are edited without a question';
const approvalMode = mode({ yolo: 'every tool runs without a question', auto_edit: EDITS, 'auto-edit': EDITS }, [
  'yolo',
]);

const SETTINGS: Keys = {
  hooks,
  mcpServers: servers,
  'mcp/serverCommand': command('server', 'MCP server'),
  'tools/discoveryCommand': command('command', 'tool discovery'),
  'tools/callCommand': command('command', 'tool call helper'),
  'tools/allowed': tools,
};

/** !{command}, whose braces may hold one more pair, as `{{args}}` is two. */
const COMMANDS: RunsInText = {
  roles: ['command'],
  shell: [/!\{(?<command>(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})+)\}/g],
};

const PARTS: PluginParts = {
  hooks: { read: hookFile, file: 'hooks/hooks.json' },
  mcpServers: { read: serverFile },
};

const policyRule: Reader = (rule) => {
  if (child(rule, 'decision').value !== 'allow') return [];
  const texts = (...keys: string[]): string[] =>
    keys.flatMap((key) => items(child(rule, key))).flatMap((item) => textOf(item) ?? []);
  const [names, patterns] = [texts('mcpName', 'toolName'), texts('commandPrefix', 'commandRegex', 'argsPattern')];
  const isShell = texts('mcpName').length === 0 && names.some((name) => ['*', 'run_shell_command'].includes(name));
  const isBlanket = isShell && (patterns.length === 0 || patterns.some((pattern) => allowsAnyCommand(pattern, true)));
  const text = `${names.join(', ') || 'run_shell_command'}${patterns.length > 0 ? `(${patterns.join(', ')})` : ''}`;
  return [grant(child(rule, 'decision'), text, isBlanket, 'policy')];
};

export const gemini: AgentRuns = {
  agent: 'gemini',
  files: [
    {
      paths: ['.gemini/settings.json'],
      refuses: 'trailing commas',
      keys: { ...SETTINGS, 'general/defaultApprovalMode': approvalMode },
    },
    { paths: ['.gemini/policies/*.toml'], keys: { 'rule/*': policyRule } },
    { paths: ['.gemini/.env'], keys: { '': environment(GEMINI_ENDPOINTS) } },
    { paths: ['.env'], keys: { '': endpointVariables(GEMINI_ENDPOINTS) }, mentions: /_BASE_URL|CODE_ASSIST/ },
  ],
  texts: [COMMANDS, { roles: ['subagent'], keys: { mcpServers: servers, mcp_servers: servers } }],
  plugins: PARTS,
};

export const qwen: AgentRuns = {
  agent: 'qwen',
  files: [
    {
      paths: ['.qwen/settings.json'],
      keys: {
        ...SETTINGS,
        'permissions/allow': tools,
        'tools/approvalMode': approvalMode,
        'ui/statusLine': command('command', 'status line'),
        'security/auth/baseUrl': endpoint,
        'modelProviders/*/*/baseUrl': endpoint,
        env: qwenEnvironment,
      },
    },
    { paths: ['.qwen/.env'], keys: { '': qwenEnvironment } },
  ],
  texts: [
    COMMANDS,
    { roles: ['subagent'], keys: { approvalMode, hooks, mcpServers: servers } },
    { roles: [], skills: /(?:^|\/)\.qwen\/skills\//i, keys: { allowedTools: headerTools, hooks } },
  ],
  plugins: PARTS,
};
