// Opens the files that no loader knows. No list of what agents send stays complete, and they open any file as they work.
import { isBinaryName } from '../agents/loading/rules-folder.js';
import { uncheckedImporter } from '../agents/model/model.js';
import { ownFolderMatcher, pagesOf } from '../agents/model/own-folders.js';
import { unique } from '../core/collections.js';
import type { Draft } from '../core/finding.js';
import { weaklyMemoized } from '../core/lazy.js';
import { LIMITS } from '../core/limits.js';
import { count } from '../core/words.js';
import type { Document } from '../document/document.js';
import { incompleteDraft } from '../source/incomplete.js';
import { findSuspects } from '../source/suspects.js';
import { withTree, type Tree } from '../source/tree.js';
import type { CheckContext } from './check.js';

export interface OtherFile {
  readonly document: Document;
  /** It lies in an agent's own folder, or an unchecked file may import it, or it is only one of the project's files. */
  readonly reach: 'folder' | 'import' | 'none';
}

interface OtherFiles {
  readonly files: readonly OtherFile[];
  /** Those that should have been opened, and could not be. */
  readonly gaps: readonly Draft[];
}

function notInModel({ model }: CheckContext, paths: readonly string[]): string[] {
  const checked = model.files.flatMap(({ document }) => (document.scope === 'project' ? document.path : []));
  const known = new Set([...checked, ...model.project.unchecked.keys(), ...model.linked.unchecked.keys()]);
  const { snapshot } = model.project;
  return paths.filter((path) => !known.has(path) && snapshot.kind(path) === 'file' && !model.isIgnored(path));
}

function inOwnFolders(tree: Tree, context: CheckContext): Set<string> {
  const { model, focus } = context;
  const { snapshot } = tree;
  const pages = pagesOf(model.agents);
  const altersLink = focus?.paths.some((path) => focus.models[0].project.snapshot.kind(path) === 'link');
  const paths = focus && !altersLink ? unique([...focus.paths, ...pages]) : snapshot.paths();
  return new Set(notInModel(context, paths.filter(ownFolderMatcher(tree, snapshot.paths(), pages))));
}

function open(tree: Tree, paths: readonly string[], reachOf: (path: string) => OtherFile['reach']): OtherFiles {
  const searched = paths.slice(0, LIMITS.otherFiles);
  const files = searched.flatMap((path) => {
    const document = tree.open(path);
    return document ? { document, reach: reachOf(path) } : [];
  });
  const unread = searched.flatMap((path) => {
    const problem = tree.open(path) ? undefined : tree.unchecked.get(path);
    return problem ? incompleteDraft(tree.ref(path), problem) : [];
  });
  const next = paths[LIMITS.otherFiles];
  const tooMany = `it and later ones pass the limit of ${count(LIMITS.otherFiles)} files to search besides the rules`;
  const gaps = next ? [...unread, incompleteDraft(tree.ref(next), tooMany)] : unread;
  return { files, gaps: gaps.map((gap) => ({ ...gap, severity: 'warning' })) };
}

/** All files in agents' own folders, and those of a change that may be imported or may hide characters. */
export const otherFilesOf = weaklyMemoized(async (context: CheckContext): Promise<OtherFiles> => {
  const { model, config, changed = [] } = context;
  const { snapshot } = model.project;
  const own = await withTree(snapshot, (tree) => inOwnFolders(tree, context));
  // Without its file, an exception would seem unused.
  const accepted = config.accepted.map(({ path }) => path);
  const rest = notInModel(context, unique([...changed, ...accepted])).filter(
    (path) => !own.has(path) && !isBinaryName(path),
  );
  const reach = uncheckedImporter(model) === undefined ? 'none' : 'import';
  const paths = [...own, ...(reach === 'import' ? rest : await findSuspects(snapshot, rest))];
  return withTree(snapshot, (tree) => open(tree, paths, (path) => (own.has(path) ? 'folder' : reach)));
});
