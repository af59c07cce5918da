import { allFiles } from '../agents/model/agent-model.js';
import type { Model } from '../agents/model/model.js';
import type { Change } from '../checks/check.js';
import { groupBy, unique } from '../core/collections.js';
import { isAboutText, rank, readersOf, type Finding, type Related } from '../core/finding.js';
import type { FileRef } from '../core/place.js';
import { count, joinWords, plural } from '../core/words.js';
import { Document } from '../document/document.js';
import { pathsOnlyIn, type Snapshot } from '../source/snapshot.js';
import { withCopiesPlaced } from './copies.js';

const MAX_NAMED_CAUSES = 3;

/** Whether a path differs between two snapshots. */
export function differs(one: Snapshot, other: Snapshot, path: string): boolean {
  const kind = one.kind(path);
  if (kind !== other.kind(path)) return true;
  if (kind === undefined || kind === 'folder') return false;
  const [oneId, otherId] = [one.contentId(path), other.contentId(path)];
  if (oneId !== undefined && otherId !== undefined) return oneId !== otherId;
  const [a, b] = [one.read(path), other.read(path)];
  // What cannot be compared counts as changed.
  return !(a && b && 'bytes' in a && 'bytes' in b && Buffer.compare(a.bytes, b.bytes) === 0);
}

/** None for a folder on the disk, where it would take reading every file. */
export function differingPaths(one: Snapshot, other: Snapshot): string[] {
  if (one.disk ?? other.disk) return [];
  return [...one.paths().filter((path) => differs(one, other, path)), ...pathsOnlyIn(other, one)];
}

function isWorse(now: Finding, before: Finding, change: Change): boolean {
  return (
    rank(now.severity) > rank(before.severity) ||
    (now.excess ?? 0) > (before.excess ?? 0) ||
    readersOf(now).length > readersOf(before).length ||
    now.agents.some((agent) => !before.agents.includes(agent)) ||
    (now.check === 'scan/incomplete' && now.file.scope === 'project' && change.touches(now.path))
  );
}

/** Whether half of the shorter file's words are in the other. */
function resembles(one: FileRef, other: FileRef): boolean {
  if (!(one instanceof Document) || !(other instanceof Document)) return true;
  const [a, b] = [one.derive(wordsOf), other.derive(wordsOf)];
  return [...a].filter((word) => b.has(word)).length * 2 >= Math.min(a.size, b.size);
}

function wordsOf({ text }: Document): Set<string> {
  return new Set(text.split(/\s+/).filter((word) => word !== '' && word !== '---'));
}

/**
 * Each departed finding excuses one arrival: a second is a copy. A load fault such as a bad name has one fingerprint
 * whatever the file says, so only the text tells a renamed file from another one with the same fault.
 */
function takeRenamed({ check, file }: Finding, departed: Finding[] = []): Finding | undefined {
  const isSameFile = (old: Finding): boolean => !check.startsWith('load/') || resembles(old.file, file);
  const at = departed.findIndex(isSameFile);
  return at < 0 ? undefined : departed.splice(at, 1)[0];
}

function isAlwaysSent({ file }: Finding, { files }: Model): boolean {
  const readings = files.find(({ document }) => document === file)?.readings ?? [];
  return readings.some((reading) => reading.file.mode === 'always');
}

/** Dangerous text that moves from a corner, such as a fixture, to where every request carries it. */
function isPromoted(now: Finding, before: Finding, [headModel, baseModel]: readonly [Model, Model]): boolean {
  return isAboutText(now.check) && isAlwaysSent(now, headModel) && !isAlwaysSent(before, baseModel);
}

function hasNewWay({ ways = [] }: Finding, before: Finding): boolean {
  const known = new Set(before.ways);
  return ways.some((way) => !known.has(way));
}

/** The changed files behind a finding in an untouched one: those that the check names, else those its agents read. */
function changedCauses(finding: Finding, change: Change, models: readonly Model[]): string[] {
  const inProject = finding.related.filter(({ file }) => file.scope === 'project').map(({ path }) => path);
  const named = [...(finding.causes ?? []), ...inProject].filter((path) => change.touches(path));
  if (named.length > 0) return unique(named);
  const read = models
    .flatMap(({ agents }) => agents.filter(({ agent }) => finding.agents.includes(agent.id)))
    .flatMap((agent) => allFiles(agent).filter(({ document }) => document.scope === 'project'))
    .flatMap(({ path, document }) => [path, document.path]);
  return unique(read).filter((path) => change.touches(path));
}

/** For a limit that the base had passed already: what the change adds to that, and which lines are cut off. */
function withGrowth(finding: Finding, before: Finding | undefined): Finding {
  const { check, message, excess = 0, unit = 'character', span, line, endLine } = finding;
  if (!check.startsWith('load/') || before?.excess === undefined || excess <= before.excess) return finding;
  const lines = line === endLine ? `line ${line}` : `lines ${line} to ${endLine}`;
  const lost = check === 'load/truncated' && span ? ` The cut now takes ${lines}.` : '';
  const growth = `It was ${plural(before.excess, unit)} over before, and this change adds ${count(excess - before.excess)}.`;
  return { ...finding, message: `${message} ${growth}${lost}` };
}

function withCauses(finding: Finding, change: Change, models: readonly Model[]): Finding {
  if (finding.file.scope !== 'project' || change.touches(finding.path)) return finding;
  const causes = changedCauses(finding, change, models).slice(0, MAX_NAMED_CAUSES);
  if (causes.length === 0) return finding;
  const added = causes
    .filter((path) => !finding.related.some((place) => place.path === path))
    .map((path): Related => ({ file: { path, scope: 'project' }, path, line: 1, column: 1, message: 'changed here' }));
  return {
    ...finding,
    message: finding.message.startsWith('This change ')
      ? finding.message
      : `${finding.message} This file is untouched: the change to ${joinWords(causes)} brings this about.`,
    related: [...finding.related, ...added],
  };
}

/**
 * Marks as `existing` what the base had too, at the same path or at one that was renamed. What the base had accepted
 * excuses nothing at another path.
 */
export function subtract(
  head: readonly Finding[],
  base: readonly Finding[],
  change: Change,
  [headModel, baseModel]: readonly [Model, Model],
): Finding[] {
  const placeKey = ({ file }: Finding, fingerprint: string): string => `${fingerprint} ${file.scope} ${file.path}`;
  const inPlace = new Map(
    base.flatMap((finding) => finding.fingerprints.map((each) => [placeKey(finding, each), finding] as const)),
  );
  // A file replaced by a link to its new place has moved too.
  const isAbsent = ({ file }: Finding, here: Snapshot, there: Snapshot): boolean =>
    file.scope === 'project' && there.kind(file.path) !== here.kind(file.path);
  const departed = groupBy(
    base.filter(
      (finding) => finding.status !== 'accepted' && isAbsent(finding, change.base, headModel.project.snapshot),
    ),
    ({ fingerprint }) => fingerprint,
  );

  const totals = base.filter(({ isTotal }) => isTotal);
  const sameTotal = ({ fingerprint, file, agents }: Finding): Finding | undefined =>
    totals.find(
      (total) =>
        total.fingerprint === fingerprint &&
        total.file.scope === file.scope &&
        total.agents.some((agent) => agents.includes(agent)),
    );

  const marked = head.map((finding): Finding => {
    const arrived = isAbsent(finding, headModel.project.snapshot, change.base);
    const renamed = (): Finding | undefined => {
      const old = takeRenamed(finding, departed.get(finding.fingerprint));
      return old && isPromoted(finding, old, [headModel, baseModel]) ? undefined : old;
    };
    const before =
      inPlace.get(placeKey(finding, finding.fingerprint)) ?? (arrived ? renamed() : undefined) ?? sameTotal(finding);
    // A link or an import can promote a file that stays where it is, and where it may be accepted.
    const isPromotedHere = before !== undefined && isPromoted(finding, before, [headModel, baseModel]);
    if (isPromotedHere && finding.status === 'accepted' && !change.approved) {
      const message = `${finding.message} It was accepted before it was sent with every request.`;
      return withCauses({ ...finding, status: 'new', message }, change, [headModel, baseModel]);
    }
    const isReachedAnew = before?.path === finding.path && hasNewWay(finding, before);
    if (isReachedAnew && (finding.status === 'new' || !change.approved))
      return withCauses({ ...finding, status: 'new' }, change, [headModel, baseModel]);
    if (before && !isPromotedHere && !isWorse(finding, before, change))
      return finding.status === 'new' ? { ...finding, status: 'existing' } : finding;
    // The fingerprint of an unread file cannot show that its content was swapped, or that it came back as another.
    const isUnseen = before !== undefined || (!change.approved && change.touches(finding.path));
    if (isUnseen && finding.check === 'scan/incomplete') return { ...finding, status: 'new' };
    return finding.status === 'new' ? withCauses(withGrowth(finding, before), change, [headModel, baseModel]) : finding;
  });
  return withCopiesPlaced(marked, base);
}
