import { termsOf, without, type Ban, type Demand } from '../reading/claim.js';
import { isTelling, type Phrase } from '../reading/predicate.js';
import { wordsIn } from '../reading/stances.js';
import { traitsOf } from '../vocabulary/index.js';
import { areUnrelated, isProductUnknownTo, unmatched } from './distance.js';
import { mentions, subjectOf, textOf, type Entry } from './entry.js';
import type { Clash } from './verdict.js';

const EDITING = new Set([
  'upgrade',
  'delete',
  'rename',
  'rewrite',
  'refactor',
  'format',
  'fix',
  'replace',
  'overwrite',
  'patch',
]);

const isSpecific = ({ point }: Ban): boolean =>
  point.length > 1 || point.some(({ id, isName }) => isName || id.includes(' '));

/** How many words a phrase has beyond a ban's, if it ends in the banned thing. */
function surplus(phrases: readonly Phrase[], noun: readonly string[], { keys, point }: Ban): number | undefined {
  const head = noun.at(-1);
  const isCode = point.some(({ isName }) => isName);
  for (const { words } of phrases) {
    const telling = words.filter(isTelling);
    const at = telling.findLastIndex(({ id }) => id === head);
    const word = telling[at];
    if (!word || !noun.every((term) => telling.some(({ id }) => id === term))) continue;
    const isPhrase = word.text.includes(' ') || word.id.includes(' ');
    if (word.isInCommand && !isCode && !isPhrase) continue;
    const isHead = telling.slice(at + 1).every(({ isName, id }) => isName || keys.includes(id));
    const isNearlyHead = at === telling.length - 2 && ((isCode && word.isName) || noun.length > 1);
    if (isHead || (isPhrase && (isCode || word.isInCommand)) || isNearlyHead)
      return telling.filter(({ id }) => !keys.includes(id)).length;
  }
  return undefined;
}

function forbidsAct(ban: Ban, act: string, demand: Demand): Clash {
  const { objects, means } = demand;
  if (demand.act === act || (act === 'edit' && EDITING.has(demand.act ?? ''))) {
    const isSameObject =
      ban.noun.length === 0 || objects.length === 0 || surplus([...objects, ...means], ban.noun, ban) !== undefined;
    // A password reset is no password.
    if (!isSameObject) return wordsIn(objects).some(({ id }) => id === ban.noun.at(-1)) ? 'doubtful' : 'loose';
    return ban.point.length > 1 || (demand.isOrder && ban.isOrder && !ban.isMild) ? 'close' : 'loose';
  }
  if (
    act === 'edit' &&
    demand.act === undefined &&
    surplus(
      demand.phrases.filter(({ lead }) => lead === 'to'),
      ban.noun,
      ban,
    ) === 0
  )
    return 'close';
  // "Do not summarize" against "end with a summary".
  const extra = surplus(demand.act === undefined ? [...objects, ...means] : means, [act], ban);
  if (extra === undefined || traitsOf(act).isBroad) return undefined;
  return extra <= 1 && demand.isOrder && (ban.keys.length > 1 || means.length > 0 || objects[0]?.words.length === 1)
    ? 'close'
    : 'loose';
}

function forbidsThing(ban: Ban, demand: Demand): Clash {
  const { act } = demand;
  if (act !== undefined && ban.noun.includes(act))
    return ban.isMild || !ban.isOrder || ban.noun.length > 1 ? 'loose' : 'close';
  // "Keep it out of commits" against "commit it".
  const wantsObject = act === undefined || ban.limits.includes(act) || ban.keys.includes(act);
  const phrases = [
    ...demand.means,
    ...(wantsObject ? demand.objects : []),
    ...(isSpecific(ban) && demand.isOrder ? demand.places : []),
  ];
  const extra = surplus(phrases, ban.noun, ban);
  if (extra !== undefined && (demand.isOrder || demand.hasVerb) && (isSpecific(ban) || extra <= 2)) return 'close';
  // "A rule against it" and "an alternative to it" do not ask for it.
  const named = demand.phrases.filter(({ lead }) => lead !== 'to' || act !== undefined || !demand.hasVerb);
  if (traitsOf(act ?? '').isRemedy || surplus(named, ban.noun, ban) === undefined) return undefined;
  // What is done to a thing may as well be done to get rid of it.
  return act !== undefined &&
    !traitsOf(act).isBroad &&
    !(isSpecific(ban) && traitsOf(act).isVerb) &&
    surplus(demand.objects, ban.noun, ban) !== undefined
    ? 'doubtful'
    : 'loose';
}

/** A lone word such as "tab" needs a topic or another word in common to mean the same in both rules. */
function isAmbiguous(ban: Ban, demand: Demand, a: Entry, b: Entry): boolean {
  if (isSpecific(ban)) return false;
  if (ban.point.some(({ traits }) => traits.isHomonym)) {
    const others = without(
      ban.act === undefined ? b.statement.terms : termsOf(demand.objects[0]?.words ?? []),
      ban.keys,
    );
    const topics = ban.point
      .flatMap(({ traits }) => traits.options?.slice(0, 1) ?? [])
      .flatMap(({ group }) => group.topicWords);
    const isRelated = (term: string): boolean => mentions(a, term) || topics.includes(term) || traitsOf(term).isCoding;
    if ((ban.isMild && ban.act === undefined) || (others.length > 0 && !others.some(isRelated))) return true;
  }
  const isForeign =
    ban.limits.some((term) => !mentions(b, term)) && !b.facets[0] && unmatched(b.claim.limits, a).length > 1;
  // "Avoid enums" in a file on TypeScript, and "use enums" under a heading on databases.
  const isOffTopic = (entry: Entry, other: Entry): boolean =>
    isProductUnknownTo(entry, other) && unmatched(subjectOf(other), entry).some((term) => !traitsOf(term).isSection);
  return isForeign || areUnrelated(a, b, subjectOf) || isOffTopic(a, b) || isOffTopic(b, a);
}

/** A word of two senses, in rules that each go on about something of their own: Docker's containers and a layout's. */
function hasOtherSense({ noun, keys }: Ban, a: Entry, b: Entry): boolean {
  if (noun.length !== 1 || !traitsOf(noun[0] ?? '').isHomonym) return false;
  const countOwn = (entry: Entry, other: Entry): number =>
    unmatched(entry.statement.terms, other).filter((term) => !traitsOf(term).isWeak && !traitsOf(term).isCoding).length;
  const [own, others] = [countOwn(a, b), countOwn(b, a)];
  return (own > 0 && others > 0) || (others > 1 && keys.length === 1);
}

/** A ban on the function `filter` says nothing of filtering, nor one on JavaScript of Node.js. */
function isOnlyNamesake({ point: [word, second] }: Ban, other: Entry): boolean {
  if (!word?.isName || second || word.id.includes(' ')) return false;
  // Nor one on the keyword `let` of a sentence that starts with "Let the".
  const [first, next] = other.statement.flow;
  if (first?.id === word.id && !first.isName && next?.role === 'article') return true;
  if (!word.traits.isVerb && word.id !== 'javascript') return false;
  const [, rest] = textOf(other).split(word.text, 2);
  return rest === undefined || /^(?:ing|ed)/.test(rest);
}

/** The words of `SELECT *` leave out the very thing that it is about. */
function lacksTheWildcard({ point: [word, second] }: Ban, own: Entry, other: Entry): boolean {
  return !!word?.isName && !second && textOf(own).includes(`${word.text} *`) && !textOf(other).includes('*');
}

/** Whether a ban rules out what a demand asks for. */
export function forbids(ban: Ban, demand: Demand, a: Entry, b: Entry): Clash {
  if ((ban.isMild && demand.isPermission) || (ban.isWaiver && !demand.isStrict)) return undefined;
  if (!ban.isOrder && !demand.isOrder && !isSpecific(ban)) return undefined;
  // A word from another clause of the sentence does not complete this one, and least of all one that is banned there too.
  const isInReach = (key: string): boolean =>
    demand.terms.includes(key) || demand.limits.includes(key) || !b.statement.terms.includes(key);
  const isAgreed = b.statement.claims.some(
    ({ kind, keys, limits }) =>
      kind === 'ban' &&
      (keys.every((key) => ban.keys.includes(key) || ban.limits.includes(key)) ||
        (ban.keys.every((key) => keys.includes(key)) && limits.some((term) => ban.limits.includes(term)))),
  );
  if (isAgreed || !ban.keys.every(isInReach)) return undefined;
  const clash = ban.act === undefined ? forbidsThing(ban, demand) : forbidsAct(ban, ban.act, demand);
  if (!clash) return undefined;
  if (clash === 'doubtful' || isOnlyNamesake(ban, b) || lacksTheWildcard(ban, a, b) || hasOtherSense(ban, a, b))
    return 'doubtful';
  // A narrow ban meets a wide demand only if that says "always".
  const room = clash === 'close' && b.statement.isUniversal && ban.isOrder && !ban.isMild ? 2 : 0;
  const isElsewhere =
    ban.isConfined &&
    (demand.places.some(({ words }) => words.some(isTelling)) ||
      (ban.act !== undefined && demand.places.length === 0)) &&
    !b.statement.isUniversal;
  if (isElsewhere || unmatched(ban.limits, b).length > room || isAmbiguous(ban, demand, a, b)) return 'doubtful';
  // One word that only loses to another is easily met by chance.
  if (ban.isMild && !isSpecific(ban)) return 'loose';
  return ban.keys.every((key) => demand.terms.includes(key)) ? clash : 'loose';
}
