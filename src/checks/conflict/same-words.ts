// Rules outside the catalogue. Two of them meet only if they use the same words, and differ in nothing but a negation,
// an order or a number.
import { groupBy } from '../../core/collections.js';
import { memoized, once, weaklyMemoized } from '../../core/lazy.js';
import type { Document } from '../../document/document.js';
import type { Block } from '../../document/outline.js';
import type { Language } from '../../prose/language.js';
import { sourceFor, wordsFor } from '../../prose/languages.js';
import { hasNegation } from '../../prose/negation.js';
import { fold } from '../../prose/patterns.js';
import { wordsOf } from '../../prose/tokens.js';
import { STATED, STRESSED, type Claim } from './claim.js';
import { FACETS, type Facet } from './decisions/facets.js';
import { matchesOf } from './patterns.js';
import { rangeAt } from './range.js';
import { readerOf, type Rule, type RuleReader, type Sentence } from './rules.js';
import { from, stem, termsOf, upTo } from './terms.js';

const LONGEST_RULE = 160;
/** A sample, a term with its explanation, or a bold term alone. */
const NO_RULE = /^[❌✅]\s*[`"]|^`[^`]+`\s*[-–—:]|^\*\*[^*.!]+\*\*(?:$| \()/u;
const ALL_FACETS = Object.keys(FACETS) as Facet[];

type Reading = Pick<Claim, 'answer'> &
  Partial<Pick<Claim, 'isBan' | 'range' | 'limits'>> & {
    readonly id: string;
    readonly text: string;
    readonly terms: readonly string[];
  };

const keyOf = (text: string, { language }: Rule): string => termsOf(text, language).sort().join(' ');

function lastThing(text: string, { language }: Rule): string {
  return text.split(new RegExp(language.rules().limit, 'g')).at(-1) ?? '';
}

/** "A rather than B", or "A before B". */
function orderIn(body: string, rule: Rule): Reading | undefined {
  const { before, after, limit } = rule.language.rules();
  const preference = / > \S+ /.exec(body);
  const pivot = preference ?? before.exec(body) ?? after.exec(body);
  if (!pivot) return undefined;
  const [left, right] = [body.slice(0, pivot.index), body.slice(pivot.index + pivot[0].length)];
  if (hasNegation(left + right, rule.language)) return undefined;
  // What is preferred stands last in its part, after the words that say what for.
  const sides = preference
    ? [keyOf(lastThing(left, rule), rule), keyOf(upTo(right, limit), rule)]
    : [keyOf(left, rule), keyOf(right, rule)];
  if (!preference && !before.test(pivot[0])) sides.reverse();
  const [first, second] = sides;
  if (!first || !second || first === second) return undefined;
  const limits = preference ? termsOf(from(right, limit), rule.language) : [];
  const text = preference ? 'Each prefers what the other rejects.' : 'They ask for opposite orders.';
  return {
    id: `${text} ${sides.toSorted().join(' / ')}`,
    text,
    terms: `${first} ${second}`.split(' '),
    answer: first,
    limits,
  };
}

const numberPattern = memoized(
  (language: Language) =>
    new RegExp(`(?<![\\w.#/-])(?:\\d+(?:\\.\\d+)?|${language.rules().numbers.join('|')})(?![\\w./-])`, 'g'),
);

function numberIn(body: string, rule: Rule): Reading | undefined {
  const { atMost, atLeast } = rule.language.rules();
  const [number, ...more] = matchesOf(body, numberPattern(rule.language));
  // "At least every 90 days" bounds how often, and not the number.
  if (!number || more.length > 0 || wordsFor('each', rule.language).test(body.slice(0, number.index).slice(-7)))
    return undefined;
  const start = rule.text.indexOf(body) + number.index;
  const range = rangeAt(rule, { start, end: start + number[0].length });
  const key = keyOf(
    [atMost, atLeast].reduce((rest, bound) => rest.replace(bound, ''), body.replace(number[0], '')),
    rule,
  );
  // Two bare numbers are as often two facts about different things.
  const isRule = range && (range.min !== range.max || rule.language.rules().emphasis.test(body));
  return isRule && key.includes(' ')
    ? { id: `# ${key}`, text: 'Their numbers cannot both hold.', terms: key.split(' '), answer: range.label, range }
    : undefined;
}

const statesPurpose = once(() => new RegExp(`^(?:${sourceFor('purpose')} |$)`));

/** "Never squash migrations" meets "Squash migrations", and "No lodash" meets "Use lodash". A bare noun meets nothing. */
function demandsIn(body: string, { language }: Rule): Reading[] {
  const { limit, light, openers, dependent, duty, nounNegation, choice } = language.rules();
  const core = upTo(body, dependent, limit);
  const rest = body.slice(core.length);
  const words = core.trim().split(' ');
  const negations = words.filter((word) => hasNegation(word, language));
  const start = words.findIndex((word) => !openers.has(word) && !negations.includes(word));
  const isOrder = !choice || duty.test(core) || negations.every((word) => words.indexOf(word) < start);
  const isUse = light.has(words[start] ?? '') || nounNegation.test(negations[0] ?? '');
  if (!isOrder || negations.length > 1 || hasNegation(rest, language)) return [];
  const [terms, limits, isBan] = [termsOf(core, language), termsOf(rest, language), negations.length === 1];
  if (terms.length < (isUse ? 1 : 2)) return [];
  // One word may have several senses, unless the rule only says what the thing is used for.
  if (terms.length === 1 && !(isBan ? rest === '' || limits.length > 0 : statesPurpose().test(rest))) return [];

  // Two files are two things, however alike their names.
  const files = core.match(/(?<![\w-])[\w-]+\.[a-z]{1,4}\b/g) ?? [];
  const id = [...(choice ? [isUse ? 'use' : 'do', ...terms] : terms.sort()), ...files].join(' ');
  const reading = {
    id,
    text: 'One forbids what the other asks for.',
    terms,
    answer: isBan ? 'no' : 'yes',
    isBan,
    limits,
  };
  // "Never commit without tests" says nothing about committing as such, so it meets only the same clause.
  const tie = dependent.exec(rest)?.[0];
  const tied = tie ? [{ ...reading, id: `${id} ${tie} ${limits.join(' ')}` }] : [];
  return tie && isBan ? tied : [reading, ...tied];
}

function claimsOf(rule: Rule): Claim[] {
  const { text, language, conditions } = rule;
  const words = language.rules();
  if (words.hedge.test(text) || words.exception.test(text)) return [];
  const [, opening = '', rest = text] = words.limit.exec(text)?.index === 0 ? (/^([^,]*), (.*)/.exec(text) ?? []) : [];
  const body = upTo(rest, /;| \(| - /, words.reason);
  if (body.includes(':')) return [];
  const outerLimits = termsOf([opening, ...conditions].join(' '), language);
  return [orderIn(body, rule) ?? numberIn(body, rule) ?? [], demandsIn(body, rule)]
    .flat()
    .filter(({ isBan }) => isBan === true || !rule.isAmongSamples)
    .map(({ id, text: question, terms, answer, isBan = false, range, limits = [] }) => ({
      rule,
      question: { id, text: question, variesByPart: true, facets: ALL_FACETS, isCatalogued: false, terms },
      answer,
      rejects: false,
      isBan,
      range,
      force: isBan || words.emphasis.test(text) ? STRESSED : STATED,
      limits: [...limits, ...outerLimits],
      isPlain: true,
    }));
}

const claimsIn = weaklyMemoized(claimsOf);

/** Picks the sentences that are worth reading. */
export type Filter = (sentence: Sentence, reader: RuleReader) => boolean;

const turning = once(() => new RegExp(`\\d|❌|🚫|⛔|\\b(?:${sourceFor('negation')}\\b|${sourceFor('turning')})`));

/** Of two rules that clash in the same words, one at least has a negation, an order or a number. */
export const canClash: Filter = (sentence, reader) =>
  turning().test(sentence.written.toLowerCase()) || reader.isUnderBan(sentence);

/** Picks the sentences that hold all the terms of one of the claims. */
export function couldMeet(claims: readonly Claim[]): Filter {
  const wanted = [...new Map(claims.map(({ question }) => [question.id, question.terms ?? []])).values()];
  const uses = groupBy(wanted.flat(), (term) => term);
  const byRarity = (a: string, b: string): number => (uses.get(a)?.length ?? 0) - (uses.get(b)?.length ?? 0);
  const sorted = wanted.map((terms) => terms.toSorted(byRarity));
  // By their two rarest terms: among rules of few different words, one would leave thousands to try.
  const index = new Map(
    [...groupBy(sorted, ([first]) => first)].map(([first, all]) => [first, groupBy(all, (terms) => terms[1] ?? first)]),
  );
  return ({ written }) => {
    const stems = wordsOf(fold(written)).map(stem);
    const isHeld = (terms: readonly string[]): boolean => terms.every((each) => stems.includes(each));
    return stems.some((first) => {
      const bySecond = index.get(first);
      return bySecond !== undefined && stems.some((second) => bySecond.get(second)?.some(isHeld));
    });
  };
}

export function wordingsOf(document: Document, isWanted: Filter = () => true, blocks?: readonly Block[]): Claim[] {
  const reader = document.derive(readerOf);
  return reader.sentencesOf(blocks).flatMap((sentence) => {
    const { block, written } = sentence;
    const isProse = (block.kind === 'item' || block.kind === 'paragraph') && written.length <= LONGEST_RULE;
    const rule = isProse && !NO_RULE.test(written) && isWanted(sentence, reader) && reader.ruleOf(sentence);
    return rule ? claimsIn(rule) : [];
  });
}
