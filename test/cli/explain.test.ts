import { expect, it } from 'vitest';
import { CHECKS } from '../../src/checks/index.js';
import { CHECK_IDS } from '../../src/core/ids.js';
import { checksPage } from '../../src/report/explanation.js';
import { temporaryFolder } from '../support/files.js';
import { rulevet } from '../support/process.js';

const anywhere = { cwd: temporaryFolder() };

it('has one check for each public id', () => {
  expect(CHECKS.map(({ id }) => id).sort()).toEqual([...CHECK_IDS].sort());
});

it('keeps the checks page in step (`npm test -- --update` rewrites it)', async () => {
  await expect(checksPage(CHECKS)).toMatchFileSnapshot('../../docs/checks.md');
});

it('lists every check', () => {
  const { stdout } = rulevet(['explain'], anywhere);
  expect(CHECK_IDS.filter((id) => !stdout.includes(id))).toEqual([]);
});

it('explains a check with its invisible characters spelled out', () => {
  const { stdout } = rulevet(['explain', 'invisible'], anywhere);
  expect(stdout).toMatch(/^hidden\/invisible: [\s\S]*Why it matters[\s\S]*What to do[\s\S]*Wrong[\s\S]*Right/);
  expect(stdout).not.toMatch(/[\u{E0000}-\u{E007F}]/u);
});

it('suggests the check that was meant', () => {
  expect(rulevet(['explain', 'hidden/coment'], anywhere)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Did you mean "hidden/comment"?'),
  });
});
