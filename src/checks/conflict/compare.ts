// Finds the rules whose answers to one question exclude each other.
import { groupBy } from '../../core/collections.js';
import type { Severity } from '../../core/finding.js';
import { withParents } from '../../core/paths.js';
import { clash, type Claim } from './claim.js';
import { overlap } from './globs.js';
import type { Claims } from './reading.js';
import { entryOf, meet, shareFacets, type Entry } from './situation.js';
import type { Source } from './sources.js';

/** A rule that contradicts many files is told about this many. */
const MOST_OPPONENTS = 3;
/** Of one file's rules with the same answer to a question, no more than these are compared. */
const MOST_ALIKE = 12;

export interface Conflict {
  readonly own: Entry;
  readonly other: Entry;
  readonly severity: Severity;
}

/** How sure a clash between two rules is, if it counts at all. */
export type Judge = (own: Entry, other: Entry) => Severity | undefined;

/** All that one file says to one question. */
type Position = readonly [Entry, ...Entry[]];

function positionsOf(source: Source, claims: readonly Claim[] = []): Position[] {
  return [...groupBy(claims, ({ question }) => question.id).values()].map((all) => {
    const [first = all[0], ...rest] = [
      ...groupBy(all, ({ answer, rejects }) => `${rejects} ${answer}`).values(),
    ].flatMap((alike) => alike.slice(0, MOST_ALIKE));
    return [entryOf(first, source), ...rest.map((claim) => entryOf(claim, source))];
  });
}

/** A file that also says the opposite, and as plainly, weighs cases that rulevet cannot tell apart. */
function isOutweighed(entry: Entry, position: Position, opponent: Entry): boolean {
  return position.some(
    (each) =>
      each.claim.force >= entry.claim.force &&
      clash(each.claim, entry.claim) &&
      !clash(each.claim, opponent.claim) &&
      shareFacets(each, opponent) &&
      (each.claim.question.variesByPart || each.claim.limits.length === 0),
  );
}

function conflictsBetween(mine: Position, theirs: Position, judge: Judge): Conflict[] {
  const [a, b] = [mine[0].source, theirs[0].source];
  const isOneFile = a.file.document === b.file.document;
  if (isOneFile && a !== b) return [];
  const clashing: Pick<Conflict, 'own' | 'other'>[] = [];
  for (const own of mine) for (const other of theirs) if (clash(own.claim, other.claim)) clashing.push({ own, other });
  if (clashing.length === 0 || (a.patterns && b.patterns && !overlap(a.patterns, b.patterns))) return [];
  return clashing.flatMap(({ own, other }) => {
    if (isOneFile && own.claim.rule.start <= other.claim.rule.start) return [];
    const severity = judge(own, other);
    if (!severity || !meet(own, other)) return [];
    return !isOneFile && (isOutweighed(own, mine, other) || isOutweighed(other, theirs, own))
      ? []
      : [{ own, other, severity }];
  });
}

function foldersAround(folder = ''): string[] {
  return ['', ...withParents(folder).reverse()];
}

/**
 * Compares each of `own` with those of `others` that apply to its folder or to one above, so sibling folders cost
 * nothing. When both are the same list, each pair is looked at once, and each file against itself.
 */
export function findConflicts(
  own: readonly Source[],
  others: readonly Source[],
  claims: Claims,
  judge: Judge,
): Conflict[] {
  const keyOf = ({ claim }: Entry, folder = ''): string => `${claim.question.id}\0${folder}`;
  const positionsIn = (sources: readonly Source[]): Position[] =>
    sources.flatMap((source) => positionsOf(source, claims.get(source)));
  const theirs = positionsIn(others);
  const byQuestionAndFolder = groupBy(theirs, ([entry]) => keyOf(entry, entry.source.file.folder));
  return (own === others ? theirs : positionsIn(own)).flatMap((mine) => {
    const found: Conflict[][] = [];
    for (const folder of foldersAround(mine[0].source.file.folder)) {
      for (const position of byQuestionAndFolder.get(keyOf(mine[0], folder)) ?? []) {
        const conflicts = conflictsBetween(mine, position, judge);
        if (conflicts.length > 0) found.push(conflicts);
        if (position === mine || found.length === MOST_OPPONENTS) return found.flat();
      }
    }
    return found.flat();
  });
}
