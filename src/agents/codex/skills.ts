import { isRecord } from '../../core/collections.js';
import { join } from '../../core/paths.js';
import type { Tree } from '../../source/tree.js';
import { headerReader } from '../header/dialect.js';
import { uncomment } from '../header/entries.js';
import { parseAsRust, textField, withQuotes, type Fields } from '../header/yaml.js';
import { overLength } from '../loading/listing.js';
import { foldersWith } from '../loading/rules-folder.js';
import { SKILL_FILE, type SkillFormat } from '../skills/format.js';
import { settingsIn } from './settings.js';

const DESCRIPTION_LIMIT = 1024;

export const SKILL_INTERFACE = 'agents/openai.yaml';

export function findInterfaces(tree: Tree): string[] {
  return foldersWith(tree, SKILL_FILE).map((folder) => join(folder, SKILL_INTERFACE));
}

/** On a second try, a value that holds `: `, or opens as YAML's syntax and is none, is taken as text. */
function parse(yaml: string): Fields | undefined {
  const isText = (value: string): boolean =>
    uncomment(value).includes(': ') || (/^[[{@`]/.test(value) && !parseAsRust(`key: ${value}`));
  return parseAsRust(yaml) ?? parseAsRust(withQuotes(yaml, isText));
}

export const CODEX_SKILLS: SkillFormat = {
  homes: ['.codex', '.agents', '~/.codex', '~/.agents'],
  isDeep: true,
  keepsNamesakes: true,
  sendsHeader: true,
  header: headerReader({ opening: /^[ \t]*---[ \t]*\r?\n/, closing: /^[ \t]*---[ \t]*$/m, parse }),
  needs: ['header', 'yaml', 'description'],
  refuses: (fields) => overLength(fields, 'name', 64),
  describe: ({ description }) => textField(description)?.slice(0, DESCRIPTION_LIMIT),
  listsNamesOnly({ home }) {
    const { features } = settingsIn(home);
    return !isRecord(features) || features.omit_skill_descriptions !== false;
  },
};
