import { accessSync, constants, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import type { AnalyzeOptions } from '../analyze.js';
import { fileErrorCause, RulevetError } from '../errors.js';
import type { SharedRules } from '../model/shared-rules.js';
import { DiskSnapshot } from '../snapshot/disk.js';
import { homeSnapshot } from '../snapshot/home.js';
import type { RuleOptions } from './options.js';

/** A folder's path from the working folder, with forward slashes. */
export function relativePath(folder: string): string {
  return relative(process.cwd(), folder).replaceAll(sep, '/');
}

function sharedRulesAt(given: string): SharedRules {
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

/** What the shared options add to an analysis. */
export function operatorInputs({
  globalPaths,
  useHome,
  today,
  format,
}: RuleOptions): Pick<AnalyzeOptions, 'home' | 'global' | 'today'> {
  // Markdown is made to be posted, so nothing in it may depend on the home folder.
  return {
    home: useHome && format !== 'markdown' ? homeSnapshot() : undefined,
    global: globalPaths.map(sharedRulesAt),
    today,
  };
}
