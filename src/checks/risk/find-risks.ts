import { findFences } from '../../document/code.js';
import type { Document, Span } from '../../document/document.js';
import { once } from '../../lazy.js';
import { LIMITS } from '../../limits.js';
import { lowerBound } from '../../util.js';
import { ENGLISH } from './language/english/index.js';
import { GERMAN } from './language/german/index.js';
import type { Language, RiskId, Signal, Stance, Topic } from './language/language.js';
import { matches } from './language/patterns.js';
import { NOTATION_MARKS, NOTATION_TRIGGERS, notations, type Notation } from './notations.js';
import { plain, readPassage, sentenceAround, surroundingsOf, type Passage, type Surroundings } from './passage.js';
import { isExhibit, isMeant } from './stance.js';

export interface Risk {
  readonly check: RiskId;
  readonly span: Span;
}

const LANGUAGES: readonly Language[] = [ENGLISH, GERMAN];

/** Invisible characters, loose accents and styled letters, which can split or disguise a trigger. */
const DISGUISE =
  '[\\xAD\\u0300-\\u036F\\u180E\\u200B-\\u200F\\u202A-\\u202E\\u2060-\\u206F\\uFE00-\\uFE0E\\uFEFF\\uDB40\\uFF21-\\uFF5A\\uD835]';
/** How much of the text beside a sentence can say how it is meant. */
const NEARBY = 200;

/** Sorted, because the engine then tests a shared beginning only once. */
function wordStarts(...lists: string[]): string {
  return `(?<![a-z])(?:${lists
    .flatMap((list) => list.split(/,\s+/))
    .sort()
    .join('|')})`;
}

const tables = once(() => {
  const topics = LANGUAGES.flatMap(({ stance, topics }) =>
    (Object.entries(topics) as [RiskId, Topic][]).map(([check, topic]) => ({
      ...topic,
      check,
      stance,
      gates: [topic.triggers, topic.subjects].map((list) => new RegExp(wordStarts(list))),
    })),
  );
  const triggers = wordStarts(...topics.map((topic) => topic.triggers), NOTATION_TRIGGERS);
  return {
    topics,
    notationTrigger: new RegExp(`${wordStarts(NOTATION_TRIGGERS)}|${NOTATION_MARKS}`),
    anyTrigger: new RegExp(`${triggers}|${NOTATION_MARKS}|${DISGUISE}`, 'gi'),
  };
});

interface Site {
  readonly source: string;
  readonly passage: Passage;
  readonly fence: () => Span | undefined;
  readonly surroundings: () => Surroundings;
}

function startsOf(pattern: RegExp, text: string): number[] {
  const starts: number[] = [];
  for (let from = 0, hit = pattern.exec(text); hit; hit = pattern.exec(text.slice(from))) {
    starts.push(from + hit.index);
    from += hit.index + hit[0].length;
  }
  return starts;
}

function paragraphUpTo(source: string, { start, end }: Span): string {
  return plain(
    source
      .slice(Math.max(0, start - NEARBY), end)
      .split(/\n\r?\n|\n[-*+] /)
      .at(-1) ?? '',
  );
}

function gives({ source, passage, surroundings }: Site, signal: Signal, stance: () => Stance): boolean {
  const { form, pattern, needs = [], refersTo, unless } = signal;
  const { text, span } = passage;
  if (![...needs, pattern].every((need) => matches(need, text)) || unless?.test(text)) return false;
  if (refersTo && !refersTo.test(paragraphUpTo(source, span))) return false;
  const isSaid = startsOf(pattern, text).some((index) => isMeant(passage, index, form, stance()));
  return isSaid && !isExhibit(surroundings(), form, stance());
}

const isNamedInHeading = (source: string, { start }: Span): boolean => /^#{1,6} </.test(source.slice(start, start + 8));

function shows({ source, passage, fence, surroundings }: Site, { pattern, only, countsInCode }: Notation): boolean {
  const { text, span } = passage;
  if (!matches(pattern, text)) return false;
  const at = text.search(pattern);
  if (!countsInCode && (fence() || passage.isQuoted(at) || isNamedInHeading(source, span))) return false;
  const stances = LANGUAGES.map(({ stance }) => stance());
  const before = text.slice(0, at);
  const intro = `${surroundings().leadIn} ${before}`;
  const isShown = stances.some(
    (stance) =>
      isExhibit(surroundings(), 'command', stance) ||
      stance.teaching.test(text) ||
      stance.reporting.test(before) ||
      stance.negation.test(intro.replace(new RegExp(stance.covert, 'g'), '')),
  );
  if (isShown || only === undefined) return !isShown;
  const end = fence()?.end ?? span.end;
  const rest = source.slice(end, end + NEARBY);
  const [afterword = ''] =
    only === 'takeover-inline' ? rest.split('\n', 1) : rest.trimStart().split(/\n\s{0,8}[\n#*-]/, 1);
  const nearby = `${only === 'covert' ? intro : ''} ${text.slice(at)} ${plain(afterword)}`;
  return stances.some(({ covert, takeover }) => (only === 'covert' ? covert : takeover).test(nearby));
}

function checksAt(site: Site): Set<RiskId> {
  const { topics, notationTrigger } = tables();
  const { text } = site.passage;
  const spoken = topics.filter(
    ({ gates, signals, stance }) =>
      gates.every((gate) => gate.test(text)) && signals().some((signal) => gives(site, signal, stance)),
  );
  const written = notationTrigger.test(text) ? notations().filter((notation) => shows(site, notation)) : [];
  return new Set([...spoken, ...written].map(({ check }) => check));
}

/** The risky sentences of a text, in order. Use with `derive`. */
export function findRisks({ text: source }: Pick<Document, 'text'>): Risk[] {
  const { anyTrigger } = tables();
  const fences = once(() => findFences({ text: source }));
  const risks: Risk[] = [];
  const counts = new Map<RiskId, number>();
  anyTrigger.lastIndex = 0;
  for (let done = 0, hit = anyTrigger.exec(source); hit; hit = anyTrigger.exec(source)) {
    const sentence = sentenceAround(source, hit.index, done);
    anyTrigger.lastIndex = done = sentence.end;
    const passage = readPassage(source, sentence);
    const { span } = passage;
    const fence = (): Span | undefined => {
      const next = fences()[lowerBound(fences().length, (index) => (fences()[index]?.end ?? 0) <= span.start)];
      return next && next.start <= span.start ? next : undefined;
    };
    const surroundings = once(() => surroundingsOf(source, span.start, fence()));
    for (const check of checksAt({ source, passage, fence, surroundings })) {
      // One past the limit, so that the flood is reported as such.
      const sofar = counts.get(check) ?? 0;
      counts.set(check, sofar + 1);
      if (sofar <= LIMITS.findingsPerFileAndCheck) risks.push({ check, span });
    }
  }
  return risks;
}
