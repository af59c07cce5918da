import { unique } from '../../core/collections.js';
import { isDocumentName, join, parentOf, resolveFrom } from '../../core/paths.js';
import type { Document } from '../../document/document.js';
import type { Tree } from '../../source/tree.js';
import type { Agent, LoadContext, Loading } from '../agent.js';
import type { Fields } from '../header/yaml.js';
import { Loader } from '../loading/loader.js';
import { holdsText, isBinaryName } from '../loading/rules-folder.js';
import { holdsVariables, parseData, stringsUnder } from '../loading/settings.js';
import type { Source, Treatment } from '../loading/treatment.js';
import type { Kind } from './kind.js';
import { attachmentsOf, pathsNamedBy } from './named.js';
import { basesFor, filesBelow, placeOf } from './places.js';
import { findPlugins, type Plugin } from './plugins.js';
import { readerOf } from './read.js';
import { skipStraySkills } from './stray-skills.js';

const NAMED: Kind = { role: 'instructions', at: '', isWhole: true };
/** It can be any file of the project, so it is judged as one that is written for people. */
const ATTACHED: Kind = { role: 'document', at: '' };

/** Where a file was found. */
interface Origin {
  /** The folder of the project, or of the plugin. */
  readonly base: string;
  readonly isPlugin?: boolean;
  readonly namedBy?: Document;
  /** It is sent with a command or a subagent, and not with every request. */
  readonly isOnCall?: boolean;
}

function placed(treatment: Treatment, { role }: Kind, { isPlugin, namedBy, isOnCall }: Origin): Treatment {
  const { mode, reason } = treatment;
  if (mode === 'not-loaded') return treatment;
  if (namedBy && [NAMED.role, ATTACHED.role].includes(role) && (isOnCall || !isPlugin))
    return { ...treatment, mode: isOnCall ? 'manual' : mode, reason: `named in ${namedBy.path}` };
  // A plugin's text is sent only once it is installed.
  return isPlugin ? { ...treatment, mode: 'manual', reason: `${reason} of a plugin` } : treatment;
}

function untilTrusted(treatment: Treatment): Treatment {
  if (treatment.mode === 'not-loaded') return treatment;
  return { ...treatment, mode: 'manual', description: undefined, reason: 'sent once you trust the project' };
}

class ExtrasLoader {
  private readonly seen = new Set<Document>();
  private readonly attached = new Set<Document>();

  constructor(
    private readonly loader: Loader,
    private readonly tree: Tree,
    private readonly isTrusted: boolean,
  ) {}

  loadPlace(kind: Kind, path: string, origin: Origin): void {
    // Password managers put a pipe in the place of `.env`.
    if (holdsVariables(kind.at) && this.tree.snapshot.kind(path) !== 'file') return;
    const { endings } = placeOf(kind.at);
    const isFolder = endings && this.tree.isFolder(path);
    for (const entry of isFolder ? filesBelow(this.tree, path, endings) : [path]) {
      const isBinary = isBinaryName(entry) && !(origin.namedBy && holdsText(this.tree, entry));
      const source = isBinary ? undefined : this.loader.open(this.tree, entry, origin.namedBy);
      const known = kind === ATTACHED ? this.attached : this.seen;
      if (source && !known.has(source.document)) this.add(source, kind, origin);
    }
  }

  loadPlugin(kinds: readonly Kind[], { folder, declarations }: Plugin): void {
    this.loader.claim(this.tree, declarations.length > 0);
    // Without a manifest, it is a plugin only because a marketplace says so.
    const listing = declarations.find(({ fields }) => 'source' in fields)?.document;
    for (const kind of kinds) {
      this.loadPlace(kind, join(folder, placeOf(kind.at).path), { base: folder, isPlugin: true, namedBy: listing });
      for (const { document, fields } of declarations) {
        const written = kind.key ? stringsUnder({ paths: fields[kind.key] }, ['paths']) : [];
        for (const path of written.flatMap((entry) => resolveFrom(folder, entry) ?? []))
          this.loadPlace(kind, path, { base: folder, isPlugin: true, namedBy: document });
      }
    }
  }

  private add(source: Source, kind: Kind, origin: Origin): void {
    const { document } = source;
    const { base, isPlugin } = origin;
    // The hook's early end loads no parser for a command that names no file.
    const namesFiles = kind.files !== undefined || (kind.texts !== undefined && document.text.includes('@{'));
    const parse = (): Fields | undefined =>
      isDocumentName(document.path) ? { prompt: document.text } : document.derive(parseData);
    const fields = namesFiles || kind.role === 'settings' ? parse() : undefined;
    // Most settings hold no text, and are then no file to list.
    if (kind.role !== 'settings' || (fields ? stringsUnder(fields, kind.texts ?? []).length > 0 : !kind.isBorrowed)) {
      // A file that is attached in one place can be a command in its own right.
      (kind === ATTACHED ? this.attached : this.seen).add(document);
      this.loader.claim(this.tree, !kind.isBorrowed && !isPlugin && !origin.namedBy);
      this.loader.add(source, kind.role, readerOf(kind), {
        folder: isPlugin ? undefined : base,
        quiet: kind === ATTACHED || (kind.isBorrowed && !kind.faults),
        adjust: (treatment) => (this.isTrusted || isPlugin ? placed(treatment, kind, origin) : untilTrusted(treatment)),
      });
    }
    const next = { ...origin, namedBy: document, isOnCall: kind.role !== 'settings' };
    const bases = kind.startsAtFile ? [parentOf(source.path)] : unique([parentOf(source.path), base]);
    const named = fields ? pathsNamedBy(source, fields, kind, bases) : [];
    // Settings that bring in a file are a sign of use, even without a text of their own.
    this.loader.claim(this.tree, !kind.isBorrowed && !isPlugin && named.length > 0);
    for (const path of named) {
      const isFolder = path !== '' && this.tree.isFolder(path);
      // Of a folder, only a memory's index is sent unasked.
      for (const entry of isFolder ? filesBelow(this.tree, path, ['md']) : [path])
        this.loadPlace(
          NAMED,
          entry,
          isFolder && entry !== join(path, 'MEMORY.md') ? { ...next, isOnCall: true } : next,
        );
    }
    for (const path of kind.attaches ? attachmentsOf(source, bases) : []) this.loadPlace(ATTACHED, path, next);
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
    else
      for (const base of basesFor(project, kind.at))
        extras.loadPlace(kind, join(base, placeOf(kind.at).path), { base });
  }
  const plugins = format ? findPlugins(project, format) : [];
  for (const plugin of plugins) extras.loadPlugin(format?.kinds ?? [], plugin);
  const inPlugins = plugins.flatMap(({ folder, declarations }) =>
    format?.skills && declarations.length > 0 ? join(folder, format.skills) : [],
  );
  for (const folder of [...(skills ? [skills] : []), ...inPlugins]) skipStraySkills(loader, project, folder);
  return Object.assign(loader.finish(), { plugins });
}
