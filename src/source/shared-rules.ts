import { accessSync, constants, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, resolve } from 'node:path';
import { fileErrorCause, RulevetError } from '../core/errors.js';
import { DiskSnapshot, relativePath } from './disk.js';
import type { Snapshot } from './snapshot.js';

/** A file or folder of rules that apply to every agent, and that may be quoted in public. */
export interface SharedRules {
  readonly snapshot: Snapshot;
  /** The file or folder within the snapshot; by default, all of it. */
  readonly path?: string;
  /** Put before its paths in findings. */
  readonly label?: string;
}

/** The operator's own file or folder of rules for every agent. */
export function sharedRulesAt(given: string): SharedRules {
  const location = resolve(given);
  try {
    accessSync(location, constants.R_OK);
    const isFolder = statSync(location).isDirectory();
    const folder = isFolder ? location : dirname(location);
    // These paths may be posted, so one that was typed in full must not give away where it lies.
    const label = isAbsolute(given) && relativePath(folder).startsWith('..') ? basename(folder) : relativePath(folder);
    return {
      snapshot: new DiskSnapshot(realpathSync(folder), { followLinks: true }),
      path: isFolder ? '' : basename(location),
      label,
    };
  } catch (error) {
    throw new RulevetError(`cannot read the global rules ${given}: ${fileErrorCause(error)}`);
  }
}
