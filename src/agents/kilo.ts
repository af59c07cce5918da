// Kilo Code descends from Roo Code and from OpenCode, and reads the files of both under its own name.
import { join } from '../core/paths.js';
import type { Document } from '../document/document.js';
import type { Tree } from '../source/tree.js';
import { ROOTED_MENTIONS } from './extras/attachments.js';
import { ignoreList } from './extras/ignore-list.js';
import { NAMED, type Kind } from './extras/kind.js';
import { inclusionsIn } from './extras/named.js';
import { lastResorts, rulesIn } from './extras/places.js';
import { foundOnly } from './found-only.js';
import { foldersWith, reportBinary } from './loading/rules-folder.js';
import { CONTEXT_NAMES, findAttached, markdownKinds, settingsKinds } from './opencode/index.js';
import { inclusions } from './opencode/inclusions.js';
import { MODE_KEYS } from './roo.js';
import { SKILL_FILE } from './skills/format.js';

const FOLDERS = ['.kilo', '.kilocode'];
const INCLUSIONS = inclusions();

/** What a command includes becomes part of its template. */
const COMMAND_NAMES = { ...INCLUSIONS, templates: { prompt: { find: findAttached } } };

const WORKFLOW_MENTIONS = {
  ...ROOTED_MENTIONS,
  find: (document: Document) => [...document.derive(ROOTED_MENTIONS.find), ...findAttached(document)],
};

/** Like settings without a text, these files are not listed here, and only what they include is. */
const INCLUDER: Kind = { role: 'settings', at: '', names: INCLUSIONS, isBorrowed: true };

function everywhere(tree: Tree, name: string): string[] {
  return foldersWith(tree, name).map((folder) => join(folder, name));
}

/** CONTEXT.md is a common name for an ordinary document. */
const LAST_CONTEXT: Kind = {
  ...NAMED,
  find: (tree) => lastResorts(tree, CONTEXT_NAMES),
  names: INCLUSIONS,
  isBorrowed: true,
  onlyWith: [...FOLDERS, 'kilo.json', 'kilo.jsonc'],
};

export const kilo = foundOnly('kilo', 'Kilo Code', {
  own: [
    '.kilo/rules/',
    '.kilo/rules-*/',
    '.kilocode/rules/',
    '.kilocode/rules-*/',
    '.kilocoderules',
    '.kilocoderules-*',
    '.kilocode/system-prompt-*',
  ],
  home: ['.kilo/rules/', '.kilocode/rules/'],
  foldsLinks: true,
  kinds: [
    { ...INCLUDER, find: (tree) => CONTEXT_NAMES.slice(0, 2).flatMap((name) => everywhere(tree, name)) },
    LAST_CONTEXT,
    {
      ...INCLUDER,
      at: '/',
      find: (tree) => [
        ...FOLDERS.flatMap((folder) => rulesIn(tree, folder)).filter((path) => /\.md$/i.test(path)),
        ...tree.peek('').filter((name) => /^\.kilocoderules(?:-|$)/i.test(name)),
      ],
    },
    {
      ...INCLUDER,
      names: undefined,
      find: (tree) => everywhere(tree, SKILL_FILE),
      attaches: { find: inclusionsIn, passesOver: reportBinary },
    },
    ...settingsKinds('kilo', INCLUSIONS),
    ...FOLDERS.flatMap((folder): Kind[] => [
      ...markdownKinds(folder).map((kind) =>
        kind.role === 'command'
          ? { ...kind, names: COMMAND_NAMES }
          : { ...kind, names: INCLUSIONS, attaches: undefined },
      ),
      { role: 'command', at: `${folder}/workflows/*.md`, names: COMMAND_NAMES, attaches: WORKFLOW_MENTIONS },
    ]),
    { role: 'subagent', at: '.kilocodemodes', texts: MODE_KEYS },
    ignoreList('.kilocodeignore'),
  ],
});
