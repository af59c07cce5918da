import { chmodSync, existsSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, it } from 'vitest';
import { findProgram } from '../../src/source/programs.js';
import { onWindows, temporaryFolder } from '../support/files.js';
import { CONCEALED } from '../support/github/fixtures.js';
import { rulevet } from '../support/process.js';
import { Repository } from '../support/repository.js';

const GIT = onWindows ? 'git.exe' : 'git';

it.each(['', '.', 'bin'])("never starts the repository's own git, with %j on the PATH", (entry) => {
  const impostor = '#!/bin/sh\n: >started\n';
  const repository = new Repository({ [GIT]: impostor, [`bin/${GIT}`]: impostor });
  for (const path of [GIT, `bin/${GIT}`]) chmodSync(join(repository.cwd, path), 0o755);
  repository.stage({ 'AGENTS.md': CONCEALED });
  const { code } = rulevet(['--staged'], { cwd: repository.cwd, env: { PATH: entry + delimiter + process.env.PATH } });
  expect([code, existsSync(join(repository.cwd, 'started'))]).toEqual([1, false]);
});

it.skipIf(onWindows)('passes over what cannot be started, and takes any folder name', () => {
  const root = temporaryFolder({ 'a/git/file': '', 'b/git': '', 'Programs (ü)/file': '' });
  symlinkSync(findProgram('git'), join(root, 'Programs (ü)/git'));
  const PATH = ['a', 'b', 'Programs (ü)'].map((name) => join(root, name)).join(delimiter);
  expect(findProgram('git', PATH)).toBe(join(root, 'Programs (ü)/git'));
  const repository = new Repository({});
  repository.stage({ 'AGENTS.md': CONCEALED });
  expect(rulevet(['--staged'], { cwd: repository.cwd, env: { PATH } })).toMatchObject({ code: 1, stderr: '' });
});

it('says so when there is no git', () => {
  const { code, stderr } = rulevet(['--staged'], { cwd: new Repository({}).cwd, env: { PATH: temporaryFolder() } });
  expect([code, stderr]).toEqual([2, expect.stringContaining('git is not installed, or not on the PATH')]);
});
