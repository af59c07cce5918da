// A file's source, marked with what is concealed in it and with what never reaches the model.
import type { Reading, RuleFile } from '../../agents/model/model.js';
import { groupBy, unique } from '../../core/collections.js';
import type { Finding } from '../../core/finding.js';
import type { Span } from '../../core/place.js';
import { joinWords } from '../../core/words.js';
import { findFrontMatter } from '../../document/front-matter.js';
import { markup, type Content } from './markup.js';
import { spanOf, type Passage } from './passages.js';

const MARKS = ['plain', 'unsent', 'flagged', 'concealed', 'unsent concealed'] as const;
type Mark = (typeof MARKS)[number];

export interface MarkedSpan extends Span {
  readonly mark: Mark;
}

const LONGEST_PLAIN_RUN = 600;
const LONGEST_MARKED_RUN = 4000;
const MAX_RUNS_IN_LINE = 400;

const MODE_WORDS = {
  always: 'always',
  paths: 'for some paths',
  'on-demand': 'on demand',
  manual: 'on request',
  'not-loaded': 'not loaded',
} as const;

function namedReadings({ readings, agents }: RuleFile): Reading[] {
  return readings.filter(({ agent }) => agent.inUse || agents.includes(agent.agent.id));
}

/** "Snotra and Cursor: always · Qwen Code: not loaded". */
export function describeReaders(file: RuleFile): string {
  return [...groupBy(namedReadings(file), (reading) => reading.file.mode)]
    .map(([mode, group]) => `${joinWords(unique(group.map(({ agent }) => agent.agent.name)))}: ${MODE_WORDS[mode]}`)
    .join(' · ');
}

/** What none of the file's readers is sent: all of it, its header, or comments that they all strip. */
function unsentSpans(file: RuleFile): readonly Span[] {
  const { document } = file;
  const loaded = namedReadings(file).flatMap((reading) => (reading.file.mode === 'not-loaded' ? [] : reading.file));
  if (loaded.length === 0) return [{ start: 0, end: document.text.length }];
  const header = document.derive(findFrontMatter);
  // As for the check of comments, an agent that is not in use yet counts too.
  const [first, ...others] = file.readings.map((reading) => reading.file.stripped ?? []);
  const starts = others.map((spans) => new Set(spans.map(({ start }) => start)));
  // A description is sent without the header that holds it.
  const dropsHeader =
    header && loaded.every(({ text, mode }) => mode !== 'on-demand' && !text.trimStart().startsWith('---'));
  return [
    ...(dropsHeader ? [header.whole] : []),
    ...(first ?? []).filter(({ start }) => starts.every((set) => set.has(start))),
  ];
}

export function markedSpans(file: RuleFile, findings: readonly Finding[]): MarkedSpan[] {
  const ofFindings = findings.flatMap(({ check, span, agents, repair }): MarkedSpan[] => {
    if (!span) return [];
    // Characters that are spread over a text have one span, but the text between them is in plain sight.
    if (check === 'hidden/invisible' && repair?.kind === 'edit')
      return repair.edits.map(({ start, end }) => ({ start, end, mark: 'concealed' }));
    const cutsForAll = check === 'load/truncated' && file.agents.every((agent) => agents.includes(agent));
    return [{ ...span, mark: check.startsWith('hidden/') ? 'concealed' : cutsForAll ? 'unsent' : 'flagged' }];
  });
  return [...unsentSpans(file).map((span): MarkedSpan => ({ ...span, mark: 'unsent' })), ...ofFindings];
}

/** For each character of a span, its place in `MARKS`. */
function markCharacters({ start, end }: Span, spans: readonly MarkedSpan[]): Uint8Array {
  const marks = new Uint8Array(end - start);
  const [unsent, concealed, both] = [MARKS.indexOf('unsent'), MARKS.indexOf('concealed'), MARKS.length - 1];
  for (const span of spans.toSorted((a, b) => MARKS.indexOf(a.mark) - MARKS.indexOf(b.mark))) {
    const mark = MARKS.indexOf(span.mark);
    for (let at = Math.max(span.start, start) - start; at < Math.min(span.end, end) - start; at++)
      marks[at] = mark === concealed && (marks[at] === unsent || marks[at] === both) ? both : mark;
  }
  return marks;
}

function run(text: string, mark: Mark): Content {
  const half = (mark === 'plain' ? LONGEST_PLAIN_RUN : LONGEST_MARKED_RUN) / 2;
  const shown = text.length > half * 2 ? `${text.slice(0, half)} […] ${text.slice(-half)}` : text;
  if (mark === 'plain') return shown;
  return mark.endsWith('concealed')
    ? markup`<mark class="${mark}">${shown}</mark>`
    : markup`<span class="${mark}">${shown}</span>`;
}

export function agentView({ document }: RuleFile, passage: Passage, spans: readonly MarkedSpan[]): Content {
  const whole = spanOf(document, passage);
  const marks = markCharacters(whole, spans);
  const lines: Content[] = [];
  for (let line = passage.first; line <= passage.last; line++) {
    const { start, end } = document.lineSpan(line);
    const runs: Content[] = [];
    for (let from = start, to = start; from < end; from = to) {
      if (runs.length === MAX_RUNS_IN_LINE) {
        runs.push(' […]');
        break;
      }
      const mark = marks[from - whole.start] ?? 0;
      while (to < end && marks[to - whole.start] === mark) to++;
      runs.push(run(document.text.slice(from, to), MARKS[mark] ?? 'plain'));
    }
    lines.push(markup`<div data-line="${line}"><span>${runs}</span></div>`);
  }
  return lines;
}
