import { lstatSync, readFileSync, renameSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { Document } from '../document/document.js';
import { realLocation } from './locations.js';
import type { Merge } from './merge/plan.js';
import type { RepairedFile } from './plan.js';
import { writeAtomically } from './write.js';

/** An editor may have saved the file, or a link may have taken its place, since it was read. */
function assertUnchanged(location: string, { bytes }: Document): void {
  if (realLocation(location) !== location || !lstatSync(location).isFile() || !readFileSync(location).equals(bytes))
    throw new Error('it has changed since it was read');
}

/** Where letter case does not count, a file's new name can lead to the file itself. */
function assertFree(target: string, source: string): void {
  const occupant = lstatSync(target, { throwIfNoEntry: false });
  if (occupant && (occupant.isSymbolicLink() || realLocation(target) !== source))
    throw new Error('its new name is taken');
}

/** Writes one repaired file. Throws an error for `fileErrorCause`. */
export function saveRepaired(folder: string, { before, after }: RepairedFile): void {
  const root = realLocation(folder);
  const [source, target] = [join(root, before.path), join(root, after.path)];
  assertUnchanged(source, before);
  if (target !== source) assertFree(target, source);
  if (!after.bytes.equals(before.bytes)) writeAtomically(source, after.bytes);
  if (target !== source) renameSync(source, target);
}

/** Takes real locations. The rules are written before their old file goes, and taken back if it cannot go. */
export function saveMerged(source: string, target: string, { from, into, merged }: Merge): void {
  assertUnchanged(source, from);
  assertUnchanged(target, into);
  writeAtomically(target, merged.bytes);
  try {
    unlinkSync(source);
  } catch (error) {
    writeAtomically(target, into.bytes);
    throw error;
  }
}
