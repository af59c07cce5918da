// Finds the files of the project that a command runs. It reads words, and is no shell.
import { join, nameOf, resolveFrom, withParents } from '../../core/paths.js';
import type { Tree } from '../../source/tree.js';
import type { Script } from './run.js';

/** The ways to write the folder of the project, of a plugin or of a skill. */
const ROOT =
  /\$\(git rev-parse --show-toplevel[^()]*\)|\$\(pwd\)|\$\{(?:\w*(?:ROOT|DIR)|PWD|workspace(?:Folder|Path)|extensionPath)(?::-[^{}]*)?\}|\$(?:env:)?(?:\w*(?:ROOT|DIR|root|dir)|PWD)\b|%\w*(?:ROOT|DIR)%/g;
const INTERPRETER =
  /^(?:(?:ba|z|da|k|fi)?sh|source|\.|exec|env|node|bunx?|deno|npx|tsx|ts-node|python[\d.]*|py|uvx?|poetry|ruby|perl|php|pwsh|powershell|cmd|go|java|dotnet|swift|bb|osascript)(?:\.exe)?$/i;
const BEFORE_PROGRAM = /^(?:\w+=|(?:if|then|else|do|time|timeout|nohup|xargs|sudo|!|\d+s?)$)/;
const SCRIPT_NAME = /\.(?:(?:ba|z)?sh|[cm]?[jt]s|py|rb|pl|php|ps1|cmd|bat|go|jar|fsx|csx)$/i;
const PACKAGE_SCRIPT = /^(?:npm|pnpm|yarn|bun)(?: -\S+)*(?: run(?:-script)?)?(?: -\S+)* ([\w:.-]+)/;
const MAX_WORDS = 400;

export function isScriptName(path: string): boolean {
  return SCRIPT_NAME.test(path);
}

/** Resolving a path through a submodule would report it as a rule that cannot be read. */
function isReachable({ snapshot }: Tree, path: string): boolean {
  return withParents(path).every((part) => [undefined, 'file', 'folder', 'link'].includes(snapshot.kind(part)));
}

function fileAt(tree: Tree, folders: readonly string[], word: string): Script | undefined {
  for (const path of folders.flatMap((folder) => resolveFrom(folder, word) ?? [])) {
    const found = isReachable(tree, path) ? tree.resolve(path) : undefined;
    if (found?.kind === 'file') return { path: found.real, named: path };
  }
  return undefined;
}

/** `folders` are those from which the command's paths may start, the likeliest first. */
export function scriptsIn(tree: Tree, command: string, folders: readonly string[]): Script[] {
  const plain = command.replace(ROOT, '.').replace(/\$\{\/\}|\\/g, '/');
  const bases = [...folders];
  const found = new Map<string, Script>();
  const add = (script: Script | undefined, name?: string): boolean => {
    if (script) found.set(`${script.path}\0${name ?? ''}`, { ...script, name });
    return script !== undefined;
  };
  // A path with blanks is whole only between its quotes.
  for (const [, , text = ''] of plain.matchAll(/(["'])([^"'\n]{1,300})\1/g))
    if (text.includes(' ') && isScriptName(text)) add(fileAt(tree, bases, text));

  let budget = MAX_WORDS;
  for (const part of plain.replace(/["']/g, '').split(/[;&|()`{}\n]/)) {
    const words = part.split(/\s+/).filter(Boolean).slice(0, budget);
    budget -= words.length;
    const start = words.findIndex((word) => !BEFORE_PROGRAM.test(word));
    // A script is often put into a variable first.
    for (const value of words.flatMap((word) => /^\w+=(.+)/.exec(word)?.[1] ?? []))
      if (isScriptName(value)) add(fileAt(tree, bases, value));
    const [program, ...rest] = start < 0 ? [] : words.slice(start);
    if (program === undefined) continue;
    const entered = program === 'cd' ? rest[0] : rest.find((_, at) => /^--(?:directory|cwd)$/.test(rest[at - 1] ?? ''));
    if (entered !== undefined) bases.unshift(...folders.flatMap((folder) => resolveFrom(folder, entered) ?? []));
    const [, name] = PACKAGE_SCRIPT.exec([program, ...rest].join(' ')) ?? [];
    if (name !== undefined && !isScriptName(name)) add(fileAt(tree, bases, 'package.json'), name);

    const isOwn = (program.includes('/') || isScriptName(program)) && add(fileAt(tree, bases, program));
    if (!isOwn && !INTERPRETER.test(nameOf(program))) continue;
    // What follows a wrapper may be the real script. Of other files, only an interpreter's first argument is one.
    for (const [at, word] of rest.entries()) {
      const module = rest[at - 1] === '-m' ? word.replaceAll('.', '/') : undefined;
      if (module !== undefined)
        add(fileAt(tree, bases, `${module}.py`) ?? fileAt(tree, bases, join(module, '__main__.py')));
      else if (isScriptName(word) || (!isOwn && (at === 0 || rest[at - 1] === '-c'))) add(fileAt(tree, bases, word));
    }
  }
  return [...found.values()];
}
