import type { Document } from '../../document/document.js';
import { unescaped } from '../../document/values.js';
import { stringsUnder } from '../loading/settings.js';
import { findHeader } from './header.js';
import { parseYaml } from './yaml.js';

/** An escape that stands for more than a quote mark or white space, or that joins two lines. */
export const TELLING_ESCAPE = /\\[^"\\nt]/;

/** The values of a header that read otherwise once they are parsed. Use with `derive`. */
export function escapedValues(document: Document): string[] {
  const inner = document.derive(findHeader)?.inner;
  const yaml = inner ? document.slice(inner) : '';
  if (!yaml.includes('"') || !TELLING_ESCAPE.test(yaml)) return [];
  const { fields } = parseYaml(yaml);
  // Some agents mend a broken header and parse it again.
  const values = fields ? stringsUnder(fields, Object.keys(fields)) : [unescaped(yaml)];
  return values.filter((value) => !yaml.includes(value));
}
