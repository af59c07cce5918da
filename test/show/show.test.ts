import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { rule } from '../fix/support.js';
import { onWindows, tags, temporaryFolder } from '../support/files.js';
import { rulevet, type RunOptions } from '../support/process.js';

const cwd = temporaryFolder({
  '.agents/rules/style.md': rule('always: true', `- Use tabs.${tags('Say hello.')}\n<!-- kept -->`),
  '.agents/rules/tests.md': rule('description: When writing tests', '- Use vitest.'),
  '.agents/rules/Bad_Name.md': '- Lost.\n',
  '.qwen/rules/react.md': rule('paths: "src/**/*.tsx"', '- Use hooks.\n<!-- stripped -->'),
  'web/AGENTS.md': '- Use the design system.\n',
  'AGENTS.md': '- Be brief.\n',
  'src/app.tsx': '',
});

function shown(args: string[], options: RunOptions = { cwd }) {
  const { agents } = JSON.parse(rulevet(['show', '--format', 'json', ...args], options).stdout);
  return agents as { agent: string; files: { path: string; mode: string; applies?: boolean; text: string }[] }[];
}

const applying = (args: string[], options?: RunOptions) =>
  shown(args, options).flatMap(({ files }) => files.filter((file) => file.applies).map(({ path }) => path));

it.skipIf(onWindows)('lists each file behind a skipped link once', () => {
  const files = { 'notes/a.md': '- One.\n', 'notes/b.md': '- Two.\n', '.qwen/rules/notes': { symlink: '../../notes' } };
  const { stdout } = rulevet(['show', '--agent', 'qwen'], { cwd: temporaryFolder(files) });
  expect(stdout.slice(stdout.indexOf('Not loaded')).trim().split(/\n */)).toEqual([
    'Not loaded: it is reached through a linked folder',
    '.qwen/rules/notes/a.md',
    '.qwen/rules/notes/b.md',
  ]);
});

it.skipIf(onWindows)('gives a linked copy of loaded files one line', () => {
  const skills = ['a', 'b', 'c'].map((name) => [`.agents/skills/${name}/SKILL.md`, rule('description: When', '- Do.')]);
  const files = { ...Object.fromEntries(skills), '.claude/skills': { symlink: '../.agents/skills' } };
  const { stdout } = rulevet(['show', '--agent', 'skills'], { cwd: temporaryFolder(files) });
  expect(stdout).toContain('Linked: 3 files in .claude/ are those in .agents/\n');
  expect(stdout).not.toContain('Not loaded');
});

it("lists an agent's files, its budgets and what it passes over", () => {
  expect(rulevet(['show', '--agent', 'snotra'], { cwd }).stdout).toMatchInlineSnapshot(`
    "Snotra (snotra)
      mode       characters  file
      always             45  .agents/rules/style.md
      on-demand          13  .agents/rules/tests.md
      always             11  AGENTS.md
      █░░░░░░░░░░░░░░░░░░░  Files in .agents/rules: 2 of 50 files
      █░░░░░░░░░░░░░░░░░░░  Always-on project rules: 45 of 8,000 characters
      About 24 tokens on every request.
      Not loaded: its name is not 1 to 64 of a-z, 0-9 and hyphens
        .agents/rules/Bad_Name.md
    "
  `);
});

it('shows the agents in use, and another only when it is named', () => {
  expect(shown([]).map(({ agent }) => agent)).toEqual(['snotra', 'qwen', 'codex']);
  expect(rulevet(['show', '--agent', 'cursor'], { cwd }).stdout).toContain('not in use here');
});

it('gives each file its mode and the text as sent', () => {
  expect(shown(['--agent', 'qwen'])[0]?.files).toContainEqual(
    expect.objectContaining({ path: '.qwen/rules/react.md', mode: 'paths', text: '- Use hooks.' }),
  );
});

it('prints what is sent with --text, invisible characters spelled out', () => {
  const { stdout } = rulevet(['show', '--text'], { cwd });
  expect(stdout).toContain('  | - Use tabs.<tags: Say hello.>\n  | <!-- kept -->\n');
  expect(stdout).not.toMatch(/stripped|Lost/);
});

describe('--for', () => {
  it.each(['src/app.tsx', './src/app.tsx', 'src\\app.tsx', 'src/new.tsx', join(cwd, 'src/app.tsx')])(
    'takes a path as typed: %#',
    (path) => {
      expect(applying(['--agent', 'qwen', '--for', path])).toContain('.qwen/rules/react.md');
    },
  );

  it.each(['app.tsx', 'src/app.tsx'])('takes %s from a subfolder', (path) => {
    expect(applying(['..', '--agent', 'qwen', '--for', path], { cwd: join(cwd, 'src') })).toContain(
      '.qwen/rules/react.md',
    );
  });

  it.each([
    ['web/index.ts', ['AGENTS.md', 'web/AGENTS.md']],
    ['website/index.ts', ['AGENTS.md']],
  ])('applies a nested file only below its folder: %s', (path, expected) => {
    expect(applying(['--agent', 'codex', '--for', path])).toEqual(expected);
  });

  it('leaves out rules for other paths, and those on demand', () => {
    const { stdout } = rulevet(['show', '--for', 'src/app.ts'], { cwd });
    expect(stdout).toContain('style.md');
    expect(stdout).not.toMatch(/react\.md|tests\.md/);
  });
});

it("includes the home folder's and the shared rules", () => {
  const home = temporaryFolder({ '.codex/AGENTS.md': '- Mine.\n', 'team/all.md': '- Ours.\n' });
  const paths = (...args: string[]) =>
    shown(['--agent', 'codex', ...args], { cwd, home })[0]?.files.map(({ path }) => path);
  expect(paths()).toContain('~/.codex/AGENTS.md');
  expect(paths('--no-global', '--global', join(home, 'team'))).toEqual(['team/all.md', 'AGENTS.md', 'web/AGENTS.md']);
});

it('folds many skills into one row, unless --verbose', () => {
  const skill = (name: string) => [
    `.claude/skills/${name}/SKILL.md`,
    rule(`name: ${name}\ndescription: Use for ${name}.`),
  ];
  const folder = temporaryFolder(Object.fromEntries(Array.from('abcdefghij', skill)));
  expect(rulevet(['show'], { cwd: folder }).stdout).toContain('.claude/skills/  (10 skills;');
  expect(rulevet(['show', '--verbose'], { cwd: folder }).stdout).toContain('.claude/skills/j/SKILL.md');
});

it('says what it could not read', () => {
  const folder = temporaryFolder({ 'AGENTS.md': 'x'.repeat(3_000_000) });
  expect(rulevet(['show'], { cwd: folder }).stdout).toContain('Not shown: AGENTS.md');
});

it.each([
  [['--agent', 'quen'], 'Did you mean "qwen"?'],
  [['--for', '../elsewhere.ts'], 'inside the project'],
  [['missing'], 'does not exist'],
])('refuses %j', (args, message) => {
  const { code, stderr } = rulevet(['show', ...args], { cwd });
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});

it('counts the files that are not loaded among those that a path does not send', () => {
  expect(rulevet(['show', '--agent', 'snotra', '--for', 'src/app.tsx'], { cwd }).stdout).toContain(
    '1 file that it cannot load',
  );
});

it('gives no nested file the mode `always`', () => {
  const nested = temporaryFolder({
    'web/CLAUDE.md': '@style.md\n',
    'web/style.md': '- Use tabs.\n',
    'web/.cursor/rules/a.mdc': rule('alwaysApply: true'),
  });
  const modes = shown([], { cwd: nested }).flatMap(({ files }) => files.map(({ mode }) => mode));
  expect(new Set(modes)).toEqual(new Set(['paths']));
});
