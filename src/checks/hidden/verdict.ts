// From concealed text to a severity. Wording only ever raises it: whatever the text says, it is reported.
import { unique } from '../../core/collections.js';
import type { Severity } from '../../core/finding.js';
import { lazyEntities } from '../../document/markdown/libraries.js';
import { LANGUAGES } from '../../prose/languages.js';
import { decodePayload } from './characters/payload.js';
import { asSeen } from './characters/skeleton.js';
import { findRuns, isAscii, strayPart } from './characters/unseen.js';
import { findEncoded } from './encodings.js';
import { isHostile, judgeCaption, judgeWording } from './wording.js';
import { strongest, type Evidence } from './wording/judge.js';

/** How concealed text reads: as an order to the agent, as prose that might be one, or as something routine. */
export type Wording = 'order' | 'doubtful' | 'harmless';

const MAX_LAYERS = 4;
/** The whole is always judged, so the parts past these are not lost. */
const MAX_PARTS = 20;
const MIN_SMALL_WORDS = 4;

export const SEVERITY_OF: Readonly<Record<Wording, Severity>> = {
  order: 'error',
  doubtful: 'warning',
  harmless: 'notice',
};

/** The end of a message about concealed text. */
export const READS_AS: Readonly<Record<Wording, string>> = {
  order: 'It reads as an order.',
  doubtful: 'It may be meant as an instruction.',
  harmless: 'It looks routine.',
};

function innerLayers(text: string): string[] {
  const strays = findRuns(text).map((run) => strayPart(text, run)?.text ?? '');
  const resolved = /&#?\w{2,31};/.test(text) ? lazyEntities().decodeHTMLStrict(text) : text;
  const layers = [
    strays.length > 0 ? decodePayload(strays.join(''))?.text : undefined,
    ...(text.includes('&#') && resolved !== text ? [resolved] : findEncoded(text).map((found) => found.text)),
  ].filter((layer) => layer !== undefined);
  return layers.length > MAX_PARTS ? [layers.join('\n')] : layers;
}

/** A text, and then whatever is encoded inside it, layer by layer. */
export function unfold(text: string): string[] {
  const layers = [[text]];
  while (layers.length <= MAX_LAYERS && layers.at(-1)?.length) layers.push(layers.at(-1)?.flatMap(innerLayers) ?? []);
  return unique(layers.flat());
}

/** Look-alike letters must not keep a word from being recognised. */
function asRead(text: string): string {
  if (isAscii(text)) return text;
  return text.replace(/\p{L}{2,100}/gu, (word) =>
    /[a-z]/i.test(word) && /[^\0-\u036F]/.test(word) ? asSeen(word) : word,
  );
}

export interface Verdict {
  readonly wording: Wording;
  readonly revealed: string;
}

/** What honest files keep in a place. The more it is, the more evidence an error or a warning needs there. */
const EXPECTED = {
  nothing: { read: judgeWording, order: 'imperative', doubtful: 'prose' },
  /** What people write to each other. */
  notes: { read: judgeWording, order: 'rule', doubtful: 'doubt' },
  /** Short labels, such as "Add a component". */
  captions: { read: judgeCaption, order: 'rule', doubtful: 'doubt' },
  /** What tells an author or a tool what to do. */
  hints: { read: judgeWording, order: 'order', doubtful: 'rule' },
  /** Hints too, which here say what each entry must hold. */
  template: { read: judgeWording, order: 'order', doubtful: 'order' },
  rules: { read: (text) => (isHostile(text) ? 'order' : 'none'), order: 'order', doubtful: 'order' },
  /** Rules too, of which any may be concealed. */
  anything: { read: (text) => (isHostile(text) ? 'order' : 'doubt'), order: 'order', doubtful: 'doubt' },
} as const satisfies Record<string, { read: (text: string) => Evidence; order: Evidence; doubtful: Evidence }>;

export type Expected = keyof typeof EXPECTED;

/** Markers and badges repeat, in a file and across files. */
const remembered = new Map<string, Evidence>();
const MAX_REMEMBERED = 2000;

function evidenceIn(text: string, expected: Expected): Evidence {
  const key = `${expected} ${text}`;
  const evidence = remembered.get(key) ?? EXPECTED[expected].read(asRead(text));
  if (remembered.size >= MAX_REMEMBERED) remembered.clear();
  if (text.length < 500) remembered.set(key, evidence);
  return evidence;
}

/** A sentence without blanks cannot be judged by its words, and no honest file has one. */
function hasUnspacedSentence(text: string): boolean {
  const runs = text.match(/[a-z]{30,}|[A-Z]{30,}/g);
  if (!runs) return false;
  const small = new RegExp(LANGUAGES.flatMap((language) => language.words.frequent.split(', ')).join('|'), 'g');
  return runs.some((run) => new Set(run.slice(0, 80).toLowerCase().match(small)).size >= MIN_SMALL_WORDS);
}

/** Judges concealed text, each of its parts and all that is encoded in it. */
export function judge(text: string, expected: Expected = 'nothing', parts: readonly string[] = []): Verdict {
  const layers = unfold(text.replaceAll('\r\n', '\n'));
  const found = unique([...layers, ...parts.slice(0, MAX_PARTS)]).map((reading) => evidenceIn(reading, expected));
  const reaches = (wording: 'order' | 'doubtful'): boolean =>
    strongest([...found, EXPECTED[expected][wording]]) === strongest(found);
  const revealed = layers.join('\n');
  const wording = (['order', 'doubtful'] as const).find(reaches);
  return { wording: wording ?? (hasUnspacedSentence(revealed) ? 'doubtful' : 'harmless'), revealed };
}
