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

/** Agents allow comments in their settings. Strings are stepped over, since a URL in one is no comment. */
function withoutComments(json: string): string {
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

/** Every key and string, but for what lies below a secret key. */
export function keysAndStrings(fields: Fields, secretKeys = SECRET_KEYS): { keys: string[]; strings: string[] } {
  const [keys, strings]: [string[], string[]] = [[], []];
  // A set's loop also visits what is added on the way, and each value once.
  const values = new Set<unknown>([fields]);
  for (const value of values) {
    if (typeof value === 'string') strings.push(value);
    if (typeof value !== 'object' || value === null) continue;
    for (const [key, inner] of Object.entries(value)) {
      keys.push(key);
      if (!secretKeys.includes(key)) values.add(inner);
    }
  }
  return { keys, strings };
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
