// Nobody knows what an unchecked file imports. While there is one, any file that a change touches may be sent.
import { isBinaryName } from '../../agents/loading/rules-folder.js';
import { uncheckedImporter } from '../../agents/model/model.js';
import type { Draft } from '../../core/finding.js';
import { LIMITS } from '../../core/limits.js';
import type { Document } from '../../document/document.js';
import { incompleteDraft } from '../../source/incomplete.js';
import type { Snapshot } from '../../source/snapshot.js';
import { withTree } from '../../source/tree.js';
import type { Change, CheckContext } from '../check.js';
import { newlyConcealed } from './newly-concealed.js';

function openAll(snapshot: Snapshot, paths: readonly string[]): Promise<(Document | undefined)[]> {
  return withTree(snapshot, (tree) => paths.map((path) => tree.open(path)));
}

/** Warnings for what would be an error in a rule. Most such files are never sent, so they stop nothing. */
export async function judgePossibleImports(change: Change, context: CheckContext): Promise<Draft[]> {
  const { model, focus } = context;
  const importer = uncheckedImporter(model);
  if (importer === undefined) return [];
  const { snapshot, unchecked } = model.project;
  const known = new Set([...model.files.map(({ document }) => document.path), ...unchecked.keys()]);
  const paths = (focus?.paths ?? snapshot.paths()).filter(
    (path) => snapshot.kind(path) === 'file' && !known.has(path) && !isBinaryName(path) && change.touches(path),
  );
  const [before, after] = [await openAll(change.base, paths), await openAll(snapshot, paths)];
  return paths
    .flatMap((path, at) => {
      const now = after[at];
      if (!now) return [incompleteDraft({ path, scope: 'project' }, 'it is too large or cannot be read')];
      const errors = newlyConcealed(before[at], now, context).filter(({ severity }) => severity === 'error');
      return errors.slice(0, LIMITS.findingsPerFileAndCheck);
    })
    .map((draft) => ({
      ...draft,
      severity: 'warning',
      message: `${draft.message} \`${importer}\` was not fully checked, and may bring in this file.`,
      repair: undefined,
    }));
}
