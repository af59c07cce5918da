// VS Code takes `"a.b": 1` and `"a": { "b": 1 }` for the same setting.
import { isRecord } from '../../core/collections.js';

/** No setting that is read here goes deeper. */
const MAX_PARTS = 20;

interface Spelling {
  readonly value: unknown;
  /** The keys that lead to it in the file. */
  readonly path: readonly string[];
}

/** The values of a setting, wherever its name is split, and where a key goes on into its value. */
export function spellingsOf(settings: unknown, name: string): Spelling[] {
  if (!isRecord(settings)) return [];
  return Object.entries(settings).flatMap(([key, value]): Spelling[] => {
    if (name.startsWith(`${key}.`))
      return spellingsOf(value, name.slice(key.length + 1)).map((inner) => ({ ...inner, path: [key, ...inner.path] }));
    if (!`${key}.`.startsWith(`${name}.`)) return [];
    const rest = key.slice(name.length).split('.', MAX_PARTS).slice(1);
    return [{ value: rest.reduceRight((inner, part) => ({ [part]: inner }), value), path: [key] }];
  });
}
