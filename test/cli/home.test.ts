import { expect, it } from 'vitest';
import { rule } from '../agents/support.js';
import { temporaryFolder } from '../support/files.js';
import { rulevet } from '../support/process.js';

const cwd = temporaryFolder({ '.agents/rules/Bad_Name.md': '- Lost.\n' });

function check(files: Record<string, string>, ...args: string[]) {
  const home = temporaryFolder(files);
  return rulevet(['check', '--home', ...args], { cwd, env: { HOME: home, USERPROFILE: home } });
}

it('checks the global rules at full severity, and not the project', () => {
  const { code, stdout } = check(
    { '.snotra/rules/My_Rule.md': '- Lost.\n', '.qwen/rule/a.md': '- Lost.\n', '.claude/CLAUDE.md': '@gone.md\n' },
    '--format',
    'json',
  );
  expect(JSON.parse(stdout).findings.map(({ path, check, severity }) => `${path} ${check} ${severity}`)).toEqual([
    '~/.claude/CLAUDE.md load/import error',
    '~/.qwen/rule/a.md load/not-read warning',
    '~/.snotra/rules/My_Rule.md load/bad-name error',
  ]);
  expect(code).toBe(1);
});

it('says how many files it checked, or that there are none', () => {
  expect(check({ '.snotra/rules/a.md': rule('description: When you commit') }).stdout).toContain(
    '1 global rule file: no findings',
  );
  expect(check({})).toMatchObject({ code: 0, stdout: 'No global rule files found in your home folder.\n' });
});

it.each([['--staged'], ['--no-global'], ['elsewhere'], ['--format', 'markdown']])('refuses %s', (...args) => {
  expect(check({}, ...args)).toMatchObject({ code: 2, stderr: expect.stringContaining('--home') });
});
