import type { Ban, Demand, Sequence } from '../reading/claim.js';
import { areApart } from '../reading/situation.js';
import { traitsOf } from '../vocabulary/index.js';
import { facetsOfEntry, mentions, type Entry } from './entry.js';

export type Verdict = 'sure' | 'doubtful' | undefined;

const shares = (a: readonly string[], b: readonly string[]): boolean => a.some((term) => b.includes(term));
const isLanguage = (term: string): boolean => traitsOf(term).facets?.[0]?.[0] === 0;

/** The terms that narrow one rule and that the other does not speak of. */
const unmatched = (terms: readonly string[], other: Entry): string[] =>
  terms.filter((term) => !mentions(other, term) && !isLanguage(term));

const conditionsOf = ({ statement, source }: Entry): readonly string[] => [
  ...statement.frame.conditions,
  ...source.frame().conditions,
];
const subjectOf = ({ statement, source }: Entry): readonly string[] =>
  statement.frame.subject.length > 0 ? statement.frame.subject : source.frame().subject;

function areUnrelated(a: Entry, b: Entry, termsOf: (entry: Entry) => readonly string[]): boolean {
  const [left, right] = [
    termsOf(a).filter((term) => !isLanguage(term)),
    termsOf(b).filter((term) => !isLanguage(term)),
  ];
  if (left.length === 0 || right.length === 0) return false;
  return !left.some((term) => mentions(b, term)) && !right.some((term) => mentions(a, term));
}

function forbids(ban: Ban, demand: Demand): boolean {
  if (ban.isMild && demand.isPermission) return false;
  if (!ban.keys.every((key) => demand.terms.includes(key) || demand.heads.includes(key))) return false;
  if (ban.act !== undefined)
    return demand.act === ban.act || (demand.act === undefined && demand.heads.includes(ban.act));
  const { head = '' } = ban;
  return (
    demand.act === head || demand.means.includes(head) || (demand.act === undefined && demand.heads.includes(head))
  );
}

function reverses(a: Sequence, b: Sequence): boolean {
  return (
    shares(a.ahead, b.behind) && shares(a.behind, b.ahead) && !shares(a.ahead, b.ahead) && !shares(a.behind, b.behind)
  );
}

/** Whether the claims clash, if their situations are the same. */
function clash(a: Entry, b: Entry): Verdict {
  const [left, right] = [a.claim, b.claim];
  if (!left.keys.every((key) => mentions(b, key))) return undefined;
  switch (left.kind) {
    case 'ban':
      if (right.kind !== 'demand' || !forbids(left, right)) return undefined;
      return unmatched(left.limits, b).length > 0 && !b.statement.isUniversal ? 'doubtful' : 'sure';
    case 'amount':
      if (right.kind !== 'amount' || (left.low <= right.high && right.low <= left.high)) return undefined;
      return left.keys.length > 0 || left.topic.includes('version') || right.keys.length === 0 ? 'sure' : undefined;
    case 'rank':
    case 'order':
      return (right.kind === 'rank' || right.kind === 'order') && reverses(left, right) ? 'sure' : undefined;
    case 'pick':
      return left.perSubject && left.keys.length === 0 && right.keys.length > 0 ? undefined : 'sure';
    default:
      return 'sure';
  }
}

/** Whether one rule's exception may be the very case of the other. */
function excepts({ statement: { exceptions }, claim }: Entry, other: Entry): Verdict {
  if (!exceptions) return undefined;
  if (exceptions.some((term) => !claim.keys.includes(term) && mentions(other, term))) return 'sure';
  return other.statement.isUniversal && other.claim.limits.length === 0 ? undefined : 'doubtful';
}

/** Whether an agent that has loaded both cannot obey both. */
export function disagree(a: Entry, b: Entry): Verdict {
  const verdict = clash(a, b);
  if (!verdict || a.statement.yields || b.statement.yields) return undefined;
  if (areApart(facetsOfEntry(a), facetsOfEntry(b))) return undefined;
  const exceptions = [excepts(a, b), excepts(b, a)];
  if (exceptions.includes('sure')) return undefined;
  const isDoubtful =
    exceptions.includes('doubtful') ||
    (unmatched(a.claim.limits, b).length > 0 && unmatched(b.claim.limits, a).length > 0) ||
    areUnrelated(a, b, conditionsOf) ||
    (a.claim.kind === 'ban' && a.claim.keys.length === 1 && areUnrelated(a, b, subjectOf)) ||
    a.source.isOccasional ||
    b.source.isOccasional;
  return isDoubtful ? 'doubtful' : verdict;
}
