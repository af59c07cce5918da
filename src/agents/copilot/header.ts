import type { Document } from '../../document/document.js';
import { headerReader } from '../header/dialect.js';
import { uncomment, unquote } from '../header/entries.js';
import { parseAsRust, type Fields } from '../header/yaml.js';
import { isForPeopleOnly, notText, overLength, type ListingDialect } from '../loading/listing.js';
import type { SkillFormat } from '../skills/format.js';

const opening = /^\uFEFF?---[ \t]*\r?\n/;
const DESCRIPTION_LIMIT = 1024;

const header = headerReader({ opening, closing: /^---[ \t]*$/m, parse: parseAsRust });

/** The first line of each key that confines a rule, as text. A comment stays with a value that starts with a quote. */
function parseByLines(yaml: string): Fields {
  const pairs = [...yaml.matchAll(/^(applyTo|paths|excludeAgent):[ \t](.*)/gm)].map(
    ([, key = '', rest = '']): [string, string] => {
      const value = rest.trim();
      return [key, /^["']/.test(value) ? unquote(value) : uncomment(value)];
    },
  );
  return Object.fromEntries(pairs.reverse());
}

const looseHeader = headerReader({ opening, closing: /^---/m, parse: parseByLines });

/** A rule's header gets a second try, line by line. */
export function ruleFields(document: Document): Fields {
  return document.derive(header)?.fields ?? document.derive(looseHeader)?.fields ?? {};
}

export const COPILOT_COMMAND: ListingDialect = {
  header,
  needs: ['yaml'],
  refuses: (fields) =>
    notText(fields, 'name', 'description', 'argument-hint') ??
    (fields.description === null ? { cause: 'description', reason: 'its description is empty' } : undefined) ??
    overLength(fields, 'name', 64) ??
    overLength(fields, 'description', DESCRIPTION_LIMIT),
  describe: ({ description }, body) =>
    typeof description === 'string' ? description : body.replace(/^---[\s\S]*|^#.*/gm, '').slice(0, DESCRIPTION_LIMIT),
  hides: isForPeopleOnly,
  hasEditor: true,
};

export const COPILOT_SUBAGENT: ListingDialect = {
  header,
  needs: ['header', 'yaml', 'description'],
  refuses: ({ skills }) =>
    typeof skills === 'string' ? { cause: 'key', key: 'skills', reason: 'its `skills` is not a list' } : undefined,
  hides: isForPeopleOnly,
  hasEditor: true,
};

export const COPILOT_SKILLS: SkillFormat = {
  ...COPILOT_COMMAND,
  homes: ['.github', '.agents', '.claude', '~/.copilot', '~/.agents'],
  isDeep: true,
  needs: ['header', 'yaml'],
};
