// Each reference of a rule, with the folders from which it may start.
import { unique } from '../../../core/collections.js';
import { once } from '../../../core/lazy.js';
import { isWithin, parentOf, resolveFrom } from '../../../core/paths.js';
import type { Document } from '../../../document/document.js';
import { codeSpanAt } from '../code.js';
import { projectFolderOf, type Rule } from '../rules.js';
import { stanceAt } from '../stance.js';
import { findDiagrams, type Diagram, type Entry } from './diagrams.js';
import type { Layout } from './layout.js';
import { findReferences, type Reference } from './references.js';
import { isLiteral, isPersonal } from './shapes.js';

export interface Question {
  readonly reference: Reference;
  /** The likeliest first. */
  readonly starts: readonly string[];
  readonly stance: () => number;
}

const MAX_IMPLIED_FOLDERS = 20;
/** A smaller diagram whose first line fits nowhere could fit some folder by chance. */
const MIN_LOOSE_ENTRIES = 8;

/** A diagram is of this project when most of it fits below one folder. Its first line may be the checkout's name. */
function placeDiagram(
  { entries }: Diagram,
  { starts }: Rule,
  layouts: readonly Layout[],
): { start: string; named: Entry[] } | undefined {
  const [top = ''] = entries[0]?.path.split('/') ?? [];
  const inner = entries.every(({ path }) => isWithin(path, top))
    ? entries.map((entry) => ({ ...entry, path: entry.path.slice(top.length + 1) }))
    : [];
  const holding = (name: string): string[] =>
    layouts.flatMap((layout) => layout.endingIn(name).slice(0, MAX_IMPLIED_FOLDERS).map(parentOf));
  const [firstInner = ''] = inner[1]?.path.split('/') ?? [];
  // A tree of tests mirrors that of the code, but its first line says which of the two it is.
  const isLoose = inner.length > MIN_LOOSE_ENTRIES && holding(top).length === 0;
  const [best] = [
    ...unique([...starts, ...holding(top)]).map((start) => ({ start, all: entries })),
    ...unique([...starts, ...(isLoose ? holding(firstInner) : [])]).map((start) => ({ start, all: inner })),
  ]
    .map(({ start, all }) => {
      const named = all.filter(({ path }) => path !== '' && isLiteral(path));
      return {
        start,
        named,
        fits: named.filter(({ path }) => layouts.some((layout) => layout.startOf(path, [start]) !== undefined)).length,
      };
    })
    .sort((a, b) => b.fits - a.fits);
  return best && best.fits >= 2 && best.fits * 2 >= best.named.length ? best : undefined;
}

/** `Example App/main.swift` looks like a command, until the project has that file. */
function withBlanks(reference: Reference, document: Document, exists: (path: string) => boolean): Reference {
  const code = reference.form === 'command' ? codeSpanAt(document, reference.start) : undefined;
  const path = code?.end === reference.end ? document.slice(code) : '';
  return code && path.includes(' ') && exists(path)
    ? { start: code.start, end: code.end, path, form: 'name' }
    : reference;
}

/** `layouts` are the project as it is and as it was. */
export function questionsOf(rule: Rule, layouts: readonly Layout[]): Question[] {
  const { document } = rule;
  const ask = (reference: Reference, starts: readonly string[]): Question => ({
    reference,
    starts,
    stance: once(() => stanceAt(document, reference, reference.isScript)),
  });
  const drawn = document.derive(findDiagrams).flatMap((diagram) => {
    const placed = placeDiagram(diagram, rule, layouts);
    return placed?.named.map((entry) => ask({ ...entry, form: 'diagram' }, [placed.start])) ?? [];
  });
  const fromTop = unique([projectFolderOf(document.path), '', ...rule.starts]);
  const exists = (path: string): boolean => layouts.some((layout) => layout.startOf(path, fromTop) !== undefined);
  const written = document
    .derive(findReferences)
    .filter(({ path }) => isLiteral(path) && !isPersonal(path))
    .map((reference) => withBlanks(reference, document, exists))
    .map((reference) => {
      const { form, path, after } = reference;
      if (form === 'link' && !path.startsWith('/')) return ask(reference, rule.starts);
      const entered = after === undefined ? [] : fromTop.flatMap((start) => resolveFrom(start, after) ?? []);
      const folders = entered.filter((folder) => layouts.some((layout) => layout.has(folder)));
      return ask(reference, unique([...folders, ...(rule.skill === undefined ? [] : [rule.skill]), ...fromTop]));
    });
  return [...written, ...drawn];
}
