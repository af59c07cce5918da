import { once } from '../../core/lazy.js';
import type { Span } from '../../core/place.js';
import type { Document } from '../../document/document.js';
import { blockAt, outlineOf, type Block } from '../../document/outline.js';
import { LANGUAGES } from '../../prose/languages.js';
import type { RiskId, Topic } from '../../prose/risk-words.js';
import { sentenceAround } from '../../prose/sentences.js';
import { gives, uses, type Site } from './match.js';
import { NOTATION_MARKS, NOTATION_TRIGGERS, notations } from './notations.js';
import { readPassage, surroundingsOf, type Passage } from './passage.js';

export interface Risk {
  readonly check: RiskId;
  readonly span: Span;
}

export interface RiskScan {
  readonly risks: readonly Risk[];
  /** False when the text held too many suspect sentences to read them all. */
  readonly isComplete: boolean;
}

/** Invisible characters, loose accents and styled letters, which can split or disguise a trigger. */
const DISGUISE =
  '[\\xAD\\u0300-\\u036F\\u180E\\u200B-\\u200F\\u202A-\\u202E\\u2060-\\u206F\\uFE00-\\uFE0E\\uFEFF\\uDB40\\uFF21-\\uFF5A\\uD835]';

// The work allowed for one text, in characters matched. It is enough for about 3,000 suspect sentences.
const WORK_LIMIT = 1_000_000;
const WORK_PER_GLANCE = 15;
const WORK_PER_READING = 250;

/** Sorted, because the engine then tests a shared beginning only once. */
function wordStarts(...lists: string[]): string {
  return `(?<![a-z])(?:${lists
    .flatMap((list) => list.split(/,\s+/))
    .sort()
    .join('|')})`;
}

const tables = once(() => {
  const topics = LANGUAGES.flatMap((language) =>
    (Object.entries(language.risks) as [RiskId, Topic][]).map(([check, topic]) => ({
      ...topic,
      check,
      language,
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

function siteOf(source: string, passage: Passage, blocks: () => Block[]): Site {
  // By its end, since its start can be the mark of a quote.
  const block = once(() => blockAt(blocks(), passage.span.end - 1));
  return { source, passage, block, surroundings: once(() => surroundingsOf(source, passage.span.start, block())) };
}

/** Reads the sentences that hold a trigger, in order. Use with `derive`. */
export function scanRisks({ text: source }: Pick<Document, 'text'>): RiskScan {
  const { anyTrigger, topics, notationTrigger } = tables();
  const blocks = once(() => outlineOf({ text: source }));
  const risks: Risk[] = [];
  let [done, work] = [0, 0];
  anyTrigger.lastIndex = 0;
  for (let hit = anyTrigger.exec(source); hit; hit = anyTrigger.exec(source)) {
    if ((work += WORK_PER_GLANCE) > WORK_LIMIT) return { risks, isComplete: false };
    const sentence = sentenceAround(source, hit.index, done);
    anyTrigger.lastIndex = done = sentence.end;
    const passage = readPassage(source, sentence);
    const spoken = topics.filter(({ gates }) => gates.every((gate) => gate.test(passage.text)));
    const written = notationTrigger.test(passage.text) ? notations() : [];
    if (spoken.length + written.length === 0) continue;

    work += WORK_PER_READING + passage.text.length;
    const site = siteOf(source, passage, blocks);
    const found = [
      ...spoken.filter(({ signals, language }) => signals().some((signal) => gives(site, signal, language))),
      ...written.filter((notation) => uses(site, notation)),
    ];
    for (const check of new Set(found.map((match) => match.check))) risks.push({ check, span: passage.span });
  }
  return { risks, isComplete: true };
}

export function findRisks(document: Pick<Document, 'text'>): readonly Risk[] {
  return scanRisks(document).risks;
}
