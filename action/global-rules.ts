import { isAbsolute, relative, resolve, sep } from 'node:path';
import { sharedPaths } from '../src/agents/model/shared-rules.js';
import type { AnalyzeOptions } from '../src/analyze/analyze.js';
import { messageOf, RulevetError } from '../src/core/errors.js';
import { resolveFrom } from '../src/core/paths.js';
import { parseRepositoryName } from '../src/github/host.js';
import { DiskSnapshot } from '../src/source/disk.js';
import { type SharedRules, sharedRulesAt } from '../src/source/shared-rules.js';
import type { Snapshot } from '../src/source/snapshot.js';
import { withTree, type Tree } from '../src/source/tree.js';
import type { Commits } from './commits.js';

export type GlobalRules = Required<Pick<AnalyzeOptions, 'global' | 'extraGlobal'>>;

export interface Sides {
  /** The side whose configuration applies. */
  readonly trusted: Snapshot;
  readonly head: Snapshot;
  /** For a pull request: the tip of its base, and the trial merge that a checkout holds. */
  readonly base?: Snapshot;
  readonly merge?: Snapshot;
}

const OTHER_REPOSITORY = /^([^@:\s]+)@(\w[\w./+-]*)(?::(.*))?$/;

function holds(snapshot: Snapshot, path: string): Promise<boolean> {
  return withTree(snapshot, (tree) => tree.isFile(path) || tree.isFolder(path));
}

async function fromAnotherRepository(entry: string, commits: Commits): Promise<SharedRules | undefined> {
  const [, name = '', ref = '', folder = ''] = OTHER_REPOSITORY.exec(entry) ?? [];
  const repository = parseRepositoryName(name);
  if (!repository) return undefined;
  const snapshot = await commits.ofAnotherRepository(repository, ref);
  const path = resolveFrom('', folder);
  if (path === undefined || !(await holds(snapshot, path))) throw new RulevetError(`${ref} has no ${folder}`);
  return { snapshot, path, label: `${name}@${ref}` };
}

async function textsIn(snapshot: Snapshot, path: string): Promise<Map<string, string | undefined>> {
  const read = (tree: Tree): [string, string | undefined][] =>
    sharedPaths(tree, path).map((file) => [file, tree.open(file)?.text.replaceAll('\r\n', '\n')]);
  return new Map(await withTree(snapshot, read));
}

/** What an earlier step put at a path that the repository has too. Committing a file there must not displace it. */
async function onlyOnDisk(
  disk: Snapshot,
  path: string,
  { trusted, head, merge = head }: Sides,
): Promise<SharedRules[]> {
  const committed = [await textsIn(trusted, path), await textsIn(head, path), await textsIn(merge, path)];
  return [...(await textsIn(disk, path))]
    .filter(([file, text]) => text !== undefined && committed.every((texts) => texts.get(file) !== text))
    .map(([file]) => ({ snapshot: disk, path: file }));
}

/** A path in the repository, or rules that an earlier step put on the disk. Nothing when only the head has them. */
async function fromPath(entry: string, workspace: string, sides: Sides): Promise<Partial<GlobalRules>> {
  const { trusted, head, base } = sides;
  const location = resolve(workspace, entry);
  const path = relative(workspace, location).replaceAll(sep, '/');
  if (isAbsolute(path) || resolveFrom('', path) === undefined) return { global: [sharedRulesAt(location)] };
  // The workspace can hold a pull request's files, so no link is followed out of it.
  const disk = new DiskSnapshot(workspace);
  if (await holds(trusted, path)) return { extraGlobal: [path], global: await onlyOnDisk(disk, path, sides) };
  // On the disk, a submodule is at the commit that the pull request chose.
  if (await withTree(trusted, (tree) => tree.resolve(path).kind === 'unchecked'))
    throw new RulevetError('it is in a submodule; name that as owner/repo@ref:folder');
  if (await holds(disk, path)) return { global: [{ snapshot: disk, path }] };
  if (await holds(head, path)) return {};
  // An approved head may have branched off before the rules came.
  if (base && (await holds(base, path))) return { global: [{ snapshot: base, path }] };
  throw new RulevetError('it is neither in the repository nor in the workspace');
}

/** Finds what the input `global-rules` names. Rules that cannot be found fail the run: they must not pass for none. */
export async function findGlobalRules(
  entries: readonly string[],
  commits: Commits,
  sides: Sides,
): Promise<GlobalRules> {
  const found = { global: [] as SharedRules[], extraGlobal: [] as string[] };
  for (const entry of entries) {
    try {
      const other = await fromAnotherRepository(entry, commits);
      const rules = other ? { global: [other] } : await fromPath(entry, commits.workspace, sides);
      found.global.push(...(rules.global ?? []));
      found.extraGlobal.push(...(rules.extraGlobal ?? []));
    } catch (error) {
      throw new RulevetError(`global-rules "${entry}": ${messageOf(error)}`);
    }
  }
  return found;
}
