import { unique } from '../../core/collections.js';
import { isAbsolute, isDocumentName, join, parentOf } from '../../core/paths.js';
import type { Document } from '../../document/document.js';
import { Tree } from '../../source/tree.js';
import type { Agent, LoadContext, Loading } from '../agent.js';
import type { Fields } from '../header/yaml.js';
import { Loader } from '../loading/loader.js';
import { isBinaryFile, isBinaryName, reportBinary } from '../loading/rules-folder.js';
import {
  everyVariable,
  holdsVariables,
  keysAndStrings,
  noteVariables,
  oddStrings,
  parseData,
  stringsUnder,
} from '../loading/settings.js';
import type { Source, Treatment } from '../loading/treatment.js';
import { noteUnseenVariables } from '../loading/variables.js';
import { SKILL_FILE } from '../skills/format.js';
import { Attacher } from './attachments.js';
import type { Kind } from './kind.js';
import { pathsFromAnyFolder, pathsNamedBy } from './named.js';
import { filesBelow, pathsOf, placeOf } from './places.js';
import { findPlugins, type Plugin } from './plugins.js';
import { readerOf } from './read.js';
import { skipStraySkills } from './stray-skills.js';

const NAMED: Kind = { role: 'instructions', at: '', isWhole: true };

/** How many data files in a row may include one another. */
const MAX_INCLUDES = 20;

/** An escape can stand for either character of `@{`. */
const MAY_INJECT = /@\{|\\/;

/** Where a file was found. */
interface Origin {
  /** The folder of the project, or of the plugin. */
  readonly base: string;
  readonly isPlugin?: boolean;
  readonly namedBy?: Document;
  /** It is sent with a command or a subagent, and not with every request. */
  readonly isOnCall?: boolean;
  /** How many files lead to it. */
  readonly depth?: number;
}

function placed(treatment: Treatment, { role }: Kind, { isPlugin, namedBy, isOnCall }: Origin): Treatment {
  const { mode, reason } = treatment;
  if (mode === 'not-loaded') return treatment;
  if (namedBy && role === NAMED.role && (isOnCall || !isPlugin))
    return { ...treatment, mode: isOnCall ? 'manual' : mode, reason: `named in ${namedBy.path}` };
  // A plugin's text is sent only once it is installed.
  return isPlugin ? { ...treatment, mode: 'manual', reason: `${reason} of a plugin` } : treatment;
}

function untilTrusted(treatment: Treatment): Treatment {
  if (treatment.mode === 'not-loaded') return treatment;
  return { ...treatment, mode: 'manual', description: undefined, reason: 'sent once you trust the project' };
}

function formatOf(path: string): string {
  return holdsVariables(path) ? 'variables' : isDocumentName(path) ? 'prose' : /\.toml$/i.test(path) ? 'TOML' : 'data';
}

function fieldsOf({ document }: Source, kind: Kind): Fields | undefined {
  if (holdsVariables(kind.at)) return document.derive(everyVariable);
  return isDocumentName(document.path) ? { prompt: document.text } : document.derive(parseData);
}

function includeDirectoriesOf(settings: Document): string[] {
  return stringsUnder(settings.derive(parseData) ?? {}, ['includeDirectories']).map((folder) => folder.trim());
}

/** Most settings hold no text, and are then no file to list. */
function isListed(kind: Kind, fields: Fields | undefined): boolean {
  if (kind.role !== 'settings') return true;
  if (fields && stringsUnder(fields, kind.texts ?? []).length > 0) return true;
  return !kind.isBorrowed && (!fields || oddStrings(fields).length > 0);
}

class ExtrasLoader {
  /** Apart, since a data file that is named is also sent whole. */
  private readonly seen = { asData: new Set<Document>(), asText: new Set<Document>() };
  /** Settings without a text are never seen, yet may include each other. */
  private readonly included = new Set<string>();
  private readonly attacher: Attacher;

  constructor(
    private readonly loader: Loader,
    private readonly tree: Tree,
    private readonly isTrusted: boolean,
  ) {
    this.attacher = new Attacher(loader);
  }

  loadPlace(kind: Kind, path: string, origin: Origin): void {
    // Password managers put a pipe in the place of `.env`, which is no gap: hence a tree of its own.
    if (holdsVariables(kind.at) && !new Tree(this.tree.snapshot, this.tree.scope).isFile(path)) return;
    const { endings } = placeOf(kind.at);
    const isFolder = endings && this.tree.isFolder(path);
    // Or nothing would be said of a link that may lead back to the root.
    this.loader.claim(
      this.tree,
      !kind.isBorrowed && !origin.isPlugin && !origin.namedBy && this.tree.resolve(path).kind === 'outside',
    );
    for (const entry of isFolder ? filesBelow(this.tree, path, endings) : [path]) {
      const isBinary = origin.namedBy ? reportBinary(this.tree, entry, origin.namedBy) : isBinaryName(entry);
      const source = isBinary ? undefined : this.loader.open(this.tree, entry, origin.namedBy);
      if (source && !this.seenAs(source, kind).has(source.document)) this.add(source, kind, origin);
    }
  }

  loadPlugin(kinds: readonly Kind[], { folder, declarations }: Plugin): void {
    this.loader.claim(this.tree, declarations.length > 0);
    // Without a manifest, it is a plugin only because a marketplace says so.
    const listing = declarations.find(({ fields }) => 'source' in fields)?.document;
    const manifests = declarations.map(({ document }) => document.path);
    if (listing) this.tree.noteNamed(listing.path, manifests);
    for (const { document, fields } of declarations) {
      const places = stringsUnder({ paths: fields.skills }, ['paths']).flatMap(
        (entry) => this.tree.locate(folder, entry) ?? [],
      );
      this.tree.noteNamed(
        document.path,
        unique([join(folder, 'skills'), ...places]).flatMap((place) => this.skillsIn(place)),
      );
    }
    for (const kind of kinds) {
      this.loadPlace(kind, join(folder, placeOf(kind.at).path), {
        base: folder,
        isPlugin: true,
        namedBy: listing ?? declarations[0]?.document,
      });
      for (const { document, fields } of declarations) {
        const written = kind.key ? stringsUnder({ paths: fields[kind.key] }, ['paths']) : [];
        for (const path of written.flatMap((entry) => this.tree.locate(folder, entry) ?? []))
          this.loadPlace(kind, path, { base: folder, isPlugin: true, namedBy: document });
      }
    }
  }

  /** Where a skill in this folder would be. Each is checked wherever it lies, so these only count against `ignore`. */
  private skillsIn(folder: string): string[] {
    const end = this.tree.resolve(folder);
    return end.kind === 'folder' ? ['', ...this.tree.peek(folder)].map((name) => join(end.real, name, SKILL_FILE)) : [];
  }

  private seenAs({ document }: Source, { texts }: Kind): Set<Document> {
    return texts && !isDocumentName(document.path) ? this.seen.asData : this.seen.asText;
  }

  private add(source: Source, kind: Kind, origin: Origin): void {
    const { document } = source;
    const { base, isPlugin } = origin;
    // The hook's early end loads no parser for a command that names no file.
    const namesFiles = kind.files !== undefined || (kind.injectsWith !== undefined && MAY_INJECT.test(document.text));
    const fields = namesFiles || kind.role === 'settings' ? fieldsOf(source, kind) : undefined;
    if (isListed(kind, fields)) {
      this.seenAs(source, kind).add(document);
      this.loader.claim(this.tree, !kind.isBorrowed && !isPlugin && !origin.namedBy);
      this.loader.add(source, kind.role, readerOf(kind), {
        folder: isPlugin ? undefined : base,
        quiet: kind.isBorrowed && !kind.faults,
        adjust: (treatment) => (this.isTrusted || isPlugin ? placed(treatment, kind, origin) : untilTrusted(treatment)),
      });
    }
    if (kind.texts && formatOf(source.path) !== formatOf(document.path))
      this.tree.noteUnfollowed(source.path, 'a link has it read in another format than its name says');
    if (fields) this.loadNamed(source, fields, kind, origin);
    if (kind.attaches) this.attacher.attachNamedIn(source, kind.attaches, base, kind.attachesFurther);
  }

  private loadNamed(source: Source, fields: Fields, kind: Kind, origin: Origin): void {
    const { document } = source;
    const next = { ...origin, namedBy: document, isOnCall: kind.role !== 'settings', depth: (origin.depth ?? 0) + 1 };
    const own = parentOf(source.path);
    const roots = kind.roots?.(fields).flatMap((root) => this.tree.locate(own, root) ?? []) ?? [];
    const workspace = this.workspaceOf(kind, origin, fields);
    const bases = kind.startsAtFile ? [own] : unique([own, origin.base, ...roots, ...workspace]);
    const named = kind.startsAtSession
      ? [
          ...pathsNamedBy(source, fields, { ...NAMED, files: kind.files }, [origin.base]),
          ...pathsNamedBy(source, fields, { ...kind, files: [] }, bases),
        ]
      : pathsNamedBy(source, fields, kind, bases);
    // Settings that bring in a file are a sign of use, even without a text of their own.
    this.loader.claim(this.tree, !kind.isBorrowed && !origin.isPlugin && named.length > 0);
    for (const path of named) {
      // A command sends a picture as a picture.
      if (kind.role === 'command' && this.tree.isFile(path) && isBinaryFile(this.tree, path)) continue;
      const isFolder = path !== '' && this.tree.isFolder(path);
      // Of a folder, only a memory's index is sent unasked.
      for (const entry of isFolder ? filesBelow(this.tree, path, ['md']) : [path])
        this.loadPlace(
          kind.names ?? NAMED,
          entry,
          isFolder && entry !== join(path, 'MEMORY.md') ? { ...next, isOnCall: true } : next,
        );
      // A subagent gets the files directly in a folder, and a command all of it.
      if (kind.role === 'subagent' && this.tree.isFolder(path)) this.attacher.attach(source, this.filesIn(path));
      if (kind.role !== 'command') continue;
      if (isFolder)
        this.attacher.attach(
          source,
          this.tree.walk(path).filter((entry) => !/\.md$/i.test(entry)),
        );
      else if (path === '') this.tree.noteUnfollowed(source.path, 'it sends every file of the project');
    }
    for (const [key, included] of Object.entries(kind.includes ?? {})) {
      for (const path of pathsNamedBy(source, fields, { ...NAMED, files: [key] }, bases))
        this.include(source, included, path, next);
    }
    for (const written of stringsUnder(fields, kind.folders ?? []))
      this.tree.noteSearched(
        document.path,
        bases.flatMap((base) => this.tree.locate(base, written) ?? []),
      );
    if (kind.startsAtSession) this.skipFromSessions(source, stringsUnder(fields, kind.files ?? []), origin.base, named);
    if (kind.template) {
      const { key, attaches } = kind.template;
      for (const path of pathsNamedBy(source, fields, { ...NAMED, texts: [key] }, bases)) {
        const part = isBinaryFile(this.tree, path) ? undefined : this.tree.open(path);
        if (part) this.attacher.attachNamedIn({ tree: this.tree, path, document: part }, attaches, origin.base);
      }
    }
    if (kind.variable) {
      const paths = stringsUnder(fields, [...(kind.files ?? []), ...(kind.folders ?? [])]);
      const attached = kind.attaches ? document.derive(kind.attaches) : [];
      noteVariables(this.tree, source.path, [...keysAndStrings(fields).keys, ...paths, ...attached], kind.variable);
    }
    if (kind.expandsFrom) noteUnseenVariables(source, fields, origin.base, kind.expandsFrom);
    if (stringsUnder(fields, kind.moves ?? []).some((path) => !isAbsolute(path) || this.tree.locate('', path)))
      this.tree.noteUnfollowed(source.path, 'it has the agent take its settings from another place');
  }

  /** The folders in which `@{PATH}` is looked for. A plugin's command works in the project. */
  private workspaceOf({ injectsWith, texts = [] }: Kind, { base, isPlugin }: Origin, fields: Fields): string[] {
    if (!injectsWith || !stringsUnder(fields, texts).some((text) => text.includes('@{'))) return [];
    const start = isPlugin ? '' : base;
    const settings = join(start, injectsWith);
    const folders = this.tree.open(settings)?.derive(includeDirectoriesOf) ?? [];
    noteVariables(this.tree, settings, folders, /\$[\w{]/);
    return [start, ...folders.flatMap((each) => this.tree.fromAbsolute(each) ?? this.tree.locate(start, each) ?? [])];
  }

  /** Without Markdown below the root, which is loaded already. */
  private filesIn(folder: string): string[] {
    const isSubmodule = (path: string): boolean => this.tree.snapshot.kind(this.tree.realEntry(path)) === 'submodule';
    return this.tree.list(folder).filter((path) => !isSubmodule(path) && (folder === '' || !/\.md$/i.test(path)));
  }

  private include(by: Source, kind: Kind, path: string, origin: Origin): void {
    const document = this.loader.open(this.tree, path, by.document)?.document;
    const key = `${kind.at}\0${origin.base}\0${this.tree.realEntry(path)}`;
    if (!document || this.included.has(key)) return;
    if ((origin.depth ?? 0) > MAX_INCLUDES) {
      this.tree.noteUnfollowed(by.path, `more than ${MAX_INCLUDES} files in a row include one another`);
      return;
    }
    this.included.add(key);
    const isProse =
      kind.mayBeProse &&
      isDocumentName(path) &&
      stringsUnder(document.derive(parseData) ?? {}, kind.texts ?? []).length === 0;
    this.loadPlace(isProse ? NAMED : kind, path, origin);
    if (!isProse && formatOf(path) !== formatOf(kind.at))
      this.tree.noteUnfollowed(path, `${by.document.path} has it read in another format than its name says`);
  }

  /** A name such as `README.md` fits many files that are written for people, so these count as documents. */
  private skipFromSessions(by: Source, written: readonly string[], base: string, named: readonly string[]): void {
    const known = new Set(named);
    for (const entry of written) {
      // `ignore` still covers the folder in which a session starts.
      const namedBy = entry.includes('/') ? by.document : undefined;
      for (const path of pathsFromAnyFolder(by, entry.trim(), base)) {
        if (known.has(path) || reportBinary(this.tree, path, namedBy)) continue;
        known.add(path);
        const source = this.loader.open(this.tree, path, namedBy);
        if (source) this.loader.skip(source, 'document', `${by.path} names it for a session in another folder`);
      }
    }
  }
}

export interface Extras extends Loading {
  readonly plugins: readonly Plugin[];
}

/** The files of an agent's kinds, in the project and in the plugins there. */
export function loadExtras(
  { id, name, kinds = [], plugins: format, skillsFolder: skills, trusts }: Agent,
  context: LoadContext,
): Extras {
  const { project, home } = context;
  const loader = new Loader(id, name, 'warning');
  const extras = new ExtrasLoader(loader, project, trusts?.(context) ?? true);
  const ofUser = new ExtrasLoader(loader, home, true);
  for (const kind of kinds) {
    if (kind.at.startsWith('~/')) ofUser.loadPlace(kind, placeOf(kind.at.slice(2)).path, { base: '' });
    else for (const { path, base } of pathsOf(project, kind)) extras.loadPlace(kind, path, { base });
  }
  const plugins = format ? findPlugins(project, format) : [];
  for (const plugin of plugins) extras.loadPlugin(format?.kinds ?? [], plugin);
  const inPlugins = plugins.flatMap(({ folder, declarations }) =>
    format?.skills && declarations.length > 0 ? join(folder, format.skills) : [],
  );
  for (const folder of [...(skills ? [skills] : []), ...inPlugins]) skipStraySkills(loader, project, folder);
  return Object.assign(loader.finish(), { plugins });
}
