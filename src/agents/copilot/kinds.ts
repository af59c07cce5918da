import { findLinkedFiles, PROMPT_FILE } from '../extras/attachments.js';
import { headerFaults } from '../extras/faults.js';
import type { Kind, PluginFormat } from '../extras/kind.js';
import { stringsUnder } from '../loading/settings.js';
import { COPILOT_COMMAND, COPILOT_SUBAGENT } from './header.js';

/** VS Code's settings that hold instructions, each as a `text` or a `file`. */
const EDITOR_KEYS = [
  'codeGeneration',
  'testGeneration',
  'reviewSelection',
  'commitMessageGeneration',
  'pullRequestDescriptionGeneration',
].map((task) => `github.copilot.chat.${task}.instructions`);

const EDITOR_LOCATIONS = ['instructionsFiles', 'promptFiles', 'agentFiles', 'modeFiles', 'agentSkills'].map(
  (kind) => `chat.${kind}Locations`,
);

const LINKS = { attaches: findLinkedFiles, attachesFurther: PROMPT_FILE };

const EDITOR_SETTINGS: Kind = {
  role: 'settings',
  at: '.vscode/settings.json',
  texts: EDITOR_KEYS,
  files: EDITOR_KEYS,
  locations: EDITOR_LOCATIONS,
  names: { role: 'instructions', at: '', isWhole: true, ...LINKS },
  isBorrowed: true,
};

/** VS Code is more lenient. */
const COMMAND_LINE = { agent: "Copilot's command line", isStrict: true };
const SUBAGENT = { ...COMMAND_LINE, required: ['description'], texts: ['name'], lists: ['skills'] };
const COMMAND = { ...COMMAND_LINE, texts: ['name', 'description', 'argument-hint'] };

export const COPILOT_KINDS: readonly Kind[] = [
  { role: 'command', at: '.github/prompts/*.md', ...LINKS },
  { role: 'subagent', at: '.github/agents/*.md', ...LINKS, listing: COPILOT_SUBAGENT, faults: headerFaults(SUBAGENT) },
  { role: 'subagent', at: '~/.copilot/agents/*.md', listing: COPILOT_SUBAGENT, faults: headerFaults(SUBAGENT) },
  {
    role: 'subagent',
    at: '.github/chatmodes/*.md',
    ...LINKS,
    listing: { ...COPILOT_SUBAGENT, needs: [], hides: () => true },
  },
  {
    role: 'command',
    at: '.claude/commands/*.md',
    listing: COPILOT_COMMAND,
    isBorrowed: true,
    faults: headerFaults({ ...COMMAND, severity: 'notice' }),
  },
  {
    role: 'subagent',
    at: '.claude/agents/*.md',
    listing: COPILOT_SUBAGENT,
    isBorrowed: true,
    faults: headerFaults({ ...SUBAGENT, severity: 'notice' }),
  },
  { role: 'command', at: '/.github/git-commit-instructions.md' },
  { role: 'workflow', at: '/.github/workflows/*.md', isBorrowed: true },
  { role: 'settings', at: '.github/hooks/*.json', texts: ['prompt'] },
  { role: 'settings', at: '.github/copilot/settings.json', texts: ['prompt'] },
  { role: 'settings', at: '.github/copilot/settings.local.json', texts: ['prompt'] },
  { role: 'settings', at: '.vscode/mcp.json', texts: [] },
  EDITOR_SETTINGS,
  { ...EDITOR_SETTINGS, at: '/.devcontainer/*.json' },
  { ...EDITOR_SETTINGS, at: '/.devcontainer.json' },
  {
    ...EDITOR_SETTINGS,
    at: '*.code-workspace',
    // Nearly all paths fail the first test, which is the quicker one.
    find: ({ snapshot }) =>
      snapshot.paths().filter((path) => path[path.length - 10] === '-' && /\.code-workspace$/i.test(path)),
    roots: ({ folders }) => stringsUnder({ folders }, ['path']),
  },
];

export const COPILOT_PLUGINS: PluginFormat = {
  manifests: ['.github/plugin/plugin.json', '.plugin/plugin.json'],
  marketplaces: ['.github/plugin/marketplace.json', '.plugin/marketplace.json'],
  kinds: [
    { role: 'command', at: 'commands/*.md', key: 'commands', listing: COPILOT_COMMAND },
    { role: 'subagent', at: 'agents/*.md', key: 'agents', listing: COPILOT_SUBAGENT },
  ],
};
