import { textField, type Fields } from '../header/yaml.js';
import { isForPeopleOnly, type ListingDialect } from '../loading/listing.js';
import type { SkillFormat } from '../skills/format.js';
import { claudeHeader } from './header.js';

export const CLAUDE_DESCRIPTION_LIMIT = 1536;
const FIRST_LINE_LIMIT = 100;

function describe(fields: Fields, body: string): string {
  const firstLine = (body.split('\n', 1)[0] ?? '').replace(/^#+ /, '').slice(0, FIRST_LINE_LIMIT);
  const parts = [textField(fields.description) ?? firstLine, textField(fields.when_to_use)];
  return parts.filter(Boolean).join(' - ').slice(0, CLAUDE_DESCRIPTION_LIMIT);
}

export const CLAUDE_COMMAND: ListingDialect = { header: claudeHeader, needs: [], describe, hides: isForPeopleOnly };

export const CLAUDE_SUBAGENT: ListingDialect = {
  header: claudeHeader,
  needs: ['header', 'yaml', 'name', 'description'],
};

export const CLAUDE_SKILLS: SkillFormat = {
  ...CLAUDE_COMMAND,
  homes: ['~/.claude', '.claude'],
  isNested: true,
  globs: 'gitignore',
};
