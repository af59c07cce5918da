// What a document's rules answer to the questions of the catalogue.
import { memoized, once } from '../../core/lazy.js';
import type { Span } from '../../core/place.js';
import type { Document } from '../../document/document.js';
import type { Block } from '../../document/outline.js';
import { sourceFor } from '../../prose/languages.js';
import { fold } from '../../prose/patterns.js';
import { anchorSearch } from './anchors.js';
import { HINT, STATED, STRESSED, type Claim, type Question, type Wanted } from './claim.js';
import type { Decision } from './decision.js';
import { isRemark, ordersNothing } from './actions.js';
import { catalogue } from './decisions/index.js';
import { allWordsIn, countsInCode, matchesOf, mayAnswer, patternsOf, wordsIn, type Pattern } from './patterns.js';
import { rangeAt } from './range.js';
import { readerOf, type Rule } from './rules.js';
import { isDirective, stanceOn } from './stance.js';
import { limitsAround, preambleOf, restOfClause, termsOf } from './terms.js';

interface Entry {
  readonly decision: Decision;
  readonly question: Question & { readonly anchors: readonly string[] };
  /** The question is another decision's, to which one answer of this one gives a hint. */
  readonly implied?: { readonly by: string; readonly answer: string };
}

/** In terms. A tool, or a rule for one place, is soon about something else. A way of working seldom is. */
const LONGEST_PREAMBLE = { strict: 2, loose: 7 };

const anchorsOf = memoized(({ anchors }: Decision) => fold(anchors).trim().split(/\s+/));

const entrySearch = once(() => {
  const implications = catalogue()
    .flatMap(({ decisions }) => decisions)
    .flatMap((decision) =>
      Object.entries(decision.implies ?? {}).flatMap(([by, list]) =>
        list.split(', ').map((each) => ({ decision, by, target: each.split(' ') })),
      ),
    );
  const entries = catalogue().flatMap(({ decisions, variesByPart, facets: usual }) =>
    decisions.flatMap((own): Entry[] => {
      const { id, question: text, isAction, facets = usual } = own;
      const others = implications.filter(({ target }) => target[0] === id);
      const anchors = [own, ...others.map(({ decision }) => decision)].flatMap((each) => anchorsOf(each));
      const question = { id, text, variesByPart, isAction, facets, isCatalogued: true, anchors };
      return [
        { decision: own, question },
        ...others.map(({ decision, by, target: [, answer = ''] }) => ({ decision, question, implied: { by, answer } })),
      ];
    }),
  );
  return anchorSearch(entries, ({ decision }) => anchorsOf(decision));
});

function isOnSubject({ about, notAbout }: Decision, levels: readonly string[]): boolean {
  for (const [depth, level] of levels.entries()) {
    // Where nothing could speak for the rule, only its own words and the line right above it speak against it.
    if (notAbout && (about || depth === 0 || depth === 2) && wordsIn(notAbout).test(level)) return false;
    if (about && wordsIn(about).test(level)) return true;
  }
  return !about;
}

/** The terms of a text that do more than restate the question. */
function newsIn(text: string, rule: Rule, { decision }: Entry, routine?: string): string[] {
  const restated = [decision.about, decision.topic, routine].flatMap((list) => (list ? [allWordsIn(list)] : []));
  const words = restated.reduce((rest, regex) => rest.replace(regex, ''), text);
  const own = words.split(' ').filter((word) => !anchorsOf(decision).some((anchor) => word.startsWith(anchor)));
  return termsOf(own.join(' '), rule.language);
}

function narrowing(
  rule: Rule,
  span: Span,
  entry: Entry,
  { form }: Pattern,
): Pick<Claim, 'limits' | 'isPlain' | 'isBuried'> {
  const isPlain = newsIn(restOfClause(rule, span).replace(rule.language.rules().urging, ''), rule, entry).length === 0;
  // A template or a command is its own evidence.
  const isEvident = form === 'templates' || rule.block.kind === 'code';
  const { choice, place, routine } = rule.language.rules();
  const news = (text: string): string[] => newsIn(text, rule, entry, routine);
  const preamble = preambleOf(rule, span);
  const longest = LONGEST_PREAMBLE[entry.question.variesByPart || place?.test(preamble) ? 'strict' : 'loose'];
  // Where a language has no fixed order of words, a late place means nothing.
  const isBuried = !isEvident && choice !== undefined && news(preamble).length > longest;
  return { limits: news(limitsAround(rule, span)), isPlain, isBuried };
}

function forceOf(rule: Rule, { form }: Pattern, { start }: Span, isBan: boolean): number {
  const { emphasis, contrast } = rule.language.rules();
  if (form === 'hints') return HINT;
  if (isBan && !contrast.test(rule.text.slice(0, start))) return STRESSED;
  return form === 'things' && !isDirective(rule) ? HINT : emphasis.test(rule.text) ? STRESSED : STATED;
}

/** In "emoji picker" and "uv pip install" the name is only a part of something else. */
function isWhole({ text, language }: Rule, { end }: Span, { decision }: Entry): boolean {
  const [, mark, next = ''] = /^"?([ :'_.-]?)([a-z]*)/.exec(text.slice(end)) ?? [];
  const words = language.rules();
  if (next === '') return true;
  if (mark !== ' ' || next === 'directly') return false;
  const lists = [decision.about, decision.topic].flatMap((list) => (list ? [wordsIn(list)] : []));
  return (
    !words.choice ||
    words.general.has(next) ||
    /^(?:next|\w{3,}ing)$/.test(next) ||
    words.choice.after.test(` ${next}`) ||
    [words.dependent, words.exception, words.reason, ...lists].some((list) => list.test(next))
  );
}

const boundWords = once(() => new RegExp(String.raw`\b${sourceFor('inBound')}\b`, 'g'));

function* numbersIn(rule: Rule, entry: Entry): Generator<Claim> {
  const { number, version } = entry.decision;
  if (rule.block.kind === 'code') return;
  for (const pattern of patternsOf(number ?? version ?? '', rule.language)) {
    for (const match of matchesOf(rule.text, pattern.regex)) {
      const written = match.slice(1).find(Boolean) ?? '';
      const start = match.index + match[0].lastIndexOf(written);
      const span = { start: match.index, end: match.index + match[0].length };
      const range = rangeAt(rule, { start, end: start + written.length }, version !== undefined);
      const text = rule.text.replace(boundWords(), (word) => '_'.repeat(word.length));
      if (!range || !stanceOn({ ...rule, text }, span, { form: 'phrases', opensOrder: false })) continue;
      const force = forceOf(rule, pattern, span, false);
      yield {
        rule,
        question: entry.question,
        answer: range.label,
        rejects: false,
        isBan: false,
        range,
        force,
        ...narrowing(rule, span, entry, pattern),
      };
    }
  }
}

function* answersIn(rule: Rule, entry: Entry): Generator<Claim> {
  const answers = Object.entries(entry.decision.answers ?? {});
  for (const [label, answer] of answers) {
    for (const pattern of patternsOf(answer, rule.language)) {
      const { form, regex } = pattern;
      if (rule.block.kind === 'code' && !countsInCode(pattern)) continue;
      for (const match of matchesOf(rule.text, regex)) {
        const span = { start: match.index, end: match.index + match[0].length };
        const captured = match.slice(1).find(Boolean);
        const stance = stanceOn(rule, span, pattern);
        const isBan = stance === 'against';
        if (!stance || (form === 'bans' ? !isBan : isBan && form !== 'things' && form !== 'orders')) continue;
        if (form === 'things' && !isWhole(rule, span, entry)) continue;
        if (entry.question.isAction && (isBan ? isRemark(rule, span) : label === 'yes' && ordersNothing(rule, span)))
          continue;
        const rejects = isBan && form !== 'bans';
        const other =
          rejects && answers.length === 2 && !captured ? answers.find(([each]) => each !== label)?.[0] : undefined;
        if (entry.implied && entry.implied.by !== (other ?? label)) continue;
        yield {
          rule,
          question: entry.question,
          answer: entry.implied?.answer ?? captured ?? other ?? label,
          rejects: rejects && !other,
          isBan,
          force: entry.implied ? HINT : forceOf(rule, pattern, span, isBan),
          ...narrowing(rule, span, entry, pattern),
        };
      }
    }
  }
}

/** `subject` is what the file says that it is about, in plain words. */
export function answersOf(
  document: Document,
  subject: readonly string[],
  isWanted: Wanted = () => true,
  blocks?: readonly Block[],
): Claim[] {
  const reader = document.derive(readerOf);
  const claims: Claim[] = [];
  for (const sentence of reader.sentencesOf(blocks)) {
    const entries = entrySearch()(sentence.written).filter(({ question }) => isWanted(question));
    const rule = entries.length > 0 ? reader.ruleOf(sentence) : undefined;
    if (!rule) continue;
    const levels = [rule.text, ...rule.context, ...subject];
    for (const entry of entries) {
      // Patterns are costly to compile, and most files never touch most subjects.
      if (entry.decision.about && !isOnSubject(entry.decision, levels)) continue;
      if (!mayAnswer(rule, entry.decision)) continue;
      const found = [...(entry.decision.answers ? answersIn(rule, entry) : numbersIn(rule, entry))];
      if (found.length > 0 && isOnSubject(entry.decision, levels)) claims.push(...found);
    }
  }
  return claims;
}
