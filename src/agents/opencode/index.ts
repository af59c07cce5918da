import { isRecord, unique } from '../../core/collections.js';
import { join } from '../../core/paths.js';
import type { Document } from '../../document/document.js';
import type { Agent } from '../agent.js';
import { findAtFiles } from '../extras/attachments.js';
import { NAMED, PROMPT_KEYS, type Kind } from '../extras/kind.js';
import { inclusionsIn } from '../extras/named.js';
import type { DataFile, Naming } from '../extras/naming.js';
import { headerReader } from '../header/dialect.js';
import { parseYaml, withQuotes, type Fields } from '../header/yaml.js';
import { loadContext } from '../loading/context-files.js';
import type { ListingDialect } from '../loading/listing.js';
import { Loader } from '../loading/loader.js';
import { foldersWith, reportBinary } from '../loading/rules-folder.js';
import { keysAndStrings, noteVariables, parseData, stringsUnder } from '../loading/settings.js';
import type { SkillFormat } from '../skills/format.js';
import { inclusions, noteChangedShape, noteUnseenInclusions } from './inclusions.js';

export const CONTEXT_NAMES = ['AGENTS.md', 'CLAUDE.md', 'CONTEXT.md'];
const AT_HOME = ['.config/opencode/AGENTS.md', '.claude/CLAUDE.md'];
const SETTINGS = ['opencode.json', 'opencode.jsonc'];
const TEXT_KEYS = [...PROMPT_KEYS, 'system', 'template'];
const VARIABLE = /\{(?:env|file):/;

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
export function findAttached({ text }: Pick<Document, 'text'>): string[] {
  return findAtFiles({ text: text.replace(/[,`]|\B(?=@)/g, ' ') });
}

function findInTemplates(document: Document): string[] {
  const fields = document.derive(parseData);
  return findAttached(fields ? { text: stringsUnder(fields, ['template']).join('\n') } : document);
}

function noteGaps(settings: DataFile): void {
  const { tree, path, document, fields } = settings;
  const paths = [...stringsUnder(fields, ['instructions', 'skills']), ...document.derive(findInTemplates)];
  noteVariables(tree, path, [...keysAndStrings(fields).keys, ...paths], VARIABLE);
  if (document.derive(parseData)) noteChangedShape(settings);
  else if (VARIABLE.test(document.text))
    tree.noteUnfollowed(path, 'it is not valid JSON as it stands, and a variable in it could make it so');
  noteUnseenInclusions(settings, TEXT_KEYS);
}

export function markdownKinds(folder: string): Kind[] {
  return [
    // It takes the place of the default agent's prompt.
    ...['agent', 'agents'].map((name): Kind => ({
      role: 'instructions',
      at: `${folder}/${name}/build.md`,
      attaches: { find: inclusionsIn, passesOver: reportBinary },
    })),
    ...['command', 'commands'].map((name): Kind => ({
      role: 'command',
      at: `${folder}/${name}/*.md`,
      attaches: { find: findAttached },
    })),
    ...['agent', 'agents', 'mode', 'modes'].map((name): Kind => ({
      role: 'subagent',
      at: `${folder}/${name}/*.md`,
      listing: SUBAGENT,
      attaches: { find: inclusionsIn, passesOver: reportBinary },
    })),
  ];
}

/** `inNamed` is how the files that they name include others. */
export function settingsKinds(name: string, inNamed: Naming): Kind[] {
  const names: Naming = {
    files: ['instructions'],
    as: { ...NAMED, names: inNamed },
    startsAtSession: true,
    templates: { template: { find: findAttached } },
    folders: ['skills'],
    noteGaps,
  };
  // A file is read once, and the paths of one in its own folder start at the folder above.
  const places = [`${name}.json`, `${name}.jsonc`].flatMap((file) => [`.${name}/${file}`, file]);
  return places.map((at) => ({
    role: 'settings',
    at,
    texts: TEXT_KEYS,
    hasMoreTexts: true,
    names,
    attaches: { find: findInTemplates },
    first,
  }));
}

export const opencode: Agent = {
  id: 'opencode',
  name: 'OpenCode',
  places: [...CONTEXT_NAMES, ...SETTINGS],
  kinds: [
    ...markdownKinds('.opencode'),
    // Kilo Code reads these settings too.
    ...settingsKinds('opencode', inclusions('Kilo Code reads the project')),
    { role: 'subagent', at: '~/.config/opencode/agents/*.md', listing: SUBAGENT },
  ],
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
    const names = loader.inUse || hasOtherSign ? CONTEXT_NAMES : CONTEXT_NAMES.slice(0, 2);
    for (const folder of unique(names.flatMap((name) => foldersWith(project, name))).sort()) {
      const path = names.map((name) => join(folder, name)).find((entry) => project.isFile(entry));
      if (path) loadContext(loader, project, path, { folder });
    }
    return loader.finish();
  },
};
