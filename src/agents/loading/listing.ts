// Skills, commands and subagents are listed to the model by name or description, and sent once they are called.
import { count } from '../../core/words.js';
import type { Document } from '../../document/document.js';
import type { HeaderReader } from '../header/dialect.js';
import { bodyOf } from '../header/header.js';
import { textField, type Fields } from '../header/yaml.js';

/** Why an agent passes over a file. */
export interface Refusal {
  readonly cause: 'header' | 'yaml' | 'name' | 'description' | 'length' | 'key' | 'body' | 'switch';
  /** A clause. */
  readonly reason: string;
  /** The key of the header that it is about. */
  readonly key?: string;
}

export interface ListingDialect {
  readonly header: HeaderReader;
  /** What a file is passed over without: a header at all, one that parses, text under these keys, a body. */
  readonly needs: readonly ('header' | 'yaml' | 'name' | 'description' | 'body')[];
  readonly refuses?: (fields: Fields, body: string) => Refusal | undefined;
  /** What it is listed as; by default, its `description`. */
  readonly describe?: (fields: Fields, body: string) => string | undefined;
  /** Only its command line was run, and its editor extension may load what that refuses. */
  readonly hasEditor?: boolean;
  /** Whether only a person can call it. */
  readonly hides?: (fields: Fields) => boolean;
}

export interface Listing {
  readonly fields: Fields;
  readonly text: string;
  readonly description?: string;
  readonly isHidden: boolean;
  readonly refusal?: Refusal;
}

export const isForPeopleOnly = (fields: Fields): boolean => fields['disable-model-invocation'] === true;

export function readListing(document: Document, dialect: ListingDialect): Listing {
  const header = document.derive(dialect.header);
  const [fields, text] = [header?.fields ?? {}, bodyOf(document, header)];
  const lacks = {
    header: !header && 'it sees no header',
    yaml: header && !header.fields && 'its header is not valid YAML',
    name: !textField(fields.name) && 'it has no `name`',
    description: !textField(fields.description) && 'it has no description',
    body: text === '' && 'it has no text',
  };
  const [lack] = dialect.needs.flatMap((cause): Refusal[] => (lacks[cause] ? [{ cause, reason: lacks[cause] }] : []));
  return {
    fields,
    text,
    description: textField(dialect.describe ? dialect.describe(fields, text) : fields.description),
    isHidden: dialect.hides?.(fields) ?? false,
    refusal: lack ?? dialect.refuses?.(fields, text),
  };
}

export function overLength(fields: Fields, key: 'name' | 'description', limit: number): Refusal | undefined {
  if ((textField(fields[key])?.length ?? 0) <= limit) return undefined;
  return { cause: key === 'name' ? key : 'length', key, reason: `its \`${key}\` is over ${count(limit)} characters` };
}

/** For the first of these keys whose value is a list or a map. */
export function notText(fields: Fields, ...keys: string[]): Refusal | undefined {
  const key = keys.find((other) => typeof fields[other] === 'object' && fields[other] !== null);
  return key === undefined ? undefined : { cause: 'key', key, reason: `YAML does not read its \`${key}\` as text` };
}

export function nameOutside({ name }: Fields, allowed: RegExp): Refusal | undefined {
  if (typeof name !== 'string' || allowed.test(name)) return undefined;
  return { cause: 'name', key: 'name', reason: 'its `name` has characters that are not allowed' };
}
