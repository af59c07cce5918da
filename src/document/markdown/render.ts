// One way of rendering a file, reduced to what it leaves out.
import { groupBy, unique } from '../../core/collections.js';
import { isInSpans, spanIndex, type Span } from '../../core/place.js';
import { count } from '../../core/words.js';
import { MAX_DEPTH } from './blocks.js';
import { outermostFirst, type Concealed } from './concealed.js';
import { concealedInFence, guessConcealed, languageOf } from './extras.js';
import { concealedInFormulas } from './formulas.js';
import { concealedInHtml, type Html } from './html.js';
import { normalizeLabel, unusedDefinitions, unusedFootnotes } from './labels.js';
import type { Blocks, Leaf } from './leaf.js';
import { LeafReader, mayDefine } from './leaves.js';
import { NO_LABELS, type BudgetedParser, type Labels } from './parser.js';

export interface Markdown {
  /** They can overlap. */
  readonly concealed: readonly Concealed[];
  /** Why part of the file was only scanned, not parsed. */
  readonly problem?: string;
  /** Whether a character reference at this offset is shown as it is written. */
  isCode(offset: number): boolean;
}

/** The blocks that are read from an altered source. */
type Altered = ReadonlyMap<Leaf, string>;

/** After this many blocks that were not parsed, the rest of the file is scanned in one piece. */
const MAX_UNPARSED = 200;

/** The same text with blanks for the marks of quotes, so that a block reads as it does inside its quote. */
function withoutQuoteMarks(text: string, marks: readonly number[]): string {
  const pieces = marks.map((mark, index) => text.slice((marks[index - 1] ?? -1) + 1, mark));
  return [...pieces, text.slice((marks.at(-1) ?? -1) + 1)].join(' ');
}

function findLabels(text: string, { leaves, footnotes }: Blocks, parser: BudgetedParser, altered: Altered): Labels {
  const reader = new LeafReader(text, parser, NO_LABELS);
  if (text.includes(']:')) for (const leaf of leaves) if (mayDefine(text, leaf)) reader.read(leaf, altered.get(leaf));
  const links = unique(reader.inlines.definitions.map(({ identifier }) => normalizeLabel(identifier)));
  const notes = unique(footnotes.map(({ label }) => normalizeLabel(label)));
  return { links, footnotes: notes, key: [...links, ...notes.map((label) => `[^${label}`)].join(']') };
}

/** Footnotes move to the end of the page, so their HTML closes nothing in the text, and the other way round. */
function readHtml(text: string, pieces: Span[], leaves: readonly Leaf[]): Html {
  const streams = [...groupBy(pieces.sort(outermostFirst), ({ start }) => leaves[spanIndex(leaves, start)]?.footnote)];
  const results = streams.map(([footnote, own]) => concealedInHtml(text.slice(0, footnote?.end), own, leaves));
  return { found: results.flatMap(({ found }) => found), isLeftOpen: results.some(({ isLeftOpen }) => isLeftOpen) };
}

function problemOf({ tooDeepAt }: Blocks, { unparsed }: LeafReader): string | undefined {
  if (tooDeepAt !== undefined) return `its lists and quotes nest more than ${count(MAX_DEPTH)} deep`;
  return unparsed.length > 0 ? 'its links, brackets and tags are too many or too tangled to parse' : undefined;
}

function summarize(text: string, blocks: Blocks, reader: LeafReader): Markdown {
  const { inlines } = reader;
  const { leaves, footnotes, tooDeepAt } = blocks;
  const unparsed = [...reader.unparsed, ...(tooDeepAt === undefined ? [] : [{ start: tooDeepAt, end: text.length }])];
  const isCode = (offset: number): boolean => isInSpans(inlines.code, offset);
  const html = readHtml(text, [...inlines.html, ...unparsed], leaves);
  const direct = [
    ...inlines.concealed,
    ...html.found,
    ...concealedInFormulas(text, leaves, isCode),
    ...unparsed.flatMap((span) => guessConcealed(text, span)),
  ];
  const references = html.isLeftOpen ? [] : inlines.footnoteReferences;
  const concealed = [
    ...direct,
    ...unusedDefinitions(text, inlines, [...direct, ...footnotes]),
    ...unusedFootnotes(text, footnotes, references, direct),
  ];
  return { concealed, problem: problemOf(blocks, reader), isCode };
}

/** remark's rendering, and one more for each kind of syntax in the file that GitHub's parser reads differently. */
export function* render(source: string, blocks: Blocks, parser: BudgetedParser): Generator<Markdown> {
  const text = withoutQuoteMarks(source, blocks.quoteMarks);
  const readAll = (altered: Altered): LeafReader => {
    const reader = new LeafReader(text, parser, findLabels(text, blocks, parser, altered));
    const { inlines } = reader;
    for (const leaf of blocks.leaves) {
      if (reader.unparsed.length >= MAX_UNPARSED) {
        reader.unparsed.push({ start: leaf.start, end: blocks.tooDeepAt ?? text.length });
        break;
      }
      if (leaf.kind === 'html') inlines.html.push(leaf);
      else if (leaf.kind !== 'code') reader.read(leaf, altered.get(leaf));
      else {
        if (languageOf(text, leaf) !== 'math') inlines.code.push(leaf);
        for (const found of concealedInFence(text, leaf)) inlines.concealed.push(found);
      }
    }
    return reader;
  };
  // Each round makes some syntax inert for good, so the rounds end.
  for (const altered = new Map<Leaf, string>(); ;) {
    const reader = readAll(altered);
    yield summarize(text, blocks, reader);
    if (reader.disputed.size === 0 || blocks.dialect !== 'github') return;
    for (const [leaf, other] of reader.disputed) altered.set(leaf, other);
  }
}
