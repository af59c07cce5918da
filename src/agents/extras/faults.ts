// What makes an agent pass over a command or a subagent, or over its header, without a word.
import type { Severity } from '../../core/finding.js';
import { joinWords } from '../../core/words.js';
import type { Document } from '../../document/document.js';
import { unseenHeader } from '../header/faults.js';
import { entryOf } from '../header/header.js';
import {
  invalidYaml,
  parseWithQuoting,
  parseYaml,
  readYamlHeader,
  textField,
  YAML_FORGIVES,
  type Fields,
  type YamlHeader,
} from '../header/yaml.js';
import { parseData } from '../loading/settings.js';
import type { Fault } from '../loading/treatment.js';

/** How one agent reads the header of one kind of file. */
export interface HeaderRules {
  readonly agent: string;
  /** Without any of these keys it skips the file. */
  readonly required?: readonly string[];
  /** It skips the file if one of these holds anything but text. */
  readonly texts?: readonly string[];
  /** It skips a file whose header is not valid YAML. Others first put the values in quotes, and take a key twice. */
  readonly isStrict?: boolean;
  /** A header that is valid only at the second try is worth a notice: other agents load such files too. */
  readonly notesMending?: boolean;
  /** Another program of the same agent still loads the file. */
  readonly isLoadedAnyway?: boolean;
  /** A warning by default. */
  readonly severity?: Severity;
}

const FENCED_HEADER =
  /^\s*(?:`{3,}|~{3,})[\w-]*[ \t]*\r?\n(?:---[ \t]*\r?\n)?(?:name|description|argument-hint|allowed-tools):/;

const quoted = (keys: readonly string[]): string => joinWords(keys.map((key) => `\`${key}\``));

/** For a file in which the agent finds no header. */
function withoutHeader(document: Document, { agent, required }: HeaderRules, severity: Severity): Fault[] {
  const effect = required ? 'it skips the file' : 'its description and settings have no effect';
  const fence = FENCED_HEADER.exec(document.text);
  const fenced: Fault[] = fence
    ? [
        {
          check: 'load/frontmatter',
          severity,
          span: document.lineAt(fence[0].length - fence[0].trimStart().length),
          message: `${agent} does not see this header (it is inside a code fence), so ${effect}.`,
          help: 'Remove the fence, and open the header with a bare `---` on the first line.',
          evidence: 'fenced header',
        },
      ]
    : unseenHeader(document, agent, YAML_FORGIVES, effect, severity);
  if (fenced.length > 0 || !required) return fenced;
  return [
    {
      check: 'load/frontmatter',
      severity,
      isAboutAbsence: true,
      message: `The file has no header, so ${agent} skips it.`,
      help: `Add a header with ${quoted(required)}.`,
      evidence: 'no header',
    },
  ];
}

/** The header as a lenient agent has it at the second try. */
function mended(document: Document, header: YamlHeader): Fields | undefined {
  const repeated = header.entries.filter((entry) => entryOf(header, entry.key) !== entry);
  if (repeated.length === 0) return parseWithQuoting(document, header);
  const lastOnes = header.entries.filter((entry) => !repeated.includes(entry));
  return parseYaml(lastOnes.map((entry) => document.slice(entry)).join('\n')).fields;
}

function keyFaults(header: YamlHeader, fields: Fields, rules: HeaderRules, severity: Severity): Fault[] {
  const { agent, required = [], texts = [] } = rules;
  const mistyped = [...required, ...texts].find((key) => typeof fields[key] === 'object' && fields[key] !== null);
  const missing = required.filter((key) => !textField(fields[key]) && typeof fields[key] !== 'number');
  if (mistyped !== undefined) {
    return [
      {
        check: 'load/frontmatter',
        severity,
        span: entryOf(header, mistyped),
        message: `YAML reads this \`${mistyped}\` as a ${Array.isArray(fields[mistyped]) ? 'list' : 'map'} and not as text, so ${agent} skips the file.`,
        help: 'Put the value in double quotes.',
        evidence: `type of ${mistyped}`,
      },
    ];
  }
  if (missing.length === 0) return [];
  return [
    {
      check: 'load/frontmatter',
      severity,
      span: header.opening,
      message: `The header lacks ${quoted(missing)}, so ${agent} skips the file.`,
      help: `Add ${quoted(missing)}.`,
      evidence: `no ${missing.join()}`,
    },
  ];
}

function faultsIn(document: Document, rules: HeaderRules): { faults: Fault[]; isSkipped: boolean } {
  const { agent, required, isStrict = false, severity = 'warning' } = rules;
  const header = document.derive(readYamlHeader);
  if (!header) return { faults: withoutHeader(document, rules, severity), isSkipped: required !== undefined };
  const isValid = header.error === undefined || document.slice(header.inner).trim() === '';
  const fields = isValid ? header.fields : isStrict ? undefined : mended(document, header);
  if (fields && !isValid && rules.notesMending) {
    const effect = `${agent} mends it, but a stricter agent skips the file`;
    return { faults: invalidYaml(document, header, effect, 'notice'), isSkipped: false };
  }
  if (fields) return { faults: keyFaults(header, fields, rules, severity), isSkipped: true };
  const isSkipped = isStrict || required !== undefined;
  const effect = isSkipped ? `${agent} skips the file` : `${agent} loads the file without its description and settings`;
  return { faults: invalidYaml(document, header, effect, severity), isSkipped };
}

/** For a kind's `faults`. */
export function headerFaults(rules: HeaderRules): (document: Document) => Fault[] {
  return (document) => {
    const { faults, isSkipped } = faultsIn(document, rules);
    const skips = isSkipped && !rules.isLoadedAnyway ? 'its header is missing, broken or incomplete' : undefined;
    return faults.map((fault) => ({ ...fault, skips }));
  };
}

/** For a command that is written in TOML. */
export function promptFaults(agent: string): (document: Document) => Fault[] {
  return (document) => {
    if (!/\.toml$/i.test(document.path)) return [];
    const fields = document.derive(parseData);
    if (typeof fields?.prompt === 'string') return [];
    const problem = fields ? 'has no `prompt`' : 'is not valid TOML';
    return [
      {
        check: 'load/not-read',
        severity: 'warning',
        message: `The file ${problem}, so ${agent} does not offer this command.`,
        help: "Put the command's text under `prompt`, between `'''` marks if it holds backslashes or quotes.",
        evidence: problem,
        skips: `it ${problem}`,
      },
    ];
  };
}
