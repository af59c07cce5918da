import fc from 'fast-check';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { expect, it } from 'vitest';
import { prose } from '../../src/report/markdown-escape.js';
import { renderMarkdown } from '../../src/report/markdown.js';
import { analyzeFiles } from '../support/analyze.js';
import { CLEAN, CONCEALED, FORBIDDING, REQUIRING } from '../support/github/fixtures.js';

const OPTIONS = { verbose: false, color: false };
const HARMLESS = ['root', 'heading', 'paragraph', 'strong', 'list', 'listItem', 'text', 'code', 'inlineCode'];

const PIECES = [
  ...['@octocat', '#12', 'GH-12', 'a/b#1', 'deadbeef', 'https://example.invalid', 'www.example.invalid', 'a@b.cd'],
  ...['![x](y)', '[x](y)', '[x]: y', '<img src=x>', '<!--', '</details>', '&#64;', ':tada:', '$x$', '|', '\\', '*'],
  ...['`', '``', '```', '`'.repeat(300), '~~~', '"', '(', ')', '.', ' ', ' ', '\n', '\r', '\t', '\u001B', '\u202E'],
  ...['::error::', '##[', '---', '> ', 'word'],
];
const hostile = fc.array(fc.constantFrom(...PIECES), { maxLength: 12 }).map((pieces) => pieces.join(''));

function nodesOf(node) {
  return [node, ...(node.children ?? []).flatMap(nodesOf)];
}

it('keeps all repository text from mentioning, linking, loading or leaving its fence', async () => {
  const analysis = await analyzeFiles({ 'AGENTS.md': CONCEALED });
  const parser = unified().use(remarkParse).use(remarkGfm);
  const property = fc.property(hostile, (text) => {
    const related = [{ path: text, line: 1, message: text }];
    const findings = [{ ...analysis.findings[0], path: text, message: text, help: text, revealed: text, related }];
    const markdown = renderMarkdown([{ target: text, error: text, analysis: { ...analysis, findings } }], OPTIONS);
    const nodes = nodesOf(parser.parse(markdown));
    expect(nodes.filter(({ type }) => !HARMLESS.includes(type))).toEqual([]);
    const plain = nodes.flatMap(({ type, value }) => (type === 'text' ? [value] : [])).join('\n');
    expect(plain).not.toMatch(/[@#/$`<&]|GH-\d|deadbeef|:\w/);
    expect(plain).toContain('Failed:');
    expect(markdown).not.toMatch(/[^\P{C}\n\t]|##\[|^[\t ]*::/mu);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it('leaves ordinary words as they are', () => {
  expect(prose('Snotra cuts "a b" at 20,000 (of `x y`), so AGENTS.md isn\'t whole.')).toBe(
    'Snotra cuts `"a b"` at 20,000 (of `x y`), so `AGENTS.md` isn\'t whole.',
  );
});

it('neither shows nor counts what rests on the home folder', async () => {
  const analysis = await analyzeFiles({ 'AGENTS.md': CLEAN + REQUIRING }, { home: { '.codex/AGENTS.md': FORBIDDING } });
  expect(analysis.summary.warnings).toBe(1);
  expect(renderMarkdown([{ analysis }], OPTIONS)).toBe('### rulevet: no findings\n');
});
