import { areApart, meet } from '../reading/situation.js';
import { traitsOf } from '../vocabulary/index.js';
import { clashOf } from './clash.js';
import { areUnrelated, isFarFetched, unmatched } from './distance.js';
import { facetsOfEntry, mentions, textOf, type Entry } from './entry.js';
import type { Verdict } from './verdict.js';

const conditionsOf = ({ statement, source }: Entry): readonly string[] => [
  ...statement.frame.conditions,
  ...source.frame().conditions,
];

/** "Release builds" and "Debug builds" are two cases, where "Git" and "Workflow" are only two ways to sort. */
function haveOtherHeadings(a: Entry, b: Entry): boolean {
  const [left, right] = [a.statement.frame.subject, b.statement.frame.subject];
  const [own, other] = [unmatched(left, b), unmatched(right, a)];
  if (own.length === 0 || other.length === 0 || [...own, ...other].includes('test')) return false;
  const { claim } = a;
  const dependsOnCase = claim.kind === 'amount' || claim.kind === 'name' || (claim.kind === 'pick' && claim.perSubject);
  const areParallel = left.some((term) => right.includes(term));
  return (
    areParallel ||
    ((dependsOnCase || (own.length > 1 && other.length > 1)) && !meet(facetsOfEntry(a), facetsOfEntry(b)))
  );
}

/** Each rule is narrowed by something that the other does not speak of, so they may never meet. */
function mayBeApart(a: Entry, b: Entry): boolean {
  const [left, right] = [a.statement.condition, b.statement.condition];
  if (left !== undefined && right !== undefined && left !== right) return true;
  if (unmatched(a.claim.limits, b).length > 0 && unmatched(b.claim.limits, a).length > 0) return true;
  if (haveOtherHeadings(a, b)) return true;
  const hasOwn = (entry: Entry, other: Entry): boolean =>
    unmatched(conditionsOf(entry), other).some((term) => !traitsOf(term).isBroad);
  return (
    areUnrelated(a, b, conditionsOf) || (hasOwn(a, b) && hasOwn(b, a) && !meet(facetsOfEntry(a), facetsOfEntry(b)))
  );
}

/** Whether one rule's exception is the very case of the other. */
function excepts({ statement: { exceptions }, claim }: Entry, other: Entry): Verdict {
  if (!exceptions) return undefined;
  if (exceptions.some((term) => !claim.keys.includes(term) && mentions(other, term))) return 'sure';
  return other.statement.isUniversal && other.claim.limits.length === 0 ? undefined : 'doubtful';
}

/** Within one file, only two bare orders in a list are taken at their word. */
function isOutright(a: Entry, b: Entry): boolean {
  const isBare = ({ claim, statement }: Entry, other: Entry): boolean =>
    claim.isOrder && statement.isItem && unmatched(claim.limits, other).length === 0;
  return a.claim.kind !== 'name' && (a.claim.kind !== 'ban' || b.statement.isUniversal) && isBare(a, b) && isBare(b, a);
}

/** "The admin panel is built with jQuery" gives no order, and is about something that the other rule is not. */
function mayOnlyDescribe({ claim, statement }: Entry, other: Entry): boolean {
  if (claim.isOrder || !statement.isDefinite || statement.isUniversal) return false;
  const [first] = statement.terms;
  const isValue = (term: string): boolean => claim.point.some(({ id }) => id === term);
  return (
    first !== undefined &&
    !mentions(other, first) &&
    !isValue(first) &&
    unmatched(statement.terms, other).filter((term) => !isValue(term)).length > 1
  );
}

const isCopy = (a: Entry, b: Entry): boolean =>
  a.statement.frame.stance === b.statement.frame.stance && textOf(a) === textOf(b);

/** Whether an agent that has loaded both cannot obey both. */
export function disagree(a: Entry, b: Entry): Verdict {
  const clash = clashOf(a, b);
  if (!clash || a.statement.yields || b.statement.yields) return undefined;
  if (areApart(facetsOfEntry(a), facetsOfEntry(b)) || isCopy(a, b)) return undefined;
  if (a.source === b.source && !isOutright(a, b)) return undefined;
  const exceptions = [excepts(a, b), excepts(b, a)];
  if (exceptions.includes('sure')) return undefined;
  const isFar = isFarFetched(a, b, clash === 'loose');
  const doubts = [
    clash === 'doubtful',
    exceptions.includes('doubtful'),
    mayBeApart(a, b),
    mayOnlyDescribe(a, b) || mayOnlyDescribe(b, a),

    a.source.isOccasional || b.source.isOccasional,
  ].filter(Boolean).length;
  // A notice has one doubt. With more, it would be noise.
  if (isFar) return doubts === 0 && clash === 'close' ? 'doubtful' : undefined;
  return doubts === 0 ? 'sure' : doubts === 1 ? 'doubtful' : undefined;
}
