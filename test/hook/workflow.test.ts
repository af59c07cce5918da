import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { rulevet } from '../support/process.js';
import { Repository } from '../support/repository.js';

const WORKFLOW = '.github/workflows/rulevet.yml';
const read = ({ cwd }) => readFileSync(join(cwd, WORKFLOW), 'utf8');

function branchesIn(repository) {
  rulevet(['init', '--workflow'], repository);
  return parse(read(repository)).on.push.branches;
}

it('writes the workflow, and --remove takes it out', () => {
  const repository = new Repository();
  expect(branchesIn(repository)).toEqual(['main']);
  rulevet(['init', '--remove'], repository);
  expect(existsSync(join(repository.cwd, '.github'))).toBe(false);
});

it('neither overwrites nor removes an edited one', () => {
  const repository = new Repository();
  rulevet(['init', '--workflow'], repository);
  const edited = `${read(repository)}# ours\n`;
  repository.write({ [WORKFLOW]: edited });
  rulevet(['init', '--workflow'], repository);
  rulevet(['init', '--remove'], repository);
  expect(read(repository)).toBe(edited);
});

it.each([
  ['stable', 'stable'],
  ['1.0', '1.0'],
  ["c++/it's", "c\\+\\+/it's"],
])("names the remote's default branch %s, whatever is checked out", (branch, filter) => {
  const repository = new Repository({});
  repository.git('update-ref', `refs/remotes/origin/${branch}`, 'HEAD');
  repository.git('symbolic-ref', 'refs/remotes/origin/HEAD', `refs/remotes/origin/${branch}`);
  expect(branchesIn(repository)).toEqual([filter]);
});

it('takes a branch with a usual name while there is no remote', () => {
  const repository = new Repository({});
  repository.git('branch', '--move', 'trunk');
  repository.git('switch', '--create', 'add-rulevet');
  expect(branchesIn(repository)).toEqual(['trunk']);
});
