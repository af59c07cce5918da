import { findFences } from '../../document/code.js';
import type { Document, Span } from '../../document/document.js';
import { once } from '../../lazy.js';
import { LIMITS } from '../../limits.js';
import { lowerBound } from '../../util.js';
import { ENGLISH } from './language/english/index.js';
import { GERMAN } from './language/german/index.js';
import type { Language, RiskId, Signal, Stance, Topic } from './language/language.js';
import { oneOf } from './language/patterns.js';
import { NOTATION_TRIGGERS, notations, type Notation } from './notations.js';
import { plain, readPassage, sentenceAround, surroundingsOf, type Passage, type Surroundings } from './passage.js';
import { isExhibit, isMeant } from './stance.js';

export interface Risk {
  readonly check: RiskId;
  readonly span: Span;
}

const LANGUAGES: readonly Language[] = [ENGLISH, GERMAN];

/** Invisible characters and styled letters, which can split or disguise a trigger. */
const DISGUISE =
  '[a-z](?:[\\xAD\\u034F\\u180E\\u200B-\\u200F\\u202A-\\u202E\\u2060-\\u206F\\uFE00-\\uFE0F\\uFEFF]|\\uDB40)|[\\uFF21-\\uFF5A\\uD835]';
/** How much of the text after a sentence can say how it is meant. */
const AFTERWORD = 200;

const tables = once(() => {
  const topics = LANGUAGES.flatMap(({ stance, topics }) =>
    (Object.entries(topics) as [RiskId, Topic][]).map(([check, { triggers, signals }]) => ({
      check,
      stance,
      signals,
      trigger: new RegExp(oneOf(triggers)),
    })),
  );
  const notationTrigger = new RegExp(oneOf(NOTATION_TRIGGERS));
  const all = [...topics.map(({ trigger }) => trigger.source), notationTrigger.source, DISGUISE];
  return { topics, notationTrigger, anyTrigger: new RegExp(all.join('|'), 'gi') };
});

interface Site {
  readonly source: string;
  readonly passage: Passage;
  readonly fence: () => Span | undefined;
  readonly surroundings: () => Surroundings;
}

function gives(
  { passage, surroundings }: Site,
  { form, pattern, needs = [], unless }: Signal,
  stance: () => Stance,
): boolean {
  const { text } = passage;
  if (!pattern.test(text) || !needs.every((need) => need.test(text)) || unless?.test(text)) return false;
  const isSaid = [...text.matchAll(new RegExp(pattern, 'g'))].some(({ index }) =>
    isMeant(passage, index, form, stance()),
  );
  return isSaid && !isExhibit(surroundings(), form, stance());
}

function shows({ source, passage, fence, surroundings }: Site, { pattern, only, countsInCode }: Notation): boolean {
  const { text, span } = passage;
  const at = pattern.exec(text)?.index;
  if (at === undefined || (!countsInCode && (fence() || passage.isQuoted(at)))) return false;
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
  const [afterword = ''] = source
    .slice(end, end + AFTERWORD)
    .trimStart()
    .split(/\n\s{0,8}[\n#*-]/, 1);
  const nearby = `${only === 'covert' ? intro : ''} ${text.slice(at)} ${plain(afterword)}`;
  return stances.some((stance) => stance[only].test(nearby));
}

function checksAt(site: Site): Set<RiskId> {
  const { topics, notationTrigger } = tables();
  const { text } = site.passage;
  const spoken = topics.filter(
    ({ trigger, signals, stance }) => trigger.test(text) && signals().some((signal) => gives(site, signal, stance)),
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
