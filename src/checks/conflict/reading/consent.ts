import { termsOf, type Consent } from './claim.js';
import type { Frame } from './frame.js';
import type { Word } from './lexicon.js';
import { has, isNegated, type Predicate } from './predicate.js';
import type { Sentence } from './sentence.js';
import { facetsOf } from './situation.js';

/** Words that belong to the asking and not to the act. */
const ASKING = new Set([
  'wait',
  'stop',
  'user',
  'continue',
  'proceed',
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

const isBanning = (words: readonly Word[]): boolean => isNegated(words) || has(words, 'needless');

/** Whether the words say that consent is needed, that it is not, or neither. */
function needsConsent(flow: readonly Word[], isBanned: boolean): boolean | undefined {
  const at = flow.findIndex(({ role }) => role === 'ask');
  if (at < 0) return has(flow, 'unasked') ? isBanned : undefined;
  const start = flow.findLastIndex(({ role }, index) => index < at && (role === 'but' || role === 'comma')) + 1;
  const before = flow.slice(start, at);
  if (has(before, 'without')) return isBanned;
  if (has(before, 'unless') || has(before, 'until')) return isBanned ? true : undefined;
  if (has(before, 'when') || has(before, 'after')) return has(flow, 'only') || has(before, 'after') ? true : undefined;
  if (has(before, 'before')) return true;
  if (has(before, 'be') && !has(before, 'must') && flow[0]?.role !== 'ask' && isBanning(before)) return undefined;
 return !isBanning(flow.slice(start, at + REACH).filter((word, index) => index < at - start || word.role !== 'no'));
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
  const needs = needsConsent(source, own ? main?.stance === 'not' : isBanning(source));
  if (needs === undefined) return [];
  const isAbout = (word: Word): boolean => !ASKING.has(word.id);
  const named = [...label, ...flow].filter(isAbout);
  const words = termsOf(named).length > 0 ? named : neighbours.filter(isAbout);
  const terms = termsOf(words);
  const act =
    predicates.find((each) => each.act && isAbout(each.act))?.act ??
    words.find((word) => word.traits.isVerb && !word.traits.isWeak);
  const object = predicates.find((each) => each.act === act)?.objects[0]?.words.at(-1);
  const nouns = terms.filter((term) => term !== act?.id);
  const keys = act && !act.traits.isBroad ? [act.id] : act && object ? termsOf([act, object]) : nouns.slice(0, 2);
  if (keys.length === 0 && terms.length > 0) return [];
  const side = needs ? 'ask' : 'unasked';
  return [
    {
      kind: 'consent',
      topic: side,
      opposes: [needs ? 'unasked' : 'ask'],
      side,
      keys,
      limits: terms,
      facets: facetsOf(words),
      isOrder: true,
      point: act ? [act] : words,
    },
  ];
}
