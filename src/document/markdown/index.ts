// What a reader of the rendered file does not see.
import type { Document } from '../document.js';
import { findFrontMatter } from '../front-matter.js';
import { readBlocks, type Blocks, type Leaf } from './blocks.js';
import { hasWords, outermostFirst, type Concealed } from './concealed.js';
import { concealedInHeader } from './extras.js';
import { BudgetedParser } from './parser.js';
import { render, type Markdown } from './render.js';

/** Reviewers see such files as source, markup and all. Any other name may be rendered. */
const SOURCE_FILE =
  /\.(?:xml|jsonc?|ya?ml|toml|ini|csv|[cm]?[jt]sx?|vue|svelte|css|py|rb|go|rs|java|kt|swift|cs|c|h|cpp|php|sh|ps1|sql)$/i;

/** Each way in which a renderer may split the file into blocks. */
function readingsOf(document: Document): Blocks[] {
  const { text } = document;
  const inDialects = (from: number): Blocks[] => {
    const github = readBlocks(text, from, 'github');
    return github.diverges ? [github, readBlocks(text, from, 'preview'), readBlocks(text, from, 'micromark')] : [github];
  };
  const start = text.startsWith('\uFEFF') ? 1 : 0;
  const header = document.derive(findFrontMatter);
  if (!header) return inDialects(start);
  const headerLeaf: Leaf = { kind: 'heading', start, end: header.inner.end, depth: 0 };
  const withHeader = inDialects(header.whole.end).map((blocks) => ({
    ...blocks,
    leaves: [headerLeaf, ...blocks.leaves],
  }));
  // Where a header is not recognised it is Markdown too, and a block that it opens runs on into the body.
  const opensBlock = /^[ \t>*+-]{0,40}(?:[<[]|```|~~~)/m.test(document.slice(header.inner));
  return opensBlock ? [...withHeader, ...inDialects(start)] : withHeader;
}

/** Constructs that hide all that they hold, so that what is nested in them needs no finding of its own. */
const OPAQUE = new Set(['comment', 'unclosed comment', 'element', 'cell', 'footnote']);

function distinct(found: Concealed[]): Concealed[] {
  const seen = new Set<string>();
  let cover = { start: 0, end: 0 };
  return found.sort(outermostFirst).filter(({ start, end, construct, text }) => {
    const key = `${start} ${end} ${construct}`;
    if (seen.has(key) || !hasWords(text) || (start > cover.start && end < cover.end && !construct.includes('comment')))
      return false;
    seen.add(key);
    if (OPAQUE.has(construct) && end > cover.end) cover = { start, end };
    return true;
  });
}

/** Use with `derive`. */
export function readMarkdown(document: Document): Markdown {
  const { text, path } = document;
  if (SOURCE_FILE.test(path)) return { concealed: [], isCode: () => true };
  const parser = new BudgetedParser();
  const renderings = readingsOf(document).flatMap((blocks) => render(text, blocks, parser));
  const header = document.derive(findFrontMatter);
  return {
    concealed: distinct([
      ...renderings.flatMap(({ concealed }) => concealed),
      ...(header ? concealedInHeader(text, header.inner) : []),
    ]),
    problem: renderings.find(({ problem }) => problem)?.problem,
    isCode: (offset) => renderings.every((rendering) => rendering.isCode(offset)),
  };
}
