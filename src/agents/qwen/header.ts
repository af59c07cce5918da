import { headerReader } from '../header/dialect.js';
import type { Fields } from '../header/yaml.js';
import { isForPeopleOnly, nameOutside, notText, type ListingDialect } from '../loading/listing.js';
import type { SkillFormat } from '../skills/format.js';
import { globsOf, parseByLines, parseMap } from './paths.js';

function parse(written: string): Fields {
  const yaml = written.replace(/\r\n?/g, '\n');
  return parseMap(yaml) ?? parseByLines(yaml);
}

/** Both fences are exactly `---`, with at least one line between. A lone CR ends a line too. */
const FENCES = { opening: /^\uFEFF?---(?:\r\n?|\n)/, closing: /(?:\r\n?|\n)---(?:\r\n?|\n|$)/ };

export const qwenHeader = headerReader({ ...FENCES, parse });

/** A skill's description is turned into text, whatever it is. */
function parseSkill(yaml: string): Fields {
  const fields = parse(yaml);
  return { ...fields, description: globsOf(fields.description).join() };
}

export const QWEN_COMMAND: ListingDialect = {
  header: qwenHeader,
  needs: [],
  refuses: (fields) => notText(fields, 'description', 'argument-hint'),
  hides: (fields) => isForPeopleOnly(fields) || !fields.description,
};

/** No subagent is listed at the start. */
export const QWEN_SUBAGENT: ListingDialect = { header: qwenHeader, needs: [], hides: () => true };

export const QWEN_SKILLS: SkillFormat = {
  homes: ['.qwen', '.agents', '~/.qwen', '~/.agents'],
  header: headerReader({ ...FENCES, parse: parseSkill }),
  needs: ['header', 'name', 'description'],
  refuses: (fields) => nameOutside(fields, /^[\p{L}\p{N}_:.-]+$/u),
  describe: ({ description }) => (typeof description === 'string' ? description.split('\n\n', 1)[0] : undefined),
  hides: isForPeopleOnly,
  globs: 'picomatch',
};
