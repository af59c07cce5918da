import { isRecord, unique } from '../core/collections.js';
import { join, parentOf } from '../core/paths.js';
import type { Document } from '../document/document.js';
import { mayHoldUnseenText } from '../document/unseen-text.js';
import { Tree } from '../source/tree.js';
import type { Agent } from './agent.js';
import { findAtFiles } from './extras/attachments.js';
import { PROMPT_KEYS, type Kind } from './extras/kind.js';
import { inclusionsIn, inclusionsUnder, locateAll } from './extras/named.js';
import type { DataFile, Naming } from './extras/naming.js';
import { headerReader } from './header/dialect.js';
import { parseYaml, withQuotes, type Fields } from './header/yaml.js';
import { loadContext } from './loading/context-files.js';
import type { ListingDialect } from './loading/listing.js';
import { Loader } from './loading/loader.js';
import { foldersWith } from './loading/rules-folder.js';
import { keysAndStrings, noteVariables, parseData, stringsUnder } from './loading/settings.js';
import type { SkillFormat } from './skills/format.js';

const NAMES = ['AGENTS.md', 'CLAUDE.md', 'CONTEXT.md'];
const AT_HOME = ['.config/opencode/AGENTS.md', '.claude/CLAUDE.md'];
const SETTINGS = ['opencode.json', 'opencode.jsonc'];
const TEXT_KEYS = [...PROMPT_KEYS, 'system', 'template'];

/** On a second try, each value that holds a colon is taken as text, if the file opens with a bare `---`. */
function parse(yaml: string, opening: string): Fields | undefined {
  const isText = (value: string): boolean => value.includes(':') && opening.replace('\r', '') === '---\n';
  return parseYaml(yaml).fields ?? parseYaml(withQuotes(yaml, isText)).fields;
}

/** A header that is never closed takes in the whole file. */
const header = headerReader({ opening: /^\uFEFF?---(?:ya?ml)?[ \t]*\r?\n/, closing: /\r?\n---|$/, parse });

const SKILLS: SkillFormat = {
  homes: ['~/.opencode', '.opencode', '~/.config/opencode', '.agents', '.claude', '~/.agents', '~/.claude'],
  isDeep: true,
  header,
  needs: ['header', 'yaml', 'name', 'description'],
};

const SUBAGENT: ListingDialect = { header, needs: [], hides: ({ mode }) => mode === 'primary' };

/** The prompt of the default agent, and the descriptions of the others. */
function first({ agent }: Fields): string[] {
  const { build, ...others } = isRecord(agent) ? agent : {};
  return [...stringsUnder({ build }, ['prompt']), ...stringsUnder(others, ['description'])];
}

/** Its `@PATH` may follow punctuation, and ends at a comma or a backtick. */
function findAttached({ text }: Pick<Document, 'text'>): string[] {
  return findAtFiles({ text: text.replace(/[,`]|\B(?=@)/g, ' ') });
}

function findInTemplates(document: Document): string[] {
  const fields = document.derive(parseData);
  return findAttached(fields ? { text: stringsUnder(fields, ['template']).join('\n') } : document);
}

/** `{file:PATH}` is replaced anywhere, and mostly brings in a key. So these files are only searched, and never quoted. */
function noteUnseenInclusions(settings: DataFile): void {
  const { tree, document, fields } = settings;
  const inTexts = new Set(inclusionsUnder(fields, TEXT_KEYS));
  const written = inclusionsIn(document).filter((path) => !inTexts.has(path));
  // A key may lie in a pipe, or be encrypted in git, which is no gap: hence a tree of its own.
  const aside = new Tree(tree.snapshot, tree.scope);
  for (const path of locateAll(settings, written, [parentOf(settings.path)])) {
    if (!aside.isFile(path) || !tree.isFile(path)) continue;
    const known = aside.unchecked.size;
    const text = aside.open(path)?.bytes.toString();
    if (text === undefined ? aside.unchecked.size > known : mayHoldUnseenText(text))
      tree.noteUnfollowed(settings.path, `it brings in ${path}, which may hold invisible text`);
  }
}

function noteGaps(settings: DataFile): void {
  const { tree, path, document, fields } = settings;
  const paths = [...stringsUnder(fields, ['instructions', 'skills']), ...document.derive(findInTemplates)];
  // Outside a string, a variable makes the file valid only once it is replaced.
  const keys = document.derive(parseData) ? keysAndStrings(fields).keys : [document.text];
  noteVariables(tree, path, [...keys, ...paths], /\{(?:env|file):/);
  noteUnseenInclusions(settings);
}

const NAMING: Naming = {
  files: ['instructions'],
  startsAtSession: true,
  templates: { template: { find: findAttached } },
  folders: ['skills'],
  noteGaps,
};

/** Kilo Code descends from OpenCode, and has the same files under its own name. */
export function openCodeKinds(name: string): Kind[] {
  // A file is read once, and the paths of one in its own folder start at the folder above.
  const settings = [`${name}.json`, `${name}.jsonc`].flatMap((file) => [`.${name}/${file}`, file]);
  return [
    // It takes the place of the default agent's prompt.
    ...['agent', 'agents'].map((folder): Kind => ({
      role: 'instructions',
      at: `.${name}/${folder}/build.md`,
      attaches: { find: inclusionsIn },
    })),
    ...['command', 'commands'].map((folder): Kind => ({
      role: 'command',
      at: `.${name}/${folder}/*.md`,
      attaches: { find: findAttached },
    })),
    ...['agent', 'agents', 'mode', 'modes'].map((folder): Kind => ({
      role: 'subagent',
      at: `.${name}/${folder}/*.md`,
      listing: SUBAGENT,
      attaches: { find: inclusionsIn },
    })),
    ...settings.map((at): Kind => ({
      role: 'settings',
      at,
      texts: TEXT_KEYS,
      names: NAMING,
      attaches: { find: findInTemplates },
      first,
    })),
  ];
}

export const opencode: Agent = {
  id: 'opencode',
  name: 'OpenCode',
  places: [...NAMES, ...SETTINGS],
  kinds: [...openCodeKinds('opencode'), { role: 'subagent', at: '~/.config/opencode/agents/*.md', listing: SUBAGENT }],
  skills: SKILLS,
  load({ project, home }, hasOtherSign) {
    const loader = new Loader(this.id, this.name);
    loader.claim(
      project,
      [...SETTINGS, '.opencode'].some((name) => project.exists(name)),
    );
    const global = AT_HOME.find((path) => home.isFile(path));
    if (global) loadContext(loader, home, global, { own: global === AT_HOME[0] });
    // CONTEXT.md is a common name for an ordinary document.
    const names = loader.inUse || hasOtherSign ? NAMES : NAMES.slice(0, 2);
    for (const folder of unique(names.flatMap((name) => foldersWith(project, name))).sort()) {
      const path = names.map((name) => join(folder, name)).find((entry) => project.isFile(entry));
      if (path) loadContext(loader, project, path, { folder });
    }
    return loader.finish();
  },
};
