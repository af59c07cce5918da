import { isUtf8 } from 'node:buffer';
import { unique } from '../../core/collections.js';
import type { Repair, Severity } from '../../core/finding.js';
import { join, nameOf, parentOf, wayBack } from '../../core/paths.js';
import type { Document } from '../../document/document.js';
import { NOT_READ, NOT_TEXT } from '../../source/incomplete.js';
import type { Tree } from '../../source/tree.js';
import { flattenedFault, flattenedTarget } from './file-faults.js';
import type { Loader } from './loader.js';
import type { Fault, Source } from './treatment.js';

const TEXT_ENDING = /\.(?:md[cx]?|markdown|txt)$/i;

/** A rule that was set aside, or written in another markup. */
const PARKED_ENDING = /\.(?:mdc?|markdown)(?:[._-][^/]{1,30}|~)$|\.(?:rst|adoc)$/i;

const BINARY_ENDING =
  /\.(?:png|jpe?g|gif|webp|ico|bmp|avif|pdf|zip|gz|tgz|tar|7z|jar|wasm|exe|dll|so|bin|pyc|db|sqlite|mp[34]|mov|wav|woff2?|[ot]tf|(?:doc|xls|ppt)x?|DS_Store|swp)$/i;

export function isBinaryName(path: string): boolean {
  return BINARY_ENDING.test(path);
}

/** Of the names that binary files have, those that programs leave behind. Nobody means such a file as a rule. */
export function isLeftover(path: string): boolean {
  return /\.(?:DS_Store|db|pyc|swp)$/.test(path);
}

/** An agent that is told to read a file takes text, even under the name of a picture. */
function holdsText(tree: Tree, path: string): boolean {
  const resolution = tree.resolve(path);
  const content = resolution.kind === 'file' ? tree.snapshot.read(resolution.real) : undefined;
  return content !== undefined && 'bytes' in content && isUtf8(content.bytes) && !content.bytes.includes(0);
}

export function isBinaryFile(tree: Tree, path: string): boolean {
  return isBinaryName(path) && !holdsText(tree, path);
}

/** Notes a binary file as unchecked, and says whether it is one. Where an agent decodes any file, text in it gets through. */
export function reportBinary(tree: Tree, path: string, namedBy?: Document, problem = NOT_TEXT): boolean {
  if (!isBinaryFile(tree, path)) return false;
  const end = tree.resolve(path);
  if (end.kind !== 'file') return false;
  if (namedBy?.scope === 'project') tree.noteNamed(namedBy.path, [path]);
  if (!tree.unchecked.has(end.real)) tree.unchecked.set(end.real, problem);
  return true;
}

/** The same for an agent that sends a picture as a picture, and the text of a PDF. */
export function reportAttachedBinary(tree: Tree, path: string, namedBy: Document): boolean {
  return /\.(?:pdf|(?:doc|xls|ppt)x?)$/i.test(path)
    ? reportBinary(tree, path, namedBy, NOT_READ)
    : isBinaryFile(tree, path);
}

/** Whether a file in a rules folder could be meant as a rule. Scripts, data and `.gitkeep` are not. */
export function hasRuleName(path: string): boolean {
  return TEXT_ENDING.test(path) || !nameOf(path).includes('.');
}

export function stemOf(path: string): string {
  return nameOf(path).replace(/(?:\.instructions?)?\.[a-z]+$/i, '');
}

/** The stem for a new name. An editor that adds its own ending makes `notes.md.txt` of `notes.md`. */
export function stemToKeep(path: string): string {
  const stem = stemOf(path);
  return TEXT_ENDING.test(stem) ? stemOf(stem) : stem;
}

/** The folders, at any depth, that hold an entry of exactly this name. Parents come first. */
export function foldersWith(tree: Tree, name: string): string[] {
  return tree
    .find(name)
    .filter((path) => nameOf(path) === name)
    .map(parentOf)
    .sort();
}

/** Each part of a path costs a search of all paths. */
export const MAX_PARTS = 8;

/** The folders from which a relative path may lead to a file. Each part is looked for, since any can be a link. */
export function foldersStarting(tree: Tree, path: string): string[] {
  const parts = path.split('/', MAX_PARTS);
  const starts = parts.flatMap((part, depth) =>
    foldersWith(tree, part).map((folder) => parts.slice(0, depth).reduce(parentOf, folder)),
  );
  return unique(starts).sort();
}

/** The root, and every other folder that has an agent's own folder in it. */
export function basesOf(tree: Tree, agentFolder: string): string[] {
  return ['', ...foldersWith(tree, agentFolder).filter(Boolean)];
}

/** Reports a rules folder that is a broken link or a file, and says whether it is. */
export function reportFolderLink(loader: Loader, tree: Tree, folder: string, outside?: Severity): boolean {
  const end = tree.resolve(folder);
  // In a clone of that name, it makes a rule of every file.
  const mayBeRoot = end.kind === 'outside' && wayBack(parentOf(end.link), end.target) === '';
  if (loader.reportLink(tree, folder, mayBeRoot && loader.outsideLinks === 'notice' ? 'warning' : outside)) return true;
  const document = tree.open(folder);
  if (!document) return false;
  const source = { tree, path: folder, document };
  if (flattenedTarget(source) !== undefined)
    loader.skip(source, 'rule', 'it is a link that became a regular file', flattenedFault(document));
  else {
    loader.skipStray(source, 'it is a file where a folder belongs', {
      check: 'load/not-read',
      severity: 'warning',
      message: `${loader.name} expects a folder here, and does not read a file of this name.`,
      help: 'Make it a folder, and move the text into a rule file inside.',
      evidence: 'file for a folder',
    });
  }
  return true;
}

/**
 * The entries below a rules folder that could be rules, in code-unit order. A parked one is only listed: it is off on
 * purpose, but a rename without a diff would switch it on.
 */
export function walkRules(loader: Loader, tree: Tree, folder: string, isRule = hasRuleName): string[] {
  const paths = tree.walk(folder);
  for (const path of paths) {
    const document = PARKED_ENDING.test(path) && !isRule(path) && !isBinaryName(path) ? tree.open(path) : undefined;
    if (document) loader.skip({ tree, path, document }, 'rule', 'it does not have the ending of a rule');
  }
  return paths.filter((path) => isRule(path));
}

/** The same, where any of them is a sign of use. */
function rulePaths(loader: Loader, tree: Tree, folder: string, isRule = hasRuleName): string[] {
  const paths = walkRules(loader, tree, folder, isRule);
  loader.claim(tree, reportFolderLink(loader, tree, folder) || paths.length > 0);
  return paths;
}

export function openRules(loader: Loader, tree: Tree, folder: string, isRule = hasRuleName): Source[] {
  return rulePaths(loader, tree, folder, isRule).flatMap((path) => loader.open(tree, path) ?? []);
}

/** Renames a file within its folder, if the name is free. */
export function renaming({ tree, path }: Source, name: string): Repair | undefined {
  const to = join(parentOf(tree.realEntry(path)), name);
  if (tree.scope !== 'project' || tree.isLink(path) || tree.snapshot.kind(to)) return undefined;
  return { kind: 'rename', safe: false, summary: `rename it to ${name}`, to };
}

export function wrongEnding(agent: string, source: Source, ending: string, severity: Severity): Fault | undefined {
  // A file without any ending has to look like Markdown to count as a rule.
  if (!TEXT_ENDING.test(source.path) && !/^\s*(?:---|#+ |[-*] )/.test(source.document.text)) return undefined;
  const name = `${stemToKeep(source.path)}${ending}`;
  return {
    check: 'load/not-read',
    severity,
    message: `${agent} reads only files that end in \`${ending}\` here, so it never sees this one.`,
    help: `Rename it to \`${name}\`.`,
    evidence: `ending ${ending}`,
    repair: renaming(source, name),
    whenShared: {
      help: `Another agent reads it by its present name. Give ${agent} a folder of its own, with a link or copy named \`${name}\`.`,
    },
  };
}

/** Passes over a file in a rules folder whose ending the agent does not read. */
export function skipEnding(loader: Loader, source: Source, ending: string, severity: Severity = 'error'): void {
  loader.skipStray(source, `its name does not end in ${ending}`, wrongEnding(loader.name, source, ending, severity));
}
