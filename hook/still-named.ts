// A text search for what a commit takes away. It only decides whether the checks run, so it errs towards yes.
import type { Model } from '../src/agents/model/model.js';
import { readManifest, RUNNER_WORD, runnerOf } from '../src/checks/drift/commands/manifests.js';
import { coreOf } from '../src/checks/drift/paths/verdict.js';
import { rulesOf } from '../src/checks/drift/rules.js';
import { globsEmptiedBy } from '../src/checks/load/glob-verdicts.js';
import { groupBy, unique } from '../src/core/collections.js';
import { nameOf, withParents } from '../src/core/paths.js';
import type { Document } from '../src/document/document.js';
import { findNamedPaths } from '../src/document/named-paths.js';
import type { StagedChange } from '../src/source/staged.js';
import { Tree } from '../src/source/tree.js';

/** Up to here, looking for each name is quicker than reading the paths of a file that has none of them. */
const FEW_NAMES = 50;

function namedPaths(removed: readonly string[], rules: readonly Document[], { index }: StagedChange): string[] {
  const gone = groupBy(
    unique(removed.flatMap(withParents)).filter((path) => !index.kind(path)),
    nameOf,
  );
  // A link may have the rest of a name in escapes.
  const pieces = [...gone.keys()].map((name) => /^[\w.-]*/.exec(name)?.[0] ?? '');
  return rules
    .filter(({ text }) => pieces.length > FEW_NAMES || pieces.some((piece) => text.includes(piece)))
    .flatMap((rule) => rule.derive(findNamedPaths).map(({ path }) => coreOf(path.replace(/^@/, ''))))
    .flatMap((core) => gone.get(nameOf(core))?.find((path) => `/${path}`.endsWith(`/${core}`)) ?? []);
}

async function calledManifests(rules: readonly Document[], change: StagedChange): Promise<string[]> {
  const manifests = change.changedPaths.filter(runnerOf);
  const callers = manifests.length > 0 ? rules.filter(({ text }) => RUNNER_WORD.test(text)) : [];
  if (callers.length === 0) return [];
  await change.fetchBothSides(manifests);
  const [before, now] = [new Tree(change.head(), 'project'), new Tree(change.index, 'project')];
  return manifests.filter((path) => {
    const [old, kept] = [before, now].map((tree) => tree.open(path)?.derive(readManifest).names);
    return [...(old ?? [])].some((name) => !kept?.has(name) && callers.some(({ text }) => text.includes(` ${name}`)));
  });
}

/** The changed paths that take away a file, a script or a glob's last match, which a rule may still name. */
export async function findStillNamed(change: StagedChange, model: Model): Promise<string[]> {
  const rules = rulesOf(model).map(({ document }) => document);
  const removed = change.changedPaths.filter((path) => !change.index.kind(path));
  const emptied = [...globsEmptiedBy(model, removed).values()].flatMap((path) => path ?? []);
  return [...namedPaths(removed, rules, change), ...emptied, ...(await calledManifests(rules, change))];
}
