import { nameOf, parentOf } from '../../core/paths.js';
import { clip, count } from '../../core/words.js';
import type { Document } from '../../document/document.js';
import { CLAUDE_DESCRIPTION_LIMIT } from '../claude/listings.js';
import { entryOf } from '../header/header.js';
import { readYamlRule, type YamlRule } from '../header/yaml-rule.js';
import { textField } from '../header/yaml.js';
import { isForPeopleOnly } from '../loading/listing.js';
import type { Fault, Reader, Treatment } from '../loading/treatment.js';

/** The specification's limit. */
export const DESCRIPTION_LIMIT = 1024;
export const SHORTEN = 'Shorten it to what the skill does and when to use it.';
/** The specification's own validator takes letters of any script. */
const NAME = /^[\p{L}\p{M}\p{N}]+(?:-[\p{L}\p{M}\p{N}]+)*$/u;

function nameFaults(document: Document, { header, fields }: YamlRule): Fault[] {
  const name = textField(fields.name);
  const folder = nameOf(parentOf(document.path));
  const isValid = name !== undefined && name.length <= 64 && NAME.test(name) && name === name.toLowerCase();
  if (!header || (isValid && (name.normalize() === folder.normalize() || folder === ''))) return [];
  const problem = isValid
    ? `differs from the folder's, \`${folder}\``
    : 'is not 1 to 64 lower-case letters, digits and single hyphens';
  return [
    {
      check: 'load/bad-name',
      severity: 'notice',
      span: entryOf(header, 'name'),
      message: `${name ? `The name \`${clip(name, 70)}\` ${problem}` : 'The skill has no `name`'}, which the specification does not allow.`,
      help: 'Give the skill and its folder the same lower-case name.',
      evidence: `skill name ${name ?? ''}`,
    },
  ];
}

function cutDescription({ header, description = '' }: YamlRule): Fault[] {
  const { length } = description;
  if (length <= CLAUDE_DESCRIPTION_LIMIT) return [];
  return [
    {
      check: 'load/description',
      severity: 'warning',
      span: entryOf(header, 'description'),
      message: `The description has ${count(length)} characters. Claude Code cuts it after ${count(CLAUDE_DESCRIPTION_LIMIT)}.`,
      help: SHORTEN,
      evidence: 'skill description',
      excess: length - DESCRIPTION_LIMIT,
    },
  ];
}

/** In Claude Code's folder, every key is optional. Which agents skip a skill is for their own formats to say. */
function readSkill(document: Document, isClaude: boolean): Treatment {
  const rule = readYamlRule(document, 'An agent');
  const { fields, text, description, faults } = rule;
  if (isClaude) faults.push(...cutDescription(rule));
  if (!isClaude || fields.name !== undefined) faults.push(...nameFaults(document, rule));
  if (!description && !isClaude) return { mode: 'not-loaded', text, faults, reason: 'it has no description' };
  return { mode: isForPeopleOnly(fields) ? 'manual' : 'on-demand', text, description, faults };
}

const readClaudeSkill: Reader = (document) => readSkill(document, true);
const readOtherSkill: Reader = (document) => readSkill(document, false);

export function skillReader(path: string): Reader {
  return /(?:^|\/)\.claude\/skills\//.test(path) ? readClaudeSkill : readOtherSkill;
}
