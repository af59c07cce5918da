import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import type { MemoryFiles } from '../../src/index.js';
import { onWindows, temporaryFolder } from '../support/files.js';
import { rulevet } from '../support/process.js';
import { Repository } from '../support/repository.js';
import { filler, readFolder, rule } from './support.js';

const [FROM, INTO] = ['.agents/rules/test.md', '.agents/rules/tests.md'];
const FILES = {
  [FROM]: rule('description: When testing', '- Use vitest.\n- Keep tests quick.'),
  [INTO]: rule('description: When writing tests', '- Use vitest.'),
};
const MERGED = rule('description: When writing tests', '- Use vitest.\n- Keep tests quick.');

const inFolder = (folder: string) => ({ [`${folder}/test.md`]: FILES[FROM], [`${folder}/tests.md`]: FILES[INTO] });

it('moves what is new and removes the file', () => {
  const repository = new Repository(FILES);
  const { code, stdout } = rulevet(['merge', FROM, INTO], repository);
  expect(stdout).toMatchInlineSnapshot(`
    "rulevet moved 1 rule into .agents/rules/tests.md and removed .agents/rules/test.md. 1 was there already.
    Its header went with it; see that the header of .agents/rules/tests.md covers this:
      > description: When testing
    Stage the result before you commit: \`git add .agents/rules\`.
    "
  `);
  expect([code, readFolder(repository.cwd)]).toEqual([0, { [INTO]: MERGED }]);
});

it.each([
  ['the rules folder', 'project/.agents/rules', ['test.md', 'tests.md']],
  ['outside the project', '.', [`project/${FROM}`, `project/${INTO}`]],
])('finds the project from %s', (_name, working, paths) => {
  const folder = temporaryFolder(inFolder('project/.agents/rules'));
  expect(rulevet(['merge', ...paths], { cwd: join(folder, working) }).stderr).toBe('');
  expect(readFolder(folder)).toEqual({ [`project/${INTO}`]: MERGED });
});

it('prints the diff and writes nothing with --dry-run', () => {
  const cwd = temporaryFolder(FILES);
  expect(rulevet(['merge', FROM, INTO, '--dry-run'], { cwd }).stdout).toContain('\n+- Keep tests quick.\n');
  expect(readFolder(cwd)).toEqual(FILES);
});

it('merges in ~/.snotra/rules, and never in ~/.agents/rules', () => {
  const home = temporaryFolder({ ...FILES, ...inFolder('.snotra/rules') });
  const refused = rulevet(['merge', FROM, INTO, '--force', '--no-global'], { cwd: home, home });
  expect([refused.code, refused.stderr]).toEqual([2, expect.stringContaining('~/.agents/rules')]);
  expect(rulevet(['merge', 'test.md', 'tests.md'], { cwd: join(home, '.snotra/rules'), home }).stderr).toBe('');
  expect(readFolder(home)).toEqual({ ...FILES, '.snotra/rules/tests.md': MERGED });
});

it('takes the same globs in another order and spelling for the same', () => {
  const cwd = temporaryFolder({
    '.qwen/rules/a.md': rule('paths: ["*.ts", "*.js"]', '- One.'),
    '.qwen/rules/b.md': rule("paths:\n  - '*.js'\n  - '*.ts'", '- Two.'),
  });
  expect(rulevet(['merge', '.qwen/rules/a.md', '.qwen/rules/b.md'], { cwd }).stderr).toBe('');
});

it.each([
  ['CLAUDE.md', '@AGENTS.md\n\n- Two.\n'],
  ['CLAUDE.md', '\uFEFF- @./AGENTS.md\r\n- Two.\r\n'],
  ['.claude/CLAUDE.md', '- Two.\n\n@../AGENTS.md'],
])('leaves out the line by which %s imports the target', (from, text) => {
  const cwd = temporaryFolder({ [from]: text, 'AGENTS.md': '- One.\n' });
  expect(rulevet(['merge', from, 'AGENTS.md'], { cwd }).stderr).toBe('');
  expect(readFolder(cwd)).toEqual({ 'AGENTS.md': '- One.\n- Two.\n' });
});

it('moves the rules of a git-ignored file into a shared one only by force', () => {
  const repository = new Repository({ ...FILES, '.gitignore': 'test.md\n' });
  expect(rulevet(['merge', FROM, INTO], repository).stderr).toContain(`git ignores ${FROM} but not ${INTO}`);
  expect(rulevet(['merge', FROM, INTO, '--force'], repository).stdout).toContain(`git add ${INTO}`);
});

describe('a refusal changes nothing', () => {
  function expectRefusal(files: MemoryFiles, args: string[], reason: string) {
    const cwd = temporaryFolder(files);
    const before = readFolder(cwd);
    const { code, stderr } = rulevet(['merge', ...args], { cwd });
    expect([code, stderr]).toEqual([2, expect.stringContaining(reason)]);
    expect(readFolder(cwd)).toEqual(before);
    return cwd;
  }

  it.each<[string, MemoryFiles]>([
    ['always: true', { [FROM]: rule('always: true'), [INTO]: FILES[INTO] }],
    ['globs: *.ts', { '.cursor/rules/a.mdc': rule('globs: *.ts'), '.cursor/rules/b.mdc': rule('globs: *.js') }],
    ['paths: src/**', { '.qwen/rules/a.md': rule('paths: src/**'), '.qwen/rules/b.md': '- Two.\n' }],
    ['below web/', { 'web/AGENTS.md': '- One.\n', 'AGENTS.md': '- Two.\n' }],
  ])('when only one has %s, unless forced', (reason, files) => {
    const paths = Object.keys(files);
    const cwd = expectRefusal(files, paths, reason);
    expect(rulevet(['merge', ...paths, '--force'], { cwd }).code).toBe(0);
    expect(Object.keys(readFolder(cwd))).toEqual(paths.slice(1));
  });

  it.each<[string, MemoryFiles, string]>([
    ['the result would be cut', { [FROM]: filler(12_000), [INTO]: filler(12_000, 'beta') }, '20,000'],
    ['a budget would be passed', { [FROM]: filler(5000), [INTO]: rule('always: true', filler(5000, 'beta')) }, '8,000'],
    [
      "a team's limit would be passed",
      { [FROM]: filler(400), [INTO]: filler(400, 'beta'), 'rulevet.json': '{"limits":{"maxFileSize":500}}' },
      'limit',
    ],
    ['the file is imported', { 'CLAUDE.md': `@${FROM}\n` }, 'CLAUDE.md imports it'],
    ['the target ends in open code', { [INTO]: '```\ncode\n' }, 'code block'],
    ['a file is UTF-16', { [FROM]: Buffer.from('\uFEFF- One.\n', 'utf16le') }, 'not UTF-8'],
  ])('when %s, even if forced', (_name, files, reason) => {
    expectRefusal({ ...FILES, ...files }, [FROM, INTO, '--force'], reason);
  });

  it.each([
    [INTO, 'both paths lead to'],
    ['missing.md', 'does not exist'],
    ['.agents', 'not a file'],
    ['README.md', 'README.md is not a rule file'],
  ])('when it is asked to move %s', (from, reason) => {
    expectRefusal({ ...FILES, 'README.md': 'Hello.\n' }, [from, INTO], reason);
  });

  it.each([
    ['Read @../AGENTS.md first.\n', 'import itself'],
    ['@notes.md\n', 'would no longer lead to .claude/notes.md'],
  ])('when the import in %j would change its meaning', (text, reason) => {
    const files = { '.claude/CLAUDE.md': text, '.claude/notes.md': '- Two.\n', 'AGENTS.md': '- One.\n' };
    expectRefusal(files, ['.claude/CLAUDE.md', 'AGENTS.md', '--force'], reason);
  });

  it.skipIf(onWindows)('when a link would break, or leaves the project', () => {
    expectRefusal({ ...FILES, 'CLAUDE.md': { symlink: FROM } }, [FROM, INTO], 'CLAUDE.md is a link to it');
    const outside = temporaryFolder({ 'a.md': '- One.\n' });
    expectRefusal({ ...FILES, [INTO]: { symlink: join(outside, 'a.md') } }, [FROM, INTO], 'not a rule file');
  });
});
