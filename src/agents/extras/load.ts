import { unique } from '../../core/collections.js';
import { isDocumentName, join } from '../../core/paths.js';
import type { Document } from '../../document/document.js';
import { mayHoldUnseenText } from '../../document/unseen-text.js';
import { unescaped } from '../../document/values.js';
import { Tree } from '../../source/tree.js';
import type { Agent, LoadContext, Loading } from '../agent.js';
import type { Fields } from '../header/yaml.js';
import { Loader } from '../loading/loader.js';
import { isBinaryName, reportBinary } from '../loading/rules-folder.js';
import {
  everyVariable,
  noteDisputedComments,
  formatOf,
  holdsVariables,
  oddStrings,
  parseData,
  proseIn,
  stringsUnder,
} from '../loading/settings.js';
import { notLoaded, type Source, type Treatment } from '../loading/treatment.js';
import { SKILL_FILE } from '../skills/format.js';
import { Attacher } from './attachments.js';
import { DataFollower } from './follow-data.js';
import { isSignOfUse, NAMED, type Kind, type Origin } from './kind.js';
import { filesBelow, pathsOf, placeOf } from './places.js';
import { findPlugins, type Plugin } from './plugins.js';
import { readerOf } from './read.js';
import { skipStraySkills } from './stray-skills.js';

function placed(treatment: Treatment, { role }: Kind, { isPlugin, namedBy, isOnCall, onlyIf }: Origin): Treatment {
  const { mode, reason } = treatment;
  if (mode === 'not-loaded') return treatment;
  if (onlyIf) return notLoaded(treatment, `sent only if ${onlyIf}`);
  if (namedBy && role === NAMED.role && (isOnCall || !isPlugin))
    return { ...treatment, mode: isOnCall ? 'manual' : mode, reason: `named in ${namedBy.path}` };
  // A plugin's text is sent only once it is installed.
  return isPlugin ? { ...treatment, mode: 'manual', reason: `${reason} of a plugin` } : treatment;
}

function untilTrusted(treatment: Treatment): Treatment {
  if (treatment.mode === 'not-loaded') return treatment;
  return { ...treatment, mode: 'manual', description: undefined, reason: 'sent once you trust the project' };
}

function fieldsOf({ tree, document }: Source, kind: Kind): Fields | undefined {
  if (holdsVariables(kind.at)) return document.derive(everyVariable);
  if (isDocumentName(document.path)) return { prompt: document.text };
  noteDisputedComments(tree, document);
  return document.derive(parseData);
}

const isSettings = ({ role }: Kind): boolean => role === 'settings' || role === 'tasks';

const UNKNOWN_KEY = 'this version of the agent has a use for its text';

/** Most settings hold no text, and are then no file to list. */
function holdsText(kind: Kind, { text }: Document, fields: Fields | undefined): boolean {
  if (!isSettings(kind)) return true;
  if (!kind.texts) return false;
  if (fields) return stringsUnder(fields, kind.texts).length > 0 || oddStrings(fields).length > 0;
  return !kind.isBorrowed || unescaped(text).split('\n').some(mayHoldUnseenText);
}

class ExtrasLoader {
  /** Apart, since a data file that is named is also sent whole, and a workspace has both settings and tasks. */
  private readonly seen = { asData: new Set<Document>(), asText: new Set<Document>(), asTasks: new Set<Document>() };
  private readonly follower: DataFollower;
  private readonly attacher: Attacher;

  constructor(
    private readonly loader: Loader,
    private readonly tree: Tree,
    private readonly isTrusted: boolean,
  ) {
    this.attacher = new Attacher(loader);
    this.follower = new DataFollower(loader, this.attacher, this.loadPlace.bind(this));
  }

  loadPlace(kind: Kind, path: string, found: Origin): void {
    const origin = { ...found, onlyIf: found.onlyIf ?? kind.onlyIf };
    // Password managers put a pipe in the place of `.env`, which is no gap: hence a tree of its own.
    if (holdsVariables(kind.at) && !new Tree(this.tree.snapshot, this.tree.scope).isFile(path)) return;
    const { endings } = placeOf(kind.at);
    const isFolder = endings && this.tree.isFolder(path);
    // Or nothing would be said of a link that may lead back to the root.
    this.loader.claim(this.tree, isSignOfUse(kind, origin) && this.tree.resolve(path).kind === 'outside');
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

  private seenAs({ document }: Source, { role, texts }: Kind): Set<Document> {
    if (role === 'tasks') return this.seen.asTasks;
    return texts && !isDocumentName(document.path) ? this.seen.asData : this.seen.asText;
  }

  private add(source: Source, kind: Kind, origin: Origin): void {
    const { document } = source;
    const { base, isPlugin } = origin;
    const namesFiles = kind.names && kind.names.sign?.test(document.text) !== false;
    const fields = namesFiles || isSettings(kind) ? fieldsOf(source, kind) : undefined;
    const hasText = holdsText(kind, document, fields);
    if (hasText || (kind.hasMoreTexts && fields && proseIn(fields).length > 0)) {
      const place = hasText ? origin : { ...origin, onlyIf: origin.onlyIf ?? UNKNOWN_KEY };
      this.seenAs(source, kind).add(document);
      this.loader.claim(this.tree, isSignOfUse(kind, place));
      this.loader.add(source, kind.role, readerOf(kind), {
        folder: isPlugin ? undefined : base,
        quiet: kind.isBorrowed && !kind.faults,
        adjust: (treatment) => (this.isTrusted || isPlugin ? placed(treatment, kind, place) : untilTrusted(treatment)),
      });
    }
    if (kind.texts && formatOf(source.path) !== formatOf(document.path))
      this.tree.noteUnfollowed(source.path, 'a link has it read in another format than its name says');
    if (fields || namesFiles) this.follower.follow({ ...origin, ...source, fields: fields ?? {} }, kind);
    if (kind.attaches) this.attacher.attachNamedIn(source, kind.attaches, base);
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
  const counts = ({ onlyWith }: Kind): boolean =>
    !onlyWith || context.config.agents.includes(id) || onlyWith.some((path) => project.exists(path));
  for (const kind of kinds.filter(counts)) {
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
