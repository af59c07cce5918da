import { isRecord } from '../../core/collections.js';
import { parseStrictly, type Fields } from '../header/yaml.js';

/** Undefined when the YAML is not valid, or gives no map. */
export function parseMap(yaml: string): Fields | undefined {
  const value = parseStrictly(yaml)?.value;
  return isRecord(value) ? value : undefined;
}

/** The fallback parser knows double quotes, but not single ones, comments or brackets. */
function fallbackValue(written: string): unknown {
  if (written === 'null') return null;
  if (written === 'true' || written === 'false') return written === 'true';
  if (written.length > 1 && written.startsWith('"') && written.endsWith('"'))
    return written.slice(1, -1).replaceAll('\\"', '"').replaceAll('\\\\', '\\');
  return written !== '' && Number.isFinite(Number(written)) ? Number(written) : written;
}

/** What the line parser that takes over from YAML makes of the keys. A list item has to start with exactly `  - `. */
export function parseByLines(yaml: string): Fields {
  const lines = yaml.split('\n').filter((line) => !/^\s*(?:#|$)/.test(line));
  const isItem = (line: string | undefined): boolean => line?.startsWith('  - ') ?? false;
  const fields = new Map<string, unknown>();
  // The last key without a value, which gets the next list, and the key whose indented lines form a map.
  let [listKey, mapKey]: [string, string | undefined] = ['', undefined];
  let items: unknown[] = [];
  for (const [index, line] of lines.entries()) {
    const next = lines[index + 1];
    if (isItem(line)) {
      items.push(fallbackValue(line.slice(4).trim()));
      if (isItem(next)) continue;
      fields.set(listKey, items);
      [listKey, items] = ['', []];
    } else if (mapKey === undefined || !line.startsWith('  ')) {
      mapKey = undefined;
      const colon = line.indexOf(':');
      if (colon < 0) continue;
      const [key, value] = [line.slice(0, colon).trim(), line.slice(colon + 1).trim()];
      if (value !== '') fields.set(key, fallbackValue(value));
      else if (next?.startsWith('  ') && !isItem(next)) {
        [listKey, mapKey] = ['', key];
        fields.set(key, {});
      } else listKey = key;
    }
  }
  return Object.fromEntries(fields);
}

/** Undefined for a map, which Qwen Code fails to turn into text, and for a list that holds itself through an alias. */
function itemText(item: unknown, outer: readonly unknown[] = []): string | undefined {
  if (typeof item === 'string' || typeof item === 'number' || typeof item === 'boolean') return String(item);
  if (!Array.isArray(item) || outer.includes(item)) return undefined;
  const parts: string[] = [];
  for (const part of item.filter((other) => other !== null)) {
    const text = itemText(part, [...outer, item]);
    if (text === undefined) return undefined;
    parts.push(text);
  }
  return parts.join(',');
}

/** The globs that Qwen Code takes from the value of `paths`. With none, the rule is always on. */
export function globsOf(paths: unknown): string[] {
  if (!Array.isArray(paths)) return typeof paths === 'string' && paths !== '' ? [paths] : [];
  const texts = paths.filter((item) => item !== null).map((item) => itemText(item));
  return texts.includes(undefined) ? [] : texts.filter((text): text is string => Boolean(text));
}
