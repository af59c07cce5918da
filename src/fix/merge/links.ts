// A relative link counts from the folder of the file that holds it.
import { posix } from 'node:path';
import type { Model } from '../../agents/model/model.js';
import { applyEdits } from '../../core/edits.js';
import type { Edit } from '../../core/finding.js';
import { below, isAbsolute, nameOf, parentOf, resolveFrom } from '../../core/paths.js';
import { isInSpans, type FileRef } from '../../core/place.js';
import { findCode } from '../../document/code.js';
import type { Document } from '../../document/document.js';
import { asAddress, findNamedPaths, type NamedPath } from '../../document/named-paths.js';

export interface Relinked {
  readonly text: string;
  /** Each address that changed, and what it is now. */
  readonly rewritten: ReadonlyMap<string, string>;
  /** Paths that counted from the old folder and stay as they are: in prose, in code, or between home and project. */
  readonly stranded: readonly string[];
}

const HTML_ADDRESS = /\b(?:href|src)=["']?$/i;

function existsFrom({ trees }: Model, { scope, path }: FileRef, written: string): boolean {
  const target = resolveFrom(parentOf(scope === 'home' ? below(path, '~') : path), written);
  return target !== undefined && (trees.find((tree) => tree.scope === scope)?.exists(target) ?? false);
}

/** The text of `from`, with links that lead from the place of `into` to where they led before. */
export function relink(model: Model, from: Document, into: FileRef): Relinked {
  const { text } = from;
  const [oldFolder, newFolder] = [parentOf(from.path), parentOf(into.path)];
  const way = asAddress(posix.relative(`/${newFolder}`, `/${oldFolder}`));
  const isLink = ({ form, start }: NamedPath): boolean =>
    !isInSpans(from.derive(findCode), start) &&
    (form === 'link' || HTML_ADDRESS.test(text.slice(Math.max(0, start - 8), start)));

  const edits: Edit[] = [];
  const stranded = new Set<string>();
  for (const named of from.derive(findNamedPaths)) {
    const { path, form, start, end } = named;
    const written = text.slice(start, end);
    // Many rule files give paths from the project's root. Those lead nowhere from their folder, and stay.
    const isRelative = form !== 'mdc' && !isAbsolute(path) && (path.startsWith('../') || existsFrom(model, from, path));
    if (!isRelative) continue;
    if (isLink(named) && resolveFrom(oldFolder, path) === from.path)
      edits.push({ start, end, text: asAddress(nameOf(into.path)) });
    else if (oldFolder === newFolder) continue;
    else if (isLink(named) && from.scope === into.scope) edits.push({ start, end, text: posix.join(way, written) });
    else if (isLink(named) || (oldFolder !== '' && existsFrom(model, from, path))) stranded.add(written);
  }
  const rewritten = new Map(edits.map((edit) => [from.slice(edit), edit.text]));
  return { text: applyEdits(text, edits), rewritten, stranded: [...stranded] };
}
