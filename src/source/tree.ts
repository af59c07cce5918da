import { isUtf8 } from 'node:buffer';
import { LIMITS } from '../core/limits.js';
import { isAbsolute, join, nameOf, parentOf, resolveFrom, wayBack, withParents } from '../core/paths.js';
import type { FileRef, Scope } from '../core/place.js';
import { count } from '../core/words.js';
import { Document } from '../document/document.js';
import { ATTRIBUTES_FILE, wantAttributeFiles } from './attributes/files.js';
import { REPLACEMENT, twinName } from './file-names.js';
import { findByName } from './path-finder.js';
import type { Snapshot } from './snapshot.js';

/** A link that leads nowhere rulevet may follow. */
export interface BrokenLink {
  readonly kind: 'dangling' | 'outside' | 'cycle';
  /** The real path of the first link on the way, and its target as written. */
  readonly link: string;
  readonly target: string;
}

/** Where a path leads. `unchecked` has been reported already, or is still to be fetched: just pass it over. */
export type Resolution =
  | { readonly kind: 'file' | 'folder'; readonly real: string }
  | { readonly kind: 'unchecked'; readonly real: string }
  | { readonly kind: 'missing' }
  | BrokenLink;

export interface PlaceInGit {
  readonly snapshot: Snapshot;
  readonly path: string;
}

/** Documents by scope, path and content, shared by the sides of a change. */
export type DocumentCache = Map<string, Document[]>;

const UNCHECKED_KINDS: Readonly<Record<string, string>> = {
  submodule: 'it is a submodule, whose files are not in this repository',
  special: 'it is not a regular file',
  closed: 'the folder cannot be listed',
};

const LFS_POINTER = 'version https://git-lfs.github.com/spec/v1';

/** Gemini CLI and Qwen Code decode a file by its byte order mark alone, and then see another text than is checked. */
function undecodedMark({ bytes, encoding }: Document): string | undefined {
  const start = bytes.toString('hex', 0, 4);
  if (start === 'fffe0000' || start === '0000feff') return 'UTF-32';
  const isMarked = start.startsWith('fffe')
    ? encoding !== 'utf-16le'
    : start.startsWith('feff') && encoding !== 'utf-16be';
  return isMarked ? 'UTF-16' : undefined;
}

/** A snapshot as agents see it: links are followed, but never out of it. It notes all that was asked of it. */
export class Tree {
  /** Why an entry that an agent would read could not be, by real path. */
  readonly unchecked = new Map<string, string>();
  /** Why not all the files that an opened one names are known. */
  readonly unfollowed = new Map<Document, string>();
  /** The opened files that come from git, and that a checkout could change. */
  readonly stored: (PlaceInGit & { readonly document: Document })[] = [];
  /** By a file's real path, the paths that it has the agent open: as an import, a link or a setting. */
  readonly named = new Map<string, Set<string>>();
  /** By a file's real path, the further folders in which it has the agent look for its own files. */
  readonly searched = new Map<string, string[]>();
  /** Each real folder on the way to a path, with the next name that was looked for in it. */
  readonly askedPaths = new Set<string>();
  /** Whether a path was met that leads to another place on some machines. */
  hasDoubtfulPath = false;
  private readonly listedFolders = new Set<string>();
  private readonly searchedNames = new Set<string>();
  private readonly resolutions = new Map<string, Resolution>();
  private readonly documents = new Map<string, Document | undefined>();

  constructor(
    readonly snapshot: Snapshot,
    readonly scope: Scope,
    private readonly cache: DocumentCache = new Map(),
    /** Put before paths in findings. */
    private readonly prefix: string = scope === 'home' ? '~' : '',
  ) {}

  /** Names an entry for a finding that needs none of its text. */
  ref(path: string): FileRef {
    return { path: join(this.prefix, path), scope: this.scope };
  }

  resolve(path: string): Resolution {
    let resolution = this.resolutions.get(path);
    if (!resolution) this.resolutions.set(path, (resolution = this.follow(path)));
    return resolution;
  }

  /** The path in this tree that an absolute one names, where its place on the disk is known. */
  fromAbsolute(written: string): string | undefined {
    const root = this.snapshot.disk?.root.replaceAll('\\', '/');
    return root && written.startsWith(`${root}/`) ? resolveFrom('', written.slice(root.length + 1)) : undefined;
  }

  /** The path that a file has written, taken from a folder. Undefined when it leaves the tree. */
  locate(folder: string, written: string): string | undefined {
    const path = (written.includes('\\') && this.onSomeMachines(written.replaceAll('\\', '/'))) || written;
    return resolveFrom(folder, path) ?? this.asRelative(folder, written) ?? this.onSomeMachines(wayBack(folder, path));
  }

  /** What is absolute on Windows, as `x:/../a.md` is, can name a file of the project elsewhere. */
  private asRelative(folder: string, written: string): string | undefined {
    const path = isAbsolute(written) && !written.startsWith('/') ? resolveFrom(folder, `./${written}`) : undefined;
    return path !== undefined && (written.includes('/../') || this.exists(path)) ? path : undefined;
  }

  /** What a path means only on Windows, or only where it leads back into the project. Here it is merely noted. */
  protected onSomeMachines(path: string | undefined): string | undefined {
    if (path) this.hasDoubtfulPath = true;
    return undefined;
  }

  /** True for a broken link too. */
  exists(path: string): boolean {
    return this.resolve(path).kind !== 'missing';
  }

  isFile(path: string): boolean {
    return this.resolve(path).kind === 'file';
  }

  isFolder(path: string): boolean {
    return this.resolve(path).kind === 'folder';
  }

  /** The entry that a path names, with linked folders on the way resolved but not the entry itself. */
  realEntry(path: string): string {
    const parent = this.resolve(parentOf(path));
    return parent.kind === 'folder' ? join(parent.real, nameOf(path)) : path;
  }

  /** Whether the last part of the path is itself a link. */
  isLink(path: string): boolean {
    const parent = this.resolve(parentOf(path));
    if (parent.kind !== 'folder') return false;
    const entry = join(parent.real, nameOf(path));
    return this.snapshot.kind(entry) === 'link' || this.snapshot.isFollowedLink?.(entry) === true;
  }

  /** The target, as written, of the link that a path's last part is. */
  linkTarget(path: string): string | undefined {
    const entry = this.realEntry(path);
    const target = this.snapshot.kind(entry) === 'link' ? this.targetOf(entry) : undefined;
    return target && Buffer.from(target).toString();
  }

  /** The paths of a folder's entries, under the folder's given name, in code-unit order. */
  list(folder: string): string[] {
    const resolution = this.resolve(folder);
    if (resolution.kind !== 'folder') return [];
    this.listedFolders.add(resolution.real);
    return this.snapshot.list(resolution.real).map((name) => join(folder, name));
  }

  /** The names in a folder. Unlike with `list`, a change to one that is not opened does not count as one to the rules. */
  peek(folder: string): readonly string[] {
    const resolution = this.resolve(folder);
    return resolution.kind === 'folder' ? this.snapshot.list(resolution.real) : [];
  }

  /**
   * Every entry below a folder that is no folder, broken links included. A folder reached twice is entered once.
   * Plain files whose names are not wanted are left out, and nothing depends on them.
   */
  walk(folder: string, isWanted?: (name: string) => boolean): string[] {
    const found: string[] = [];
    const entered = new Set<string>();
    const [direct, linked]: [string[], string[]] = [[folder], []];
    // Real folders go first, so that a link never takes the place of its target.
    for (let path = direct.pop(); path !== undefined; path = direct.pop() ?? linked.pop()) {
      const resolution = this.resolve(path);
      if (resolution.kind !== 'folder' || entered.has(resolution.real)) continue;
      entered.add(resolution.real);
      const counts = (name: string): boolean =>
        isWanted?.(name) === true || this.snapshot.kind(join(resolution.real, name)) !== 'file';
      const entries = isWanted
        ? this.snapshot.list(resolution.real).flatMap((name) => (counts(name) ? join(path, name) : []))
        : this.list(path);
      for (const entry of entries) {
        if (nameOf(entry) === '.git') continue;
        (this.isFolder(entry) ? (this.isLink(entry) ? linked : direct) : found).push(entry);
      }
    }
    return found.sort();
  }

  /** The paths, in any folder, of entries with this name in any letter case. The home folder is never searched. */
  find(name: string): readonly string[] {
    this.searchedNames.add(name.toLowerCase());
    return findByName(this.snapshot, name);
  }

  /** The file at a path, through links. Undefined when there is none, or when it is `unchecked`. */
  open(path: string): Document | undefined {
    const resolution = this.resolve(path);
    if (resolution.kind !== 'file') return undefined;
    if (!this.documents.has(resolution.real)) this.documents.set(resolution.real, this.read(resolution.real));
    return this.documents.get(resolution.real);
  }

  /** Where git stores a file, if it comes from git. Its attributes are asked for, to come in one batch with it. */
  locateInGit(real: string): PlaceInGit | undefined {
    if (!this.snapshot.isStored) return undefined;
    wantAttributeFiles(this.snapshot, real);
    this.searchedNames.add(ATTRIBUTES_FILE);
    return { snapshot: this.snapshot, path: real };
  }

  /** Notes that the file at one path has the agent open others. */
  noteNamed(by: string, paths: readonly string[]): void {
    const file = this.resolve(by);
    if (file.kind !== 'file') return;
    const named = this.named.get(file.real) ?? new Set<string>();
    for (const path of paths) named.add(path);
    this.named.set(file.real, named);
  }

  /** Notes that the file at a path may have the agent open others that are not known. */
  noteUnfollowed(by: string, problem: string): void {
    const document = this.scope === 'project' ? this.open(by) : undefined;
    if (document) this.unfollowed.set(document, problem);
  }

  /** Notes that the file at a real path has the agent look for its own files in further folders. */
  noteSearched(by: string, folders: readonly string[]): void {
    const real = folders
      .map((folder) => this.resolve(folder))
      .flatMap((end) => (end.kind === 'folder' ? end.real : []));
    this.searched.set(by, [...(this.searched.get(by) ?? []), ...real]);
  }

  /** Each path that was asked for, with the entry at which it ends: a file, a broken link, or one that is unchecked. */
  ends(): [path: string, real: string][] {
    return [...this.resolutions].flatMap(([path, end]): [string, string][] =>
      end.kind === 'missing' || end.kind === 'folder' ? [] : [[path, 'link' in end ? end.link : end.real]],
    );
  }

  /** Whether adding, changing or removing this path could alter any answer given so far. */
  dependsOn(path: string): boolean {
    if (
      this.askedPaths.has(path) ||
      path
        .toLowerCase()
        .split('/')
        .some((name) => this.searchedNames.has(name))
    )
      return true;
    for (const entry of withParents(path)) {
      // A listing changes with a file in it, or with a subfolder that has just vanished.
      if (this.listedFolders.has(parentOf(entry)) && (entry === path || !this.snapshot.kind(entry))) return true;
      if (this.askedPaths.has(entry) && !this.snapshot.kind(entry)) return true;
    }
    return false;
  }

  private follow(path: string): Resolution {
    let remaining = path.split('/').reverse();
    let real = '';
    let kind: 'file' | 'folder' = 'folder';
    let hops = 0;
    // The link whose target is being walked, and how many parts of the path lie beyond it.
    let via: { link: string; target: string; beyond: number } | undefined;
    const failure = (reason: BrokenLink['kind']): Resolution =>
      via && remaining.length >= via.beyond
        ? { kind: reason, link: via.link, target: via.target }
        : { kind: 'missing' };
    const comesBack = (outward: string): boolean => {
      const back = this.onSomeMachines(wayBack('', join(outward, remaining.toReversed().join('/'))));
      if (back !== undefined) [real, remaining] = ['', back.split('/').reverse()];
      return back !== undefined;
    };

    for (let part = remaining.pop(); part !== undefined; part = remaining.pop()) {
      if (kind !== 'folder') return failure('dangling');
      if (part === '' || part === '.') continue;
      if (part === '..') {
        if (real === '' && !comesBack(part)) return failure('outside');
        real = parentOf(real);
        continue;
      }
      // git's own folder holds credentials, and is in no commit.
      if (part === '.git') return failure('outside');
      const next = join(real, part);
      this.askedPaths.add(next);
      const found = this.snapshot.kind(next);
      if (found === undefined) return failure('dangling');
      if (this.hasTwin(next)) this.giveUp(next, 'another name, which is not UTF-8, reads the same');
      if (found === 'file' || found === 'folder') {
        [real, kind] = [next, found];
        continue;
      }
      const target = found === 'link' ? this.targetOf(next) : this.giveUp(next, UNCHECKED_KINDS[found]);
      if (!target) return { kind: 'unchecked', real: next };
      const written = Buffer.from(target).toString();
      if (!via || remaining.length < via.beyond) via = { link: next, target: written, beyond: remaining.length };
      if (++hops > LIMITS.linkHops) return failure('cycle');
      if (!isAbsolute(written)) remaining.push(...written.split('/').reverse());
      else if (!comesBack(written)) return failure(this.scope === 'project' ? 'outside' : 'dangling');
    }
    return { kind, real };
  }

  /** git's names come decoded, so of two that read the same it is not known which one a path means. */
  private hasTwin(path: string): boolean {
    const { snapshot } = this;
    if (!snapshot.isStored || !nameOf(path).includes(REPLACEMENT)) return false;
    const isFolderToo = snapshot.kind(path) !== 'folder' && snapshot.list(path).length > 0;
    return isFolderToo || snapshot.kind(twinName(path)) !== undefined;
  }

  /** Names that are not UTF-8 decode alike, so such a target could be taken for another file. */
  private targetOf(link: string): Uint8Array | undefined {
    const target = this.bytesOf(link);
    return !target || isUtf8(target) ? target : this.giveUp(link, 'it is a link to a name that is not UTF-8');
  }

  private bytesOf(real: string): Uint8Array | undefined {
    const content = this.snapshot.read(real);
    if (!content) return undefined;
    return 'bytes' in content ? content.bytes : this.giveUp(real, content.problem);
  }

  private giveUp(real: string, problem = 'it cannot be read'): Uint8Array | undefined {
    this.unchecked.set(real, problem);
    return undefined;
  }

  private read(real: string): Document | undefined {
    const inGit = this.locateInGit(real);
    const bytes =
      this.documents.size < LIMITS.ruleFiles
        ? this.bytesOf(real)
        : this.giveUp(real, `it comes after the limit of ${count(LIMITS.ruleFiles)} rule files`);
    if (!bytes) return undefined;

    const { path } = this.ref(real);
    const versions = this.cache.get(`${this.scope}:${path}`) ?? [];
    let document = versions.find((version) => version.bytes.equals(bytes));
    if (!document) {
      document = new Document(path, this.scope, bytes);
      this.cache.set(`${this.scope}:${path}`, [...versions, document]);
    }
    const mark = undecodedMark(document);
    if (mark) this.giveUp(real, `it starts with the byte order mark of ${mark}, and is not decoded as that`);
    else if (document.text.startsWith(LFS_POINTER))
      this.giveUp(real, 'it is a Git LFS pointer, and the real content is stored elsewhere');
    else if (inGit) this.stored.push({ ...inGit, document });
    return document;
  }
}

/** Asks a project something outside a model, fetching and asking again until nothing is missing. */
export async function withTree<T>(snapshot: Snapshot, ask: (tree: Tree) => T): Promise<T> {
  for (;;) {
    const answer = ask(new Tree(snapshot, 'project'));
    if (!(await snapshot.fetch())) return answer;
  }
}
