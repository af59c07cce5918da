// The values of a file that says what runs: its settings, its header or its variables.
import { LIMITS } from '../../core/limits.js';
import { isMarkdownName } from '../../core/paths.js';
import type { Document } from '../../document/document.js';
import { findHeader } from '../header/header.js';
import { claudeHeader } from '../claude/header.js';
import { readYamlHeader } from '../header/yaml.js';
import { holdsVariables, parseData } from '../loading/settings.js';

export interface Values {
  readonly value?: unknown;
  /** Why there is none. */
  readonly problem?: string;
}

const MAX_VALUES = 200_000;

export function formatOf({ path }: Document): 'Markdown' | 'TOML' | 'YAML' | 'variables' | 'JSON' {
  if (holdsVariables(path)) return 'variables';
  if (isMarkdownName(path)) return 'Markdown';
  return /\.toml$/i.test(path) ? 'TOML' : /\.ya?ml$/i.test(path) ? 'YAML' : 'JSON';
}

/** Use with `derive`. */
export function headerText(document: Document): string {
  const header = document.derive(findHeader);
  return header ? document.slice(header.inner) : '';
}

/** YAML's aliases can make a few lines stand for more values than any loop could visit. */
function isVast(root: unknown): boolean {
  const pending: [unknown, number][] = [[root, 0]];
  for (const [value, depth] of pending) {
    if (pending.length > MAX_VALUES || depth > LIMITS.headerNesting) return true;
    if (typeof value === 'object' && value !== null)
      for (const inner of Object.values(value)) pending.push([inner, depth + 1]);
  }
  return false;
}

/** Undefined unless it is strictly JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function parse(document: Document): unknown {
  const format = formatOf(document);
  const text = document.text.trim();
  if (format !== 'Markdown') {
    if (text.split('\n').every((line) => /^\s*(?:$|\/\/|#)/.test(line))) return {};
    return format === 'JSON' && text.startsWith('[') ? parseJson(text) : document.derive(parseData);
  }
  const header = document.derive(readYamlHeader);
  return (header?.error === undefined ? undefined : document.derive(claudeHeader)?.fields) ?? header?.fields ?? {};
}

/** Use with `derive`. */
export function readValues(document: Document): Values {
  const value = parse(document);
  if (value === undefined) return { problem: `it is not valid ${formatOf(document)}` };
  return isVast(value) ? { problem: 'it holds too many values, or nests them too deeply' } : { value };
}
