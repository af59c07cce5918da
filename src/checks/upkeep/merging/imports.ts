// An `@path` counts from the file that holds it, so it can mean something else in another.
import { findAtPaths, withoutPunctuation, type Reference } from '../../../agents/imports/references.js';
import type { Model } from '../../../agents/model/model.js';
import { applyEdits } from '../../../core/edits.js';
import { below, parentOf, resolveFrom } from '../../../core/paths.js';
import type { Document } from '../../../document/document.js';

/** The file that a reference would bring if it stood in `holder`. */
function targetOf({ trees }: Model, holder: Document, { written }: Reference): Document | undefined {
  const tree = trees.find(({ scope }) => scope === holder.scope);
  const isHome = holder.scope === 'home';
  const base = isHome && written.startsWith('~/') ? '' : parentOf(holder.path);
  const path = resolveFrom(base, withoutPunctuation(written));
  return path === undefined ? undefined : tree?.open(isHome ? below(path, '~') : path);
}

function standsAlone(document: Document, reference: Reference): boolean {
  const line = document.slice(document.lineAt(reference.start));
  return line.trim().replace(/^[-*+] +/, '') === document.slice(reference);
}

/** Why the imports of `from` cannot move, as a clause. */
export function importObstacle(model: Model, from: Document, into: Document): string | undefined {
  for (const reference of from.derive(findAtPaths)) {
    const [target, written] = [targetOf(model, from, reference), `\`@${withoutPunctuation(reference.written)}\``];
    if (target === into && !standsAlone(from, reference))
      return `${written} in a sentence of ${from.path} would make ${into.path} import itself`;
    if (target && target !== into && target !== targetOf(model, into, reference))
      return `${written} in ${from.path} would no longer lead to ${target.path}`;
  }
  return undefined;
}

/** The text of `from` without the lines that only import `into`. */
export function withoutImportsOf(model: Model, from: Document, into: Document): string {
  const lines = from
    .derive(findAtPaths)
    .filter((reference) => targetOf(model, from, reference) === into && standsAlone(from, reference))
    .map(({ start }) => from.position(start).line);
  const removals = lines.map((line) => ({
    start: from.lineSpan(line).start,
    end: from.lineSpan(line + 1).start,
    text: '',
  }));
  return applyEdits(from.text, removals);
}
