// Antigravity and Windsurf share one header: a `trigger`, and the key that goes with it.
import type { Repair, Severity } from '../../core/finding.js';
import { clip, joinWords } from '../../core/words.js';
import type { Document } from '../../document/document.js';
import type { Mode } from '../agent.js';
import type { Fault, Treatment } from '../loading/treatment.js';
import { meansTrue, plainValue } from './entries.js';
import { unseenHeader } from './faults.js';
import { entryOf, type Header } from './header.js';
import { lineEndOf, replacing } from './repairs.js';
import { commaScope, readYamlRule, type YamlRule } from './yaml-rule.js';
import { YAML_FORGIVES } from './yaml.js';

export interface TriggerDialect {
  readonly agent: string;
  readonly modes: ReadonlyMap<string, Mode>;
  readonly globKeys: readonly string[];
  /** What becomes of a rule without a valid trigger, and how bad that is. */
  readonly fallback: { readonly mode: Mode; readonly effect: string; readonly severity: Severity };
}

export const TRIGGERS: readonly (readonly [string, Mode])[] = [
  ['always_on', 'always'],
  ['model_decision', 'on-demand'],
  ['glob', 'paths'],
  ['manual', 'manual'],
];

const HELP = `Set \`trigger\` to ${joinWords(
  TRIGGERS.map(([name]) => `\`${name}\``),
  'or',
)}.`;

/** A trigger that differs only in spelling has one meaning. One that only starts alike is a guess. */
function respelling(header: Header | undefined): Repair | undefined {
  const entry = entryOf(header, 'trigger');
  const letters = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, '');
  const written = letters(plainValue(entry));
  const [meant] = TRIGGERS.find(([name]) => written.length >= 4 && letters(name).startsWith(written.slice(0, 4))) ?? [];
  if (!entry || !meant) return undefined;
  return replacing(entry.value, meant, `write \`trigger: ${meant}\``, letters(meant) === letters(entry.value.text));
}

/** Adds the trigger that Cursor's keys amount to. */
function translation(document: Document, { header, description, fields }: YamlRule): Repair | undefined {
  const trigger = meansTrue(entryOf(header, 'alwaysApply'))
    ? 'always_on'
    : fields.globs
      ? 'glob'
      : description && 'model_decision';
  if (!header || !trigger || entryOf(header, 'trigger')) return undefined;
  const { start } = header.inner;
  return replacing(
    { start, end: start },
    `trigger: ${trigger}${lineEndOf(document)}`,
    `add \`trigger: ${trigger}\``,
    false,
  );
}

function triggerFaults(document: Document, rule: YamlRule, { agent, fallback }: TriggerDialect): Fault[] {
  const { effect, severity } = fallback;
  const unseen = unseenHeader(document, agent, YAML_FORGIVES, effect, severity);
  if (unseen.length > 0) return unseen;
  const entry = entryOf(rule.header, 'trigger');
  const written = plainValue(entry);
  return [
    {
      check: 'load/frontmatter',
      severity,
      span: entry,
      message: `${written ? `${agent} does not know the trigger \`${clip(written, 40)}\`` : `The rule has no \`trigger\` for ${agent}`}, so ${effect}.`,
      help: HELP,
      evidence: `trigger ${written}`,
      isAboutAbsence: !entry,
      repair: respelling(rule.header) ?? translation(document, rule),
    },
  ];
}

export function readTriggerRule(document: Document, dialect: TriggerDialect): Treatment {
  const { agent, fallback } = dialect;
  const rule = readYamlRule(document, agent);
  const { header, text, description, faults } = rule;
  const common = { text, description, faults };
  const span = entryOf(header, 'trigger');
  const mode = dialect.modes.get(plainValue(span));
  if (!mode) {
    faults.push(...triggerFaults(document, rule, dialect));
    return { ...common, mode: fallback.mode, reason: 'it has no valid `trigger`' };
  }
  if (mode === 'on-demand' && !description) {
    faults.push({
      check: 'load/description',
      severity: 'warning',
      span,
      message: `This trigger lets the model decide by the description, and there is none, so ${agent} may never send the rule.`,
      help: 'Add a `description` that says when the rule applies.',
      evidence: 'no description',
    });
  }
  if (mode !== 'paths') return { ...common, mode };
  const globScope = dialect.globKeys.map((key) => commaScope(document, rule, key, 'loose')).find(Boolean);
  if (globScope) return { ...common, mode, globScope };
  faults.push({
    check: 'load/frontmatter',
    severity: fallback.severity,
    span,
    message: `The trigger is \`glob\`, but there are no \`globs\`, so no file makes ${agent} send the rule.`,
    help: 'Add `globs` as one quoted text, with commas between them.',
    evidence: 'trigger without globs',
  });
  return { ...common, mode: fallback.mode, reason: 'its trigger needs `globs`' };
}
