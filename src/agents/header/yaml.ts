import { isRecord } from '../../core/collections.js';
import { messageOf } from '../../core/errors.js';
import type { Severity } from '../../core/finding.js';
import { lazyGrayMatter, lazyYaml } from '../../core/lazy.js';
import { clip, collapseSpace } from '../../core/words.js';
import type { Document } from '../../document/document.js';
import type { Fault } from '../loading/treatment.js';
import { isFlowList, plainValue, uncomment, writtenList } from './entries.js';
import { acceptedHeader, isOversized, type Flaw, type Header } from './header.js';
import { readPlainYaml } from './plain-yaml.js';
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
  const fields = readPlainYaml(yaml);
  if (fields) return { fields };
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

/** By the `yaml` package, which is strict about tabs and lets unknown tags pass. Undefined when that fails. */
export function parseStrictly(yaml: string, uniqueKeys = true): { value: unknown } | undefined {
  if (isOversized(yaml)) return undefined;
  try {
    return {
      value:
        readPlainYaml(yaml) ??
        lazyYaml().parse(yaml.replaceAll('\r\n', '\n'), { schema: 'core', logLevel: 'error', uniqueKeys }),
    };
  } catch {
    return undefined;
  }
}

/** As a parser reads it that keeps to the standard. The small parser loads faster, but lets tabs, empty items and dashes pass. */
export function parseStandard(yaml: string, uniqueKeys = true): Fields | undefined {
  const fields = /\t|[[,] *,|^---/m.test(yaml) ? undefined : parseYaml(yaml).fields;
  const parsed = fields ? { value: fields } : parseStrictly(yaml, uniqueKeys);
  return parsed && (isRecord(parsed.value) ? parsed.value : {});
}

/** As Rust's usual parser reads it, for which a `?` opens a key anywhere in brackets, and a lone tag is no text. */
export function parseAsRust(yaml: string): Fields | undefined {
  const unquoted = yaml.replace(/(?<=[[,:-] ?)(?:"[^"\n]*"|'[^'\n]*')/g, 'text');
  // A tag takes in the bracket that follows it, so the list is never closed.
  if (/[[,] ?![^\s,[]*\](?= #| *\r?$)/m.test(unquoted)) return undefined;
  const keyed = yaml.replace(/(?<=: )\[.*/g, (list) => list.replace(/([[,] ?)\?/g, '$1? '));
  return parseStandard(keyed.replace(/^( *- )![^\s{}]+(?= #| *\r?$)/gm, '$1null'));
}

/** For a second try: the values on the lines of top-level keys are put in quotes, where `isText` says so. */
export function withQuotes(yaml: string, isText: (value: string) => boolean): string {
  return yaml.replace(/^([\w-]+:[ \t]+)(\S.*)/gm, (line, key: string, rest: string) => {
    const value = rest.trimEnd();
    return !/^["']/.test(value) && isText(value) ? key + JSON.stringify(value) : line;
  });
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
