import { nameOf } from '../../../paths.js';
import { without, type Ban, type Demand, type Sequence } from '../reading/claim.js';
import { isTelling, type Phrase } from '../reading/predicate.js';
import { areApart, meet } from '../reading/situation.js';
import { traitsOf } from '../vocabulary/index.js';
import { isFarFetched } from './distance.js';
import { facetsOfEntry, mentions, subjectOf, textOf, type Entry } from './entry.js';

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

function areUnrelated(a: Entry, b: Entry, termsOf: (entry: Entry) => readonly string[]): boolean {
  const [left, right] = [
    termsOf(a).filter((term) => !isLanguage(term)),
    termsOf(b).filter((term) => !isLanguage(term)),
  ];
  if (left.length === 0 || right.length === 0 || meet(facetsOfEntry(a), facetsOfEntry(b))) return false;
  return !left.some((term) => mentions(b, term)) && !right.some((term) => mentions(a, term));
}

function haveOtherConditions(a: Entry, b: Entry): boolean {
  const hasOwn = (entry: Entry, other: Entry): boolean =>
    unmatched(conditionsOf(entry), other).some((term) => !traitsOf(term).isBroad);
  return (
    areUnrelated(a, b, conditionsOf) || (hasOwn(a, b) && hasOwn(b, a) && !meet(facetsOfEntry(a), facetsOfEntry(b)))
  );
}

/** How many words a phrase has beyond a ban's, if it ends in the banned thing. */
function surplus(phrases: readonly Phrase[], noun: readonly string[], { keys, point }: Ban): number | undefined {
  const head = noun.at(-1);
  const isCode = point.some(({ isName }) => isName);
  for (const { words } of phrases) {
    const telling = words.filter(isTelling);
    const at = telling.findLastIndex(({ id }) => id === head);
    const word = telling[at];
    if (!word || !noun.every((term) => telling.some(({ id }) => id === term))) continue;
    if (word.isInCommand && !isCode && !word.id.includes(' ')) continue;
    const isHead = telling.slice(at + 1).every(({ isName, id }) => isName || keys.includes(id));
    if (
      isHead ||
      (isCode && (word.isName || word.text.includes(' ')) && at >= telling.length - 2) ||
      word.id.includes(' ')
    )
      return telling.filter(({ id }) => !keys.includes(id)).length;
  }
  return undefined;
}

function forbidsAct(ban: Ban, act: string, demand: Demand): Verdict {
  const { objects, means } = demand;
  if (demand.act !== act) {
    // "Do not summarize" against "end with a summary".
    const extra = surplus(demand.act === undefined ? [...objects, ...means] : means, [act], ban);
    return extra !== undefined &&
      extra <= 1 &&
      demand.isOrder &&
      !traitsOf(act).isBroad &&
      (ban.keys.length > 1 || means.length > 0 || objects[0]?.words.length === 1)
      ? 'sure'
      : undefined;
  }
  if (
    ban.noun.length > 0 &&
    (surplus([...objects, ...means], ban.noun, ban) ?? surplus(objects, ban.noun.slice(0, 1), ban)) === undefined &&
    !objects.some(({ words }) => words[0]?.id === ban.noun[0])
  )
    return undefined;
  return ban.keys.length > 1 || (demand.isOrder && ban.isOrder && !ban.isMild) ? 'sure' : 'doubtful';
}

function forbids(ban: Ban, demand: Demand): Verdict {
  if (
    !ban.keys.every((key) => demand.terms.includes(key)) ||
    (ban.isMild && demand.isPermission) ||
    (ban.isWaiver && !demand.isStrict)
  )
    return undefined;
  const isSpecific = ban.keys.length > 1 || ban.point.some(({ id, isName }) => isName || id.includes(' '));
  if (!ban.isOrder && !demand.isOrder && (!isSpecific || !demand.hasVerb)) return undefined;
  if (ban.act !== undefined) return forbidsAct(ban, ban.act, demand);
  if (demand.act === ban.noun.at(-1)) return ban.isMild || !ban.isOrder ? 'doubtful' : 'sure';
  // "Keep it out of commits" against "commit it".
  const wantsObject = demand.act === undefined || ban.limits.includes(demand.act) || ban.keys.includes(demand.act);
  const phrases = [
    ...demand.means,
    ...(wantsObject ? demand.objects : []),
    ...(isSpecific && demand.isOrder ? demand.places : []),
  ];
  const extra =
    surplus(phrases, ban.noun, ban) ??
    (ban.keys.length > ban.noun.length ? surplus(demand.objects, ban.noun, ban) : undefined);
  if (extra === undefined || (!demand.isOrder && !demand.hasVerb && extra > 0)) return undefined;
  return isSpecific || (extra <= 2 && (demand.isOrder || demand.hasVerb)) ? 'sure' : 'doubtful';
}

/** A word such as "tab" needs its topic, or a word in common, to mean the same in both rules. */
function isAmbiguous(ban: Ban, a: Entry, b: Entry): boolean {
  if (ban.keys.length > 1) return false;
  if (ban.point.some(({ traits }) => traits.isHomonym)) {
    if (ban.isMild) return true;
    const others = without(b.statement.terms, ban.keys);
    const topics = ban.point.flatMap(({ traits }) => traits.options ?? []).flatMap(({ group }) => group.topicWords);
    if (
      others.length > 0 &&
      !others.some((term) => mentions(a, term) || topics.includes(term) || traitsOf(term).isCoding)
    )
      return true;
  }
  if (ban.point.some(({ id, isName }) => isName || id.includes(' '))) return false;
  const isForeign =
    ban.limits.some((term) => !mentions(b, term)) && !facetsOfEntry(b)[0] && unmatched(b.claim.limits, a).length > 1;
  return isForeign || areUnrelated(a, b, subjectOf);
}

/** The sides name the same thing: they share a term, and the shorter has at most one more. */
function isAlike(a: readonly string[], b: readonly string[]): boolean {
  const common = a.filter((term) => b.includes(term)).length;
  return common > 0 && Math.min(a.length, b.length) - common <= 1 && Math.max(a.length, b.length) - common <= 3;
}

function reverses(a: Sequence, b: Sequence): boolean {
  // What both put on the same side, such as the verb, is no part of the disagreement.
  const [aAhead, aBehind] = [without(a.ahead, b.ahead), without(a.behind, b.behind)];
  const [bAhead, bBehind] = [without(b.ahead, a.ahead), without(b.behind, a.behind)];
  return isAlike(aAhead, bBehind) && isAlike(aBehind, bAhead);
}

/** Whether the claims clash, if their situations are the same. */
function clash(a: Entry, b: Entry): Verdict {
  const [left, right] = [a.claim, b.claim];
  if (!a.keys.every((key) => mentions(b, key))) return undefined;
  switch (left.kind) {
    case 'ban': {
      const verdict = right.kind === 'demand' ? forbids(left, right) : undefined;
      const isNarrower =
        unmatched(left.limits, b).length >
        (b.statement.isUniversal && right.isOrder && left.isOrder && !left.isMild ? 2 : 0);
      return verdict && isNarrower ? 'doubtful' : verdict;
    }
    case 'amount':
      if (right.kind !== 'amount' || (left.low <= right.high && right.low <= left.high)) return undefined;
      if (left.topic.endsWith(' ') && areUnrelated(a, b, subjectOf)) return undefined;
      return a.keys.length > 0 || left.isVersion ? 'sure' : undefined;
    case 'rank':
    case 'order':
      return (right.kind === 'rank' || right.kind === 'order') && reverses(left, right) ? 'sure' : undefined;
    case 'pick':
      if (right.kind !== 'pick' || (left.perSubject && a.keys.length === 0 && b.keys.length > 0)) return undefined;
      if (left.perSubject) return 'sure';
      if (left.isIncidental && right.isIncidental) return undefined;
      return (left.isIncidental && !left.isOrder) || (right.isIncidental && !right.isOrder) ? 'doubtful' : 'sure';
    case 'consent': {
      const isSameAct = (act: string | undefined, other: Entry): boolean => act === undefined || mentions(other, act);
      return right.kind === 'consent' &&
        a.keys.length > 0 &&
        isSameAct(left.act, b) &&
        (isSameAct(right.act, a) || (left.act === undefined && a.claim.keys.length === 0))
        ? 'sure'
        : undefined;
    }
    case 'name':
      // A path and a product are not the same kind of thing.
      if (
        left.side.includes('/') !== right.side.includes('/') ||
        (nameOf(left.side) === nameOf(right.side) && nameOf(left.side) !== '')
      )
        return undefined;
      return !mentions(b, left.side) &&
        !mentions(a, right.side) &&
        b.keys.every((key) => mentions(a, key)) &&
        (left.isOrder || right.isOrder)
        ? 'sure'
        : undefined;
    case 'demand':
      return undefined;
  }
}

/** Whether one rule's exception may be the very case of the other. */
function excepts({ statement: { exceptions }, claim }: Entry, other: Entry): Verdict {
  if (!exceptions) return undefined;
  if (exceptions.some((term) => !claim.keys.includes(term) && mentions(other, term))) return 'sure';
  return other.statement.isUniversal && other.claim.limits.length === 0 ? undefined : 'doubtful';
}

/** Within one file, only two bare orders are taken at their word. */
function isOutright(a: Entry, b: Entry): boolean {
  const isBare = (entry: Entry, other: Entry): boolean =>
    entry.claim.isOrder && unmatched(entry.claim.limits, other).length === 0;
  return (
    (a.claim.kind !== 'ban' || b.statement.isUniversal) &&
    isBare(a, b) &&
    isBare(b, a) &&
    a.statement.isItem &&
    b.statement.isItem
  );
}

/** Whether an agent that has loaded both cannot obey both. */
export function disagree(a: Entry, b: Entry): Verdict {
  const verdict = clash(a, b);
  if (!verdict || a.statement.yields || b.statement.yields) return undefined;
  if (
    areApart(facetsOfEntry(a), facetsOfEntry(b)) ||
    (textOf(a) === textOf(b) && a.statement.frame.stance === b.statement.frame.stance)
  )
    return undefined;
  const exceptions = [excepts(a, b), excepts(b, a)];
  if (exceptions.includes('sure')) return undefined;

  const isDoubtful =
    exceptions.includes('doubtful') ||
    (unmatched(a.claim.limits, b).length > 0 && unmatched(b.claim.limits, a).length > 0) ||
    haveOtherConditions(a, b) ||
    (a.claim.kind === 'ban' && isAmbiguous(a.claim, a, b)) ||
    isFarFetched(a, b) ||
    (a.source === b.source && !isOutright(a, b)) ||
    a.source.isOccasional ||
    b.source.isOccasional;

  return isDoubtful ? 'doubtful' : verdict;
}
