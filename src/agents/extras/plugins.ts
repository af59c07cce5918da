import { groupBy, isRecord } from '../../core/collections.js';
import { join, parentOf } from '../../core/paths.js';
import type { Document } from '../../document/document.js';
import { Tree } from '../../source/tree.js';
import { listField, type Fields } from '../header/yaml.js';
import { parseData, stringsUnder } from '../loading/settings.js';
import type { PluginFormat } from './kind.js';
import { basesWith, placeOf } from './places.js';

/** What a plugin's manifest says, or its entry in a marketplace. */
export interface Declaration {
  readonly document: Document;
  readonly fields: Fields;
}

/** A plugin or extension that lies in the project. */
export interface Plugin {
  /** Empty for the root. */
  readonly folder: string;
  /** Empty for a project that only looks like a plugin. */
  readonly declarations: readonly Declaration[];
}

type Found = Declaration & { readonly folder: string };

function openAll(tree: Tree, places: readonly string[]): Found[] {
  return places.flatMap((at) =>
    basesWith(tree, at).flatMap((folder) => {
      const document = tree.open(join(folder, placeOf(at).path));
      return document ? [{ folder, document, fields: document.derive(parseData) ?? {} }] : [];
    }),
  );
}

/** Such a marketplace has any name, and its paths start two levels above it. */
function marketplacesNamedIn(tree: Tree, settings: Found): Found[] {
  return stringsUnder({ known: settings.fields.extraKnownMarketplaces }, ['path']).flatMap((written) => {
    const path = tree.locate(settings.folder, written);
    const document = path === undefined || tree.isFolder(path) ? undefined : tree.open(path);
    if (path === undefined || !document) return [];
    tree.noteNamed(settings.document.path, [path]);
    return [{ folder: parentOf(parentOf(path)), document, fields: document.derive(parseData) ?? {} }];
  });
}

/** The plugins of a marketplace that lie beside it. Such a one needs no manifest, and may be listed by its repository. */
function entriesOf(tree: Tree, { folder: base, document, fields: { plugins, metadata } }: Found): Found[] {
  const entries: unknown[] = Array.isArray(plugins) ? plugins : [];
  const roots = [...listField(isRecord(metadata) && metadata.pluginRoot), '.'];
  return entries.filter(isRecord).flatMap((fields) => {
    const { source } = fields;
    const [written] = listField(isRecord(source) ? source.path : source);
    const folders = written === undefined ? [] : roots.flatMap((root) => tree.locate(base, `${root}/${written}`) ?? []);
    const folder = folders.find((path) => tree.exists(path));
    return folder === undefined ? [] : [{ folder, document, fields }];
  });
}

/** Give it a tree of its own: these folders hold other things in many projects, and what cannot be read there is no gap. */
function looksLikePlugin(tree: Tree, { folders, sign }: NonNullable<PluginFormat['withoutManifest']>): boolean {
  return folders.some((folder) =>
    tree.snapshot
      .list(folder)
      .filter((name) => /\.md$|^hooks\.json$/.test(name))
      .some((name) => sign.test(tree.open(join(folder, name))?.text ?? '')),
  );
}

export function findPlugins(
  tree: Tree,
  { manifests, marketplaces = [], settings = [], withoutManifest }: PluginFormat,
): Plugin[] {
  const lists = [
    ...openAll(tree, marketplaces),
    ...openAll(tree, settings).flatMap((each) => marketplacesNamedIn(tree, each)),
  ];
  const found = [...openAll(tree, manifests), ...lists.flatMap((list) => entriesOf(tree, list))];
  const plugins = [...groupBy(found, ({ folder }) => folder)].map(([folder, declarations]) => ({
    folder,
    declarations,
  }));
  const isImplied =
    plugins.length === 0 && withoutManifest && looksLikePlugin(new Tree(tree.snapshot, tree.scope), withoutManifest);
  return isImplied ? [{ folder: '', declarations: [] }] : plugins;
}
