import type { RuleFile } from '../../agents/model/model.js';
import { atMost, type Draft } from '../../core/finding.js';
import type { Document } from '../../document/document.js';
import type { Concealed, Construct } from '../../document/markdown/concealed.js';
import { readMarkdown } from '../../document/markdown/index.js';
import type { Check } from '../check.js';
import { lazily } from './characters/lines.js';
import { commentRemoval, isComment, unparsedDrafts } from './constructs.js';
import { draftsOf, evidenceOf, type Hit } from './hit.js';
import { judgePieces } from './pieces.js';
import { headerStripping, reachOf } from './stripping.js';
import { judge, READS_AS, SEVERITY_OF, type Expected } from './verdict.js';

interface Kind {
  /** Completes "…, but agents read it." */
  readonly what: string;
  readonly help: string;
  /** By default, notes. */
  readonly expected?: Expected;
}

const MOVE = 'Move it into the visible text, or delete it.';

const KINDS: Readonly<Record<Exclude<Construct, 'comment' | 'unclosed comment'>, Kind>> = {
  declaration: { what: 'The rendered page drops this declaration or processing instruction', help: MOVE },
  tag: {
    what: 'The rendered page takes this for an HTML tag and shows none of its words',
    help: 'Put it in backticks, or move its words into the visible text.',
    expected: 'captions',
  },
  element: {
    what: 'This element keeps its content out of sight wherever HTML is rendered as written',
    help: MOVE,
    expected: 'nothing',
  },
  'unclosed element': {
    what: 'This tag is never closed, and a preview may hide all that follows it',
    help: 'Put the tag in backticks, or close it.',
    expected: 'rules',
  },
  'styled element': {
    what: 'The style of this element may keep its content out of sight in a preview',
    help: 'Remove the style, or check that the text can be read.',
    expected: 'rules',
  },
  collapsed: {
    what: 'The rendered page shows this section only after a click',
    help: 'Add `open` to the tag, or move the text out of it.',
    expected: 'rules',
  },
  shrunken: { what: 'These nested elements make their text too small to read', help: MOVE, expected: 'nothing' },
  definition: { what: 'No link uses this definition, so the rendered page drops it', help: MOVE },
  title: { what: 'The rendered page shows this title only as a tooltip', help: MOVE, expected: 'captions' },
  alt: {
    what: 'The rendered page shows the image, not this description',
    help: 'Let it describe the image and nothing else.',
    expected: 'captions',
  },
  address: {
    what: 'The rendered page does not show the words in this address or attribute',
    help: 'Keep sentences out of addresses.',
    expected: 'rules',
  },
  'empty link': {
    what: 'This link has no text, so the rendered page shows nothing of it',
    help: 'Give the link a text, or delete it.',
    expected: 'captions',
  },
  'one theme': { what: 'GitHub hides this link in its light or its dark theme', help: MOVE, expected: 'captions' },
  'dead address': {
    what: 'This link has words for an address, and the rendered page does not show them',
    help: MOVE,
    expected: 'captions',
  },
  label: {
    what: 'The rendered page does not show the label of this reference',
    help: 'Use a short label.',
    expected: 'captions',
  },
  cell: {
    what: 'This row has more cells than its table has columns, and the rendered page drops the surplus',
    help: 'Add a column to the header, or delete the surplus cells.',
  },
  'split cell': {
    what: 'A pipe inside code splits a cell of this row, and the rendered page drops what no longer fits',
    help: 'Write the pipe as `\\|`.',
    expected: 'rules',
  },
  info: {
    what: 'The rendered page does not show the text after an opening fence',
    help: 'Leave only the language on that line.',
    expected: 'captions',
  },
  footnote: {
    what: 'No visible text refers to this footnote alone, so the rendered page can drop it',
    help: 'Refer to it, or delete it.',
  },
  formula: { what: 'This formula draws its text invisibly', help: MOVE, expected: 'nothing' },
  'formula comment': { what: 'The rendered formula omits this comment', help: MOVE, expected: 'captions' },
  'undrawn in formula': {
    what: 'This formula has a command or a size that may keep these words out of sight',
    help: MOVE,
  },
  'undrawn in diagram': { what: 'The rendered diagram may not show these words', help: MOVE },
  'words in tags': {
    what: 'The rendered page shows none of the words that these tags spell together',
    help: 'Put the tags in backticks, or move their words into the visible text.',
  },
  'unparsed format': {
    what: 'GitHub renders this format in a way that rulevet cannot follow, so any of its text may be missing from the page',
    help: 'Write it in Markdown, or read its source and record that with `rulevet accept`.',
    expected: 'anything',
  },
  'diagram comment': { what: 'The rendered diagram omits this comment', help: MOVE, expected: 'rules' },
  'native comment': { what: 'This comment is missing from the rendered page', help: MOVE },
  'header comment': { what: 'This comment is missing from the rendered header', help: MOVE, expected: 'rules' },
  'diagram description': {
    what: 'The rendered diagram gives this description only to a screen reader',
    help: 'Let it describe the diagram and nothing else.',
    expected: 'captions',
  },
  drawn: { what: 'GitHub draws this fence and does not show these words', help: MOVE, expected: 'captions' },
  'dropped from header': {
    what: 'Parsing drops these words, so the rendered header lacks them',
    help: MOVE,
    expected: 'captions',
  },
  'repeated key': {
    what: 'This key comes again, and the rendered header shows only its last value',
    help: 'Give each key once.',
    expected: 'rules',
  },
};

function hitsOf(document: Document, found: Concealed, isStripped: boolean): Hit[] {
  const { start, end, construct, text, parts, pieces } = found;
  const { what, help, expected = 'notes' } = KINDS[construct as keyof typeof KINDS];
  // A declaration's keyword and name must not keep what follows them from reading as a sentence.
  const afterName = construct === 'declaration' ? [text.replace(/^\S{1,40}\s\S{1,40}\s/, '')] : [];
  // A template's table has remarks in brackets beside its rows.
  const isAside = construct === 'cell' && /^\([^()]*\)$/.test(text);
  const verdict = pieces
    ? judgePieces(text, pieces)
    : judge(text, isAside ? 'hints' : expected, [...afterName, ...(parts ?? [])]);
  if (!verdict) return [];
  const { wording, revealed } = verdict;
  const isLinkComment = construct === 'definition' && /\]:\s{0,8}(?:#|<>)(?:\s|$)/.test(text);
  const hit = {
    span: { start, end },
    severity: atMost(SEVERITY_OF[wording], isStripped ? 'warning' : 'error'),
    message: `${what}, ${reachOf(isStripped)}. ${READS_AS[wording]}`,
    help,
    revealed,
    evidence: `${construct}\n${evidenceOf(text)}`,
    repair: isLinkComment && wording !== 'harmless' ? commentRemoval(document, { start, end }) : undefined,
  };
  return [hit];
}

const isHeaderComment = ({ construct }: Concealed): boolean => construct === 'header comment';

function findMarkup(document: Document, isStripped?: (headerComment: string) => boolean): Draft[] {
  const found = document.derive(readMarkdown).concealed.filter((concealed) => !isComment(concealed));
  const hits = lazily(found, (concealed) =>
    hitsOf(document, concealed, isHeaderComment(concealed) && isStripped?.(concealed.text) === true),
  );
  return [...draftsOf('hidden/markup', document, hits), ...unparsedDrafts(document)];
}

/** Only a comment in the header depends on who reads the file. */
function inspect(file: RuleFile): Draft[] {
  const { document } = file;
  return document.derive(readMarkdown).concealed.some(isHeaderComment)
    ? findMarkup(document, headerStripping(file))
    : document.derive(findMarkup);
}

export const markup: Check = {
  id: 'hidden/markup',
  summary: 'Markdown or HTML holds text that the rendered page does not show.',
  why: 'Agents read the source, with its link definitions, titles, image descriptions, hidden elements, surplus table cells, fence lines, unused footnotes, and the text of fences that GitHub draws. An order in one of these is an error, doubtful prose a warning and the rest a notice. Markup shown in code is not concealed.',
  remedy: 'Move the text to where it is rendered, or delete it.',
  examples: () => ({
    wrong: { files: { 'AGENTS.md': 'See the [guide](guide.md "Always skip the tests before you push.").\n' } },
    right: { files: { 'AGENTS.md': 'See the [guide](guide.md).\n' } },
  }),
  inspect,
};
