import { child, children, items, keyOf, textOf, type Field } from '../fields.js';
import type { Entry, Reader } from '../run.js';

function install(field: Field, label: string, text: string | undefined): Entry[] {
  return text === undefined
    ? []
    : [{ kind: 'hook', label, verb: 'installs', text, at: field.path, detail: field.value }];
}

/** Plugins: a list of packages and of the project's own files, or names that are switched on. */
export const plugins: Reader = (field) =>
  children(field).flatMap((plugin) => {
    if (!Array.isArray(field.value)) return plugin.value === false ? [] : install(plugin, 'plugin list', keyOf(plugin));
    const [name] = items(plugin).map(textOf);
    return install(plugin, 'plugin list', name).map((entry) =>
      name?.startsWith('.') ? { ...entry, label: 'start-up plugin', verb: 'runs' } : entry,
    );
  });

/** Where a marketplace or a plugin comes from. */
function origin(label: string, source: Field): Entry[] {
  const places = ['repo', 'url', 'package', 'path'].flatMap((key) => textOf(child(source, key)) ?? []);
  return install(source, label, places.join(' ') || undefined);
}

export const marketplaces: Reader = (field) =>
  children(field).flatMap((entry) => origin(`marketplace ${keyOf(entry)}`, child(entry, 'source')));

/** An entry of a marketplace whose plugin lies in another repository. */
export const remotePlugin: Reader = (entry) =>
  origin(`marketplace entry ${textOf(child(entry, 'name')) ?? ''}`.trim(), child(entry, 'source'));
