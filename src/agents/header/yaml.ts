import { isRecord } from '../../core/collections.js';
import { messageOf } from '../../core/errors.js';
import type { Severity } from '../../core/finding.js';
import { lazyGrayMatter } from '../../core/lazy.js';
import { clip, collapseSpace } from '../../core/words.js';
import type { Document } from '../../document/document.js';
import type { Fault } from '../loading/treatment.js';
import { isFlowList, plainValue, uncomment, unquote, writtenList } from './entries.js';
import { acceptedHeader, isOversized, type Flaw, type Header } from './header.js';
import { quoteRepair } from './quoting.js';

/** Aliases can make these values vast: read known keys, one level deep, and never walk or print them. */
export type Fields = Readonly<Record<string, unknown>>;

export interface YamlHeader extends Header {
  /** As YAML reads them; where it fails, as their author meant them. */
  readonly fields: Fields;
  /** Why it is not valid YAML. */
  readonly error?: string;
}

/** No agent with a YAML header is known to mind blanks after a fence. */
export const YAML_FORGIVES: readonly Flaw[] = ['fence-blank'];

function refuseScript(): never {
  throw new Error('a header is never run');
}

export function parseYaml(yaml: string): { fields?: Fields; error?: string } {
  if (isOversized(yaml)) return {};
  // gray-matter takes quadratic time over blank lines, and only block text could tell that they are gone.
  const lines = yaml.split(/\r?\n/).filter((line) => line.trim() !== '');
  try {
    const options = { engines: { javascript: refuseScript } };
    const data: unknown = lazyGrayMatter()(`---\n${lines.join('\n')}\n---\n`, options).data;
    return isRecord(data) ? { fields: data } : { error: 'it holds no keys' };
  } catch (error) {
    return { error: clip(messageOf(error).split(/ at line |[;\n]/, 1)[0] ?? '', 80) };
  }
}

function writtenFields({ entries }: Header): Fields {
  return Object.fromEntries(
    entries.map((entry) => {
      const isList = entry.items.length > 0 || isFlowList(uncomment(entry.value.text));
      return [entry.key, isList ? writtenList(entry) : plainValue(entry)];
    }),
  );
}

/** The header of an agent that reads plain YAML. Use with `derive`. */
export function readYamlHeader(document: Document): YamlHeader | undefined {
  const header = acceptedHeader(document, YAML_FORGIVES);
  if (!header) return undefined;
  const { fields, error } = parseYaml(document.slice(header.inner));
  return { ...header, fields: fields ?? writtenFields(header), error };
}

/** A second try that some agents make: every one-line value with a special character is taken as text. */
export function parseWithQuoting(document: Document, { inner }: Header): Fields | undefined {
  const lines = document
    .slice(inner)
    .split(/\r?\n/)
    .map((line) => {
      const key = /^[a-z_-]+:[ \t]/i.exec(line)?.[0] ?? '';
      const value = line.slice(key.length).trim();
      return key && unquote(value) === value && /[{}[\]*&#!|>%@`]|: /.test(value) ? key + JSON.stringify(value) : line;
    });
  return parseYaml(lines.join('\n')).fields;
}

export function textField(value: unknown): string | undefined {
  return (typeof value === 'string' && collapseSpace(value)) || undefined;
}

/** The texts in a list, or the one text. */
export function listField(value: unknown): string[] {
  const items: unknown[] = Array.isArray(value) ? value : [value];
  return items.filter((item): item is string => typeof item === 'string' && item.trim() !== '');
}

/** `effect` says what the agent does about it. */
export function invalidYaml(document: Document, header: YamlHeader, effect: string, severity: Severity): Fault[] {
  if (header.error === undefined) return [];
  const repair = quoteRepair(document, header, (yaml) => parseYaml(yaml).error === undefined);
  const culprit = repair?.kind === 'edit' ? repair.edits[0] : undefined;
  return [
    {
      check: 'load/frontmatter',
      severity,
      span: culprit ? document.lineAt(culprit.start) : header.inner,
      message: `The header is not valid YAML${culprit ? '' : ` (${header.error})`}: ${effect}.`,
      help: 'Put values that start with `*` or hold `: ` in double quotes, indent with spaces, and give each key once.',
      evidence: 'invalid YAML',
      repair,
    },
  ];
}
