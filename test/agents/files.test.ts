import { describe, expect, it } from 'vitest';
import type { MemoryFiles } from '../../src/index.js';
import { analyzeFiles, findingsOf } from '../support/analyze.js';
import { BODY, filesOf, inUse, rule, SOURCES, textOf, verdicts } from './support.js';

const ALWAYS_ON = rule('trigger: always_on');
const chain = (length: number) =>
  Object.fromEntries(Array.from({ length }, (_, at) => [`${at}.md`, at + 1 < length ? `@./${at + 1}.md` : BODY]));

describe('names, places, links and imports', () => {
  it.each<[string, MemoryFiles, ...string[]]>([
    ['a root file in the wrong case', { 'Agents.md': BODY, 'docs/claude.md': BODY }, 'bad-name warning'],
    ['a misnamed Copilot file', { '.github/copilot_instructions.md': BODY }, 'bad-name error'],
    ['nested Qwen rules', { 'web/.qwen/rules/a.md': BODY }, 'not-read warning'],
    ['QWEN.md in .qwen', { '.qwen/QWEN.md': BODY }, 'not-read warning'],
    ['a README without a header', { '.cursor/rules/README.mdc': BODY }, 'frontmatter notice'],
    [
      'a file that a rule points to',
      { '.cursor/rules/a.mdc': rule('alwaysApply: true', 'See notes.md.'), '.cursor/rules/notes.md': BODY },
      'not-read notice',
    ],
    ["Cline's other folders", { '.clinerules/workflows/a.md': '', '.clinerules/web/a.md': BODY }, 'not-read notice'],
    ['stray bytes', { 'AGENTS.md': Buffer.from('Größe', 'latin1') }, 'encoding warning'],
    ['a link with a line end', { 'AGENTS.md': BODY, 'GEMINI.md': { symlink: 'AGENTS.md\n' } }, 'symlink error'],
    ['a link to itself', { 'AGENTS.md': { symlink: 'AGENTS.md' } }, 'symlink error'],
    ['CLAUDE.md linked outside', { 'CLAUDE.md': { symlink: '../CLAUDE.md' } }, 'symlink notice'],
    ['Qwen rules linked outside', { '.qwen/rules': { symlink: '../../rules' } }, 'symlink warning'],
    [
      'a linked Qwen subfolder',
      { '.qwen/rules/team': { symlink: '../../team' }, 'team/a.md': BODY, 'team/b.md': BODY },
      'symlink error',
    ],
    [
      'a folder link as a text file',
      { '.claude/rules': '../.agents/rules', '.agents/rules/API.md': BODY },
      'symlink warning',
    ],
    ['a git-ignored import', { 'CLAUDE.md': '@docs/mine.md', 'docs/.gitignore': 'mine.*' }],
    ['a fragment and an escaped space', { 'CLAUDE.md': '@a.md#top @my\\ b.md', 'a.md': BODY, 'my b.md': BODY }],
    ['a space in an import', { 'CLAUDE.md': '@my notes.md', 'my notes.md': BODY }, 'import warning'],
    ['four hops', { 'CLAUDE.md': '@0.md', ...chain(4) }],
    ['five hops', { 'CLAUDE.md': '@0.md', ...chain(5) }, 'import warning'],
    ['a cycle', { 'QWEN.md': '@a.md', 'a.md': '@QWEN.md' }, 'import warning'],
    ['an import linked outside', { 'QWEN.md': '@a.md', 'a.md': { symlink: '../a.md' } }, 'symlink error'],
    ['an import in a Qwen rule', { '.qwen/rules/a.md': 'See @docs/a.md.', 'docs/a.md': BODY }, 'import warning'],
    ['a handle and a tilde for Gemini', { 'GEMINI.md': 'Ask @maria\n@~/a.md' }, 'import notice', 'import warning'],
    ['a missing include', { '.agent/rules/a.md': rule('trigger: always_on', '@[Style](style.md)') }, 'import error'],
    [
      'includes past the limit',
      { '.agent/rules/a.md': rule('trigger: always_on', '@[Style](../../b.md)'), 'b.md': textOf(24_000) },
      'truncated error',
    ],
    ['a missing Kiro reference', { '.kiro/steering/a.md': '#[[file:api.yaml]]' }, 'import warning'],
    ['sibling AGENTS.md files', { 'a/AGENTS.md': textOf(20_000), 'b/AGENTS.md': textOf(20_000) }],
    ['a large nested CLAUDE.md', { 'web/CLAUDE.md': textOf(200_001) }, 'truncated error'],
    ['AGENTS.md beside CLAUDE.md', { 'CLAUDE.md': 'Be brief.', 'AGENTS.md': BODY }, 'shadowed notice'],
    ['AGENTS.md imported', { 'CLAUDE.md': '@AGENTS.md', 'AGENTS.md': BODY }],
  ])('%s', async (_, files, ...findings) => {
    expect(await verdicts(files)).toEqual(findings);
  });

  it('gives one finding for a file that several agents reach', async () => {
    const findings = await findingsOf('load/', {
      'AGENTS.md': '',
      'CLAUDE.md': { symlink: 'AGENTS.md' },
      'GEMINI.md': { symlink: 'AGENTS.md' },
    });
    expect(findings).toMatchObject([{ check: 'load/empty', path: 'AGENTS.md', agents: ['claude', 'codex', 'gemini'] }]);
  });

  it('finds every file that an agent could read, and no other', async () => {
    const read = [
      '.agents/memory.md',
      '.agents/skills/a/references/b.md',
      '.cursor/rules/old.txt',
      '.junie/guidelines.md',
      '.roo/rules-code/a.xml',
      'TEAM.md',
      'docs/bold.md',
      'ext/NOTES.md',
      'web/AGENTS.md',
    ];
    const { model } = await analyzeFiles({
      ...Object.fromEntries(
        [...read, 'README.md', 'docs/agents.md', '.agents/skills/a/logo.png'].map((path) => [path, BODY]),
      ),
      '.agents/skills/a/SKILL.md': BODY,
      'CLAUDE.md': '**@docs/bold.md**',
      '.qwen/settings.json': '{ // names\n "url": "a//b", "context": { "fileName": ["TEAM.md"] } }',
      'ext/gemini-extension.json': '{ "contextFileName": "NOTES.md" }',
    });
    expect(model.files.map(({ document }) => document.path).sort()).toEqual(
      [...read, '.agents/skills/a/SKILL.md', 'CLAUDE.md', 'docs/agents.md'].sort(),
    );
  });
});

describe('the text that is sent', () => {
  it.each([
    ['qwen', '.qwen/rules/a.md', 'A <!<!-- x -->-- y --> B <!-- C', 'A  B  C'],
    [
      'claude',
      'CLAUDE.md',
      '<!-- gone -->\nA <!-- kept -->\n```\n<!-- kept -->\n```',
      'A <!-- kept -->\n```\n<!-- kept -->\n```',
    ],
    ['codex', 'AGENTS.md', 'ü'.repeat(20_000), 'ü'.repeat(16_384)],
  ])('by %s', async (id, path, text, sent) => {
    expect((await filesOf(id, { [path]: text }))[0]?.text).toBe(sent);
  });

  it('has a file once that is linked or imported too', async () => {
    const sent = async (id: string, files: MemoryFiles) =>
      (await filesOf(id, files)).filter(({ text }) => text === BODY.trim());
    expect(await sent('qwen', { 'QWEN.md': { symlink: 'AGENTS.md' }, 'AGENTS.md': BODY })).toHaveLength(1);
    expect(await sent('claude', { 'CLAUDE.md': '@.claude/rules/a.md', '.claude/rules/a.md': BODY })).toHaveLength(1);
  });

  it('gives global rules their mode, description and globs', async () => {
    const global = { 'a.md': rule('globs: **/*.ts'), 'b.md': rule('description: When you commit'), 'c.md': BODY };
    const { model } = await analyzeFiles(SOURCES, { global });
    expect(model.shared).toMatchObject([
      { mode: 'paths', globs: ['**/*.ts'] },
      { mode: 'on-demand', description: 'When you commit' },
      { mode: 'always' },
    ]);
  });
});

describe('whom .agents/rules is written for', () => {
  const A = '.agents/rules/a.md';
  const B = '.agents/rules/b.md';
  it.each<[string, MemoryFiles, string[]]>([
    ['no sign', { [A]: BODY }, ['snotra']],
    ['both keys', { [A]: rule('trigger: always_on\nalways: true') }, ['snotra', 'antigravity']],
    ['siblings', { [A]: ALWAYS_ON, [B]: BODY }, ['antigravity']],
    ['rules.json', { [A]: BODY, '.agents/rules.json': '{}' }, ['antigravity']],
    ['a link', { [A]: BODY, '.claude/rules': { symlink: '../.agents/rules' } }, ['claude']],
    ['one slip', { [A]: rule('globs: a'), [B]: BODY }, ['snotra']],
    ['a library', { [A]: rule('globs: a'), [B]: rule('alwaysApply: true') }, []],
    ['a pointer', { [A]: BODY, 'AGENTS.md': `Read ${A}.` }, ['codex']],
    [
      'a pointer with a placeholder',
      { '.agents/rules/web/a.md': BODY, 'AGENTS.md': 'Read .agents/rules/web/{page}.md' },
      ['codex'],
    ],
    ['a mere mention', { [A]: BODY, 'AGENTS.md': 'Read .agents/rules/*.md' }, ['snotra', 'codex']],
  ])('%s', async (_, files, agents) => {
    expect(await inUse(files)).toEqual(agents);
  });

  it('follows the configuration first', async () => {
    expect(await inUse({ [A]: ALWAYS_ON }, { config: { agents: ['snotra'] } })).toEqual(['snotra']);
  });

  it('says so when a change alters it', async () => {
    const base = { [A]: rule('description: When you commit') };
    const findings = await findingsOf('load/not-read', { [A]: ALWAYS_ON }, { base });
    expect(findings).toMatchObject([
      { severity: 'warning', status: 'new', message: expect.stringContaining('from Snotra to Antigravity') },
    ]);
    expect(await findingsOf('load/not-read', { ...base, [B]: BODY }, { base })).toEqual([]);
  });
});

it.each([
  ['../../node_modules/kit/skills/kit', 'warning'],
  ['../../node_modules/../skills/kit', 'error'],
])('stops no commit for a link into a package that is not installed: %s', async (symlink, severity) => {
  expect(await findingsOf('load/symlink', { '.agents/skills/kit': { symlink } })).toMatchObject([{ severity }]);
});
