// What a reader of the rendered file does not see.
import { once } from '../../core/lazy.js';
import { textStart, type Document } from '../document.js';
import { findFrontMatter } from '../front-matter.js';
import { readBlocks } from './blocks.js';
import { hasWords, outermostFirst, type Concealed } from './concealed.js';
import { concealedInHeader } from './header.js';
import type { Blocks, Leaf } from './leaf.js';
import { concealedByFormat } from './other-formats.js';
import { BudgetedParser } from './parser.js';
import { render, type Markdown } from './render.js';

/** Reviewers see such files as source, markup and all. Any other name may be rendered. */
const SOURCE_FILE =
  /\.(?:xml|jsonc?|ya?ml|toml|ini|csv|[cm]?[jt]sx?|vue|svelte|css|py|rb|go|rs|java|kt|swift|cs|c|h|cpp|php|sh|ps1|sql|hook|roomodes|kilocodemodes)$/i;

/** Ordinary files need one rendering, and a few need up to ten. Each costs about a microsecond per unit of effort. */
const MAX_RENDERINGS = 40;
const MAX_EFFORT = 3_000_000;

function* inDialects(text: string, from: number): Generator<Blocks> {
  const github = readBlocks(text, from, 'github');
  yield github;
  if (!github.diverges) return;
  yield readBlocks(text, from, 'preview');
  yield readBlocks(text, from, 'micromark');
}

/** Each way in which a renderer may split the file into blocks. */
function* readingsOf(document: Document): Generator<Blocks> {
  const { text } = document;
  const start = textStart({ text });
  const header = document.derive(findFrontMatter);
  if (header) {
    const headerLeaf: Leaf = { kind: 'heading', start, end: header.inner.end, depth: 0 };
    for (const blocks of inDialects(text, header.whole.end))
      yield { ...blocks, leaves: [headerLeaf, ...blocks.leaves] };
  }
  // Where a header is not recognised it is Markdown too, and a block that it opens runs on into the body.
  if (!header || /^[ \t>*+-]{0,40}(?:[<[]|```|~~~)/m.test(document.slice(header.inner))) yield* inDialects(text, start);
}

function renderingsOf(document: Document): Markdown[] {
  const { text } = document;
  const parser = new BudgetedParser();
  const renderings: Markdown[] = [];
  const effort = once(() => text.length / 20 + 3 * (text.length - text.replace(/[\n\r<[`|]+/g, '').length));
  for (const blocks of readingsOf(document)) {
    for (const rendering of render(text, blocks, parser)) {
      const count = renderings.push(rendering);
      if (rendering.problem) return renderings;
      if (count > 1 && (count >= MAX_RENDERINGS || count * effort() > MAX_EFFORT)) {
        return [
          ...renderings,
          { ...rendering, concealed: [], problem: 'renderers read it in too many different ways' },
        ];
      }
    }
  }
  return renderings;
}

/** Constructs that hide all that they hold, so that what is nested in them needs no finding of its own. */
const OPAQUE = new Set(['comment', 'unclosed comment', 'element', 'cell', 'footnote']);

function distinct(found: Concealed[]): Concealed[] {
  // Equal spans lie side by side once they are sorted.
  let seen: Concealed[] = [];
  let cover = { start: 0, end: 0 };
  return found.sort(outermostFirst).filter((candidate) => {
    const { start, end, construct, text } = candidate;
    if (seen[0]?.start !== start || seen[0].end !== end) seen = [];
    if (
      seen.some((other) => other.construct === construct && (other.text === text || !construct.endsWith('address'))) ||
      !hasWords(text) ||
      (start > cover.start && end < cover.end && !construct.includes('comment'))
    )
      return false;
    seen.push(candidate);
    if (OPAQUE.has(construct) && end > cover.end) cover = { start, end };
    return true;
  });
}

/** Use with `derive`. */
export function readMarkdown(document: Document): Markdown {
  const { text, path } = document;
  if (SOURCE_FILE.test(path)) return { concealed: [], isCode: () => true };
  const renderings = renderingsOf(document);
  const header = document.derive(findFrontMatter);
  return {
    concealed: distinct([
      ...renderings.flatMap(({ concealed }) => concealed),
      ...(header ? concealedInHeader(text, header.inner) : []),
      ...concealedByFormat(path, text),
    ]),
    problem: renderings.find(({ problem }) => problem)?.problem,
    isCode: (offset) => renderings.every((rendering) => rendering.isCode(offset)),
  };
}
