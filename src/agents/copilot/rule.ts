import type { Document } from '../../document/document.js';
import { foreignScope, scopeText, unseenHeader, writtenGlobs, type ScopeKey } from '../header/faults.js';
import { entryOf } from '../header/header.js';
import { replacing } from '../header/repairs.js';
import { commaScope, readYamlRule } from '../header/yaml-rule.js';
import { invalidYaml, YAML_FORGIVES } from '../header/yaml.js';
import type { Fault, Treatment } from '../loading/treatment.js';

const AGENT = 'GitHub Copilot';
const APPLY_TO: ScopeKey = { key: 'applyTo', style: 'quoted' };
const UNATTACHED = 'the file is never attached by path';

function noApplyTo(hasDescription: boolean): Fault {
  return {
    check: 'load/frontmatter',
    severity: hasDescription ? 'notice' : 'warning',
    message: `There is no \`applyTo\`, so ${AGENT} never attaches this file by path. ${hasDescription ? 'VS Code can still pick it by its description' : 'It is sent only when somebody adds it by hand'}.`,
    help: 'Add `applyTo` with its globs, or with `"**"` for all files.',
    evidence: 'no applyTo',
    isAboutAbsence: true,
  };
}

export function readInstructions(document: Document): Treatment {
  const rule = readYamlRule(document, AGENT);
  const { header, fields, text, description, faults } = rule;
  const common = { text, description, faults };
  const scope = commaScope(document, rule, 'applyTo', 'floating');
  if (header)
    faults.push(...invalidYaml(document, header, "older versions of Copilot's command line ignore it", 'notice'));
  if (!scope) {
    const causes = header
      ? foreignScope(document, AGENT, APPLY_TO, UNATTACHED, 'warning')
      : unseenHeader(document, AGENT, YAML_FORGIVES, UNATTACHED, 'warning');
    faults.push(...(causes.length > 0 ? causes : [noApplyTo(description !== undefined)]));
    return { ...common, mode: description ? 'on-demand' : 'manual', reason: 'it has no `applyTo`' };
  }
  const entry = entryOf(header, 'applyTo');
  if (entry && Array.isArray(fields.applyTo)) {
    faults.push({
      check: 'load/frontmatter',
      severity: 'warning',
      span: entry,
      message: `\`applyTo\` is a list, which VS Code drops, so there ${UNATTACHED}.`,
      help: 'Write one quoted text, with commas between the globs.',
      evidence: 'applyTo as a list',
      repair: replacing(
        entry,
        scopeText(document, APPLY_TO, writtenGlobs(entry)),
        'join the globs',
        !document.slice(entry).includes('#'),
      ),
    });
  }
  if (scope.globs.some((glob) => glob.text === '**')) return { ...common, mode: 'always' };
  return { ...common, mode: 'paths', globScope: { ...scope, hasOtherTrigger: description !== undefined } };
}
