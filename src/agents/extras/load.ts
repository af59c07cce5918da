import { unique } from '../../core/collections.js';
import { join, parentOf, resolveFrom } from '../../core/paths.js';
import type { Document } from '../../document/document.js';
import type { Tree } from '../../source/tree.js';
import type { Agent, Loading } from '../agent.js';
import { Loader } from '../loading/loader.js';
import { isBinaryName } from '../loading/rules-folder.js';
import { parseData, stringsUnder } from '../loading/settings.js';
import type { Source, Treatment } from '../loading/treatment.js';
import type { Kind } from './kind.js';
import { pathsNamedBy } from './named.js';
import { basesFor, filesBelow, placeOf } from './places.js';
import { findPlugins, type Plugin } from './plugins.js';
import { readerOf } from './read.js';

const NAMED: Kind = { role: 'instructions', at: '' };

/** Where a file was found. */
interface Origin {
  /** The folder of the project, or of the plugin. */
  readonly base: string;
  readonly isPlugin?: boolean;
  readonly namedBy?: Document;
}

/** A plugin's text is sent only once it is installed. */
function inPlugin(treatment: Treatment): Treatment {
  const { mode, reason } = treatment;
  return mode === 'not-loaded' ? treatment : { ...treatment, mode: 'manual', reason: `${reason} of a plugin` };
}

class ExtrasLoader {
  private readonly seen = new Set<Document>();

  constructor(
    private readonly loader: Loader,
    private readonly tree: Tree,
  ) {}

  loadPlace(kind: Kind, path: string, origin: Origin): void {
    const { endings } = placeOf(kind.at);
    const isFolder = endings && this.tree.isFolder(path);
    for (const entry of isFolder ? filesBelow(this.tree, path, endings) : [path]) {
      const source = isBinaryName(entry) ? undefined : this.loader.open(this.tree, entry, origin.namedBy);
      if (source && !this.seen.has(source.document)) this.add(source, kind, origin);
    }
  }

  loadPlugin(kinds: readonly Kind[], { folder, declarations }: Plugin): void {
    this.loader.claim(this.tree);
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
    const { base, isPlugin, namedBy } = origin;
    const fields = kind.files || kind.role === 'settings' ? document.derive(parseData) : undefined;
    // Most settings hold no text, and are then no file to list.
    if (kind.role !== 'settings' || (fields ? stringsUnder(fields, kind.texts ?? []).length > 0 : !kind.isBorrowed)) {
      this.seen.add(document);
      this.loader.claim(this.tree, !kind.isBorrowed);
      const named = (treatment: Treatment): Treatment => ({ ...treatment, reason: `named in ${namedBy?.path}` });
      this.loader.add(source, kind.role, readerOf(kind), {
        folder: isPlugin ? undefined : base,
        quiet: kind.isBorrowed,
        adjust: isPlugin ? inPlugin : namedBy && named,
      });
    }
    const bases = unique([parentOf(source.path), base]);
    for (const path of fields ? pathsNamedBy(source, fields, kind, bases) : [])
      this.loadPlace(NAMED, path, { ...origin, namedBy: document });
  }
}

export interface Extras extends Loading {
  readonly plugins: readonly Plugin[];
}

/** The files of an agent's kinds, in the project and in the plugins there. */
export function loadExtras({ id, name, kinds = [], plugins: format }: Agent, project: Tree): Extras {
  const loader = new Loader(id, name, 'warning');
  const extras = new ExtrasLoader(loader, project);
  for (const kind of kinds) {
    for (const base of basesFor(project, kind.at)) extras.loadPlace(kind, join(base, placeOf(kind.at).path), { base });
  }
  const plugins = format ? findPlugins(project, format) : [];
  for (const plugin of plugins) extras.loadPlugin(format?.kinds ?? [], plugin);
  return Object.assign(loader.finish(), { plugins });
}
