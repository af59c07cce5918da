import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { RulevetError } from '../core/errors.js';
import type { Document } from '../document/document.js';
import { relativePath } from '../source/disk.js';
import { realLocation } from './locations.js';
import type { Merge } from './merge/plan.js';
import type { RepairedFile } from './plan.js';
import { changeFiles } from './write/changes.js';

/** An editor may have saved or removed the file, or a link may have taken its place, since it was read. */
function assertUnchanged(location: string, { bytes }: Document): void {
  const isFile = realLocation(location) === location && lstatSync(location, { throwIfNoEntry: false })?.isFile();
  if (!isFile || !readFileSync(location).equals(bytes))
    throw new RulevetError(`cannot write ${relativePath(location)}: it has changed since it was read`);
}

/** Where letter case does not count, a file's new name can lead to the file itself. */
function assertFree(target: string, source: string): void {
  const occupant = lstatSync(target, { throwIfNoEntry: false });
  if (occupant && (occupant.isSymbolicLink() || realLocation(target) !== source))
    throw new RulevetError(`cannot write ${relativePath(source)}: its new name is taken`);
}

export function saveRepaired(folder: string, { before, after }: RepairedFile): void {
  const root = realLocation(folder);
  const [source, target] = [join(root, before.path), join(root, after.path)];
  changeFiles((changes) => {
    changes.lock(source, target);
    assertUnchanged(source, before);
    if (target !== source) assertFree(target, source);
    if (!after.bytes.equals(before.bytes)) changes.write(source, after.bytes);
    if (target !== source) changes.move(source, target);
  });
}

/** Takes real locations. The rules are written before their old file goes. */
export function saveMerged(source: string, target: string, { from, into, merged }: Merge): void {
  changeFiles((changes) => {
    changes.lock(target, source);
    assertUnchanged(source, from);
    assertUnchanged(target, into);
    changes.write(target, merged.bytes);
    changes.remove(source);
  });
}
