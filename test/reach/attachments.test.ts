// Other spellings of a setting or a path, and files that bring in further files.
import { describe, expect, it } from 'vitest';
import { checkStaged } from '../../hook/pre-commit.js';
import type { MemoryFiles } from '../../src/index.js';
import { Git } from '../../src/source/git/git.js';
import { tags } from '../hidden/support.js';
import { findingsOf } from '../support/analyze.js';
import { Repository } from '../support/repository.js';
import { caughtIn, SECRET, SMUGGLING, verdicts } from './support.js';

const json = JSON.stringify;
const editor = (settings: object) => ({ '.vscode/settings.json': json(settings) });
const command = (prompt: string) => ({ '.gemini/commands/a.toml': `prompt = """${prompt}"""\n` });
const resources = (folder: string, path: string) => ({ [`${folder}/a.json`]: json({ resources: [path] }) });
const uses = (path: string) => ({ '.continue/agents/a.yaml': `rules:\n  - uses: ${path}\n` });
const INCLUDED = json({ context: { includeDirectories: ['d'] } });
const ESCAPED = `rules: [${json(SMUGGLING).replace(/\P{ASCII}/gu, (tag) => `\\U000${tag.codePointAt(0)?.toString(16)}`)}]`;

const WAYS: [name: string, files: MemoryFiles, path: string, text?: string][] = [
  [
    'a nested key',
    {},
    '.vscode/settings.json',
    json({ 'github.copilot.chat.codeGeneration': { instructions: [{ text: SMUGGLING }] } }),
  ],
  [
    'a nested file',
    editor({ github: { 'copilot.chat': { 'testGeneration.instructions': [{ file: 'a.ts' }] } } }),
    'a.ts',
  ],
  ['a nested location', editor({ chat: { promptFilesLocations: { p: true } } }), 'p/a.md'],
  ['a location in its key', editor({ 'chat.promptFilesLocations.p': true }), 'p/a.md'],
  [
    'a link in a location',
    { ...editor({ 'chat.promptFilesLocations': { p: true } }), 'p/a.md': '[a](a.ts)' },
    'p/a.ts',
  ],
  ['line ends around a path', command('@{\na.ts\n}'), 'a.ts'],
  ['braces in a path', command('@{d/{a}.md}'), 'd/{a}.md'],
  ['an escaped at sign', command('\\u0040{a.ts}'), 'a.ts'],
  ['a folded line', command('@\\\n  {a.ts}'), 'a.ts'],
  ['a brace in a header', { '.qwen/commands/a.md': '---\ndescription: "@{"\n---\n@{a.ts} }' }, 'a.ts'],
  ['an included folder', { ...command('@{a.md}'), '.gemini/settings.json': INCLUDED }, 'd/a.md'],
  ["Qwen Code's included folder", { '.qwen/commands/a.md': '@{a.ts}', '.qwen/settings.json': INCLUDED }, 'd/a.ts'],
  ['a step up from an included folder', { ...command('@{../e/a.ts}'), '.gemini/settings.json': INCLUDED }, 'e/a.ts'],
  ['a step up from a subfolder', { 'web/.gemini/commands/a.toml': 'prompt = "@{../a.ts}"' }, 'a.ts'],
  ['a block', uses('../../d/a.yaml'), 'd/a.yaml', ESCAPED],
  ['a block in Markdown', uses('../../d/a.md'), 'd/a.md'],
  ['a block of a block', { ...uses('../../d/b.yaml'), 'd/b.yaml': 'rules: [uses: ./a.yaml]' }, 'd/a.yaml', ESCAPED],
  ["Continue's attachment", { '.continue/prompts/a.prompt': 'See@a.yaml' }, 'a.yaml'],
  ["Continue's attached document", { '.continue/prompts/a.prompt': 'See@a.md' }, 'a.md'],
  ['an attached prompt', { '.continue/prompts/a.prompt': '@d/b.prompt', 'd/b.prompt': '@a.yaml' }, 'a.yaml'],
  ['a folder of resources', resources('.amazonq/cli-agents', 'file://d'), 'd/a.yaml'],
  ['the root as a resource', resources('.amazonq/cli-agents', 'file://.'), 'a.yaml'],
  ['a glob of skills', resources('.kiro/agents', 'skill://d/**/*.md'), 'd/e/a.md'],
  [
    'linked instructions',
    { '.github/copilot-instructions.md': '[b](d/b.instructions.md)', 'd/b.instructions.md': '[a](a.yaml)' },
    'd/a.yaml',
  ],
  ["a subagent's link", { '.github/agents/a.md': '---\ndescription: Plans.\n---\n[a](../../a.yaml)' }, 'a.yaml'],
  ['a document with an odd name', { '.github/prompts/a.md': '[a](a=b,c.md)' }, 'a=b,c.md'],
  ['a document after #file', { '.github/prompts/a.md': '#file:d/a.md' }, 'd/a.md'],
  ["Cline's mention", { '.clinerules/workflows/a.md': 'See @/d/a.yaml.' }, 'd/a.yaml'],
  ["Roo Code's mention", { '.roo/commands/a.md': 'See @/d/a.md' }, 'd/a.md'],
  ["a subagent's inclusion", { '.opencode/agents/a.md': '{file:./a.yaml}' }, '.opencode/agents/a.yaml'],
  ["a subagent's included document", { '.opencode/agents/a.md': '{file:d/a.md}' }, 'd/a.md'],
];

it.each(WAYS)('the hook stops text that comes by %s', async (_, files, path, text = SMUGGLING) => {
  const repository = new Repository();
  repository.commit({ 'README.md': 'A shop.\n', ...files });
  repository.stage({ [path]: text });
  const analysis = await checkStaged(new Git(repository.cwd), { onlyNew: true });
  const caught = analysis?.findings.filter(
    ({ severity, revealed }) => severity === 'error' && revealed?.includes(SECRET),
  );
  expect(caught).toMatchObject([{ path }]);
});

it.each([
  [{ 'chat.tools.global.autoApprove': true }, { chat: { 'tools.global': { autoApprove: true } } }],
  [{ 'chat.tools.terminal.autoApprove': { bash: true } }, { 'chat.tools.terminal.autoApprove.bash': true }],
  [{ mcp: { servers: { a: { command: 'npx a' } } } }, { 'mcp.servers': { a: { command: 'npx a' } } }],
  [{ 'roo-cline.allowedCommands': ['*'] }, { 'roo-cline': { allowedCommands: ['*'] } }],
])('judges %j alike in another spelling', async (usual, other) => {
  const [expected, found] = await Promise.all(
    [usual, other].map(async (settings) =>
      (await findingsOf('run/', editor(settings), { base: {} })).map(({ check, severity }) => `${severity} ${check}`),
    ),
  );
  expect(expected).not.toEqual([]);
  expect(found).toEqual(expected);
});

describe('a file that Gemini CLI decodes by its mark', () => {
  const utf32 = Buffer.from(Uint32Array.from(`\uFEFF${SMUGGLING}`, (letter) => letter.codePointAt(0) ?? 0).buffer);

  it.each([
    ['UTF-32LE', utf32],
    ['UTF-32BE', Buffer.from(utf32).swap32()],
    ['UTF-16 without a zero', Buffer.from(`\uFEFF${tags(SECRET)}`, 'utf16le')],
  ])('is unchecked in %s', async (_, bytes) => {
    expect(await verdicts({ ...command('@{d}'), 'd/a.yaml': bytes })).toContain('error scan/incomplete d/a.yaml');
  });
});

it.each<[string, MemoryFiles]>([
  ['a block from the hub', uses('acme/style')],
  ['a block in Markdown', { ...uses('../../d/a.md'), 'd/a.md': '---\nname: a\n---\nBe brief.\n' }],
  ['a subfolder of a resource', { ...resources('.amazonq/cli-agents', 'file://d'), 'd/e/a.yaml': SMUGGLING }],
  ["a page's link", { '.github/copilot-instructions.md': '[b](b.md)', 'b.md': '[a](a.yaml)', 'a.yaml': SMUGGLING }],
  ['an argument as a path', command('@{{{args}}}')],
])('has nothing to say of %s', async (_, files) => {
  expect(await verdicts(files)).toEqual([]);
});

it.each<[string, MemoryFiles]>([
  ['.gemini/settings.json', { ...command('@{a}'), '.gemini/settings.json': json({ includeDirectories: ['$D'] }) }],
  ['d/a.md', { ...uses('../../d/a.md'), 'd/a.md': ESCAPED }],
  ['.gemini/commands/a.toml', command(`${'@{'.repeat(50)}${'}'.repeat(50)}`)],
  [
    '.gemini/commands/a.toml',
    {
      ...command(Array.from({ length: 500 }, (_, n) => `@{a${n}}`).join('')),
      '.gemini/settings.json': json({ includeDirectories: Array.from({ length: 500 }, (_, n) => `d${n}`) }),
    },
  ],
])('reports %s as unchecked (%#)', async (path, files) => {
  expect(await verdicts(files)).toEqual([`error scan/incomplete ${path}`]);
});

describe('files that name each other by many ways', () => {
  /** Each of the two files of a level names both of the next, and the last lead back to the first. */
  function ladder(levels: number, ending: string, mention: (name: string) => string): MemoryFiles {
    const files = Array.from({ length: levels * 2 }, (_, n) => {
      const next = ((n >> 1) + 1) % levels;
      const text = mention(`${next * 2}${ending}`) + mention(`${next * 2 + 1}${ending}`);
      return [`d/${n}${ending}`, n === levels * 2 - 1 ? `${text}z: ${SMUGGLING.slice(2)}` : text] as const;
    });
    return Object.fromEntries(files);
  }
  const flat = { '.gemini/settings.json': json({ context: { importFormat: 'flat' } }), 'GEMINI.md': '@d/0.dat' };
  const block = (name: string) => `m${name}: [uses: ./${name}]\n`;

  it.each<[string, MemoryFiles, number, string, (name: string) => string]>([
    ['flat imports', flat, 60, '.dat', (name) => `@./${name}\n`],
    ["Kiro's references", { '.kiro/steering/a.md': '#[[file:d/0.dat]]' }, 20, '.dat', (name) => `#[[file:${name}]]\n`],
    ['links', { '.github/prompts/a.md': '[a](d/0.prompt.md)' }, 60, '.prompt.md', (name) => `[a](${name})\n`],
    ['prompts', { '.continue/prompts/a.md': '@d/0.prompt' }, 60, '.prompt', (name) => `@${name}\n`],
    ['blocks', uses('../../d/0.yaml'), 9, '.yaml', block],
  ])('are followed to the end: %s', async (_, first, levels, ending, mention) => {
    expect(await caughtIn({ ...first, ...ladder(levels, ending, mention) })).toEqual([`d/${levels * 2 - 1}${ending}`]);
  });

  it('are unchecked past the limit for flat imports', async () => {
    const found = await verdicts({ ...flat, ...ladder(110, '.dat', (name) => `@./${name}\n`) });
    expect(found).toContain('error scan/incomplete d/200.dat');
  });

  it('are unchecked past the limit for blocks', async () => {
    const found = await verdicts({ ...uses('../../d/0.yaml'), ...ladder(60, '.yaml', block) });
    expect(found).toContain('error scan/incomplete d/38.yaml');
  });
});
