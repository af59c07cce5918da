import { unique } from '../../core/collections.js';
import { isDocumentName, join, parentOf } from '../../core/paths.js';
import type { Loader } from '../loading/loader.js';
import { isBinaryFile, reportAttachedBinary, reportBinary } from '../loading/rules-folder.js';
import { formatOf, parseData, stringsUnder } from '../loading/settings.js';
import type { Attacher } from './attachments.js';
import { isSignOfUse, NAMED, type Kind, type Origin } from './kind.js';
import { inclusionsUnder, locateAll, pathsFromAnyFolder, pathsUnder } from './named.js';
import type { DataFile } from './naming.js';
import { filesBelow, filesIn } from './places.js';

/** How many data files in a row may include one another. */
const MAX_INCLUDES = 20;

function originIn({ base, isPlugin, isOnCall, onlyIf, document, depth = 0 }: DataFile, { role }: Kind): Origin {
  const isUnasked = role === 'settings' || (role === NAMED.role && !isOnCall);
  return { base, isPlugin, onlyIf, namedBy: document, isOnCall: !isUnasked, depth: depth + 1 };
}

/** Says whether a file lies too deep for what it names to be followed, and notes it. */
function isTooDeep({ tree, path, depth = 0 }: DataFile): boolean {
  if (depth >= MAX_INCLUDES) tree.noteUnfollowed(path, `more than ${MAX_INCLUDES} files in a row include one another`);
  return depth >= MAX_INCLUDES;
}

/** Loads what data files name and include. */
export class DataFollower {
  /** Settings without a text are never listed, yet may include each other. */
  private readonly included = new Set<string>();

  constructor(
    private readonly loader: Loader,
    private readonly attacher: Attacher,
    private readonly load: (kind: Kind, path: string, origin: Origin) => void,
  ) {}

  follow(file: DataFile, kind: Kind): void {
    const { tree, fields, base } = file;
    const { texts = [], names = {} } = kind;
    const bases = unique(names.bases?.(file) ?? [parentOf(file.path), base]);
    const found = names.paths?.(file) ?? [];
    const named = [
      ...locateAll(file, [...pathsUnder(fields, names.files ?? []), ...found], names.startsAtSession ? [base] : bases),
      ...locateAll(file, inclusionsUnder(fields, texts), bases),
    ];
    // Settings that bring in a file are a sign of use, even without a text of their own.
    this.loader.claim(tree, isSignOfUse(kind, file) && named.length > 0);
    for (const path of unique(named)) this.loadNamed(file, kind, path);
    for (const [key, included] of Object.entries(names.includes ?? {}))
      for (const path of locateAll(file, pathsUnder(fields, [key]), bases)) this.include(file, kind, included, path);
    for (const written of stringsUnder(fields, names.folders ?? []))
      tree.noteSearched(
        file.document.path,
        bases.flatMap((folder) => tree.locate(folder, written) ?? []),
      );
    if (names.startsAtSession)
      this.skipFromSessions(file, [...stringsUnder(fields, names.files ?? []), ...found], new Set(named));
    for (const [key, mentions] of Object.entries(names.templates ?? {})) {
      for (const path of locateAll(file, inclusionsUnder(fields, [key]), bases)) {
        const document = isBinaryFile(tree, path) ? undefined : tree.open(path);
        if (document) this.attacher.attachNamedIn({ tree, path, document }, mentions, base);
      }
    }
    names.noteGaps?.(file);
  }

  private loadNamed(by: DataFile, kind: Kind, path: string): void {
    const { tree } = by;
    if (kind.names?.as?.names && isTooDeep(by)) return;
    if (kind.role === 'command' && tree.isFile(path) && reportAttachedBinary(tree, path, by.document)) return;
    const isFolder = path !== '' && tree.isFolder(path);
    for (const entry of isFolder ? filesBelow(tree, path, ['md']) : [path]) {
      // Of a folder, only a memory's index is sent unasked.
      const isOnCall = isFolder && entry !== join(path, 'MEMORY.md');
      this.load(kind.names?.as ?? NAMED, entry, { ...originIn(by, kind), ...(isOnCall && { isOnCall }) });
    }
    // A subagent gets the files directly in a folder, and a command all of it. Markdown below the root is loaded already.
    const isLeft = (entry: string): boolean => path === '' || !/\.md$/i.test(entry);
    if (kind.role === 'subagent') this.attacher.attach(by, filesIn(tree, path).filter(isLeft), reportBinary);
    if (kind.role === 'command' && isFolder) this.attacher.attach(by, tree.walk(path).filter(isLeft));
    if (kind.role === 'command' && path === '') tree.noteUnfollowed(by.path, 'it sends every file of the project');
  }

  private include(by: DataFile, byKind: Kind, kind: Kind, path: string): void {
    const { tree, base } = by;
    const document = this.loader.open(tree, path, by.document)?.document;
    const key = `${kind.at}\0${base}\0${tree.realEntry(path)}`;
    if ((!document && !tree.isFolder(path)) || this.included.has(key) || isTooDeep(by)) return;
    this.included.add(key);
    if (!document) {
      this.load(kind, path, originIn(by, byKind));
      return;
    }
    const isProse =
      byKind.names?.mayBeProse &&
      isDocumentName(path) &&
      stringsUnder(document.derive(parseData) ?? {}, kind.texts ?? []).length === 0;
    this.load(isProse ? NAMED : kind, path, originIn(by, byKind));
    if (!isProse && formatOf(path) !== formatOf(kind.at))
      tree.noteUnfollowed(path, `${by.document.path} has it read in another format than its name says`);
  }

  /** A name such as `README.md` fits many files that are written for people, so these count as documents. */
  private skipFromSessions(by: DataFile, written: readonly string[], known: Set<string>): void {
    for (const entry of written) {
      // `ignore` still covers the folder in which a session starts.
      const namedBy = entry.includes('/') ? by.document : undefined;
      for (const path of pathsFromAnyFolder(by, entry.trim(), by.base)) {
        if (known.has(path) || reportBinary(by.tree, path, namedBy)) continue;
        known.add(path);
        const source = this.loader.open(by.tree, path, namedBy);
        if (source) this.loader.skip(source, 'document', `${by.path} names it for a session in another folder`);
      }
    }
  }
}
