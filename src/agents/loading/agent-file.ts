import { once } from '../../core/lazy.js';
import { below, isWithin } from '../../core/paths.js';
import type { Document } from '../../document/document.js';
import type { AgentFile, Mode, Role } from '../agent.js';
import { scopeMatcher } from '../globs/scope.js';
import type { Treatment } from './treatment.js';

export interface Placement {
  /** The folder that a nested file applies to. */
  readonly folder?: string;
  readonly importedBy?: AgentFile;
  /** It is sent by its own header, whatever the globs of its importer. */
  readonly ignoresImporterScope?: boolean;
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
  const leader = placement.ignoresImporterScope ? undefined : importedBy;
  // Kept, or each level of a chain of imports would double the work.
  const mode = once((): Mode => {
    const own = treatment().mode;
    if (own === 'not-loaded' || importedBy?.mode === 'not-loaded') return 'not-loaded';
    return leader?.mode ?? (folder && own === 'always' ? 'paths' : own);
  });
  const matches = (touched: string): boolean => {
    const { globScope } = treatment();
    if (!isWithin(touched, folder ?? '')) return false;
    if (!globScope || treatment().mode === 'always') return true;
    return scopeMatcher(globScope)(globScope.isFromRoot ? touched : below(touched, folder ?? ''));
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
    get isEditorOnly() {
      return treatment().isEditorOnly ?? importedBy?.isEditorOnly;
    },
    get sameAs() {
      return treatment().sameAs;
    },
    get description() {
      return leader?.description ?? treatment().description;
    },
    get globs() {
      if (mode() !== 'paths') return undefined;
      return (
        leader?.globs ??
        (treatment().mode === 'paths' ? treatment().globScope : undefined)?.globs.map(({ text }) => text) ?? ['**']
      );
    },
    get matches() {
      return mode() === 'paths' ? (leader?.matches ?? matches) : undefined;
    },
    get globScope() {
      return treatment().globScope;
    },
    get values() {
      return treatment().values;
    },
    get orders() {
      return treatment().orders;
    },
    get stripped() {
      return treatment().stripped;
    },
  };
}
