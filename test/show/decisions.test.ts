import { expect, it } from 'vitest';
import { temporaryFolder } from '../support/files.js';
import { rulevet } from '../support/process.js';

const cwd = temporaryFolder({ 'CLAUDE.md': '- Indent with tabs.\n- Always push before you stop.\n' });
const home = temporaryFolder({ '.claude/CLAUDE.md': '- Never push unless I ask.\n' });

it("lists the project's answers beside your own, and marks a conflict", () => {
  const { stdout } = rulevet(['show', '--decisions'], { cwd, home });
  expect(stdout).toMatch(
    /push without being asked\? +\(conflict\)\n +yes \(CLAUDE\.md:2\) +no \(~\/\.claude\/CLAUDE\.md:1\)/,
  );
  expect(stdout).toMatch(/tabs or with spaces\?\n +tabs \(CLAUDE\.md:1\) +-/);
});

it('gives them as JSON, without your own under --no-global', () => {
  const decided = (...args) =>
    JSON.parse(rulevet(['show', '--decisions', '--format', 'json', ...args], { cwd, home }).stdout).decisions;
  expect(decided()).toMatchObject([
    { id: 'git/push-unasked', differs: true, project: [{ answer: 'yes', line: 2 }], global: [{ answer: 'no' }] },
    { id: 'style/indentation', differs: false, global: [] },
  ]);
  expect(decided('--no-global')[0]).toMatchObject({ differs: false, global: [] });
});

it('puts them into the HTML report', () => {
  expect(rulevet(['--format', 'html'], { cwd, home }).stdout).toContain('Is code indented with tabs or with spaces?');
});

it('explains which questions are known', () => {
  const { decisions } = JSON.parse(rulevet(['explain', 'decisions', '--format', 'json'], { cwd }).stdout);
  expect(decisions).toContainEqual(expect.objectContaining({ id: 'git/push-unasked', answers: ['yes', 'no'] }));
  expect(rulevet(['explain', 'decisions'], { cwd }).stdout).toContain('May the agent push without being asked?');
});
