// Where the links and paths in a text lead. It reads names only, so the answer holds however often a model is rebuilt.
import { unique } from '../../core/collections.js';
import { weaklyMemoized } from '../../core/lazy.js';
import { foldCase, join, nameOf, parentOf, resolveFrom, withParents } from '../../core/paths.js';
import type { Document } from '../../document/document.js';
import { findDocuments, findDocumentsAndFolders } from '../../document/named-documents.js';
import { spellingsIn } from '../../source/letter-case.js';
import { findByName } from '../../source/path-finder.js';
import type { Snapshot } from '../../source/snapshot.js';

/** A name that more files share points to none of them. */
const MAX_NAMESAKES = 3;
/** How far above a file the folder of its skill, plugin or package can be. */
const MAX_BASES = 6;

export interface Pointers {
  readonly documents: readonly string[];
  /** Documents that have the name which a rule gives, though not at a place that it gives. */
  readonly namesakes: readonly string[];
  readonly folders: readonly string[];
}

/** The entries at a path below a folder, in any letter case. What lies past a link or a submodule stays as written. */
function entriesAt(snapshot: Snapshot, folder: string, path: string): string[] {
  const slash = path.indexOf('/');
  const rest = slash < 0 ? '' : path.slice(slash + 1);
  return spellingsIn(snapshot, folder, slash < 0 ? path : path.slice(0, slash)).flatMap((name) => {
    const entry = join(folder, name);
    const kind = rest === '' ? 'last' : snapshot.kind(entry);
    return kind === 'folder' ? entriesAt(snapshot, entry, rest) : kind === 'file' ? [] : [join(entry, rest)];
  });
}

function locate(snapshot: Snapshot, bases: readonly string[], written: string): string[] {
  if (!/\.\/|\/\//.test(written)) return bases.flatMap((base) => entriesAt(snapshot, base, written));
  return unique(bases.flatMap((base) => resolveFrom(base, written) ?? [])).flatMap((path) =>
    entriesAt(snapshot, '', path),
  );
}

function namesakesOf(snapshot: Snapshot, written: string): string[] {
  const ending = `/${foldCase(written)}`;
  const named = ending.endsWith('.md') ? findByName(snapshot, nameOf(written)) : [];
  const paths = named.filter((path) => foldCase(path).endsWith(ending));
  return paths.length <= MAX_NAMESAKES ? paths : [];
}

function inDocument(snapshot: Snapshot, document: Document): Pointers {
  const bases = unique([parentOf(document.path), '']);
  const documents = document.derive(findDocuments).flatMap((written) => locate(snapshot, bases, written));
  return { documents, namesakes: [], folders: [] };
}

/** An agent tries a rule's path from wherever it makes sense, and searches for a name that it does not find. */
function inRule(snapshot: Snapshot, document: Document): Pointers {
  const [documents, folders] = document.derive(findDocumentsAndFolders);
  const bases = [...withParents(parentOf(document.path)).slice(0, MAX_BASES), ''];
  const located = documents.map((written) => locate(snapshot, bases, written));
  return {
    documents: located.flat(),
    namesakes: documents.flatMap((written, index) => (located[index]?.length ? [] : namesakesOf(snapshot, written))),
    folders: folders.flatMap((written) => locate(snapshot, bases, written)),
  };
}

function finders(document: Document): Record<'rule' | 'document', (snapshot: Snapshot) => Pointers> {
  return {
    rule: weaklyMemoized((snapshot: Snapshot) => inRule(snapshot, document)),
    document: weaklyMemoized((snapshot: Snapshot) => inDocument(snapshot, document)),
  };
}

export function pointersOf(snapshot: Snapshot, document: Document, as: 'rule' | 'document'): Pointers {
  return document.derive(finders)[as](snapshot);
}
