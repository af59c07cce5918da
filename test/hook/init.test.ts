import { existsSync, readdirSync, readFileSync, readlinkSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CLEAN_RULE, onWindows, SMUGGLING_RULE, temporaryFolder, writeExecutable } from '../support/files.js';
import { addHusky } from '../support/hooks.js';
import { rulevet } from '../support/process.js';
import { Repository } from '../support/repository.js';

const HOOK = '.git/hooks/pre-commit';
const read = ({ cwd }, path) => readFileSync(join(cwd, path), 'utf8');

function stateOf({ cwd }, folder) {
  return readdirSync(join(cwd, folder), { withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => {
      const location = join(cwd, folder, entry.name);
      return [
        entry.name,
        statSync(location).mode,
        entry.isSymbolicLink() ? readlinkSync(location) : readFileSync(location, 'latin1'),
      ];
    });
}

function commits(repository, rule) {
  repository.stage({ 'AGENTS.md': rule });
  return repository.tryGit('commit', '--allow-empty', '--message', 'Change');
}

/** Installs twice, shows that both rulevet and the user's hook decide, and removes again. */
function expectKept(repository, folder, { runsTheirs = true } = {}) {
  const before = stateOf(repository, folder);
  expect(rulevet(['init'], repository).code).toBe(0);
  const installed = stateOf(repository, folder);
  expect(rulevet(['init'], repository).stdout).toContain('already in');
  expect(stateOf(repository, folder)).toEqual(installed);

  expect(commits(repository, SMUGGLING_RULE)).toMatchObject({ code: 1, stderr: expect.stringContaining('marmalade') });
  expect(commits(repository, CLEAN_RULE).stderr.includes('theirs ran')).toBe(runsTheirs);

  expect(rulevet(['init', '--remove'], repository).code).toBe(0);
  expect(stateOf(repository, folder)).toEqual(before);
}

describe('plain hooks', () => {
  it('leave no trace in a repository that had none', () => {
    expectKept(new Repository(), '.git/hooks', { runsTheirs: false });
  });

  it.each([
    ['ends with exit', '#!/bin/sh\necho theirs ran\nexit 0\n'],
    ['has no last line end', '#!/usr/bin/env bash\necho "theirs ran ü"'],
    ['is in another language', '#!/usr/bin/env node\nconsole.log("theirs ran");\n'],
  ])('keep a hook that %s', (_, script) => {
    const repository = new Repository();
    writeExecutable(repository.cwd, HOOK, script);
    expectKept(repository, '.git/hooks');
  });

  it.skipIf(onWindows)('keep a hook that is a link, and leave its target alone', () => {
    const repository = new Repository();
    writeExecutable(repository.cwd, 'scripts/hook.sh', '#!/bin/sh\necho theirs ran\n');
    repository.write({ [HOOK]: { symlink: '../../scripts/hook.sh' } });
    expectKept(repository, '.git/hooks');
  });

  it.skipIf(onWindows)('do not wake a hook that was switched off', () => {
    const repository = new Repository();
    repository.write({ [HOOK]: '#!/bin/sh\necho theirs ran\n' });
    expectKept(repository, '.git/hooks', { runsTheirs: false });
  });

  it("keep the failure of the user's hook", () => {
    const repository = new Repository();
    writeExecutable(repository.cwd, HOOK, '#!/bin/sh\nfalse\n');
    rulevet(['init'], repository);
    expect(commits(repository, CLEAN_RULE).code).toBe(1);
  });

  it('name no path of this machine in a tracked hooks folder', () => {
    const repository = new Repository();
    addHusky(repository.cwd);
    repository.git('config', 'core.hooksPath', '.githooks');
    rulevet(['init'], repository);
    expect(read(repository, '.githooks/pre-commit')).not.toMatch(/'(?:\/|[A-Z]:)/);
  });

  it.each([
    [['init'], ['pre-commit', 'pre-merge-commit']],
    [['init', '--remove'], []],
  ])('are known again by %j after a checkout with CRLF', (args, names) => {
    const repository = new Repository();
    addHusky(repository.cwd);
    repository.git('config', 'core.hooksPath', '.githooks');
    rulevet(['init'], repository);
    repository.write({ '.githooks/pre-commit': read(repository, '.githooks/pre-commit').replaceAll('\n', '\r\n') });
    rulevet(args, repository);
    expect(readdirSync(join(repository.cwd, '.githooks')).sort()).toEqual(names);
  });

  it.skipIf(onWindows)('are refused where hooks are switched off', () => {
    const repository = new Repository();
    repository.git('config', 'core.hooksPath', '/dev/null');
    expect(rulevet(['init'], repository)).toMatchObject({ code: 2, stderr: expect.stringContaining('runs no hooks') });
  });

  it('are not put where other repositories would run them', () => {
    const [repository, shared] = [new Repository(), temporaryFolder()];
    repository.git('config', 'core.hooksPath', shared);
    expect(rulevet(['init'], repository)).toMatchObject({ code: 2, stderr: expect.stringContaining('core.hooksPath') });
    expect(readdirSync(shared)).toEqual([]);
  });
});

describe('husky', () => {
  function withHusky() {
    const repository = new Repository();
    addHusky(repository.cwd);
    return repository;
  }

  it.each(['echo theirs ran\n', 'echo theirs ran', 'echo theirs ran\nexit 0\n'])('keeps the script %j', (script) => {
    const repository = withHusky();
    repository.write({ '.husky/pre-commit': script });
    expectKept(repository, '.husky');
  });

  it.each(['false && true\n', '! true\n', 'set +e\nfalse\n'])('keeps the verdict of the script %j', (script) => {
    const repository = withHusky();
    repository.write({ '.husky/pre-commit': script });
    rulevet(['init'], repository);
    expect(commits(repository, CLEAN_RULE).code).toBe(1);
    expect(commits(repository, SMUGGLING_RULE).stderr).toContain('marmalade');
  });

  it('gets one line that calls the command by name', () => {
    const repository = withHusky();
    rulevet(['init'], repository);
    expect(read(repository, '.husky/pre-merge-commit')).toBe('rulevet check --staged # added by rulevet init\n');
  });

  it('is reported when its hooks would not run', () => {
    const repository = withHusky();
    expect(rulevet(['init'], { ...repository, env: { HUSKY: '0' } })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('HUSKY=0'),
    });
    rulevet(['init'], repository);
    for (const path of ['.husky/_', 'node_modules/husky']) rmSync(join(repository.cwd, path), { recursive: true });
    expect(rulevet(['init'], repository)).toMatchObject({ code: 2, stderr: expect.stringContaining('not live') });
  });
});

describe('--workflow', () => {
  const WORKFLOW = '.github/workflows/rulevet.yml';

  it('writes the workflow, and --remove takes it out', () => {
    const repository = new Repository();
    rulevet(['init', '--workflow'], repository);
    expect(read(repository, WORKFLOW)).toContain('pull_request');
    rulevet(['init', '--remove'], repository);
    expect(existsSync(join(repository.cwd, '.github'))).toBe(false);
  });

  it('neither overwrites nor removes an edited one', () => {
    const repository = new Repository();
    rulevet(['init', '--workflow'], repository);
    const edited = `${read(repository, WORKFLOW)}# ours\n`;
    repository.write({ [WORKFLOW]: edited });
    rulevet(['init', '--workflow'], repository);
    rulevet(['init', '--remove'], repository);
    expect(read(repository, WORKFLOW)).toBe(edited);
  });
});

it('needs a repository', () => {
  expect(rulevet(['init'], { cwd: temporaryFolder() })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('not in a git repository'),
  });
});
