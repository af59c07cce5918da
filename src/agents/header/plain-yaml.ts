// Most headers are a few lines that every YAML parser reads alike. To load a parser for them costs a commit most of all.

const ENTRY = /^([a-z][\w-]{0,40}):(?: +(\S.*))?$/i;
const ITEM = /^( *)- +(\S.*)$/;
const QUOTED = /^(?:"([^"\\]*)"|'([^']*)')$/;
/** It starts with a letter, so that it is no number, date or mark, and nothing in it opens a comment or a key. */
const WORDS = /^[a-z](?:[^:#]|:(?=\S)|(?<=\S)#)*$/i;
/** Parsers and versions of YAML differ on some of these. */
const RESERVED = /^(?:true|false|null|y(?:es)?|no?|on|off|e[\d+-].*)$/i;
const UNUSUAL = /[^\n\x20-\x7E\xA1-\u167F\u2010-\u2027\u2030-\u205E\u2190-\u2FFF\u3001-\uD7FF]/;

function scalarOf(written: string): string | boolean | undefined {
  if (written === 'true' || written === 'false') return written === 'true';
  const quoted = QUOTED.exec(written);
  if (quoted) return quoted[1] ?? quoted[2];
  return WORDS.test(written) && !RESERVED.test(written) ? written : undefined;
}

/** Keys with a plain value, or with a list of such values below them. Undefined when only a parser can tell. */
export function readPlainYaml(yaml: string): Record<string, unknown> | undefined {
  if (UNUSUAL.test(yaml)) return undefined;
  const fields = new Map<string, unknown>();
  let list: { key: string; indent?: string; items: unknown[] } | undefined;
  for (const line of yaml.split('\n').map((each) => each.trimEnd())) {
    if (line === '') continue;
    const [, key, written] = ENTRY.exec(line) ?? [];
    if (key !== undefined) {
      const value = written === undefined ? null : scalarOf(written);
      if (value === undefined || fields.has(key) || RESERVED.test(key)) return undefined;
      fields.set(key, value);
      list = value === null ? { key, items: [] } : undefined;
      continue;
    }
    const [, indent, item = ''] = ITEM.exec(line) ?? [];
    const value = scalarOf(item);
    if (!list || value === undefined || (list.indent ??= indent) !== indent) return undefined;
    list.items.push(value);
    fields.set(list.key, list.items);
  }
  return fields.size > 0 ? Object.fromEntries(fields) : undefined;
}
