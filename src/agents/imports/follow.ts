import type { Severity } from '../../core/finding.js';
import { LIMITS } from '../../core/limits.js';
import { isWithin, parentOf } from '../../core/paths.js';
import { count } from '../../core/words.js';
import type { Document } from '../../document/document.js';
import type { AgentFile } from '../agent.js';
import type { Loaded } from '../loading/context-files.js';
import type { Loader } from '../loading/loader.js';
import { isBinaryFile, reportBinary } from '../loading/rules-folder.js';
import { readWhole, type Reader, type Source } from '../loading/treatment.js';
import { diagnoseMissing, reportEagerImport, reportImport, type Problem } from './problems.js';
import { MAX_PATH_LENGTH, MAX_REFERENCES, type Reference } from './references.js';

/** How one agent pulls files into others. */
export interface ImportDialect {
  /** The part of the agent that follows imports, where not all do. */
  readonly agent?: string;
  readonly find: (document: Document) => readonly Reference[];
  /** How many levels it expands. */
  readonly depth: number;
  /** The agent has no known limit, so `depth` only ends the walk. */
  readonly goesDeeper?: boolean;
  /** The folders that a path may start from, in order; by default, the importer's. */
  readonly bases?: (importer: Source) => readonly string[];
  /** Whether `~/` stands for the home folder. */
  readonly knowsHome?: boolean;
  /** Whether it takes an absolute path that lies in the project. */
  readonly knowsAbsolute?: boolean;
  /** Whether it reads a file of this name. */
  readonly takes?: (path: string) => boolean;
  /** How many files it imports for one that it loads. */
  readonly maxFiles?: number;
  /** Outside a repository, nothing above the folder of the first file is imported. */
  readonly needsRepository?: boolean;
  /** Each file gets its own copy of what it imports. */
  readonly isPerFile?: boolean;
  /** Whether the agent sends this file with every request anyway, and does not send it twice. */
  readonly isSentAnyway?: (source: Source) => boolean;
  readonly read?: Reader;
  /** Where a rule's imports go by their own headers, and not by its globs: how they are read. */
  readonly readForRule?: Reader;
  /** Undefined for what is no fault, such as a package name. */
  readonly severity: (problem: Problem, written: string) => Severity | undefined;
}

/** Linked folders can give one file paths without end. */
const MAX_FOLDERS = 50;

function basesOf(importer: Source, dialect: ImportDialect): readonly string[] {
  return dialect.bases?.(importer) ?? [parentOf(importer.path)];
}

/** The path that a reference names, or why it names none that may be read. */
function locate(importer: Source, written: string, dialect: ImportDialect): { path: string } | { problem: Problem } {
  const { tree } = importer;
  const isFromHome = written.startsWith('~/');
  if (isFromHome && !dialect.knowsHome) return { problem: 'home' };
  if (isFromHome && tree.scope !== 'home') return { problem: 'outside' };
  const inRoot = dialect.knowsAbsolute ? tree.fromAbsolute(written) : undefined;
  if (inRoot !== undefined) return { path: inRoot };
  const bases = isFromHome ? [''] : basesOf(importer, dialect);
  const paths = bases.flatMap((base) => tree.locate(base, isFromHome ? written.slice(2) : written) ?? []);
  const existing = paths.find((candidate) => tree.exists(candidate));
  if (existing === undefined && /^[a-z]+:\/\//i.test(written)) return { problem: 'url' };
  const path = existing ?? paths[0];
  return path === undefined ? { problem: 'outside' } : { path };
}

function isImporter(document: Document, file: AgentFile | undefined): boolean {
  return file !== undefined && (file.document === document || isImporter(document, file.importedBy));
}

/** A file that is met again by way of a link. Its imports were written for its first place, so none is a fault here. */
type Importer = Loaded & { readonly isRevisit?: boolean };

interface Position {
  readonly root: Loaded;
  readonly depth: number;
  readonly seen: Set<Document>;
  /** What the root has brought so far. */
  readonly found: Loaded[];
}

class ImportWalk {
  /** What is sent anyway, and so is not listed again for a nested or scoped importer. */
  private readonly everywhere = new Set<Document>();
  private readonly listed = new Set<Document>();
  private readonly diagnosed = new Set<Reference>();
  private readonly folders = new Map<Document, Set<string>>();
  private steps = 0;

  constructor(
    private readonly loader: Loader,
    private readonly dialect: ImportDialect,
  ) {}

  /** Level by level, so that a file is met first by its shortest way, and once however many import it. */
  follow(root: Loaded): Loaded[] {
    const isEverywhere = root.file.role === 'context' && !root.file.folder && !this.dialect.isPerFile;
    const seen = isEverywhere ? this.everywhere.add(root.document) : new Set([root.document]);
    const found: Loaded[] = [];
    this.foldersOf(root.document).add(this.startOf(root));
    for (let [level, depth] = [[root], 0]; level.length > 0; depth++) {
      level = level.flatMap((importer) => this.importsOf(importer, { root, depth, seen, found }));
    }
    return found;
  }

  private importsOf(importer: Loaded, { root, depth, seen, found }: Position): Importer[] {
    const { takes, maxFiles = Infinity, needsRepository, readForRule } = this.dialect;
    const references = importer.document.derive(this.dialect.find);
    const { tree, path } = importer;
    if (references.length > MAX_REFERENCES)
      tree.unchecked.set(
        tree.scope === 'project' ? importer.document.path : path,
        `it has more than ${count(MAX_REFERENCES)} imports`,
      );
    return references.slice(0, MAX_REFERENCES).flatMap((reference): Importer[] => {
      const source = this.open(importer, reference);
      if (!source) return [];
      const { document } = source;
      if (isImporter(document, importer.file)) this.report(importer, reference, 'cycle');
      // Past the limit, a file that is listed already is not listed again for each further importer.
      const isSpent = ++this.steps > LIMITS.ruleFiles && this.listed.has(document);
      if (seen.has(document) || this.everywhere.has(document) || isSpent || this.dialect.isSentAnyway?.(source))
        return depth < this.dialect.depth && this.leadsElsewhere(source)
          ? [{ ...source, file: importer.file, isRevisit: true }]
          : [];
      const skip = (reason: string, problem?: Problem): Loaded[] => {
        if (problem) this.report(importer, reference, problem);
        this.loader.skip(source, 'import', reason);
        this.listed.add(document);
        return [];
      };
      if (depth >= this.dialect.depth && this.dialect.goesDeeper && document.derive(this.dialect.find).length > 0)
        tree.noteUnfollowed(source.path, `its imports lie more than ${this.dialect.depth} levels deep`);
      if (depth >= this.dialect.depth) return skip(`imports stop after ${this.dialect.depth} levels`, 'depth');
      if (found.length >= maxFiles) return skip(`imports stop after ${maxFiles} files`, 'count');
      if (takes?.(source.path) === false) return skip('no file with this ending is imported', 'ending');
      if (
        needsRepository &&
        tree.snapshot.disk?.isInRepository === false &&
        !isWithin(source.path, parentOf(root.path))
      )
        return skip('outside a repository, nothing is imported from a folder above');
      seen.add(document);
      this.foldersOf(document).add(this.startOf(source));
      this.listed.add(document);
      const ownRead = root.file.role === 'rule' ? readForRule : undefined;
      const placement = { importedBy: importer.file, ignoresImporterScope: ownRead !== undefined };
      const loaded = {
        ...source,
        file: this.loader.add(source, 'import', ownRead ?? this.dialect.read ?? readWhole, placement),
      };
      if (ownRead && importer === root) reportEagerImport(this.loader, root, reference, loaded.file);
      found.push(loaded);
      return [loaded];
    });
  }

  private startOf(source: Source): string {
    return basesOf(source, this.dialect).join('\0');
  }

  /** The folders from which a file's imports have been followed. */
  private foldersOf(document: Document): Set<string> {
    const folders = this.folders.get(document) ?? new Set();
    this.folders.set(document, folders);
    return folders;
  }

  /** By way of a link, a file that was met before has its imports start in another folder. */
  private leadsElsewhere(source: Source): boolean {
    const { tree, path, document } = source;
    const [folders, start] = [this.foldersOf(document), this.startOf(source)];
    const isOwnTurn = folders.size === 0 && start === this.startOf({ ...source, path: document.path });
    if (isOwnTurn || folders.has(start) || document.derive(this.dialect.find).length === 0) return false;
    const isTooMany = folders.add(start).size > MAX_FOLDERS;
    if (isTooMany) tree.noteUnfollowed(path, `links give it more than ${MAX_FOLDERS} folders to import from`);
    return !isTooMany;
  }

  private open(importer: Loaded, reference: Reference): Source | undefined {
    const { tree } = importer;
    if (reference.written.length >= MAX_PATH_LENGTH) {
      tree.noteUnfollowed(importer.path, `it has an import of ${count(MAX_PATH_LENGTH)} characters or more`);
      return undefined;
    }
    const target = locate(importer, reference.bare ?? reference.written, this.dialect);
    if ('problem' in target) this.report(importer, reference, target.problem);
    else if (tree.isFolder(target.path)) this.report(importer, reference, 'folder');
    else if (!tree.exists(target.path)) this.report(importer, reference, 'missing', target.path);
    else if (!isBinaryFile(tree, target.path)) return this.loader.open(tree, target.path, importer.document);
    else if (this.dialect.takes?.(target.path) !== false) reportBinary(tree, target.path, importer.document);
    return undefined;
  }

  private report(importer: Importer, reference: Reference, problem: Problem, missing?: string): void {
    if (importer.isRevisit || reference.isDoubtful || this.diagnosed.has(reference)) return;
    this.diagnosed.add(reference);
    const failure = missing === undefined ? { problem } : diagnoseMissing(importer, reference, missing);
    const severity = this.dialect.severity(failure.problem, reference.written);
    const { agent = this.loader.name, depth, maxFiles } = this.dialect;
    const limit = problem === 'count' ? (maxFiles ?? 0) : depth;
    if (severity) reportImport(this.loader, importer, reference, { ...failure, severity, agent, limit });
  }
}

/** Loads what files import, and reports the imports that fail. The function returned gives all that one file brings. */
export function importFollower(loader: Loader, dialect: ImportDialect): (root: Loaded) => Loaded[] {
  const walk = new ImportWalk(loader, dialect);
  return (root) => walk.follow(root);
}
