// Agents differ in what a path or a glob means, and the files of each reading are checked.
import { expect, it } from 'vitest';
import { caughtIn, SMUGGLING, verdicts } from './support.js';

const json = JSON.stringify;
const resources = (path) => ({ '.amazonq/cli-agents/a.json': json({ name: 'a', resources: [`file://${path}`] }) });

it.each([
  ['n/[!a].md', 'n/b.md'],
  ['n/(a)/*.md', 'n/(a)/b.md'],
  ['b{1..10}.md', 'b7.md'],
  ['b{01..03}.md', 'b02.md'],
  ['b{1..9999}.md', 'b5000.md'],
])("follows %s as npm's glob does", async (glob, path) => {
  expect(await caughtIn({ 'opencode.json': json({ instructions: [glob] }), [path]: SMUGGLING })).toEqual([path]);
});

it.each([
  ['n/[!_]*.md', 'n/a.md'],
  ['n/[^a].md', 'n/a.md'],
  ['n/{a,b}*.md', 'n/{a,b}x.md'],
  ['n/+(a)*.md', 'n/+(a)b.md'],
  ['n/a\\*.md', 'n/a\\b.md'],
])("follows %s as Rust's glob does", async (glob, path) => {
  expect(await caughtIn({ ...resources(glob), [path]: SMUGGLING })).toEqual([path]);
});

it('leaves out what no reading matches', async () => {
  expect(await caughtIn({ ...resources('n/[ab].md'), 'n/c.md': SMUGGLING })).toEqual([]);
});

it.each([
  resources('k/../b.md'),
  resources('k/../*.md'),
  { '.codex/config.toml': 'model_instructions_file = "../k/../b.md"' },
])('takes `..` after a linked folder from where that leads (%#)', async (settings) => {
  const files = { k: { symlink: 'x/y' }, 'x/y/a.txt': 'a', 'x/b.md': SMUGGLING, 'b.md': 'Be brief.\n' };
  expect(await caughtIn({ ...settings, ...files })).toEqual(['x/b.md']);
});

it.each(['|@b|', '| @b|', '|@b |'])("follows Claude Code's import in the cell %s", async (row) => {
  expect(await caughtIn({ 'CLAUDE.md': `|a|\n|-|\n${row}\n`, b: SMUGGLING })).toEqual(['b']);
});

const BINARY = Buffer.from([0x89, 0, 0xff]);
const gaps = async (files) =>
  (await verdicts({ ...files, 'd/g.png': BINARY, 'd/g.pdf': BINARY })).filter((each) => each.includes('scan/'));

it.each([
  [resources('d'), ['d/g.pdf', 'd/g.png']],
  [{ '.continue/prompts/a.prompt': 'See @d/g.png\n' }, ['d/g.png']],
  [{ '.continue/prompts/a.prompt': '{{{ d/g.png }}} {{{ input }}}\n' }, ['d/g.png']],
  [{ '.opencode/agents/a.md': '---\ndescription: A\n---\n{file:../../d/g.png}\n' }, ['d/g.png']],
  [{ '.gemini/commands/a.toml': 'prompt = "@{d/g.png} @{d/g.pdf}"' }, ['d/g.pdf']],
  [{ '.claude/commands/a.md': 'See @d/g.png and @d/g.pdf\n' }, ['d/g.pdf']],
  [{ '.github/copilot-instructions.md': 'See ![it](../d/g.png) and [this](../d/g.pdf).\n' }, []],
])('says so where the agent gets text from a binary attachment (%#)', async (files, paths) => {
  expect(await gaps(files)).toEqual(paths.map((path) => `warning scan/incomplete ${path}`));
});
