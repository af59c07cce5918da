// The paths that a rule names, with the kind of place in which each stands.
import { isInSpans, type Span } from '../../../core/place.js';
import type { Document } from '../../../document/document.js';
import { findNamedPaths, type NamedPath } from '../../../document/named-paths.js';
import { blockAt, outlineOf } from '../../../document/outline.js';
import { codeSpanAt, isShell } from '../code.js';
import { findDiagrams } from './diagrams.js';
import { extensionOf } from './layout.js';

export interface Reference extends Span {
  readonly path: string;
  /** A `name` fills a code span. A `sample` stands in source code or in output. */
  readonly form: 'link' | 'mdc' | 'name' | 'prose' | 'command' | 'sample' | 'diagram';
  /** A link's text, where that is a path too. */
  readonly label?: Span;
  /** In a diagram: where the last entry that is drawn below it ends. */
  readonly contentsEnd?: number;
  /** It is the folder that a glob starts in. */
  readonly isGlob?: boolean;
  /** The folder that a `cd` before it enters. */
  readonly after?: string;
  /** A command runs it. */
  readonly isScript?: boolean;
}

const MAX_SCRIPT_LENGTH = 1000;
const INTERPRETER = /\b(?:python3?|uv run|(?:ba|z|pw)?sh|node|tsx|ruby) $/;
/** The rest of a link's text, up to its address. */
const TO_ADDRESS = /^[^[\]\n]{0,100}\]\(/;

function formOf(document: Document, named: NamedPath): Reference['form'] | undefined {
  const block = blockAt(document.derive(outlineOf), named.start);
  if (!block) return undefined;
  if (block.kind === 'code')
    return named.form === 'word' ? (isShell(document, block) ? 'command' : 'sample') : undefined;
  const code = codeSpanAt(document, named.start);
  if (named.form !== 'word') return code && named.form === 'link' ? undefined : named.form;
  if (!code) return 'prose';
  const rest = document.text.slice(named.end, code.end);
  if (named.start > code.start) return /[(=]|^import |^from /.test(document.slice(code)) ? 'sample' : 'command';
  // The first word of a name with blanks in it is no path.
  return /^(?:[:#][\w(][^* ]*|[.,]?)$/.test(rest)
    ? 'name'
    : rest.startsWith(' ') && /^\.\/|\.\w{1,5}$/.test(named.path)
      ? 'command'
      : undefined;
}

/** `@docs/style.md` names a file, also for an agent that does not import it. */
function withoutAtSign(named: NamedPath): NamedPath {
  // Before anything but Markdown, `@/` is an alias in an import.
  const { length } = /^@(?=[\w.])|^@\/(?=.*\.md$)/.exec(named.path)?.[0] ?? '';
  const isMention = length > 0 && extensionOf(named.path) !== '';
  return isMention ? { ...named, start: named.start + length, path: named.path.slice(length) } : named;
}

/** A glob is dead with the folder that it starts in. */
function withoutWildcards(named: NamedPath): NamedPath & Pick<Reference, 'isGlob'> {
  const [folder] = named.form === 'word' ? (/^(?:[\w.-]+\/){2,}(?=\*)/.exec(named.path) ?? []) : [];
  return folder === undefined ? named : { ...named, end: named.start + folder.length, path: folder, isGlob: true };
}

function folderEntered(document: Document, { start }: Span): string | undefined {
  const code = codeSpanAt(document, start) ?? blockAt(document.derive(outlineOf), start);
  const before = document.text.slice(Math.max(code?.start ?? start, start - MAX_SCRIPT_LENGTH), start);
  return [...before.matchAll(/\bcd ([\w./-]+)\s/g)].at(-1)?.[1];
}

/** Outside tree diagrams. Use with `derive`. */
export function findReferences(document: Document): Reference[] {
  const diagrams = document.derive(findDiagrams);
  const references: Reference[] = [];
  let label: Span | undefined;
  for (const named of document.derive(findNamedPaths)) {
    const form = isInSpans(diagrams, named.start) ? undefined : formOf(document, named);
    if (!form) continue;
    if (named.form === 'word' && TO_ADDRESS.test(document.text.slice(named.end, named.end + 102))) label = named;
    else {
      const isLabelled = named.form !== 'word' && label && named.start - label.end < 110;
      const isScript =
        form === 'command' &&
        (/^\.\/[^/]+\.(?:sh|ps1|py)$/.test(named.path) ||
          INTERPRETER.test(document.text.slice(Math.max(0, named.start - 10), named.start)));
      const after = form === 'command' ? folderEntered(document, named) : undefined;
      const { start, end, path, isGlob } = withoutWildcards(withoutAtSign(named));
      references.push({ start, end, path, form, isGlob, isScript, after, label: isLabelled ? label : undefined });
      label = undefined;
    }
  }
  return references;
}
