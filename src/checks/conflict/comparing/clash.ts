import { nameOf } from '../../../core/paths.js';
import { without, type Amount, type Consent, type Name, type Pick, type Sequence } from '../reading/claim.js';
import { traitsOf } from '../vocabulary/index.js';
import { forbids } from './bans.js';
import { areUnrelated } from './distance.js';
import { mentions, subjectOf, type Entry } from './entry.js';
import type { Clash } from './verdict.js';

/** A thing may well be stored in one form and shown in another. */
const CHANNELS = new Set<string | undefined>([
  'store',
  'show',
  'send',
  'log',
  'read',
  'return',
  'accept',
  'export',
  'import',
  'upload',
  'download',
  'cache',
  'parse',
  'serve',
  'compute',
]);

/** The sides name the same thing: they share a term, and the shorter has at most one more. */
function isAlike(a: readonly string[], b: readonly string[]): boolean {
  const shared = a.filter((term) => b.includes(term));
  const common = shared.length;
  const slack = shared.every((term) => traitsOf(term).isBroad) ? 0 : 1;
  return (
    common > 0 && Math.min(a.length, b.length) - common <= slack && Math.max(a.length, b.length) - common <= 2 + slack
  );
}

function sequences(left: Sequence, right: Sequence): Clash {
  // What both put on the same side, such as the verb, is no part of the disagreement.
  const isReversed =
    isAlike(without(left.ahead, right.ahead), without(right.behind, left.behind)) &&
    isAlike(without(left.behind, right.behind), without(right.ahead, left.ahead));
  if (!isReversed) return undefined;
  // To delete a branch and to update it are different steps.
  const isOwnAct = (terms: readonly string[], other: Sequence): boolean =>
    terms.some(
      (term) => traitsOf(term).isVerb && !traitsOf(term).isBroad && !other.point.some(({ id }) => id === term),
    );
  const differ = (own: readonly string[], other: readonly string[]): boolean =>
    (isOwnAct(own, right) || isOwnAct(other, left)) && without(own, other).length > 0 && without(other, own).length > 0;
  return differ(left.ahead, right.behind) || differ(left.behind, right.ahead) ? 'doubtful' : 'close';
}

function amounts(left: Amount, right: Amount, a: Entry, b: Entry): Clash {
  if (left.low <= right.high && right.low <= left.high) return undefined;
  if (a.keys.length === 0 && !left.isVersion) return undefined;
  // A thing may be archived after a month and deleted after a year.
  const isOwn = ({ act }: Amount, other: Entry): boolean =>
    act !== undefined && !traitsOf(act).isBroad && !mentions(other, act);
  if (isOwn(left, b) && isOwn(right, a)) return 'doubtful';
  const hasUnit = !left.topic.endsWith(' ');
  return hasUnit ? 'close' : areUnrelated(a, b, subjectOf) ? undefined : 'loose';
}

function picks(left: Pick, right: Pick, a: Entry, b: Entry): Clash {
  if (left.perSubject) return a.keys.length === 0 && b.keys.length > 0 ? undefined : 'close';
  if (left.isIncidental && right.isIncidental) return undefined;
  // Two commands for different jobs can both be run.
  const areCommands = [left, right].every(({ point }) => point[0]?.isInCommand);
  if (areCommands && (left.isIncidental || right.isIncidental)) return 'doubtful';
  return [left, right].some(({ isIncidental, isOrder }) => isIncidental && !isOrder) ? 'doubtful' : 'close';
}

/** Whether two names are offered for one job. */
function haveSameJob(left: Name, right: Name, a: Entry, b: Entry): boolean {
  if (left.act !== right.act && [left, right].every(({ act }) => act !== undefined && !traitsOf(act).isBroad))
    return false;
  if (a.keys.length === 0 || !a.keys.every((key) => right.keys.includes(key) || subjectOf(b).includes(key)))
    return false;
  const extra = b.keys.filter((key) => !mentions(a, key));
  // A heading alone is too little to go by, except for a prefix.
  if (left.keys.length === 0 || right.keys.length === 0)
    return extra.length === 0 && [left, right].every(({ side }) => /^\w+\/$/.test(side));
  // Long documents describe many things in the same words, each with a piece of code of its own.
  const isCode =
    [...left.point, ...right.point].some(({ isInCommand, id }) => isInCommand || /[/.]/.test(id)) ||
    left.point.length + right.point.length > 3;
  if (isCode) return right.keys.every((key) => left.keys.includes(key)) && (left.isOrder || right.isOrder);
  const room = left.isProper && right.isProper && a.keys.length > 1 ? 1 : 0;
  return extra.filter((key) => !traitsOf(key).isVerb).length <= room;
}

const isCasing = ({ point }: Name): boolean => point.some(({ id, traits }) => traits.options && id.endsWith('case'));

function names(left: Name, right: Name, a: Entry, b: Entry): Clash {
  if (!haveSameJob(left, right, a, b)) return undefined;
  const isNamedBy = ({ point }: Name, other: Entry): boolean =>
    point.some(({ id, traits, isInCommand }) => !traits.isWeak && !isInCommand && other.statement.terms.includes(id)) ||
    point.every(({ id }) => mentions(other, id));
  const isListed = ({ point }: Name): boolean => point.some(({ traits }) => traits.options);
  // Where the vocabulary knows both, it decides.
  if (isNamedBy(left, b) || isNamedBy(right, a) || (isListed(left) && isListed(right))) return undefined;
  // A path and a product are different kinds of thing, and two paths to one file name are rather a move than a dispute.
  if (left.side.includes('/') !== right.side.includes('/') || (nameOf(left.side) || left.side) === nameOf(right.side))
    return undefined;
  // A function is used beside a product, and a letter case beside any name.
  if (left.side.includes(right.side) || right.side.includes(left.side)) return undefined;
  const isIdentifier = ({ point }: Name): boolean => point.some(({ text }) => /^[a-z]{2,20}[A-Z][a-z]/.test(text));
  if (isIdentifier(left) !== isIdentifier(right) || isCasing(left) || isCasing(right)) return 'doubtful';
  const isExclusive = left.isOnly || right.isOnly || (left.isPlace && right.isPlace);
  return (left.isProper && right.isProper) || isExclusive
    ? 'close'
    : left.isProper || right.isProper
      ? 'loose'
      : undefined;
}

function consents(left: Consent, right: Consent, a: Entry, b: Entry): Clash {
  const isDone = (act: string | undefined, other: Entry): boolean => act === undefined || mentions(other, act);
  const isSameAct = isDone(left.act, b) && (isDone(right.act, a) || left.keys.length === 0);
  return a.keys.length > 0 && isSameAct ? 'close' : undefined;
}

/** Whether a seeker's claim and one that the index offers for it could not both hold in one situation. */
export function clashOf(a: Entry, b: Entry): Clash {
  const [left, right] = [a.claim, b.claim];
  if (!a.keys.every((key) => mentions(b, key) || (right.kind === 'demand' && right.terms.includes(key))))
    return undefined;
  if (
    left.kind !== 'ban' &&
    'act' in left &&
    'act' in right &&
    left.act !== right.act &&
    CHANNELS.has(left.act) &&
    CHANNELS.has(right.act)
  )
    return undefined;
  if (left.kind === 'ban' && right.kind === 'demand') return forbids(left, right, a, b);
  if (left.kind === 'amount' && right.kind === 'amount') return amounts(left, right, a, b);
  if (left.kind === 'pick' && right.kind === 'pick') return picks(left, right, a, b);
  if (left.kind === 'name' && right.kind === 'name') return names(left, right, a, b);
  if (left.kind === 'consent' && right.kind === 'consent') return consents(left, right, a, b);
  return 'ahead' in left && 'ahead' in right ? sequences(left, right) : undefined;
}
