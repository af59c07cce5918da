// The scripts and targets that package.json, makefiles and justfiles define.
import { isRecord } from '../../../core/collections.js';
import { nameOf } from '../../../core/paths.js';
import type { Document } from '../../../document/document.js';

export type Runner = 'package' | 'make' | 'just';

export interface Manifest {
  readonly names: ReadonlySet<string>;
  /** The start and the end of names that a pattern rule or a variable stands for. */
  readonly patterns: readonly (readonly [string, string])[];
  /** The files that it includes, as written. */
  readonly includes: readonly string[];
  /** A package's dependencies, whose programs most package managers run like scripts. */
  readonly dependencies: readonly string[];
}

const NOTHING: Manifest = { names: new Set(), patterns: [], includes: [], dependencies: [] };
const ANYTHING: Manifest = { ...NOTHING, patterns: [['', '']] };

export const RUNNER_WORD = /\b(?:p?npm|yarn|bun|make|just) /;

const MANIFEST_NAMES: Readonly<Record<Runner, RegExp>> = {
  package: /(?:^|\/)package\.json$/,
  make: /(?:^|\/)(?:GNU)?makefile(?:\.\w{1,20})?$|\.(?:mk|make?)$/i,
  just: /(?:^|\/)\.?justfile$|\.just$/i,
};

export function runnerOf(path: string): Runner | undefined {
  return (['package', 'make', 'just'] as const).find((runner) => MANIFEST_NAMES[runner].test(path));
}

function readPackage(text: string): Manifest {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return ANYTHING;
  }
  const keys = (field: string): string[] => (isRecord(data) && isRecord(data[field]) ? Object.keys(data[field]) : []);
  return {
    ...NOTHING,
    names: new Set(keys('scripts')),
    dependencies: [...keys('dependencies'), ...keys('devDependencies')],
  };
}

function readMakefile(text: string): Manifest {
  const lines = text
    .replace(/\\\r?\n/g, ' ')
    .split('\n')
    .filter((line) => !line.startsWith('\t'))
    .map((line) => line.split('#', 1)[0]?.trim() ?? '');
  const values = new Map<string, string>();
  for (const line of lines) {
    const [, name = '', value = ''] = /^([\w-]+)\s*[:?+]?=(.*)/.exec(line) ?? [];
    values.set(name, `${values.get(name) ?? ''} ${value}`.trim());
  }
  // What is left of a variable or a function may stand for anything.
  const expanded = (line: string): string =>
    line
      .replace(/\$[({]([\w-]{1,80})[)}]/g, (all, name: string) => values.get(name) ?? all)
      .replace(/\$[({][^\n]{0,500}[)}]/g, '%');
  const targets = lines
    .flatMap((line) => /^([^:=]+)::?(?![:=])/.exec(line)?.[1] ?? [])
    .flatMap((names) => expanded(names).split(/\s+/));
  return {
    ...NOTHING,
    names: new Set(targets),
    patterns: targets.includes('.DEFAULT')
      ? ANYTHING.patterns
      : targets
          .filter((name) => name.includes('%'))
          .map((name) => [name.slice(0, name.indexOf('%')), name.slice(name.lastIndexOf('%') + 1)]),
    includes: lines
      .flatMap((line) => /^[-s]?include\s(.+)/.exec(line)?.[1]?.trim().split(/\s+/) ?? [])
      .filter((path) => !/env|\.d$/i.test(path)),
  };
}

function readJustfile(text: string): Manifest {
  const recipes = text.matchAll(/^(?:alias[ \t]+|mod\??[ \t]+|@)?([a-z_][\w-]*)(?![\w-])/gim);
  const includes = text.matchAll(/^import\??[ \t]+["']([^"'\n]+)/gm);
  return {
    ...NOTHING,
    names: new Set([...recipes].map(([, name = '']) => name)),
    includes: [...includes].map(([, path = '']) => path),
  };
}

/** Use with `derive`. */
export function readManifest({ path, text }: Document): Manifest {
  const read = { package: readPackage, make: readMakefile, just: readJustfile }[runnerOf(nameOf(path)) ?? 'make'];
  return read(text.replace(/^\uFEFF/, ''));
}

export function defines({ names, patterns }: Manifest, name: string): boolean {
  return names.has(name) || patterns.some(([start, end]) => name.startsWith(start) && name.endsWith(end));
}

/** What a script or target runs, by which it is known under another name. */
export function recipeOf({ path, text }: Document, name: string): string | undefined {
  const lines = text.split(/\r?\n/);
  if (runnerOf(path) === 'package')
    return text
      .split(`"${name}"`)
      .slice(1)
      .map((rest) => /^\s*:\s*("(?:[^"\\]|\\.)*")/.exec(rest)?.[1])
      .find(Boolean);
  const start = lines.findIndex((line) => line.startsWith(`${name}:`) || line.startsWith(`${name} `));
  const rest = start < 0 ? [] : [...lines.slice(start + 1), ''];
  return rest
    .slice(
      0,
      rest.findIndex((line) => !/^\s/.test(line)),
    )
    .join('\n');
}
