import { termsOf, type Consent } from './claim.js';
import type { Frame } from './frame.js';
import { has, type Word } from './lexicon.js';
import { isNegated, isTelling, type Predicate } from './predicate.js';
import type { Sentence } from './sentence.js';
import { facetsOf } from './situation.js';

/** Words that belong to the asking and not to the act. */
const ASKING = new Set([
  'wait',
  'stop',
  'user',
  'continue',
  'check',
  'pause',
  'paus',
  'human',
  'hol',
  'seek',
  'obtain',
  'request',
]);
const REACH = 4;

/** Installing a thing is adding it. */
const isInstalling = ({ id }: Word): boolean => id === 'install';
const isBanning = (words: readonly Word[]): boolean => isNegated(words) || has(words, 'needless');

/** Whether the words say that consent is needed, that it is not, or neither. */
function needsConsent(flow: readonly Word[], isBanned: boolean): boolean | undefined {
  const at = flow.findIndex(({ role }) => role === 'ask');
  if (at < 0) return has(flow, 'unasked') ? isBanned : undefined;
  const start =
    flow.findLastIndex(
      ({ role }, index) =>
        index < at && (role === 'but' || role === 'comma' || (role === 'and' && flow[index + 1]?.role === 'not')),
    ) + 1;
  const before = flow.slice(start, at);
  if (flow[at - 1]?.role === 'article' && flow[at]?.text.endsWith('ed')) return undefined;
  if (has(before, 'without')) return isBanned;
  if (flow[at - 1]?.role === 'instead') return false;
  if (has(before, 'unless') || has(before, 'until')) return isBanned ? true : undefined;
  if (has(before, 'when') || has(before, 'after'))
    return has(flow, 'only') || has(flow, 'first') || has(before, 'after') ? true : undefined;
  if (has(before, 'before')) return true;
  if (has(before, 'be') && !has(before, 'must') && flow[0]?.role !== 'ask' && isBanning(before)) return undefined;
  const pause = flow.findIndex(
    ({ role }, index) => index > at && (role === 'comma' || role === 'but' || role === 'and'),
  );
  const end = Math.min(at + REACH, pause < 0 ? Infinity : pause);
  return !isBanning(flow.slice(start, end).filter((word, index) => index < at - start || word.role !== 'no'));
}

/** What stands beyond a semicolon or "so" gives a reason, and does not narrow the act. */
function beyondClause(flow: readonly Word[]): Word[] {
  const at = flow.findIndex(({ role }) => role === 'ask' || role === 'unasked');
  const start = flow.findLastIndex(({ role }, index) => index < at && role === 'but');
  const end = flow.findIndex(({ role }, index) => index > at && role === 'but');
  return flow.filter(
    (_, index) =>
      (index < start && flow[start]?.text === 'so') ||
      (end > 0 && index > end && termsOf(flow.slice(0, end)).length > 1),
  );
}

export function consentClaims(
  sentence: Sentence,
  predicates: readonly Predicate[],
  frame: Frame,
  neighbours: readonly Word[],
): Consent[] {
  const { flow, label } = sentence;
  const own = has(flow, 'ask') || has(flow, 'unasked');
  const source = own ? flow : frame.consent;
  if (source.length === 0) return [];
  const [main] = predicates;
  if ((!has(source, 'ask') && !main?.isOrder) || !main) return [];
  const needs = needsConsent(source, own ? main.stance === 'not' : isBanning(source));
  if (needs === undefined || (!needs && !predicates.some(({ isOrder }) => isOrder) && label.length === 0 && own))
    return [];
  const isAbout = (word: Word): boolean => !ASKING.has(word.id) || /^(?:customer|kunde)/i.test(word.text);
  const named = [...label, ...flow].filter(isAbout);
  const words = termsOf(named).length > 0 ? named : neighbours.filter(isAbout);
  const terms = termsOf(words);
  const deed = predicates.find(({ verb }) => verb && isAbout(verb) && words.includes(verb));
  const verb =
    deed?.verb ??
    words.find(
      (word, at) =>
        word.traits.isVerb &&
        !word.isName &&
        (at === 0 || words[at - 1]?.role !== undefined) &&
        words[at - 1]?.role !== 'article',
    );
  const act = verb?.traits.isWeak || verb?.traits.isBroad ? undefined : verb;
  const object = deed?.objects[0]?.words.findLast(isTelling);
  const nouns = terms.filter((term) => term !== verb?.id);
  const keys = terms.includes('unclear')
    ? ['unclear']
    : act && !isInstalling(act)
      ? [act.id]
      : object && isAbout(object)
        ? [object.id]
        : nouns.slice(0, 2);

  if (keys.length === 0 && verb?.traits.isBroad && own && frame.subject.length === 0) keys.push(verb.id);
  const remarks = own ? beyondClause(flow) : [];
  const side = needs ? 'ask' : 'unasked';
  return [
    {
      kind: 'consent',
      topic: side,
      opposes: [needs ? 'unasked' : 'ask'],
      side,
      keys,
      limits: termsOf(words.filter((word) => (word !== verb || !word.traits.isBroad) && !remarks.includes(word))),
      facets: facetsOf(words),
      isOrder: true,
      point: words,
      act: act && !isInstalling(act) && !terms.includes('unclear') ? act.id : undefined,
    },
  ];
}
