import type { Role } from '../languages/language.js';
import { termsOf, without, type Sequence } from './claim.js';
import { changedWord, has, type Word } from './lexicon.js';
import { isNegated, type Predicate } from './predicate.js';
import { isContent, isNegation } from './sentence.js';
import { facetsOf } from './situation.js';
import { wordsIn, type Around } from './stances.js';

type Sides = readonly [ahead: readonly Word[], behind: readonly Word[]];

/** Verbs that go with any step. */
const CARRIERS = new Set(['run', 'edit', 'show', 'return', 'call', 'sort']);
const ORDERING = new Set<Role | undefined>(['before', 'after', 'until', 'first', 'then', 'last', 'above', 'below']);
const BREAKS = new Set<Role | undefined>(['comma', 'but', 'and']);

/** A side that is only "the code" still names something. */
function sideTerms(words: readonly Word[]): string[] {
  const all = words.filter((word) => isContent(word) && !word.traits.isLight).map(({ id }) => id);
  const terms = termsOf(words).filter((term) => !CARRIERS.has(term));
  if (all.includes('code')) terms.push('code');
  if (all.includes('project') || all.includes('own')) terms.push('internal');
  // "The code" is a step of its own, and the same one as the implementation.
  return (terms.length > 0 ? terms : all.filter((id) => !CARRIERS.has(id) || all.length === 1)).map((id) =>
    id === 'code' ? 'implementation' : id,
  );
}

function sequence(kind: Sequence['kind'], [first, second]: Sides, around: Around): Sequence[] {
  const [left, right] = [sideTerms(first), sideTerms(second)];
  // A side that has nothing else of its own is named by a general word: "initialize the display".
  const own = (terms: string[], words: readonly Word[], other: readonly Word[]): string[] =>
    terms.length > 0 ? terms : without(termsOf(words), termsOf(other));
  const [ahead, behind] = [own(without(left, right), first, second), own(without(right, left), second, first)];
  if (ahead.length === 0 || behind.length === 0) return [];
  return [
    {
      kind,
      topic: kind,
      opposes: [kind],
      side: `${ahead.join()} ${behind.join()}`,
      keys: [],
      limits: termsOf(around),
      facets: facetsOf(around),
      isOrder: true,
      point: [...first, ...second],
      ahead,
      behind,
    },
  ];
}

/** "X instead of Y", and "X, not Y". */
export function rankClaims(predicates: readonly Predicate[], around: Around): Sequence[] {
  return predicates.flatMap((loser, at) => {
    const neighbour = predicates[at - 1] ?? predicates[at + 1];
    const winner =
      loser.winner ??
      (loser.stance === 'not' && neighbour?.stance === 'must' && (neighbour.isOrder || !loser.verb)
        ? neighbour
        : undefined);
    if (!winner) return [];
    const purposes = wordsIn([...winner.others, ...loser.others].filter(({ lead }) => lead === 'for'));
    const side = ({ words }: Predicate): Word[] => words.filter((word) => !purposes.includes(word));
    return sequence('rank', [side(winner), side(loser)], [...around, ...purposes]);
  });
}

const isSpatial = (word: Word | undefined): boolean => word?.text === 'above' || word?.text === 'below';

function breakAfter(flow: readonly Word[], from: number): number {
  const at = flow.findIndex(({ role }, index) => index > from && BREAKS.has(role));
  return at < 0 ? flow.length : at;
}

/** "A before B", "Before B, A", and the same with "after". */
function aroundLink(flow: readonly Word[], at: number): Sides {
  const leads = !flow.slice(0, at).some(isContent);
  const end = leads ? breakAfter(flow, at) : flow.length;
  const [main, other] = [leads ? flow.slice(end) : flow.slice(0, at), flow.slice(at + 1, end)];
  const isAhead = (flow[at]?.role === 'before' || flow[at]?.role === 'above') !== isNegated(main);
  return isAhead ? [main, other] : [other, main];
}

/** "A first, B afterwards", "A, then B", "B last, A before that". */
function aroundAdverbs(flow: readonly Word[]): Sides | undefined {
  const first = flow.findIndex(({ role }) => role === 'first');
  const then = flow.findIndex(({ role }) => role === 'then' || role === 'last');
  if (flow.some(isNegation) || (first < 0 && flow[then]?.role !== 'then')) return undefined;
  if (then < 0 || first < 0) {
    const cut =
      first < 0 ? flow.findLastIndex(({ role }, at) => at < then && BREAKS.has(role)) : breakAfter(flow, first);
    return has(flow, 'when') ? undefined : [flow.slice(0, cut < 0 ? then : cut), flow.slice(cut < 0 ? then : cut)];
  }
  const later = Math.max(first, then);
  const pause = flow.findLastIndex(({ role }, at) => at > Math.min(first, then) && at < later && BREAKS.has(role));
  const [left, right] = [flow.slice(0, pause < 0 ? later : pause), flow.slice(pause < 0 ? later : pause)];
  return first < then ? [left, right] : [right, left];
}

/** "Put it at the top" is before all the rest, and "at the end" after it. */
function position(flow: readonly Word[], label: Around): Sequence[] {
  const marker = flow.find(({ role }) => role === 'first' || role === 'last');
  if (!marker?.text.includes(' ') || flow.some(isNegation) || has(flow, 'when')) return [];
  const rest = [changedWord(marker, { id: 'all else', role: undefined })];
  return sequence('order', marker.role === 'first' ? [flow, rest] : [rest, flow], label);
}

export function orderClaims(flow: readonly Word[], label: Around, antecedent: readonly Word[]): Sequence[] {
  if (!flow.some((word) => ORDERING.has(word.role))) return [];
  // "Update the docs first. Only then change the code."
  if (has(flow.slice(0, 2), 'then') && has(antecedent, 'first') && ![...flow, ...antecedent].some(isNegation))
    return sequence('order', [antecedent, flow], label);
  const isMarked = has(flow, 'first') && (has(flow, 'then') || flow.some(({ text }) => text === 'once'));
  const link = isMarked
    ? -1
    : flow.findIndex(({ role }, at) => {
        const isLink =
          role === 'before' || role === 'after' || isSpatial(flow[at]) || (role === 'until' && flow.some(isNegation));
        return (
          isLink &&
          flow.slice(at + 1).some(isContent) &&
          !flow.slice(at + 1, at + 3).some(({ value }) => value !== undefined)
        );
      });
  if (has(flow, 'prefer') || has(flow, 'also') || (has(flow, 'before') && has(flow, 'after'))) return [];
  const isUntil = flow[link]?.role === 'until';
  const sides = isUntil
    ? ([flow.slice(link), flow.slice(0, link)] as const)
    : link < 0
      ? aroundAdverbs(flow)
      : aroundLink(flow, link);
  const resolved = (side: readonly Word[]): readonly Word[] =>
    has(side, 'it') && termsOf(side).length <= 1 ? [...side, ...antecedent] : side;
  if (!sides || (!sides[1].some(isContent) && link < 0)) return position(flow, label);
  return sequence('order', [resolved(sides[0]), resolved(sides[1])], label);
}
