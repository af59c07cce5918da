import type { Language, Role } from '../languages/language.js';
import { amountClaims } from './amounts.js';
import { NONE, termsOf, type Claim } from './claim.js';
import { consentClaims } from './consent.js';
import type { Frame } from './frame.js';
import { has, type Word } from './lexicon.js';
import { nameClaims } from './names.js';
import { pickClaims } from './picks.js';
import { changedPredicate, isTelling, predicatesOf, type Phrase, type Predicate } from './predicate.js';
import { concessionOf, conditionOf, defersToProject, type Condition } from './reservations.js';
import { settleSenses } from './senses.js';
import { cutSentence, isContent, type Sentence } from './sentence.js';
import { orderClaims, rankClaims } from './sequences.js';
import { stanceClaims, wordsIn } from './stances.js';
import { wordsOf } from './words.js';

/** What one sentence tells an agent to do. */
export interface Rule {
  readonly claims: readonly Claim[];
  /** Every term in it, examples included. */
  readonly terms: readonly string[];
  /** Its words, without reasons and examples. */
  readonly flow: readonly Word[];
  /** The terms of its exceptions, if it has any. */
  readonly exceptions: readonly string[] | undefined;
  /** It says "always", "every" or the like. */
  readonly isUniversal: boolean;
  /** It starts with "the" or the like, and so may tell of one particular thing. */
  readonly isDefinite: boolean;
  /** Its when-clauses and other conditions, if it has any. */
  readonly condition: Condition | undefined;
  /** It gives way to what the project says. */
  readonly yields: boolean;
}

/** What a sentence leaves for the next one to refer to. */
export interface Thread {
  words: readonly Word[];
  topic: readonly Phrase[];
}

/** A longer sentence is prose that no simple grammar reads right. */
const MAX_WORDS = 36;
const NOT_A_RULE = new Set<Role | undefined>(['hedge', 'fact']);
/** In a sentence that gives no order, these show that it tells of something else than the agent's work. */
const FOREIGN = new Set(['legacy', 'old', 'vendor', 'upstream', 'mention', 'third party', 'say']);

function withoutMarkup(text: string): string {
  const plain = text.includes('](') ? text.replace(/\]\([^()\s]{0,300}\)/g, '') : text;
  return /[\u0300-\u036F]/.test(plain) ? plain.normalize() : plain;
}

/** What a later "it" stands for: the object of an order, and the subject of anything else. */
function topicOf(predicate: Predicate | undefined): readonly Phrase[] | undefined {
  if (!predicate || predicate.objects.length === 0) return undefined;
  if (predicate.isOrder) return predicate.objects;
  const subject = [...predicate.objects, ...predicate.others].find(
    ({ words }) => words[0] === predicate.words.find(isContent),
  );
  if (!subject) return predicate.objects;
  const named = subject.words.findLastIndex(({ isName }) => isName);
  const plural = subject.words[0]?.isName ? named : subject.words.findIndex(({ text }) => text.endsWith('s'));
  return [
    {
      lead: subject.lead,
      words: plural < 0 ? subject.words : subject.words.slice(0, plural + 1),
      isListed: subject.isListed,
    },
  ];
}

/** "Quotes: double" is "double quotes". */
function joinLabel(words: Word[], language: Language): Word[] {
  const [label, colon, value] = words;
  if (colon?.role !== 'colon' || !label || !value || !isContent(value)) return words;
  const joined = wordsOf(`${value.text} ${label.text}`, language);
  return joined.length === 1 ? [label, colon, ...joined, ...words.slice(3)] : words;
}

function readPredicates(sentence: Sentence, language: Language, frame: Frame, earlier: readonly Phrase[]): Predicate[] {
  const predicates: Predicate[] = [];
  let antecedent = sentence.label.length > 0 ? [{ lead: undefined, words: sentence.label, isListed: false }] : earlier;
  for (const clause of sentence.clauses) {
    if (
      clause.words.some(
        ({ role }, at) =>
          (NOT_A_RULE.has(role) && !(role === 'hedge' && has(clause.words, 'without') && has(clause.words, 'ask'))) ||
          (role === 'no' && clause.words[at - 1]?.role === 'or'),
      )
    )
      continue;
    const read = predicatesOf(clause, {
      language,
      stance: predicates.length === 0 ? frame.stance : undefined,
      antecedent,
    });
    predicates.push(...read);
    antecedent = topicOf(read[0]) ?? antecedent;
  }
  // "Never edit or delete a migration": the verbs share their object.
  return predicates.map((predicate, at) => {
    const [previous, next] = [predicates[at - 1], predicates[at + 1]];
    // "Indent with tabs, never with spaces": the verb holds for both.
    if (previous?.act && predicate.stance === 'not' && !predicate.verb && predicate.words[1]?.role === 'with') {
      return changedPredicate(predicate, {
        act: previous.act,
        objects: previous.objects,
        others: [...predicate.objects, ...predicate.others],
      });
    }
    // "Never print secrets or commit to git": so does the object.
    if (
      previous?.stance === 'not' &&
      sentence.clauses[at]?.inheritsBan &&
      predicate.act &&
      predicate.objects.every(({ words }) => !words.some(isTelling))
    )
      return changedPredicate(predicate, { objects: previous.objects });
    const isBare =
      predicate.act && predicate.objects.length + predicate.others.length === 0 && predicate.act.traits.isBroad;
    return isBare && next?.stance === predicate.stance
      ? changedPredicate(predicate, { objects: next.objects, others: next.others })
      : predicate;
  });
}

/** It tells what some particular thing or program does: "the importer stores local time". */
function describes({ words, act, objects, others }: Predicate): boolean {
  if (words[0]?.role === 'article' && words.some(({ role, text }) => role === 'you' && /^(?:we|i)$/i.test(text)))
    return true;
  if (
    words.some(({ id }) => FOREIGN.has(id)) ||
    /^(?:some|most|many|several|manche|viele|einige)$/i.test(words[0]?.text ?? '')
  )
    return true;
  const direct = [...objects, ...others].filter(({ lead, isListed }) => lead === undefined && !isListed);
  const tellsWhere = words[0]?.role === 'article' && others.some(({ lead }) => lead === 'in');
  return (act !== undefined || tellsWhere) && direct.length > 1 && !has(words, 'be') && !has(words, 'always');
}

/** Where and for what a clause holds, and what a plain one speaks of. */
function circumstancesOf({ others, isOrder, words }: Predicate): Word[] {
  const subject =
    !isOrder && has(words, 'be')
      ? words.slice(
          0,
          words.findIndex(({ role }) => role === 'be'),
        )
      : NONE;
  return [...subject, ...wordsIn(others.filter(({ lead }) => lead === 'for' || lead === 'in'))];
}

function claimsOf(
  sentence: Sentence,
  predicates: readonly Predicate[],
  frame: Frame,
  previous: readonly Word[],
): Claim[] {
  const shared = [...sentence.label, ...sentence.conditions];
  const claims: Claim[] = consentClaims(sentence, predicates, frame, previous);
  if (claims[0]?.side === 'ask' || has(sentence.asides, 'ask')) return claims;
  for (const predicate of predicates) {
    if (!predicate.isOrder && describes(predicate)) continue;
    // "Use spaces for indentation, never tabs": the purpose holds for both.
    const isEcho = predicate.stance === 'not' && !predicate.verb && predicate !== predicates[0];
    if (isEcho && !predicates[0]?.isOrder && predicate.words[0]?.role === 'not') continue;
    const around = isEcho && predicates[0] ? [...shared, ...circumstancesOf(predicates[0])] : shared;
    if (has(predicate.words, 'ask') && predicate.stance !== 'must') continue;
    claims.push(
      ...stanceClaims(predicate, around),
      ...pickClaims(predicate, around, frame),
      ...amountClaims(predicate, around),
      ...nameClaims(predicate, around, sentence.label.length > 0, has(sentence.flow, 'only')),
    );
  }
  if (predicates.length > 1) claims.push(...rankClaims(predicates, shared));
  if (frame.stance !== 'not' && predicates.length > 0)
    claims.push(...orderClaims(sentence.flow, sentence.label, previous));
  return claims;
}

/** An entry in a reference ("`close()` - frees it"), a report of past work, a persona, or a shown example. */
function isNoRule({ label, flow }: Sentence): boolean {
  const end = flow.findIndex(({ isName }) => !isName);
  if (end > 0 && flow[end]?.role === 'but') return true;
  if (flow[0]?.role === 'you' && flow[1]?.traits.isVerb && /[^e]ed$/.test(flow[1].text)) return true;
  if (flow[0]?.role === 'you' && flow[1]?.role === 'be' && flow[2]?.role === 'article') return true;
  return label.some(({ traits, role }) => traits.isQuoting || role === 'fact');
}

function termsOfRule(sentence: Sentence, words: readonly Word[], [claim]: readonly Claim[]): string[] {
  const terms = termsOf(sentence.asides, termsOf(sentence.label, termsOf(sentence.flow)));
  if (claim?.kind === 'consent') termsOf(claim.point, terms);
  // These narrow nothing, but may be what a choice or a number is about.
  for (const { id } of words) {
    const general = id === 'line length' ? 'line' : id === 'file' || id === 'code' ? id : undefined;
    if (general !== undefined && !terms.includes(general)) terms.push(general);
  }
  return terms;
}

export function readRule(written: string, language: Language, frame: Frame, thread: Thread): Rule | undefined {
  const words = joinLabel(settleSenses(wordsOf(withoutMarkup(written), language)), language);
  const { words: previous, topic } = thread;
  thread.words = words;
  thread.topic = NONE;
  if (written.endsWith('?') || words.length > MAX_WORDS) return undefined;
  const sentence = cutSentence(words, language);
  if (isNoRule(sentence)) return undefined;
  const predicates = readPredicates(sentence, language, frame, topic);
  const claims = claimsOf(sentence, predicates, frame, previous);
  const terms = termsOfRule(sentence, words, claims);
  // What "it" stands for is mentioned too.
  if (topic.length > 0 && predicates.some(({ objects }) => objects === topic)) termsOf(wordsIn(topic), terms);
  thread.topic = topicOf(predicates[0]) ?? NONE;
  // "Prefer pnpm, but npm is fine" makes an exception too.
  const allowed = predicates
    .filter(({ stance }, at) => stance === 'may' && at > 0)
    .flatMap((predicate) => predicate.words);
  const { conditions } = sentence;
  const exceptions = [...sentence.exceptions, ...allowed];
  return {
    claims,
    terms,
    flow: sentence.flow,
    exceptions:
      exceptions.length > 0 && !has(exceptions, 'ask')
        ? termsOf(sentence.asides, termsOf(exceptions))
        : concessionOf(sentence),
    isUniversal: has(words, 'always'),
    isDefinite: words[0]?.role === 'article' && words[0].text.length > 2 && !/^(?:this|ein)/i.test(words[0].text),
    condition: conditionOf(conditions),
    yields: has(words, 'yield') || defersToProject(sentence),
  };
}
