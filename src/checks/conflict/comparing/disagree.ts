import type { Claim } from '../reading/claim.js';
import { mayBeApart } from './cases.js';
import { clashOf } from './clash.js';
import { isFarFetched, unmatched } from './distance.js';
import { mentions, textOf, type Entry } from './entry.js';
import type { Verdict } from './verdict.js';

/** Whether one rule's exception is the very case of the other. */
function excepts({ statement: { exceptions }, claim }: Entry, other: Entry): Verdict {
  // "Not until the build is done" is the order itself.
  if (!exceptions || ('ahead' in claim && exceptions.every((term) => claim.ahead.includes(term)))) return undefined;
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
  const [first] = statement.terms;
  // "Kubernetes restarts pods" tells what somebody else does.
  const [subject, verb] = statement.flow;
  const isThirdParty =
    subject?.id === first && !subject?.traits.isVerb && verb?.traits.isVerb && /[^s]s$/.test(verb.text);
  if (['consent', 'demand'].includes(claim.kind) && isThirdParty && first !== undefined && !mentions(other, first))
    return true;
  if (claim.isOrder || first === undefined) return false;
  const isValue = (term: string): boolean => claim.point.some(({ id }) => id === term);
  const hasOwnLimits = unmatched(claim.limits, other).length > 0;
  // "Jest is slow" tells of an option and does not choose it.
  const isTopic = statement.claims.some((each) => each.kind === 'demand' && each.objects.length === 0);
  if (isValue(first))
    return isTopic && hasOwnLimits && (claim.kind === 'amount' || (claim.kind === 'pick' && !claim.perSubject));
  if (mentions(other, first)) return false;
  if (statement.isDefinite) return claim.kind !== 'amount' || hasOwnLimits;
  return !statement.isUniversal && unmatched(statement.terms, other).filter((term) => !isValue(term)).length > 1;
}

/** "No tracking before consent" and "tracking starts after consent" put the same steps in the same order. */
function agreeOnOrder(a: Entry, b: Entry): boolean {
  const isAgreed = (claim: Claim): boolean =>
    claim.kind === 'order' && b.statement.claims.some(({ kind, side }) => kind === 'order' && side === claim.side);
  return a.claim.kind === 'ban' && a.statement.claims.some(isAgreed);
}

const isCopy = (a: Entry, b: Entry): boolean =>
  a.statement.frame.stance === b.statement.frame.stance && textOf(a) === textOf(b);

/** A notice has one doubt. With more, it would be noise. */
const VERDICTS: readonly Verdict[] = ['sure', 'doubtful'];

/** Whether an agent that has loaded both cannot obey both. The costly questions come last, and only while they matter. */
export function disagree(a: Entry, b: Entry, mustBeSure: boolean): Verdict {
  if (a.statement.yields || b.statement.yields || (a.source === b.source && !isOutright(a, b))) return undefined;
  const clash = clashOf(a, b);
  if (!clash) return undefined;
  const [own, other] = [excepts(a, b), excepts(b, a)];
  if (own === 'sure' || other === 'sure') return undefined;
  const allowed = mustBeSure ? 0 : 1;
  let doubts =
    Number(clash === 'doubtful') +
    Number(own === 'doubtful' || other === 'doubtful') +
    Number(a.source.isOccasional || b.source.isOccasional);
  if (doubts <= allowed && isFarFetched(a, b, clash === 'loose')) {
    if (clash !== 'close') return undefined;
    doubts++;
  }
  if (doubts <= allowed && (mayOnlyDescribe(a, b) || mayOnlyDescribe(b, a))) doubts++;
  if (doubts > allowed || isCopy(a, b) || agreeOnOrder(a, b)) return undefined;
  if (mayBeApart(a, b)) doubts++;
  return doubts <= allowed ? VERDICTS[doubts] : undefined;
}
