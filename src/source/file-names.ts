import { readdirSync, type Dirent } from 'node:fs';

export const REPLACEMENT = '\uFFFD';

/** The name that an entry gets when another one decodes as its own does. */
export function twinName(name: string): string {
  return name.replace(REPLACEMENT, REPLACEMENT.repeat(2));
}

export interface NamedEntry {
  readonly name: string;
  /** The name on the disk, where that is not UTF-8. */
  readonly bytes?: Buffer;
  readonly entry: Dirent | Dirent<Buffer>;
}

/** A folder's entries. Names that are not UTF-8 can decode alike, and are kept apart so that none hides another. */
export function readNamedEntries(location: string | Buffer): NamedEntry[] {
  const decoded = readdirSync(location, { withFileTypes: true });
  if (!decoded.some(({ name }) => name.includes(REPLACEMENT)))
    return decoded.map((entry) => ({ name: entry.name, entry }));

  const raw = readdirSync(location, { withFileTypes: true, encoding: 'buffer' });
  const isValid = ({ name }: Dirent<Buffer>): boolean => Buffer.from(name.toString()).equals(name);
  const named = new Map<string, NamedEntry>();
  // Valid names go first, since an import can name only those.
  for (const entry of raw.filter(isValid)) named.set(entry.name.toString(), { name: entry.name.toString(), entry });
  for (const entry of raw.filter((each) => !isValid(each)).sort((a, b) => a.name.compare(b.name))) {
    let name = entry.name.toString();
    while (named.has(name)) name = twinName(name);
    named.set(name, { name, bytes: entry.name, entry });
  }
  return [...named.values()];
}
