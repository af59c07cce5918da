// Whether a rule asks for the words at a place, forbids them, or merely mentions them.
import type { Span } from '../../core/place.js';
import { wordsFor } from '../../prose/languages.js';
import { hasNegation, isDenied, leadOf, type Lead } from '../../prose/negation.js';
import type { Pattern } from './patterns.js';
import type { Rule } from './rules.js';

export type Stance = 'for' | 'against';

const LONGEST_STATEMENT = 70;

const wordsIn = (text: string): string[] => text.split(/[\s"':]+/).filter(Boolean);
const areAll = (text: string, ...sets: ReadonlySet<string>[]): boolean =>
  wordsIn(text).every((word) => sets.some((set) => set.has(word)));

function startsWithVerb({ text, language }: Rule, at: number): boolean {
  const [word = ''] = /^[a-z]+/.exec(text.slice(at)) ?? [];
  return word === 'git' || word.endsWith('ing') || language.vocabulary().isImperative(word, '');
}

/** Whether a sentence gives an order or states a convention, where others describe the project. */
export function isDirective(rule: Rule): boolean {
  const { text, language } = rule;
  const { duty, openers } = language.rules();
  if (text.length <= LONGEST_STATEMENT || duty.test(text)) return true;
  const verbs = [...text.matchAll(/(?:^|[:;,] | - )([a-z]+)/g)].map(([, word = '']) => word);
  return verbs
    .slice(0, 2)
    .some((word) => language.vocabulary().isImperative(word, '') || (openers.has(word) && word !== 'the'));
}

/** "Never add emoji" forbids emoji. "Never remove emoji" and "no needless emoji" do not. */
function isDeniedOutright({ governing }: Lead, { language }: Rule, isVerb: boolean): boolean {
  const { light, limit, nounNegation, lacking } = language.rules();
  const negation = [...governing.matchAll(new RegExp(wordsFor('negation', language), 'g'))].at(-1);
  // "It has no npm dependencies" tells a fact.
  if (!negation || lacking?.test(governing.slice(0, negation.index))) return false;
  const items = governing.slice(negation.index + negation[0].length).split(/,| n?or | and |\//);
  if (
    !areAll(items.at(-1) ?? '', light) ||
    items.some((item) => /[(|>]| - /.test(item) || wordsIn(item.slice(0, item.indexOf(':') + 1)).length > 1)
  )
    return false;
  if (items.length === 1 || isVerb) return true;
  // In a list of nouns, the verb before the first one governs them all, up to a place: "no emoji in code or commits".
  if (items.slice(0, -1).some((item) => limit.test(item))) return false;
  return nounNegation.test(negation[0]) || light.has(wordsIn(items[0] ?? '')[0] ?? '');
}

function isOrdered({ clause, phrase }: Lead, { language, text, block }: Rule, { start }: Span): boolean {
  const { openers, otherActor, description, duty } = language.rules();
  // A title such as "Committing" names a subject.
  const isTitle =
    (block.kind === 'heading' || /^\w{3,}ing\b/.test(text.slice(start))) && !language.rules().emphasis.test(text);
  const isJoined = phrase.length > clause.length;
  // After "or" stands an option, or a noun.
  if (phrase.endsWith(' or ')) return false;
  const before = text.slice(0, start);
  if (before.endsWith(' and ') && description?.test(before) && !duty.test(before)) return false;
  return (
    !isTitle && areAll(clause, openers) && !(isJoined && otherActor.test(phrase.trimStart())) && !/\bi $|"/.test(clause)
  );
}

function isChosen({ clause }: Lead, rule: Rule, { start, end }: Span): boolean {
  const { language, text, block } = rule;
  const { light, choice } = language.rules();
  // "Jest or Mocha" leaves the choice open.
  if (/^(?:,(?: [^ ,]+){1,3}?)*,? or /.test(text.slice(end)) || text.endsWith(' or ', start)) return false;
  const before = wordsIn(clause);
  while (before.length > 0) {
    if (choice?.before.test(before.slice(-5).join(' '))) return true;
    if (!light.has(before.pop() ?? '')) return false;
  }
  return block.kind !== 'heading' && choice?.after.test(text.slice(end).replace(/^"?(?: \([^()]*\))?/, '')) === true;
}

export function stanceOn(
  rule: Rule,
  span: Span,
  { form, opensOrder }: Pick<Pattern, 'form' | 'opensOrder'>,
): Stance | undefined {
  const { text, language } = rule;
  const words = language.rules();
  const lead = leadOf(text, span.start, language);
  // A template is an example by its nature.
  if ((form !== 'templates' && words.hedge.test(lead.governing)) || words.dependent.test(lead.phrase)) return undefined;
  const isFree = !words.choice;
  const ownsNegation = isFree && form === 'phrases' && hasNegation(text.slice(span.start, span.end), language);
  // A quoted negation is somebody else's.
  if (
    lead.governing.split('"').length % 2 === 0 &&
    hasNegation(lead.governing.slice(lead.governing.lastIndexOf('"')), language)
  )
    return undefined;
  if (!ownsNegation && isDenied(text, span.start, language)) {
    return isFree || isDeniedOutright(lead, rule, opensOrder || (form === 'bans' && startsWithVerb(rule, span.start)))
      ? 'against'
      : undefined;
  }
  if (rule.isAmongSamples || words.reservation.test(text.slice(span.end))) return undefined;
  // A loose pattern cannot tell how far a negation reaches.
  if (form === 'hints' && !opensOrder && hasNegation(lead.governing, language)) return undefined;
  if (isFree) return words.otherActor.test(lead.phrase) && opensOrder ? undefined : 'for';
  if (opensOrder) return isOrdered(lead, rule, span) ? 'for' : undefined;
  return form !== 'things' || isChosen(lead, rule, span) ? 'for' : undefined;
}
