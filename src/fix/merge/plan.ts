// Works out a merge in memory, and refuses one that would lose something. Nothing here writes.
import type { Model } from '../../agents/model/model.js';
import { mentionOf } from '../../agents/model/references.js';
import { analyze, type Analysis, type AnalyzeOptions } from '../../analyze/analyze.js';
import { withoutImportsOf } from '../../checks/upkeep/merging/imports.js';
import { mergeObstacle } from '../../checks/upkeep/merging/obstacle.js';
import { readersOf, scopeDifference } from '../../checks/upkeep/merging/scope.js';
import { RulevetError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { below } from '../../core/paths.js';
import type { FileRef } from '../../core/place.js';
import { count } from '../../core/words.js';
import { Document } from '../../document/document.js';
import type { Snapshot } from '../../source/snapshot.js';
import type { DocumentCache } from '../../source/tree.js';
import type { GitSettings } from '../git-settings.js';
import { addedHarm } from '../harm.js';
import { overlay } from '../overlay.js';
import { relink, type Relinked } from './links.js';
import { mergeText, type MergedText } from './text.js';

export interface MergeInput extends Pick<AnalyzeOptions, 'project' | 'home' | 'global' | 'today'> {
  readonly from: FileRef;
  readonly into: FileRef;
  readonly force?: boolean;
  readonly git?: GitSettings;
}

export interface Merge extends Omit<MergedText & Relinked, 'text'> {
  readonly from: Document;
  readonly into: Document;
  readonly merged: Document;
  /** A rule file that still names the one that goes. */
  readonly mention?: string;
}

const LIMIT_CHECKS: readonly string[] = ['load/truncated', 'load/always-budget', 'load/team-limit'];

export function refuse(reason: string): never {
  throw new RulevetError(`nothing was merged: ${reason.replace(/\.$/, '')}.`);
}

function pathInSnapshot({ scope, path }: FileRef): string {
  return scope === 'home' ? below(path, '~') : path;
}

function open({ trees }: Model, file: FileRef): Document {
  const document = trees.find(({ scope }) => scope === file.scope)?.open(pathInSnapshot(file));
  if (!document) refuse(`${file.path} cannot be read`);
  return document;
}

/** A limit counts even where the configuration silences its check, and in the home folder, where it is a notice. */
function limitPassed(merged: Document, before: Model, after: Model): string | undefined {
  for (const { agent, faults, budgets } of readersOf(after, merged)) {
    const cut = faults.find(({ check, file }) => check === 'load/truncated' && file.path === merged.path);
    if (cut) return cut.message;
    const earlier = before.agents.find((model) => model.agent === agent)?.budgets ?? [];
    const passed = budgets.find(
      ({ label, used, limit }) => used > Math.max(limit, earlier.find((old) => old.label === label)?.used ?? 0),
    );
    if (passed) return `${agent.name}, ${passed.label}: ${count(passed.used)} of ${count(passed.limit)} ${passed.unit}`;
  }
  return undefined;
}

function assertHarmless(from: Document, merged: Document, before: Analysis, after: Analysis): void {
  const originOf = (path: string): string => (path === from.path ? merged.path : path);
  // An exception does not move with its text, but that is no reason to refuse; nor does a severity lift a limit.
  const sideOf = ({ findings }: Analysis): Parameters<typeof addedHarm>[0] => ({
    originOf,
    findings: findings.map((finding) => ({
      ...finding,
      status: 'new',
      severity: finding.check === 'load/team-limit' ? 'error' : finding.severity,
    })),
  });
  const [harm] = addedHarm(sideOf(before), sideOf(after));
  const limit =
    limitPassed(merged, before.model, after.model) ??
    (harm && LIMIT_CHECKS.includes(harm.check) ? harm.message : undefined);
  if (limit !== undefined) refuse(`the result would pass a limit. ${limit}`);
  if (harm) refuse(`the result would have ${harm.check} in ${harm.path}. ${harm.message}`);
}

/** Rules that git ignores are private. A merge must neither publish them, nor take the team's out of the repository. */
async function ignoreDifference({ git, from, into }: MergeInput): Promise<string | undefined> {
  if (!git || from.scope !== into.scope) return undefined;
  const ignored = await git.ignored([from.path, into.path]);
  if (ignored.has(from.path) === ignored.has(into.path)) return undefined;
  const [kept, shared] = ignored.has(from.path) ? [from, into] : [into, from];
  return `git ignores ${kept.path} but not ${shared.path}. With --force, they are merged all the same`;
}

export async function planMerge(input: MergeInput): Promise<Merge> {
  const cache: DocumentCache = new Map();
  const before = await analyze(input, cache);
  const [from, into] = [open(before.model, input.from), open(before.model, input.into)];
  const obstacle = mergeObstacle(before.model, from, into) ?? (input.force ? undefined : await ignoreDifference(input));
  if (obstacle !== undefined) refuse(obstacle);

  const moving = new Document(from.path, from.scope, Buffer.from(withoutImportsOf(before.model, from, into)));
  const { text: relinked, ...links } = relink(before.model, moving, into);
  const { text, ...outcome } = mergeText(relinked, into.text);
  if (outcome.captured !== undefined && !input.force)
    refuse(
      `${outcome.captured} in ${from.path} would become a link, since ${into.path} defines that label. With --force, it does`,
    );
  const merged = new Document(into.path, into.scope, Buffer.from(text));
  if (merged.bytes.length > LIMITS.fileBytes)
    refuse(`the result would pass the limit of ${count(LIMITS.fileBytes)} bytes`);
  const changed = (snapshot: Snapshot, scope: FileRef['scope']): Snapshot =>
    overlay(
      snapshot,
      new Map(into.scope === scope ? [[pathInSnapshot(into), merged.bytes]] : []),
      from.scope === scope ? [pathInSnapshot(from)] : [],
    );
  const home = input.home && changed(input.home, 'home');
  const after = await analyze({ ...input, project: changed(input.project, 'project'), home }, cache);

  const difference = input.force ? undefined : scopeDifference(from, into, before.model, after.model);
  if (difference !== undefined)
    refuse(`${difference}. With --force, the moved rules apply whenever those of ${into.path} do`);
  assertHarmless(from, merged, before, after);
  return { from, into, merged, ...links, ...outcome, mention: mentionOf(after.model, from.path) };
}
