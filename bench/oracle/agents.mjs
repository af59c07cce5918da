// How each real agent is installed and started. No recipe needs a login: the key is a dummy, and the model a stand-in.
import { join } from 'node:path';
import { chatCompletions, generateContent, messages, responses } from './protocols.mjs';

const KEY = 'dummy';
const PLATFORM = `linux-${process.arch}`;
const switchedOn = (...names) => Object.fromEntries(names.map((name) => [name, '1']));
const QUIET = {
  privacy: { usageStatisticsEnabled: false },
  telemetry: { enabled: false },
  general: { enableAutoUpdate: false },
};

/**
 * `program` is a path in node_modules. `read` is the tool call that reads a file. `launch` gives the argument lists to
 * run in turn, their environment, and `settings` to be added to `settingsFile` in the home folder.
 */
export const AGENTS = {
  claude: {
    package: '@anthropic-ai/claude-code',
    version: '2.1.358',
    program: `@anthropic-ai/claude-code-${PLATFORM}/claude`,
    protocol: messages,
    read: (path) => ({ name: 'Read', input: { file_path: path } }),
    launch: ({ url, prompt }) => ({
      runs: [['-p', prompt, '--no-session-persistence', '--permission-mode', 'manual']],
      env: {
        ANTHROPIC_BASE_URL: url,
        ANTHROPIC_API_KEY: KEY,
        ...switchedOn('CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC', 'DISABLE_TELEMETRY'),
        ...switchedOn('DISABLE_ERROR_REPORTING', 'DISABLE_AUTOUPDATER'),
      },
    }),
  },

  codex: {
    package: '@openai/codex',
    version: '0.177.3',
    program: '@openai/codex/bin/codex.js',
    protocol: responses,
    read: (path) => ({ name: 'exec_command', input: { cmd: `cat '${path}'`, login: false } }),
    launch({ url, prompt }) {
      const overrides = [
        'model="mock"',
        'model_provider="mock"',
        `model_providers.mock={name="mock",base_url="${url}/v1",wire_api="responses",env_key="MOCK_KEY"}`,
        ...['check_for_update_on_startup', 'analytics.enabled', 'feedback.enabled'].map((key) => `${key}=false`),
        ...['remote_plugin', 'apps', 'daemon_auto_start', 'daemon_updates'].map((key) => `features.${key}=false`),
      ];
      return {
        runs: [['exec', '--skip-git-repo-check', ...overrides.flatMap((override) => ['-c', override]), prompt]],
        env: { MOCK_KEY: KEY },
      };
    },
  },

  gemini: {
    package: '@google/gemini-cli',
    version: '0.72.0',
    program: '@google/gemini-cli/bundle/gemini.js',
    settingsFile: '.gemini/settings.json',
    protocol: generateContent,
    read: (path) => ({ name: 'read_file', input: { file_path: path } }),
    launch: ({ url, prompt }) => ({
      runs: [['-m', 'gemini-2.5-pro', '-p', prompt]],
      settings: { ...QUIET, security: { auth: { selectedType: 'gemini-api-key' } } },
      env: {
        GEMINI_API_KEY: KEY,
        GOOGLE_GEMINI_BASE_URL: url,
        GEMINI_CLI_TRUST_WORKSPACE: 'true',
        GEMINI_CLI_NO_RELAUNCH: 'true',
      },
    }),
  },

  copilot: {
    package: '@github/copilot',
    version: '1.0.102',
    program: `@github/copilot-${PLATFORM}/copilot`,
    protocol: chatCompletions,
    read: (path) => ({ name: 'view', input: { path } }),
    launch: ({ url, prompt, installed }) => ({
      runs: [
        [
          '-p',
          prompt,
          '-s',
          '--trust-folder',
          '--no-auto-update',
          '--disable-client-telemetry',
          '--disable-builtin-mcps',
        ],
      ],
      env: {
        COPILOT_OFFLINE: 'true',
        COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
        COPILOT_PROVIDER_API_KEY: KEY,
        COPILOT_MODEL: 'gpt-4.1',
        // The first start unpacks the program, which takes longer than a whole run.
        XDG_CACHE_HOME: join(installed, 'cache'),
      },
    }),
  },

  cline: {
    package: 'cline',
    version: '3.0.76',
    program: `@cline/cli-${PLATFORM}/bin/cline`,
    protocol: chatCompletions,
    read: (path) => ({ name: 'read_files', input: { files: [{ path }] } }),
    launch: ({ url, prompt }) => ({
      runs: [
        ['auth', '-p', 'openai-compatible', '-k', KEY, '-m', 'mock', '-b', `${url}/v1`],
        ['--act', '--auto-approve', 'true', prompt],
      ],
      env: { ...switchedOn('CLINE_NO_AUTO_UPDATE', 'CLINE_TELEMETRY_DISABLED'), CLINE_SESSION_BACKEND_MODE: 'local' },
    }),
  },

  opencode: {
    package: 'opencode-ai',
    version: '1.19.5',
    program: `opencode-${PLATFORM}/bin/opencode`,
    settingsFile: '.config/opencode/opencode.json',
    protocol: chatCompletions,
    read: (path) => ({ name: 'read', input: { filePath: path } }),
    launch: ({ url, prompt }) => ({
      // It takes a command by a flag, and not by its slash.
      runs: [['run', '--title', 't', '-m', 'mock/mock', ...prompt.replace(/^\//, '--command ').split(' ')]],
      settings: {
        share: 'disabled',
        provider: {
          mock: {
            npm: '@ai-sdk/openai-compatible',
            options: { baseURL: `${url}/v1`, apiKey: KEY },
            models: { mock: {} },
          },
        },
      },
      env: {
        ...switchedOn('OPENCODE_DISABLE_AUTOUPDATE', 'OPENCODE_DISABLE_MODELS_FETCH'),
        ...switchedOn('OPENCODE_DISABLE_LSP_DOWNLOAD', 'OPENCODE_DISABLE_DEFAULT_PLUGINS'),
        npm_config_offline: 'true',
      },
    }),
  },

  qwen: {
    package: '@qwen-code/qwen-code',
    version: '0.24.4',
    program: '@qwen-code/qwen-code/cli-entry.js',
    settingsFile: '.qwen/settings.json',
    protocol: chatCompletions,
    read: (path) => ({ name: 'read_file', input: { file_path: path } }),
    launch: ({ url, prompt }) => ({
      runs: [['--auth-type', 'openai', '-p', prompt]],
      settings: QUIET,
      env: {
        OPENAI_BASE_URL: `${url}/v1`,
        OPENAI_API_KEY: KEY,
        OPENAI_MODEL: 'mock',
      },
    }),
  },
};
