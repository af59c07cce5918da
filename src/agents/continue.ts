import { unique } from '../core/collections.js';
import type { Document } from '../document/document.js';
import { unescaped } from '../document/values.js';
import type { Tree } from '../source/tree.js';
import { NAMED, type Kind } from './extras/kind.js';
import { lastResorts } from './extras/places.js';
import { foundOnly } from './found-only.js';
import { reportBinary } from './loading/rules-folder.js';

/** Its command line sends the first of these in the folder in which it is started. */
const NAMES = ['AGENTS.md', 'AGENT.md', 'CLAUDE.md', 'CODEX.md'];

const BLOCK_FOLDERS = ['rules', 'prompts', 'agents', 'assistants', 'models', 'context', 'data', 'mcpServers', 'docs'];

/** It may stand inside a word. */
const AT_PATH = /@(\S+)/g;

/** Handlebars' `{{ PATH }}` and `{{{ PATH }}}`, where a path may stand in quotes and its parts in brackets. */
const IN_BRACES = /\{\{[~{&]{0,2}\s*(?:(["'])(.+?)\1|((?:\[[^[\]]+\]|[^\s{}~[]+){1,10000}))/g;

function findAttached({ text }: Document): string[] {
  const paths = unique([text, unescaped(text)]).flatMap((each) => [
    ...Array.from(each.matchAll(AT_PATH), ([, path = '']) => path),
    ...Array.from(each.matchAll(IN_BRACES), ([, , quoted, bare = '']) => quoted ?? bare.replace(/[[\]]/g, '')),
  ]);
  return unique(paths);
}

const attaches = { find: findAttached, further: /\.prompt$/i, passesOver: reportBinary };

const PROMPT: Kind = { role: 'command', at: '.continue/prompts/*.{md,prompt}', attaches };

/** Its keys say what it is, whatever its folder. */
const BLOCK: Kind = {
  role: 'settings',
  at: 'block.yaml',
  texts: ['rules', 'prompts', 'chatOptions'],
  hasMoreTexts: true,
  attaches,
  get names() {
    return { includes: { uses: BLOCK }, mayBeProse: true };
  },
};

const OLD_SETTINGS: Kind = {
  role: 'settings',
  at: '.continuerc.json',
  texts: ['systemMessage', 'prompt'],
  hasMoreTexts: true,
  attaches,
  names: { includes: { promptPath: PROMPT } },
  onlyIf: 'you still use config.json',
};

/** An application may keep its own prompts under such a name. */
const COMMON_NAME = { isBorrowed: true, onlyWith: ['.continue', '.continuerules', '.continueignore', OLD_SETTINGS.at] };

function findOldSettings(tree: Tree): string[] {
  return tree.peek('').filter((name) => name.endsWith(OLD_SETTINGS.at) && name !== OLD_SETTINGS.at);
}

/** Below the root, such a name is often that of a page for people. */
function findInSubfolders(tree: Tree): string[] {
  return [NAMES.slice(0, 2), NAMES].flatMap((names) => lastResorts(tree, names)).filter((path) => path.includes('/'));
}

function findAtRoot(tree: Tree): string[] {
  return NAMES.slice(0, -1).some((name) => tree.isFile(name)) ? [] : NAMES.slice(-1);
}

export const continueAgent = foundOnly('continue', 'Continue', {
  own: ['.continue/rules/', '.continuerules'],
  // With `alwaysApply` it is sent from any folder. Without, it is sent for every folder of the same last name.
  whenInUse: { folder: '.continue', name: 'rules.md', isAnywhere: true },
  headers: true,
  kinds: [
    PROMPT,
    { ...PROMPT, at: '.continue/rules/*.prompt' },
    { ...PROMPT, at: '/.prompts/*.{md,prompt}', ...COMMON_NAME },
    ...BLOCK_FOLDERS.map((folder): Kind => ({ ...BLOCK, at: `.continue/${folder}/*.{yaml,yml}` })),
    { role: 'review-rules', at: '.continue/checks/*.md' },
    { role: 'review-rules', at: '.continue/agents/*.md' },
    { ...NAMED, at: '/CODEX.md', find: findAtRoot, isBorrowed: true },
    { ...BLOCK, at: '.continue/configs/*.{yaml,yml}', onlyIf: 'you choose this configuration' },
    OLD_SETTINGS,
    { ...OLD_SETTINGS, find: findOldSettings },
    { ...NAMED, role: 'document', find: findInSubfolders, ...COMMON_NAME, onlyIf: 'a session starts in its folder' },
  ],
});
