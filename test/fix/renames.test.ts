import { expect, it } from 'vitest';
import { CLEAN_RULE } from '../support/files.js';
import { rulevet } from '../support/process.js';
import { Repository } from '../support/repository.js';
import { fixFiles } from './support.js';

it.each([
  ['prüfung.md', 'pruefung.md'],
  ['pru\u0308fung.md', 'pruefung.md'],
  ['GroßeÄnderung.md', 'grosse-aenderung.md'],
  ['sécurité.md', 'securite.md'],
  ['notiz.md.txt', 'notiz.md'],
  ['Notiz.MD.txt', 'notiz.md'],
  ['notiz.txt.md', 'notiz.md'],
  ['notiz.md.md', 'notiz.md'],
  ['node.js.txt', 'node-js.md'],
])('renames %s to %s', async (from, to) => {
  const { fixed } = await fixFiles({ [`.agents/rules/${from}`]: CLEAN_RULE }, true);
  expect(Object.keys(fixed)).toEqual([`.agents/rules/${to}`]);
});

it.each([
  ['.claude/rules/notiz.md.txt', '.claude/rules/notiz.md'],
  ['.cursor/rules/notiz.mdc.txt', '.cursor/rules/notiz.mdc'],
  ['.github/instructions/notiz.instructions.md.txt', '.github/instructions/notiz.instructions.md'],
])('takes the added ending from %s', async (from, to) => {
  const header = "---\nalwaysApply: true\napplyTo: '**'\n---\n";
  const { fixed } = await fixFiles({ [from]: `${header}- Use tabs.\n` }, true);
  expect(Object.keys(fixed)).toEqual([to]);
});

it('gives commands that stage a rename of letter case where git takes the two names for one', () => {
  const repository = new Repository({ '.agents/rules/Style.md': CLEAN_RULE });
  repository.git('config', 'core.ignoreCase', 'true');
  const { stdout } = rulevet(['fix', '--unsafe'], repository);
  for (const [, command] of stdout.matchAll(/`git ([^`]+)`/g)) repository.git(...command.split(' '));
  expect(repository.git('ls-files')).toBe('.agents/rules/style.md');
});
