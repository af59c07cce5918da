import { existsSync, lstatSync, readFileSync, realpathSync } from 'node:fs';
import type { FileChanges } from '../src/fix/write/changes.js';

export type Outcome = 'created' | 'extended' | 'wrapped' | 'unchanged';

export interface InstalledHook {
  readonly location: string;
  readonly outcome: Outcome;
}

/** True for a broken link too. */
export const isPresent = (location: string): boolean => lstatSync(location, { throwIfNoEntry: false }) !== undefined;

export const isLink = (location: string): boolean => isPresent(location) && lstatSync(location).isSymbolicLink();

// Scripts are handled as Latin-1, so that every byte of the user's part comes back as it was.

export function readScript(location: string): string | undefined {
  return existsSync(location) ? readFileSync(location, 'latin1') : undefined;
}

export function writeScript(changes: FileChanges, location: string, script: string, addedMode?: number): void {
  changes.write(existsSync(location) ? realpathSync(location) : location, Buffer.from(script, 'latin1'), addedMode);
}

/** Text of ours, ready to stand in such a script. */
export function asScriptText(text: string): string {
  return Buffer.from(text).toString('latin1');
}
