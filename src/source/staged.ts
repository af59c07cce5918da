import { RulevetError } from '../core/errors.js';
import { once } from '../core/lazy.js';
import { twinName } from './file-names.js';
import { GitSnapshot, splitRecords } from './git-snapshot.js';
import { blobStoreOf } from './git/blobs.js';
import type { Git } from './git/git.js';
import type { Snapshot } from './snapshot.js';

/** What the next commit would hold, against what HEAD holds. */
export interface StagedChange {
  readonly changedPaths: readonly string[];
  readonly index: Snapshot;
  /** The symbolic links in the index. */
  readonly links: readonly string[];
  /** Empty before the first commit. */
  readonly head: () => Snapshot;
  /** Fetches the old and new content of changed paths, in one batch with whatever else is wanted by now. */
  fetchBothSides(paths: readonly string[]): Promise<void>;
}

interface DiffEntry {
  readonly path: string;
  readonly status: string;
  readonly oldMode: string;
  readonly newMode: string;
  readonly oldId: string;
  readonly newId: string;
}

// Set flags override the user's diff settings, any of which could hide a change.
const DIFF = [
  'diff',
  '--cached',
  '--raw',
  '-z',
  '--no-renames',
  '--no-abbrev',
  '--no-ext-diff',
  '--ignore-submodules=none',
];

async function readDiff(git: Git, ...flags: string[]): Promise<DiffEntry[]> {
  const fields = splitRecords(await git.run([...DIFF, ...flags]));
  const entries: DiffEntry[] = [];
  for (let at = 0; at < fields.length; at += 2) {
    const [oldMode = '', newMode = '', oldId = '', newId = '', status = ''] = (fields[at] ?? '').slice(1).split(' ');
    entries.push({ path: fields[at + 1] ?? '', status, oldMode, newMode, oldId, newId });
  }
  return entries;
}

/** A file or a link, and neither a submodule nor nothing. */
const BLOB_MODE = /^1[02]/;

/** The first digits of the empty blob's id under SHA-1 and SHA-256; a match only prompts a second question. */
const MAYBE_EMPTY = /^(?:e69de29b|473a0f4c|0+$)/;

/** `git add -N` leaves an empty entry in the index that the commit will not hold. */
async function findPlaceholders(git: Git, diff: readonly DiffEntry[]): Promise<Set<string>> {
  const suspects = diff.filter(({ status, newId }) => status === 'A' && MAYBE_EMPTY.test(newId));
  if (suspects.length === 0) return new Set();
  const committed = new Set((await readDiff(git, '--ita-invisible-in-index')).map(({ path }) => path));
  return new Set(suspects.map(({ path }) => path).filter((path) => !committed.has(path)));
}

export async function readStagedChange(git: Git): Promise<StagedChange> {
  // Listed first: outside a repository its error names the cause, where `diff` prints its usage.
  const [listed, compared] = await Promise.allSettled([
    git.run(['ls-files', '-s', '-z']),
    readDiff(git, '--ita-visible-in-index'),
  ]);
  if (listed.status === 'rejected') throw listed.reason;
  if (compared.status === 'rejected') throw compared.reason;

  const unmerged = compared.value.find(({ status }) => status === 'U');
  if (unmerged)
    throw new RulevetError(`${unmerged.path} has an unresolved merge conflict: resolve it and stage it first`);

  const placeholders = await findPlaceholders(git, compared.value);
  const listing = GitSnapshot.parse(git, listed.value, 'index');
  const index =
    placeholders.size === 0 ? listing : listing.with(new Map([...placeholders].map((path) => [path, undefined])));
  const diff = new Map(
    compared.value.filter(({ path }) => !placeholders.has(path)).map((entry) => [entry.path, entry]),
  );
  const oldRecord = ({ status, oldMode, oldId, path }: DiffEntry): string | undefined =>
    status === 'A' ? undefined : `${oldMode} ${oldId}\t${path}`;
  const old = new Map([...diff].map(([path, entry]) => [path, oldRecord(entry)]));
  // The diff does not tell apart names that decode alike, so all of these count as added.
  for (const path of diff.keys())
    for (let twin = twinName(path); twin !== path && index.kind(twin); twin = twinName(twin))
      old.set(path, undefined).set(twin, undefined);
  return {
    changedPaths: [...old.keys()],
    index,
    links: index.links(),
    head: once(() => index.with(old)),
    async fetchBothSides(paths) {
      const blobs = blobStoreOf(git);
      for (const entry of paths.flatMap((path) => diff.get(path) ?? [])) {
        if (BLOB_MODE.test(entry.oldMode)) blobs.read(entry.oldId);
        if (BLOB_MODE.test(entry.newMode)) blobs.read(entry.newId);
      }
      await blobs.fetch();
    },
  };
}
