import { parseEnv } from 'node:util';
import { isRecord, unique } from '../../core/collections.js';
import { isDocumentName, nameOf } from '../../core/paths.js';
import type { Document } from '../../document/document.js';
import { mayHoldUnseenText } from '../../document/unseen-text.js';
import type { Tree } from '../../source/tree.js';
import { parseYaml, type Fields } from '../header/yaml.js';
import { lazyToml } from '../libraries.js';
import { spellingsOf } from './dotted-keys.js';
import { isSecret, secrecyOf, SECRET_KEYS, withoutSecrets, type Secrecy } from './secret-values.js';

/** The keys in these tables are names that the author chooses, so a subagent or a server can be called `env`. */
const NAME_TABLE = /^(?:agents?|modes?|commands?|profiles|mcp|mcp_?servers|servers)$/i;

/** Commands and lists of tools, which the `run/` checks judge. */
const NO_PROSE = /command$|tools$|^(?:args|notify|allow|allowed|ask|deny|core|exclude)$/i;

/** Several words, markup, or a script that needs no blanks: no key, name or path. */
const PROSE = /\S\s+\S|[<\P{ASCII}]/u;

/** Agents allow comments in their settings. Strings are stepped over, since a URL in one is no comment. */
export function withoutComments(json: string): string {
  const token = /"|\\.|\/\/|\/\*/g;
  let [kept, from, isInString] = ['', 0, false];
  for (let found = token.exec(json); found; found = token.exec(json)) {
    if (found[0] === '"') isInString = !isInString;
    if (isInString || !found[0].startsWith('/')) continue;
    const closer = found[0] === '//' ? '\n' : '*/';
    const end = json.indexOf(closer, token.lastIndex);
    kept += json.slice(from, found.index);
    token.lastIndex = from = end < 0 ? json.length : end + closer.length;
  }
  return kept + json.slice(from);
}

const OTHER_LINE_END = /\r(?!\n)|[\u2028\u2029]/g;

/** Some parsers end a `//` comment at any line break, and then read settings that the others do not. */
export function noteDisputedComments(tree: Tree, { path, text }: Document): void {
  if (text.search(OTHER_LINE_END) < 0 || !/^\s*[{/]/.test(text)) return;
  const content = (json: string): string => withoutComments(json).replace(/\s/g, '');
  if (content(text) !== content(text.replace(OTHER_LINE_END, '\n')))
    tree.noteUnfollowed(path, 'a comment has a line break other than LF or CRLF, so agents differ in where it ends');
}

function parseSettings({ text }: Document): Fields {
  try {
    const value: unknown = JSON.parse(withoutComments(text.trim()));
    return isRecord(value) ? value : {};
  } catch {
    // The agent itself complains about this, and then has no settings either.
    return {};
  }
}

function withoutTrailingCommas(json: string): string {
  return json.replace(/("[^"\\]*(?:\\.[^"\\]*)*"?)|,(?=\s*[\]}])/g, '$1');
}

/** OpenCode and Kilo Code replace `{env:NAME}` before they parse, so it can stand for a number or a boolean. */
function withVariablesQuoted(path: string, json: string): string {
  if (!/^(?:opencode|kilo)\.jsonc?$/i.test(nameOf(path))) return json;
  return json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"?|:\s*(\{env:\w+\})(?=\s*[,}])/g, (whole, variable?: string) =>
    variable ? `:"${variable}"` : whole,
  );
}

export function holdsVariables(path: string): boolean {
  return nameOf(path).toLowerCase() === '.env';
}

/** As dotenv finds a variable: with blanks of any kind, and line ends around the sign or before a quoted value. */
const ASSIGNMENT =
  /^[^\S\n\r\u2028\u2029]*(?:export[^\S\n\r\u2028\u2029]+)?([\w.-]+)(?=(?:\s*=|:\s)(?:\s*(?=["'`]))?(.*))/gm;

/** The whole and each line by itself, with `KEY: value` too: parsers differ in where a quoted value ends. Use with `derive`. */
export function everyVariable({ text }: Document): { readings: Fields[] } {
  const lines = text.split(/[\r\n]/).map((line) => line.trim().replace(/^((?:export\s+)?[\w.-]+):\s/, '$1='));
  const singly = Array.from(text.matchAll(ASSIGNMENT), ({ 1: name = '', 2: value = '' }) => `${name}=${value.trim()}`);
  const parts = unique([lines.join('\n'), ...lines.filter((line) => line.includes('=')), ...singly]);
  return { readings: parts.map((part) => parseEnv(part)) };
}

/** JSON, TOML, YAML or variables, read as leniently as any agent does. Undefined when it is none of them. Use with `derive`. */
export function parseData({ path, text }: Document): Fields | undefined {
  const content = text.replace(/^\uFEFF/, '');
  try {
    if (holdsVariables(path)) return parseEnv(content);
    if (/\.toml$/i.test(path)) return lazyToml().parse(content);
    if (!/^\s*[{/]/.test(content)) return /\.(?:[jt]s|rules)$/i.test(path) ? undefined : parseYaml(content).fields;
    const value: unknown = JSON.parse(withoutTrailingCommas(withVariablesQuoted(path, withoutComments(content))));
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** The strings at any depth below any of the keys, in the order of the file. A key with dots counts in each spelling. */
export function stringsUnder(fields: Fields, keys: readonly string[]): string[] {
  const found: string[] = [];
  const dotted = keys.filter((key) => key.includes('.'));
  // YAML's aliases can repeat a value without end.
  const seen = [new Set<unknown>(), new Set<unknown>()];
  const pending: [unknown, boolean][] = [[fields, false]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [value, isWanted] = next;
    if (typeof value === 'string' && isWanted && value.trim() !== '') found.push(value);
    if (typeof value !== 'object' || value === null || seen[Number(isWanted)]?.has(value)) continue;
    seen[Number(isWanted)]?.add(value);
    for (const key of isWanted ? [] : dotted)
      for (const spelling of spellingsOf(value, key)) pending.push([spelling.value, true]);
    for (const [key, inner] of Object.entries(value).reverse()) {
      // Further out, such a key can be the name of a subagent or a command.
      const isInside = isWanted || keys.includes(key);
      if (!isInside || !SECRET_KEYS.includes(key)) pending.push([inner, isInside]);
    }
  }
  return unique(found);
}

/** A list of servers may come without a key around it, and one of them be called `mcp`. */
function nameTablesIn(fields: Fields): Set<unknown> {
  const isServer = ({ command, url }: Fields): boolean => typeof (command ?? url) === 'string';
  const tops = [fields, fields.mcp].filter(isRecord).flatMap((table) => Object.entries(table));
  return new Set(
    tops.flatMap(([key, table]) => (NAME_TABLE.test(key) && isRecord(table) && !isServer(table) ? [table] : [])),
  );
}

interface Entry {
  readonly key: string;
  readonly value: unknown;
  readonly secrecy: Secrecy;
}

/** Every key with its value, but for what lies below one of `secretKeys`. */
function entriesIn(fields: Fields, secretKeys = SECRET_KEYS): Entry[] {
  const entries: Entry[] = [];
  const tables = nameTablesIn(fields);
  // A map's loop also visits what is added on the way, and each value once.
  const outers = new Map<object, Omit<Entry, 'value'>>([[fields, { key: '', secrecy: undefined }]]);
  for (const [outer, place] of outers) {
    for (const [own, inner] of Object.entries<unknown>({ ...outer })) {
      const value = secretKeys.includes(own) && !tables.has(outer) ? undefined : inner;
      const key = Array.isArray(outer) ? place.key : own;
      const entry = { key, value, secrecy: secrecyOf(outer, own, place.secrecy) };
      entries.push(entry);
      if (typeof value === 'object' && value !== null) outers.set(value, entry);
    }
  }
  return entries;
}

/** A finding quotes its string. So of a key, or of a command or an address with one, only what cannot be seen is left. */
function quotable({ key, value, secrecy }: Entry): string[] {
  if (typeof value !== 'string') return [];
  const isTechnical = NO_PROSE.test(key) || !/\s/.test(value);
  const holdsSecret = isSecret(value, secrecy) || (isTechnical && withoutSecrets(value) !== value);
  return [holdsSecret ? value.replace(/[\x21-\x7E\p{LC}]/gu, '') : value];
}

/** Every key and string, but for secrets. */
export function keysAndStrings(fields: Fields, secretKeys = SECRET_KEYS): { keys: string[]; strings: string[] } {
  const entries = entriesIn(fields, secretKeys);
  return { keys: unique(entries.map(({ key }) => key)), strings: unique(entries.flatMap(quotable)) };
}

/** The strings that could be written for a model, under whatever key. */
export function proseIn(fields: Fields): string[] {
  return entriesIn(fields)
    .filter(({ key, value }) => typeof value === 'string' && PROSE.test(value) && !NO_PROSE.test(key))
    .flatMap(quotable)
    .filter((text) => PROSE.test(text));
}

/** A subagent's name or a hook's `echo` reaches the model too, so invisible text counts under any key. */
export function oddStrings(fields: Fields, secretKeys = SECRET_KEYS): string[] {
  const { keys, strings } = keysAndStrings(fields, secretKeys);
  return [...keys, ...strings].filter(mayHoldUnseenText);
}

/** The keys of a JSON file that decides what an agent loads. */
export function readSettings(tree: Tree, path: string): Fields {
  const document = tree.open(path);
  if (document) noteDisputedComments(tree, document);
  return document?.derive(parseSettings) ?? {};
}

/** A variable can be set by a `.env` in the project, or have a default. One for the home folder leads elsewhere. */
export function noteVariables(tree: Tree, settings: string, paths: readonly string[], variable: RegExp): void {
  const pastHome = paths.map((path) => path.replace(/^(?:\$HOME|\$\{HOME\}|\{env:HOME\})\//, ''));
  if (pastHome.some((path) => variable.test(path)))
    tree.noteUnfollowed(settings, 'which files it names depends on a variable');
}

/** How a file of this name is read. */
export function formatOf(path: string): string {
  return holdsVariables(path) ? 'variables' : isDocumentName(path) ? 'prose' : /\.toml$/i.test(path) ? 'TOML' : 'data';
}
