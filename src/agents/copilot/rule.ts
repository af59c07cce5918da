import type { Document } from '../../document/document.js';
import { globScope } from '../globs/scope.js';
import {
  foreignScope,
  oversizeFaults,
  scopeText,
  unseenHeader,
  writtenGlobs,
  type ScopeKey,
} from '../header/faults.js';
import { bodyOf, entryOf, findHeader } from '../header/header.js';
import { replacing } from '../header/repairs.js';
import { keySlips } from '../header/slips.js';
import { invalidYaml, listField, readYamlHeader, textField, YAML_FORGIVES } from '../header/yaml.js';
import { onlyIn, type Fault, type Treatment } from '../loading/treatment.js';
import { ruleFields } from './header.js';

const AGENT = 'GitHub Copilot';
export const COMMAND_LINE = `${AGENT}'s command line`;
const APPLY_TO: ScopeKey = { key: 'applyTo', style: 'quoted' };
const UNSCOPED = 'VS Code never attaches the file by path, and the command line sends it with every request';
const EVERY_FILE = ['*', '**', '**/*'];

/** Commas in brackets and braces belong to the glob. */
const GLOB = /(?:\[[^\]]*\]?|\{(?:[^{}]|\{[^{}]*\})*\}?|[^,[{])+/g;

const INVISIBLE = /\p{Cf}(?<![\u0600-\u08FF\u200D])/gu;

export const inVsCode = onlyIn('VS Code');

/** The command line sends a file with its header, and without most invisible characters. */
export function readCopilotFile(document: Document): Treatment {
  return { mode: 'always', text: bodyOf(document).replace(INVISIBLE, '') };
}

function globsIn(value: unknown): string[] {
  if (typeof value === 'string') return listField(value.match(GLOB)?.map((glob) => glob.trim()));
  return Array.isArray(value) ? value.filter((item) => typeof item === 'string') : [];
}

/** The command line takes `applyTo` and `paths` alike, in its own rules and in Claude Code's. */
export function readCopilotRule(document: Document): Treatment {
  const fields = ruleFields(document);
  const key = 'applyTo' in fields ? 'applyTo' : 'paths';
  const globs = globsIn(fields[key]);
  const description = textField(fields.description);
  const isForAll = globs.length === 0 || (globs.length === 1 && EVERY_FILE.includes(globs[0] ?? ''));
  const scope = globScope(document, 'copilot', entryOf(document.derive(findHeader), key), globs);
  const rule: Treatment = {
    ...document.derive(readCopilotFile),
    description,
    ...(!isForAll && { mode: 'paths', globScope: { ...scope, isFromRoot: true, isPortable: true } }),
  };
  if (!listField(fields.excludeAgent).includes('coding-agent')) return rule;
  return { ...inVsCode(rule), reason: '`excludeAgent` keeps it from the command line' };
}

function noApplyTo(hasDescription: boolean): Fault {
  return {
    check: 'load/frontmatter',
    severity: hasDescription ? 'notice' : 'warning',
    message: `There is no \`applyTo\`, so VS Code ${hasDescription ? 'picks this file only by its description' : 'sends this file only when somebody adds it by hand'}, while ${COMMAND_LINE} sends it with every request.`,
    help: 'Add `applyTo` with its globs, or with `"**"` for all files.',
    evidence: 'no applyTo',
    isAboutAbsence: true,
  };
}

function unscopedFaults(document: Document, hasDescription: boolean): Fault[] {
  const causes = [
    ...unseenHeader(document, AGENT, YAML_FORGIVES, UNSCOPED, 'warning'),
    ...foreignScope(document, 'VS Code', APPLY_TO, 'it never attaches the file by path', 'warning'),
    ...keySlips(document, AGENT, { applyTo: UNSCOPED }),
  ];
  const absence = noApplyTo(hasDescription);
  // An exception for the missing key holds whatever its cause turns out to be.
  return [causes[0] ? { ...causes[0], otherEvidence: [absence.evidence] } : absence];
}

/** A file in `instructions`, which VS Code reads by other rules than the command line. */
export function readInstructions(document: Document): Treatment {
  const rule = document.derive(readCopilotRule);
  const header = document.derive(readYamlHeader);
  const entry = entryOf(header, 'applyTo');
  const faults = oversizeFaults(document, header?.inner);
  const written = writtenGlobs(entry);
  const isGarbled =
    header?.error !== undefined && rule.globScope?.globs.map(({ text }) => text).join() !== written.join();
  const losesScope = isGarbled && !written.every((glob) => EVERY_FILE.includes(glob));
  if (header) {
    const effect = losesScope
      ? `${COMMAND_LINE} loses the globs`
      : "older versions of Copilot's command line ignore it";
    faults.push(...invalidYaml(document, header, effect, losesScope ? 'warning' : 'notice'));
  }
  if (!entry || listField(header?.fields.applyTo).length === 0) {
    const reason =
      rule.reason ?? `it has no \`applyTo\`; VS Code sends it ${rule.description ? 'on demand' : 'on request'}`;
    return { ...rule, reason, faults: [...faults, ...unscopedFaults(document, rule.description !== undefined)] };
  }
  if (Array.isArray(header?.fields.applyTo)) {
    faults.push({
      check: 'load/frontmatter',
      severity: 'warning',
      span: entry,
      message: '`applyTo` is a list, which VS Code drops, so there the file is never attached by path.',
      help: 'Write one quoted text, with commas between the globs.',
      evidence: 'applyTo as a list',
      repair: replacing(
        entry,
        scopeText(document, APPLY_TO, written),
        'join the globs',
        !document.slice(entry).includes('#'),
      ),
    });
  }
  const editor = { name: 'VS Code', dialect: 'floating' } as const;
  const hasOtherTrigger = rule.description !== undefined;
  const scope = rule.globScope && { ...rule.globScope, editor, hasOtherTrigger, isGarbled, isPortable: false };
  return { ...rule, faults, globScope: scope };
}
