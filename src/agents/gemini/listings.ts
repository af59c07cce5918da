import { headerReader } from '../header/dialect.js';
import { unquote } from '../header/entries.js';
import { parseYaml, type Fields } from '../header/yaml.js';
import { nameOutside, type ListingDialect } from '../loading/listing.js';
import type { SkillFormat } from '../skills/format.js';

const FENCES = { opening: /^\uFEFF?---[ \t]*\r?\n/, closing: /\r?\n---[ \t]*(?:\r?\n|$)/ };

const SUBAGENT_KEYS = 'kind name description display_name tools mcp_servers model temperature max_turns timeout_mins';

/** Where YAML gives no two texts, the lines are searched for them, in any letter case. */
function parseSkill(yaml: string): Fields {
  const { fields } = parseYaml(yaml);
  if (typeof fields?.name === 'string' && typeof fields.description === 'string') return fields;
  const found: Record<string, string> = {};
  let open: string | undefined;
  for (const line of yaml.split(/\r?\n/)) {
    const key = /^[ \t]*(name|description)[ \t]*:/i.exec(line);
    if (key)
      found[(open = key[1]?.toLowerCase() ?? '')] = unquote(line.slice(key[0].length).trim()).replace(
        /^[>|][-+]?$/,
        '',
      );
    else if (open === 'description' && !/^(?:\s*(?:#|$)|[\w-]+[ \t]*:)/.test(line))
      found[open] = `${found[open]} ${line}`;
    else open = undefined;
  }
  return found;
}

export const GEMINI_SKILLS: SkillFormat = {
  homes: ['.agents', '.gemini', '~/.agents', '~/.gemini'],
  header: headerReader({ ...FENCES, parse: parseSkill }),
  needs: ['header', 'name', 'description'],
};

export const GEMINI_SUBAGENT: ListingDialect = {
  header: headerReader({ ...FENCES, parse: (yaml) => parseYaml(yaml).fields }),
  needs: ['header', 'yaml', 'name', 'description'],
  refuses(fields) {
    const keys = fields.kind === 'remote' ? [] : Object.keys(fields);
    const key = keys.find((other) => !SUBAGENT_KEYS.split(' ').includes(other));
    return key
      ? { cause: 'key', key, reason: `it does not know the key \`${key}\`` }
      : nameOutside(fields, /^[a-z\d_-]+$/);
  },
};
