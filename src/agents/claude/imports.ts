import { nameOf, parentOf } from '../../core/paths.js';
import { isInSpans, spanIndex } from '../../core/place.js';
import { findCode, findFences, findHtmlBlocks } from '../../document/code.js';
import type { Document } from '../../document/document.js';
import { blockAt, outlineOf } from '../../document/outline.js';
import { entryOf, findHeader } from '../header/header.js';
import type { ImportDialect } from '../imports/follow.js';
import {
  collect,
  isMarkdown,
  looksLikeFile,
  MAX_PATH_LENGTH,
  MAX_REFERENCES,
  type Reference,
} from '../imports/references.js';
import { findBlockComments } from './comments.js';
import { claudeHeader } from './header.js';
import { readClaudeFile, readRuleImport } from './rule.js';

/** Claude Code searches the text between Markdown's marks, so an import can also start and end at one. */
const AT_PATH = /@(?<![^\s*_[>]@)((?:[\w.]|~?\/)(?:[^\s\\*<`]|\\ )*)/g;

const COMMENT_REACH = 2000;

const ENDINGS =
  `md txt text rst adoc asciidoc org tex latex json yaml yml toml xml csv html htm css scss sass less js ts
  tsx jsx mjs cjs mts cts py pyi pyw rb erb rake go rs java kt kts scala c cpp cc cxx h hpp hxx cs swift sh bash zsh fish
  ps1 bat cmd env ini cfg conf config properties sql graphql gql proto vue svelte astro ejs hbs pug jade php pl pm lua r
  dart ex exs erl hrl clj cljs cljc edn hs lhs elm ml mli f f90 f95 for cmake make makefile gradle sbt lock log diff
  patch`.split(/\s+/);

/** Where its Markdown parser finds text. It also searches a list item as it is written, code spans and all. */
function placeOf(document: Document, at: number): 'text' | 'item' | undefined {
  if (at < (document.derive(claudeHeader)?.bodyStart ?? 0)) return undefined;
  const block = blockAt(document.derive(outlineOf), at);
  if (block?.kind === 'code' || isInSpans(document.derive(findBlockComments), at)) return undefined;
  const html = document.derive(findHtmlBlocks);
  const start = html[spanIndex(html, at)]?.start ?? Infinity;
  const before = document.text.slice(Math.max(Math.min(start, block?.start ?? at), at - COMMENT_REACH), at);
  const isInComment = before.lastIndexOf('<!--') > before.lastIndexOf('-->');
  if (start <= at) return before.trimStart().startsWith('<!--') && !isInComment ? 'text' : undefined;
  // A fence on the last line, with no line end after it, closes a code span and opens no block.
  const endsInSpan = before.includes('```') && /^\s*```[^\n]*$/.test(document.text.slice(block?.end));
  if (!isInComment && !endsInSpan && !isInSpans(document.derive(findCode), at)) return 'text';
  return block?.isInList ? 'item' : undefined;
}

/** The path up to the mark that closes the one before its `@`. */
function withinMarks(mark: string, written: string): string | undefined {
  if (mark !== '[' && mark !== '_') return written;
  const end = written.lastIndexOf(mark === '[' ? '](' : mark);
  return end < 0 ? undefined : written.slice(0, end);
}

function findPlainImports(document: Document): Reference[] {
  return collect(document, AT_PATH, ({ start, end, written: raw }) => {
    const mark = document.text.charAt(start - 1).trim();
    const place = placeOf(document, start);
    const path = place && withinMarks(mark, raw);
    if (!path || (place === 'item' && mark !== '')) return undefined;
    const written = (path.split('#', 1)[0] ?? '').replaceAll('\\ ', ' ');
    const bare = /^(.+\.md)[.,:;?!)\]}]{1,20}$/i.exec(written)?.[1];
    return { start, end, written, bare, isDoubtful: mark !== '' || place === 'item' };
  });
}

/** Any `@` with all that may belong to its path. */
const AT_ANY = new RegExp(String.raw`@(?=((?:[^\s\\]|\\ ){1,${MAX_PATH_LENGTH}}))`, 'g');
/** The end of a code span, a link, an escape or a table's cell. */
const AFTER_MARK = /(?:[`)\]|]|\\\W)$/;
/** Each of these is part of a path, or ends it, as the parser takes it for text or for a mark. */
const MARK = /[*<`[!_~|]|$/g;

function doubtful(start: number, end: number, path: string): Reference {
  return { start, end, written: (path.split('#', 1)[0] ?? '').replaceAll('\\ ', ' '), isDoubtful: true };
}

/** The other ways to read a path that touches a mark, or the end of the header. */
function* findAtMarks(document: Document): Generator<Reference> {
  const { text } = document;
  for (const { index: at, 1: path = '' } of text.matchAll(AT_ANY)) {
    const before = text.slice(Math.max(0, at - 3), at);
    const isAfterMark =
      AFTER_MARK.test(before) || (before === '---' && at === document.derive(claudeHeader)?.bodyStart);
    if (!isAfterMark && !(/(?:^|[\s*_[>])$/.test(before) && /^-|[*<`[|]|\W_/.test(path))) continue;
    if (isInSpans(document.derive(findCode), at) || placeOf(document, at) !== 'text') continue;
    // It was cut short here, so it must stay long enough to be reported.
    if (path.length >= MAX_PATH_LENGTH) yield { start: at, end: at + path.length, written: path, isDoubtful: true };
    for (const { index } of path.matchAll(MARK))
      if (index > 0) yield doubtful(at, at + 1 + index, path.slice(0, index));
  }
}

/** On the last line of a comment, it searches what is left without any comments. So one may stand inside a path. */
function* findAcrossComments(document: Document): Generator<Reference> {
  for (const { index, 0: line } of document.text.matchAll(/-->(?<!<!-?-->)[^\r\n]*/g)) {
    if (!line.includes('<!--') || !line.includes('@') || isInSpans(document.derive(findFences), index)) continue;
    const rest = line.slice(3).replace(/<!--[\s\S]*?(?:-->|$)/g, (comment) => (comment.endsWith('-->') ? '' : comment));
    for (const [, path = ''] of rest.matchAll(/(?<!\S)@((?:[^\s\\]|\\ )+)/g))
      yield doubtful(index, index + line.length, path);
  }
}

function findImports(document: Document): Reference[] {
  const references = findPlainImports(document);
  for (const find of [findAtMarks, findAcrossComments])
    for (const reference of find(document)) if (references.push(reference) > MAX_REFERENCES) return references;
  return references;
}

export const CLAUDE_IMPORTS: ImportDialect = {
  find: findImports,
  depth: 4,
  knowsHome: true,
  knowsAbsolute: true,
  takes: (path) => ENDINGS.includes(/.\.([^.]*)$/.exec(nameOf(path))?.[1]?.toLowerCase() ?? 'md'),
  read: readClaudeFile,
  readForRule: readRuleImport,
  isSentAnyway: ({ path, document }) =>
    /^\.claude\/rules\/.*\.md$/.test(path) && !entryOf(document.derive(findHeader), 'paths'),
  // Through a link, a path starts from the real file.
  bases: ({ tree, path, document }) => [parentOf(tree.scope === 'project' ? document.path : path)],
  severity(problem, written) {
    if (problem === 'punctuation' || problem === 'space' || problem === 'depth' || problem === 'ending')
      return 'warning';
    if (problem === 'missing' && isMarkdown(written)) return 'error';
    return problem !== 'cycle' && looksLikeFile(written) ? 'notice' : undefined;
  },
};
