import { groupBy, isRecord } from '../../core/collections.js';
import { join, resolveFrom } from '../../core/paths.js';
import type { Document } from '../../document/document.js';
import type { Tree } from '../../source/tree.js';
import { listField, type Fields } from '../header/yaml.js';
import { parseData } from '../loading/settings.js';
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

/** The plugins of a marketplace that lie beside it. Such a one needs no manifest. */
function entriesOf(tree: Tree, { folder: base, document, fields: { plugins, metadata } }: Found): Found[] {
  const entries: unknown[] = Array.isArray(plugins) ? plugins : [];
  const roots = [...listField(isRecord(metadata) && metadata.pluginRoot), '.'];
  return entries.filter(isRecord).flatMap((fields) => {
    const { source } = fields;
    const [written] = listField(isRecord(source) ? source.source === 'local' && source.path : source);
    const folders = written === undefined ? [] : roots.flatMap((root) => resolveFrom(base, `${root}/${written}`) ?? []);
    const folder = folders.find((path) => tree.exists(path));
    return folder === undefined ? [] : [{ folder, document, fields }];
  });
}

export function findPlugins(tree: Tree, { manifests, marketplaces = [] }: PluginFormat): Plugin[] {
  const found = [...openAll(tree, manifests), ...openAll(tree, marketplaces).flatMap((list) => entriesOf(tree, list))];
  return [...groupBy(found, ({ folder }) => folder)].map(([folder, declarations]) => ({ folder, declarations }));
}
