// What makes an agent pass over a command or a subagent, or over its header, without a word.
import type { Severity } from '../../core/finding.js';
import { joinWords } from '../../core/words.js';
import type { Document } from '../../document/document.js';
import { claudeHeader } from '../claude/header.js';
import { unseenHeader } from '../header/faults.js';
import { entryOf } from '../header/header.js';
import { invalidYaml, readYamlHeader, textField, YAML_FORGIVES, type Fields, type YamlHeader } from '../header/yaml.js';
import { parseData } from '../loading/settings.js';
import type { Fault } from '../loading/treatment.js';

/** How one agent reads the header of one kind of file. */
export interface HeaderRules {
  readonly agent: string;
  /** Without any of these keys it skips the file. */
  readonly required?: readonly string[];
  /** It skips the file if one of these holds anything but text. */
  readonly texts?: readonly string[];
  /** The same for one that holds text where a list belongs. */
  readonly lists?: readonly string[];
  /** It skips a file whose header is not valid YAML. Others mend it as Claude Code does. */
  readonly isStrict?: boolean;
  /** A header that is valid only at the second try is worth a notice: other agents load such files too. */
  readonly notesMending?: boolean;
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
  // Teams keep what their subagents read in folders beside them.
  const isMaterial = !/(?:^|\/)agents\/[^/]+$/.test(document.path);
  return [
    {
      check: 'load/frontmatter',
      severity: isMaterial ? 'notice' : severity,
      isAboutAbsence: true,
      message: `The file has no header, so ${agent} skips it.`,
      help: `Add a header with ${quoted(required)}.`,
      evidence: 'no header',
    },
  ];
}

/** What is wrong with a header that can be parsed: the key to point at, a clause and the advice. */
function keyProblem(fields: Fields, { required = [], texts = [], lists = [] }: HeaderRules): string[] {
  const noText = [...required, ...texts].find((key) => typeof fields[key] === 'object' && fields[key] !== null);
  if (noText !== undefined) {
    const type = Array.isArray(fields[noText]) ? 'list' : 'map';
    return [noText, `YAML reads this \`${noText}\` as a ${type} and not as text`, 'Put the value in double quotes.'];
  }
  const noList = lists.find((key) => typeof fields[key] === 'string');
  if (noList !== undefined)
    return [noList, `\`${noList}\` is text and not a list`, 'Put the value in square brackets.'];
  const missing = required.filter((key) => !textField(fields[key]) && typeof fields[key] !== 'number');
  return missing.length > 0 ? ['', `The header lacks ${quoted(missing)}`, `Add ${quoted(missing)}.`] : [];
}

function keyFaults(header: YamlHeader, fields: Fields, rules: HeaderRules, severity: Severity): Fault[] {
  const [key = '', problem, help = ''] = keyProblem(fields, rules);
  if (problem === undefined) return [];
  const [span, message] = [entryOf(header, key) ?? header.opening, `${problem}, so ${rules.agent} skips the file.`];
  return [{ check: 'load/frontmatter', severity, span, message, help, evidence: problem }];
}

function faultsIn(document: Document, rules: HeaderRules): Fault[] {
  const { agent, required, isStrict = false, severity = 'warning' } = rules;
  const header = document.derive(readYamlHeader);
  if (!header) return withoutHeader(document, rules, severity);
  const isValid = header.error === undefined || document.slice(header.inner).trim() === '';
  const fields = isValid ? header.fields : isStrict ? undefined : document.derive(claudeHeader)?.fields;
  if (fields && !isValid && rules.notesMending)
    return invalidYaml(document, header, `${agent} mends it, but a stricter agent skips the file`, 'notice');
  if (fields) return keyFaults(header, fields, rules, severity);
  const isSkipped = isStrict || required !== undefined;
  const effect = isSkipped ? `${agent} skips the file` : `${agent} loads the file without its description and settings`;
  return invalidYaml(document, header, effect, severity);
}

/** For a kind's `faults`. Whether the file is loaded is for its `listing` to say. */
export function headerFaults(rules: HeaderRules): (document: Document) => Fault[] {
  return (document) => faultsIn(document, rules);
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
