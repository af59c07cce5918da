// `{file:PATH}` and `{env:NAME}`, which OpenCode and Kilo Code replace in a file's text before they parse it.
import { unique } from '../../core/collections.js';
import { memoized } from '../../core/lazy.js';
import { parentOf } from '../../core/paths.js';
import { holdsUnseenText } from '../../document/unseen-text.js';
import { Tree } from '../../source/tree.js';
import { NAMED, type Kind } from '../extras/kind.js';
import { inclusionsIn, inclusionsUnder, locateAll } from '../extras/named.js';
import type { DataFile, Naming } from '../extras/naming.js';
import { withoutComments } from '../loading/settings.js';

/** One that is never closed matches too, so that it is read once. */
const ENV = /\{env:[^}]*(\})?/g;
const FILE = /\{file:([^}]*)(\})?/g;

/** A subagent's text is replaced twice, both times from its own folder. */
function basesOf({ path, namedBy }: DataFile): string[] {
  return unique([path, namedBy?.path ?? path].map(parentOf));
}

function locate({ tree }: DataFile, base: string, written: string): string | undefined {
  return tree.fromAbsolute(written) ?? tree.locate(base, written);
}

/** Neither a folder nor a glob brings in anything. */
function includedFiles(file: DataFile): string[] {
  const { tree, document } = file;
  const isFile = (path?: string): boolean => path !== undefined && tree.exists(path) && !tree.isFolder(path);
  return inclusionsIn(document).filter((written) => basesOf(file).some((base) => isFile(locate(file, base, written))));
}

/** `{file:PATH}` in Markdown, which only Kilo Code replaces. An included file may be one in which it does so too. */
export function inclusions(onlyIf?: string): Naming {
  const included: Kind = {
    ...NAMED,
    onlyIf,
    get names() {
      return names;
    },
  };
  const names: Naming = { sign: /\{file:/, paths: includedFiles, bases: basesOf, as: included };
  return names;
}

/** `{file:PATH}` is replaced anywhere, and mostly brings in a key. So these files are only searched, and never quoted. */
export function noteUnseenInclusions(settings: DataFile, textKeys: readonly string[]): void {
  const { tree, document, fields } = settings;
  const inTexts = new Set(inclusionsUnder(fields, textKeys));
  const written = inclusionsIn(document).filter((path) => !inTexts.has(path));
  // A key may lie in a pipe, or be encrypted in git, which is no gap: hence a tree of its own.
  const aside = new Tree(tree.snapshot, tree.scope);
  for (const path of locateAll(settings, written, [parentOf(settings.path)])) {
    if (!aside.isFile(path) || !tree.isFile(path)) continue;
    const known = aside.unchecked.size;
    const text = aside.open(path)?.bytes.toString();
    if (text === undefined ? aside.unchecked.size > known : holdsUnseenText(text))
      tree.noteUnfollowed(settings.path, `it brings in ${path}, which may hold invisible text`);
  }
}

/** As much of a file's text as decides whether it ends a comment. */
function outlineOf(text: string): string {
  const outline = text.length > 2 ? [text.at(0), text.includes('*/') ? '*/' : '', text.at(-1)].join(' ') : text;
  return JSON.stringify(outline).slice(1, -1);
}

function withoutEnv(text: string): string {
  return text.replace(ENV, (whole, end?: string) => (end ? '' : whole));
}

function runsPastQuote(text: string, variable: RegExp): boolean {
  return (text.match(variable) ?? []).some((whole) => whole.includes('"'));
}

/** A variable that runs past the end of its string, or ends a comment, makes other settings of the same text. */
export function noteChangedShape(settings: DataFile): void {
  const { tree, path, document } = settings;
  if (!/\{(?:env|file):/.test(document.text)) return;
  const aside = new Tree(tree.snapshot, tree.scope);
  const contentOf = memoized((written: string): string => {
    const file = locate(settings, parentOf(path), written);
    const included = file !== undefined && aside.isFile(file) ? aside.open(file) : undefined;
    return outlineOf(included?.text.trim() ?? '');
  });
  const replaced = (text: string): string =>
    withoutEnv(text).replace(FILE, (whole, written: string, end?: string) => (end ? contentOf(written) : whole));
  const bare = withoutComments(document.text);
  const leavesString = runsPastQuote(bare, ENV) || runsPastQuote(withoutEnv(bare), FILE);
  if (leavesString || withoutComments(replaced(document.text)) !== replaced(bare))
    tree.noteUnfollowed(path, 'a variable in it changes where a string or a comment ends');
}
