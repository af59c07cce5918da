import { isRecord } from '../../core/collections.js';
import { holdsUnseenText, holdsWideGap } from '../../document/unseen-text.js';
import { findWorkspaces } from '../../source/path-finder.js';
import type { Tree } from '../../source/tree.js';
import { findLinkedFiles, PROMPT_FILE } from '../extras/attachments.js';
import { headerFaults } from '../extras/faults.js';
import { NAMED, type Kind, type PluginFormat } from '../extras/kind.js';
import type { DataFile, Naming } from '../extras/naming.js';
import type { Fields } from '../header/yaml.js';
import { spellingsOf } from '../loading/dotted-keys.js';
import { isBinaryFile } from '../loading/rules-folder.js';
import { keysAndStrings, oddStrings, stringsUnder } from '../loading/settings.js';
import { COPILOT_COMMAND, COPILOT_SUBAGENT } from './header.js';
import { AGENTIC_WORKFLOWS } from './workflows.js';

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

const LINKS = { attaches: { find: findLinkedFiles, passesOver: isBinaryFile, further: PROMPT_FILE } };

function switchedOn(locations: unknown): string[] {
  return isRecord(locations) ? Object.keys(locations).filter((path) => locations[path]) : [];
}

/** VS Code's settings stand at the top, or where a workspace or a dev container keeps them. */
function editorSettings(fields: Fields): Fields[] {
  const ofContainer = isRecord(fields.customizations) ? fields.customizations.vscode : undefined;
  return [fields, fields.settings, isRecord(ofContainer) ? ofContainer.settings : undefined].filter(isRecord);
}

/** Its path is always absolute, so whether it leads into the project depends on where a clone lies. */
function noteOverride({ tree, path, fields }: DataFile): void {
  if (stringsUnder(fields, ['github.copilot.chat.debug.promptOverrideFile']).length > 0)
    tree.noteUnfollowed(path, 'it has Copilot take its system prompt from a file with an absolute path');
}

const EDITOR_NAMES: Naming = {
  files: EDITOR_KEYS,
  paths: ({ fields }) =>
    EDITOR_LOCATIONS.flatMap((key) => editorSettings(fields).flatMap((settings) => spellingsOf(settings, key))).flatMap(
      ({ value }) => switchedOn(value),
    ),
  as: { ...NAMED, ...LINKS },
  noteGaps: noteOverride,
};

function workspaceFolders({ tree, base, fields: { folders } }: DataFile): string[] {
  return [base, ...stringsUnder({ folders }, ['path']).flatMap((folder) => tree.locate(base, folder) ?? [])];
}

const EDITOR_SETTINGS: Kind = {
  role: 'settings',
  at: '.vscode/settings.json',
  texts: EDITOR_KEYS,
  names: EDITOR_NAMES,
  isBorrowed: true,
};

function noteUnseenEnvironment({ tree, path, fields: { tasks } }: DataFile): void {
  const checked = new Set(oddStrings({ tasks }));
  if (oddStrings({ tasks }, []).some((text) => !checked.has(text) && holdsUnseenText(text)))
    tree.noteUnfollowed(path, "a task's environment holds invisible characters");
  // The other strings may be quoted, and so are judged in their place.
  const quotable = new Set(keysAndStrings({ tasks }).strings.filter((text) => /\p{L}/u.test(text)));
  if (keysAndStrings({ tasks }, []).strings.some((text) => holdsWideGap(text) && !quotable.has(text)))
    tree.noteUnfollowed(path, "a task's environment has a gap that can push text out of view");
}

/** The model is sent each task whole. A command is no prose, so only concealment counts there. */
const TASKS: Kind = {
  role: 'tasks',
  at: '.vscode/tasks.json',
  texts: ['label', 'detail'],
  names: { noteGaps: noteUnseenEnvironment },
  isBorrowed: true,
};

const WORKSPACES = { at: '*.code-workspace', find: ({ snapshot }: Tree) => findWorkspaces(snapshot) };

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
  ...AGENTIC_WORKFLOWS,
  { role: 'settings', at: '.github/hooks/*.json', texts: ['prompt'] },
  { role: 'settings', at: '.github/copilot/settings.json', texts: ['prompt'] },
  { role: 'settings', at: '.github/copilot/settings.local.json', texts: ['prompt'] },
  { role: 'settings', at: '.vscode/mcp.json', texts: [] },
  EDITOR_SETTINGS,
  { ...EDITOR_SETTINGS, at: '/.devcontainer/*.json' },
  { ...EDITOR_SETTINGS, at: '/.devcontainer.json' },
  { ...EDITOR_SETTINGS, ...WORKSPACES, names: { ...EDITOR_NAMES, bases: workspaceFolders } },
  TASKS,
  { ...TASKS, ...WORKSPACES },
];

export const COPILOT_PLUGINS: PluginFormat = {
  manifests: ['.github/plugin/plugin.json', '.plugin/plugin.json'],
  marketplaces: ['.github/plugin/marketplace.json', '.plugin/marketplace.json'],
  kinds: [
    { role: 'command', at: 'commands/*.md', key: 'commands', listing: COPILOT_COMMAND },
    { role: 'subagent', at: 'agents/*.md', key: 'agents', listing: COPILOT_SUBAGENT },
  ],
};
