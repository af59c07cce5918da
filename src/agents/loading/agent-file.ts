import { below, isWithin } from '../../core/paths.js';
import type { Document } from '../../document/document.js';
import type { AgentFile, Mode, Role } from '../agent.js';
import { scopeMatcher } from '../globs/scope.js';
import type { Treatment } from './treatment.js';

export interface Placement {
  /** The folder that a nested file applies to. */
  readonly folder?: string;
  readonly importedBy?: AgentFile;
}

/** A file whose treatment is worked out on first use, so that a commit that changes no rule parses no header. */
export function agentFile(
  path: string,
  document: Document,
  role: Role,
  treatment: () => Treatment,
  placement: Placement = {},
): AgentFile {
  const { importedBy } = placement;
  const folder = importedBy?.folder ?? (placement.folder === '' ? undefined : placement.folder);
  // An import is sent whenever its importer is, and a nested file whenever work touches its folder.
  const mode = (): Mode => importedBy?.mode ?? (folder && treatment().mode === 'always' ? 'paths' : treatment().mode);
  const matches = (touched: string): boolean => {
    const { globScope } = treatment();
    return isWithin(touched, folder ?? '') && (!globScope || scopeMatcher(globScope)(below(touched, folder ?? '')));
  };
  return {
    path,
    document,
    role,
    folder,
    importedBy,
    get mode() {
      return mode();
    },
    get text() {
      return mode() === 'not-loaded' ? '' : treatment().text;
    },
    get reason() {
      return treatment().reason ?? (importedBy?.mode === 'not-loaded' ? 'its importer is not loaded' : undefined);
    },
    get description() {
      return importedBy?.description ?? treatment().description;
    },
    get globs() {
      if (mode() !== 'paths') return undefined;
      return importedBy?.globs ?? treatment().globScope?.globs.map(({ text }) => text) ?? ['**'];
    },
    get matches() {
      return mode() === 'paths' ? (importedBy?.matches ?? matches) : undefined;
    },
    get globScope() {
      return treatment().globScope;
    },
    get values() {
      return treatment().values;
    },
    get stripped() {
      return treatment().stripped;
    },
  };
}
