import { expect, it } from 'vitest';
import { temporaryFolder } from '../support/files.js';
import { rulevetJson } from '../support/process.js';

const PATHS = ['.claude/rules/a.md', '.github/instructions/a.instructions.md', '.qwen/rules/a.md'];

// As a process, because the failure is an abort of Node itself.
it.each([
  ['brackets', '['.repeat(30_000)],
  ['brackets with closers in quotes', '["]",'.repeat(6000)],
  ['lists', `\n${'- '.repeat(15_000)}a`],
  ['keys', 'a: '.repeat(10_000)],
])('reports a header of nested %s as unchecked', (_, value) => {
  const cwd = temporaryFolder(
    Object.fromEntries(PATHS.map((path) => [path, `---\npaths: ${value}\n---\n- Be brief.\n`])),
  );
  const { findings } = rulevetJson([], { cwd });
  expect(new Set(findings.filter(({ check }) => check === 'scan/incomplete').map(({ path }) => path))).toEqual(
    new Set(PATHS),
  );
});
