import { atMost, type Severity } from '../../core/finding.js';
import { nameOf, parentOf } from '../../core/paths.js';
import { clip, count } from '../../core/words.js';
import type { Document } from '../../document/document.js';
import { unseenHeader } from '../header/faults.js';
import { entryOf } from '../header/header.js';
import { readYamlRule, type YamlRule } from '../header/yaml-rule.js';
import { invalidYaml, textField, YAML_FORGIVES } from '../header/yaml.js';
import type { Fault, Reader, Treatment } from '../loading/treatment.js';

const AGENT = 'An agent';

/** The specification's limit, and where Claude Code cuts. */
const DESCRIPTION_LIMIT = 1024;
const CLAUDE_DESCRIPTION_LIMIT = 1536;

function nameFaults(document: Document, { header, fields }: YamlRule): Fault[] {
  const name = textField(fields.name);
  const folder = nameOf(parentOf(document.path));
  const isValid = name !== undefined && name.length <= 64 && /^[a-z0-9]+(?:-[a-z0-9]+)*$/.test(name);
  if (!header || (isValid && (name === folder || folder === ''))) return [];
  const problem = isValid
    ? `differs from the folder's, \`${folder}\``
    : 'is not 1 to 64 of a-z, 0-9 and single hyphens';
  return [
    {
      check: 'load/bad-name',
      severity: 'notice',
      span: entryOf(header, 'name'),
      message: `${name ? `The name \`${clip(name, 70)}\` ${problem}` : 'The skill has no `name`'}. Agents are told to load it anyway.`,
      help: 'Give the skill and its folder the same lower-case name.',
      evidence: `skill name ${name ?? ''}`,
    },
  ];
}

function descriptionFaults(document: Document, { header, description }: YamlRule, isClaude: boolean): Fault[] {
  const span = entryOf(header, 'description');
  if (description === undefined) {
    const effect = isClaude ? 'Claude Code uses the first paragraph' : 'agents skip it';
    const unseen = unseenHeader(
      document,
      AGENT,
      YAML_FORGIVES,
      isClaude ? 'the skill has no description' : 'it skips the skill',
      isClaude ? 'warning' : 'error',
    );
    if (unseen.length > 0) return unseen;
    return [
      {
        check: 'load/description',
        severity: isClaude ? 'notice' : 'error',
        span,
        message: `The skill has no description, so ${effect}.`,
        help: 'Add a header with a `name`, and a `description` that says when to use the skill.',
        evidence: 'no description',
      },
    ];
  }
  const { length } = description;
  if (length <= DESCRIPTION_LIMIT) return [];
  const isCut = isClaude && length > CLAUDE_DESCRIPTION_LIMIT;
  return [
    {
      check: 'load/description',
      severity: isClaude && !isCut ? 'notice' : 'warning',
      span,
      message: `The description has ${count(length)} characters. ${isCut ? `Claude Code cuts it after ${count(CLAUDE_DESCRIPTION_LIMIT)}` : `The limit is ${count(DESCRIPTION_LIMIT)}, and Codex has skipped skills over it`}.`,
      help: 'Shorten it to what the skill does and when to use it.',
      evidence: 'skill description',
      excess: length - DESCRIPTION_LIMIT,
    },
  ];
}

/** Whose skills folder it is in. In Claude Code's, every key is optional; no agent's own is read by Codex. */
type Home = 'shared' | 'claude' | 'other';

function readSkill(document: Document, home: Home): Treatment {
  const isClaude = home === 'claude';
  const rule = readYamlRule(document, AGENT);
  const { header, fields, text, description, faults } = rule;
  if (header)
    faults.push(
      ...invalidYaml(document, header, 'Codex has skipped such skills', home === 'shared' ? 'warning' : 'notice'),
    );
  faults.push(...descriptionFaults(document, rule, isClaude));
  if (!isClaude || fields.name !== undefined) faults.push(...nameFaults(document, rule));
  if (!description && !isClaude) return { mode: 'not-loaded', text, faults, reason: 'it has no description' };
  return { mode: fields['disable-model-invocation'] === true ? 'manual' : 'on-demand', text, description, faults };
}

const READERS: Readonly<Record<Home, Reader>> = {
  shared: (document) => readSkill(document, 'shared'),
  claude: (document) => readSkill(document, 'claude'),
  other: (document) => readSkill(document, 'other'),
};

export function skillReader(path: string): Reader {
  const owner = /(?:^|\/)\.(\w+)\/skills\//.exec(path)?.[1] ?? 'agents';
  return READERS[owner === 'claude' ? 'claude' : ['agents', 'codex'].includes(owner) ? 'shared' : 'other'];
}

export function capped(treatment: Treatment, cap: Severity): Treatment {
  const faults = treatment.faults?.map((fault) =>
    fault.check.startsWith('load/') ? { ...fault, severity: atMost(fault.severity, cap) } : fault,
  );
  return { ...treatment, faults };
}
