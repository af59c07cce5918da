// What rulevet says about one file must not contradict itself.
import { expect, it } from 'vitest';
import { findingsOf } from '../support/analyze.js';
import { BODY, filesOf, rule, SOURCES, verdicts } from './support.js';
import { temporaryFolder } from '../support/files.js';
import { rulevet } from '../support/process.js';

it.each([
  ['claude', 'CLAUDE.md', '.claude/rules/shared.txt'],
  ['qwen', 'QWEN.md', '.qwen/rules/shared.txt'],
  ['qwen', 'QWEN.md', 'web/.qwen/rules/shared.md'],
])('%s does not pass over what %s imports from %s', async (agent, importer, path) => {
  const files = { [importer]: `@${path}\n`, [path]: BODY };
  const listed = (await filesOf(agent, files)).filter((file) => file.path === path);
  expect(listed.map(({ mode }) => mode)).toEqual(['always']);
  expect(await verdicts(files)).toEqual([]);
});

it('an import for one agent does not load the file for another', async () => {
  const files = { 'CLAUDE.md': '@.qwen/rules/shared.txt\n', '.qwen/rules/shared.txt': BODY };
  expect(await verdicts(files)).toEqual(['not-read error']);
});

it("Qwen Code's fallback is not said to work for a glob that cannot", async () => {
  const findings = await findingsOf('load/', { ...SOURCES, '.qwen/rules/a.md': rule('paths: *.ts, *.tsx') });
  expect(findings.map(({ message }) => message)).toEqual([
    expect.stringContaining('it takes `paths` as written'),
    expect.stringContaining('never sends the rule'),
  ]);
});

it('shows a link to a rule that Claude Code has already as one line, since it sends the rule once', () => {
  const cwd = temporaryFolder({ '.claude/rules/a.md': '- Be brief.\n', '.claude/rules/b.md': { symlink: 'a.md' } });
  const { stdout } = rulevet(['show', '--agent', 'claude'], { cwd });
  expect(stdout.split('\n').filter((line) => line.includes('b.md'))).toEqual([
    '  Linked: .claude/rules/b.md is the same file as .claude/rules/a.md',
  ]);
});
