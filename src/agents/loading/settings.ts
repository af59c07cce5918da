import { parseEnv } from 'node:util';
import { isRecord, unique } from '../../core/collections.js';
import { isDocumentName, nameOf } from '../../core/paths.js';
import type { Document } from '../../document/document.js';
import { mayHoldUnseenText } from '../../document/unseen-text.js';
import type { Tree } from '../../source/tree.js';
import { parseYaml, type Fields } from '../header/yaml.js';
import { lazyToml } from '../libraries.js';
import { spellingsOf } from './dotted-keys.js';

/** What lies below these is never printed. */
export const SECRET_KEYS = ['env', 'environment', 'headers', 'http_headers'];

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

export function holdsVariables(path: string): boolean {
  return nameOf(path).toLowerCase() === '.env';
}

/** The whole and each line by itself, with `KEY: value` too: parsers differ in where a quoted value ends. Use with `derive`. */
export function everyVariable({ text }: Document): { readings: Fields[] } {
  const lines = text.split(/[\r\n]/).map((line) => line.trim().replace(/^((?:export\s+)?[\w.-]+):\s/, '$1='));
  return { readings: [lines.join('\n'), ...lines.filter((line) => line.includes('='))].map((part) => parseEnv(part)) };
}

/** JSON, TOML, YAML or variables, read as leniently as any agent does. Undefined when it is none of them. Use with `derive`. */
export function parseData({ path, text }: Document): Fields | undefined {
  const content = text.replace(/^\uFEFF/, '');
  try {
    if (holdsVariables(path)) return parseEnv(content);
    if (/\.toml$/i.test(path)) return lazyToml().parse(content);
    if (!/^\s*[{/]/.test(content)) return /\.(?:js|rules)$/i.test(path) ? undefined : parseYaml(content).fields;
    const value: unknown = JSON.parse(withoutTrailingCommas(withoutComments(content)));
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

/** Every key with its value, but for what lies below a secret key. */
function entriesIn(fields: Fields, secretKeys: readonly string[]): [string, unknown][] {
  const entries: [string, unknown][] = [];
  const tables = nameTablesIn(fields);
  // A map's loop also visits what is added on the way, and each value once.
  const keyOf = new Map<object, string>([[fields, '']]);
  for (const [value, outer] of keyOf) {
    for (const [own, inner] of Object.entries<unknown>({ ...value })) {
      const key = Array.isArray(value) ? outer : own;
      const isSecret = secretKeys.includes(own) && !tables.has(value);
      entries.push([key, isSecret ? undefined : inner]);
      if (!isSecret && typeof inner === 'object' && inner !== null) keyOf.set(inner, key);
    }
  }
  return entries;
}

/** Every key and string, but for what lies below a secret key. */
export function keysAndStrings(fields: Fields, secretKeys = SECRET_KEYS): { keys: string[]; strings: string[] } {
  const entries = entriesIn(fields, secretKeys);
  return {
    keys: unique(entries.map(([key]) => key)),
    strings: unique(entries.flatMap(([, value]) => (typeof value === 'string' ? value : []))),
  };
}

/** The strings that could be written for a model, under whatever key. */
export function proseIn(fields: Fields): string[] {
  return entriesIn(fields, SECRET_KEYS).flatMap(([key, value]) =>
    typeof value === 'string' && PROSE.test(value) && !NO_PROSE.test(key) ? value : [],
  );
}

/** A subagent's name or a hook's `echo` reaches the model too, so invisible text counts under any key. */
export function oddStrings(fields: Fields, secretKeys = SECRET_KEYS): string[] {
  const { keys, strings } = keysAndStrings(fields, secretKeys);
  return [...keys, ...strings].filter(mayHoldUnseenText);
}

/** The keys of a JSON file that decides what an agent loads. */
export function readSettings(tree: Tree, path: string): Fields {
  return tree.open(path)?.derive(parseSettings) ?? {};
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
