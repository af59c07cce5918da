import type { Severity } from '../../core/finding.js';
import { clip } from '../../core/words.js';
import { textStart, type Document } from '../../document/document.js';
import { globScope } from '../globs/scope.js';
import { writtenList, type Entry } from '../header/entries.js';
import { cutOffFaults, emptyPaths, foreignScope, scopeEntry, SENT_ALWAYS, unseenHeader } from '../header/faults.js';
import { entryOf, findHeader, isOversized, type Header } from '../header/header.js';
import { quoteRepair } from '../header/quoting.js';
import { keySlips } from '../header/slips.js';
import { textField } from '../header/yaml.js';
import type { Fault, Treatment } from '../loading/treatment.js';
import { stripComments, strippingFaults } from './comments.js';
import { qwenHeader } from './header.js';
import { globsOf, parseByLines, parseMap } from './paths.js';

const AGENT = 'Qwen Code';

interface Parsed {
  readonly header: Header;
  readonly entry: Entry | undefined;
  readonly globs: readonly string[];
  readonly isYaml: boolean;
  /** What becomes of a rule without globs. */
  readonly unscoped: string;
}

/** What became of the globs that the author wrote, if not what was meant. */
function outcome({ entry, globs, isYaml, unscoped }: Parsed): [severity: Severity, effect: string] | undefined {
  const written = writtenList(entry);
  const spoiled = isYaml
    ? undefined
    : globs.find((glob) => !written.includes(glob.replaceAll('\\', '\\\\')) && !written.includes(glob));
  const dropped = written.find((glob) => glob.startsWith('!') && !globs.includes(glob));
  if (spoiled !== undefined)
    return ['error', `it takes \`${clip(spoiled, 60)}\` for one glob, character for character, which never matches`];
  if (dropped !== undefined && globs.length > 0)
    return ['warning', `it takes the unquoted \`${clip(dropped, 60)}\` for a YAML tag and drops it`];
  if (globs.length === 0 && written.length > 0) return ['error', `it finds no globs, so ${unscoped}`];
  if (!isYaml && globs.length < written.length) return ['error', 'it loses some of the globs'];
  if (isYaml || globs.length === 0) return undefined;
  return ['warning', 'it takes `paths` as written here, but the next edit may silently lose the globs'];
}

function pathsFaults(document: Document, parsed: Parsed, isMap: boolean): Fault[] {
  const { header, entry, globs, isYaml, unscoped } = parsed;
  const [severity, effect] = isMap
    ? (['error', `it finds no globs, so ${unscoped}`] as const)
    : (outcome(parsed) ?? []);
  const foreign = globs.length === 0 ? foreignScope(document, AGENT, { key: 'paths', style: 'list' }, unscoped) : [];
  if (severity) {
    // Quoting a negation would make the rule fire for every other file.
    const negates = writtenList(entry).some((glob) => glob.startsWith('!'));
    const fault: Fault = {
      check: 'load/frontmatter',
      severity,
      span: entry ?? header.inner,
      message: isYaml
        ? `Qwen Code does not read \`paths\` as a list of texts: ${effect}.`
        : `The header is not valid YAML, so Qwen Code falls back to reading it line by line: ${effect}.`,
      help: negates
        ? 'Remove the negation, which Qwen Code does not have, and list the files that the rule is for.'
        : 'Write each glob as a list item in double quotes, and quote any other value that holds `: `.',
      evidence: isYaml ? 'paths not texts' : 'invalid YAML',
      repair: negates ? undefined : quoteRepair(document, header, (yaml) => parseMap(yaml) !== undefined),
    };
    return [fault, ...foreign];
  }
  return !entry || globs.length > 0 || foreign.length > 0 ? foreign : [emptyPaths(AGENT, entry)];
}

function readRule(document: Document, unscoped: string): Treatment {
  const cut = document.derive(qwenHeader);
  const header = document.derive(findHeader);
  const entry = entryOf(header, 'paths');
  const yaml = cut && document.slice(cut.inner).replace(/\r\n?/g, '\n');
  const strict = yaml === undefined ? {} : parseMap(yaml);
  const fields = strict ?? parseByLines(yaml ?? '');
  const globs = globsOf(fields.paths);
  const { text, stripped } = stripComments(document, cut?.bodyStart ?? textStart(document));

  const faults = [...cutOffFaults(document, AGENT, cut?.inner), ...strippingFaults(document, stripped)];
  const losesScope = scopeEntry(header) !== undefined || writtenList(entry).length > 0;
  if (!cut) {
    const effect = losesScope ? unscoped : 'it sends the header as text';
    faults.push(...unseenHeader(document, AGENT, [], effect, losesScope ? 'error' : 'warning'));
  } else if (header && header.entries.length > 0 && !isOversized(document.slice(cut.inner))) {
    const isMap = fields.paths != null && typeof fields.paths !== 'string' && !Array.isArray(fields.paths);
    faults.push(...pathsFaults(document, { header, entry, globs, isYaml: strict !== undefined, unscoped }, isMap));
  }

  if (globs.length === 0) faults.push(...keySlips(document, AGENT, { paths: unscoped }));

  const common = { text, stripped, faults, description: textField(fields.description) };
  if (text === '') return { ...common, mode: 'not-loaded', reason: 'it has no text' };
  const isGarbled = faults.some(({ evidence, severity }) => evidence === 'invalid YAML' && severity === 'error');
  if (globs.length > 0)
    return { ...common, mode: 'paths', globScope: { ...globScope(document, 'picomatch', entry, globs), isGarbled } };
  return { ...common, mode: 'always', reason: losesScope ? 'its header gives no usable `paths`' : undefined };
}

export function readQwenRule(document: Document): Treatment {
  return readRule(document, SENT_ALWAYS);
}

/** An extension's rules apply to other projects, and only by their globs. */
export function readExtensionRule(document: Document): Treatment {
  const rule = readRule(document, 'the rule is skipped');
  if (rule.globScope) return { ...rule, globScope: { ...rule.globScope, isPortable: true } };
  if (rule.mode === 'not-loaded') return rule;
  const skipped: Fault = {
    check: 'load/extension-needs-paths',
    severity: 'error',
    message: "Qwen Code finds no `paths` in this rule, and skips an extension's rules that have none.",
    help: "Give it `paths`, or move its text into the extension's context file.",
    evidence: 'no paths',
  };
  const causes = (rule.faults ?? []).filter(({ evidence }) => evidence !== 'empty paths');
  return { ...rule, mode: 'not-loaded', reason: "an extension's rule needs `paths`", faults: [skipped, ...causes] };
}
