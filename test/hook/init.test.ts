import { existsSync, readdirSync, readFileSync, readlinkSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CLEAN_RULE, onWindows, SMUGGLING_RULE, temporaryFolder, writeExecutable } from '../support/files.js';
import { addHusky } from '../support/hooks.js';
import { CLI, rulevet, run } from '../support/process.js';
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
  expect(existsSync(join(repository.cwd, `${folder}.before-rulevet`))).toBe(false);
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

describe.skipIf(onWindows)('a hook that has to move', () => {
  const DISPATCHER = '#!/bin/sh\necho "theirs ran as $(basename "$0")"\n';
  const IN_NODE = '#!/usr/bin/env node\nconsole.log("theirs ran as " + require("path").basename(__filename));\n';

  function linkedTo(script) {
    const repository = new Repository();
    writeExecutable(repository.cwd, 'scripts/hook.sh', script);
    repository.write({ [HOOK]: { symlink: '../../scripts/hook.sh' } });
    return repository;
  }

  it('keeps its name and its verdict, and init says where it went', () => {
    const repository = linkedTo('#!/bin/sh\ncase "$(basename "$0")" in pre-commit) echo lint failed; exit 1;; esac\n');
    expect(rulevet(['init'], repository).stdout).toContain(`Moved ${HOOK} to .git/hooks.before-rulevet/pre-commit`);
    expect(commits(repository, CLEAN_RULE)).toMatchObject({ code: 1, stderr: 'lint failed\n' });
  });

  it.each([
    ['its neighbours', '. "$(dirname "$0")/helper.sh"', '.git/hooks/helper.sh'],
    ['a folder named after it', '. "$0.d/helper.sh"', '.git/hooks/pre-commit.d/helper.sh'],
    ['the project', '. "$(dirname "$0")/../../helper.sh"', 'helper.sh'],
    ["its target's neighbours", '. "$(dirname "$(readlink -f "$0")")/helper.sh"', 'scripts/helper.sh'],
  ])('still finds %s', (_, line, helper) => {
    const repository = linkedTo(`#!/bin/sh\n${line}\n`);
    repository.write({ [helper]: 'echo theirs ran\n' });
    expectKept(repository, '.git/hooks');
  });

  it.each(['.git/hooks', '.githooks'])('keeps its real name in %s', (folder) => {
    const repository = new Repository();
    addHusky(repository.cwd);
    repository.write({ 'node_modules/rulevet/dist/rulevet.cjs': { symlink: CLI } });
    repository.git('config', 'core.hooksPath', folder);
    writeExecutable(repository.cwd, `${folder}/pre-commit`, IN_NODE);
    rulevet(['init'], repository);
    expect(commits(repository, CLEAN_RULE).stderr).toBe('theirs ran as pre-commit\n');
  });

  it('still serves the hooks that are links to it, each under its own name', () => {
    const repository = linkedTo(DISPATCHER);
    const link = { symlink: 'pre-commit' };
    repository.write({ '.git/hooks/commit-msg': link, '.git/hooks/pre-merge-commit': link });
    expectKept(repository, '.git/hooks');
    rulevet(['init'], repository);
    expect(commits(repository, CLEAN_RULE).stderr).toBe('theirs ran as pre-commit\ntheirs ran as commit-msg\n');
  });

  it('may be a link to the other hook', () => {
    const repository = new Repository();
    writeExecutable(repository.cwd, '.git/hooks/pre-merge-commit', IN_NODE);
    repository.write({ [HOOK]: { symlink: 'pre-merge-commit' } });
    expectKept(repository, '.git/hooks');
  });

  it('works in a hooks folder that is a link', () => {
    const repository = new Repository();
    writeExecutable(repository.cwd, 'tools/hooks/pre-commit', IN_NODE);
    rmSync(join(repository.cwd, '.git/hooks'), { recursive: true });
    repository.write({ '.git/hooks': { symlink: '../tools/hooks' } });
    expectKept(repository, 'tools/hooks');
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

  it.each([
    'cd web',
    'if true; then cd web; fi',
    '. ./web/enter.sh',
    'export PATH=/usr/bin:/bin',
    'export GIT_INDEX_FILE=elsewhere',
    'echo \\',
  ])('checks the commit although the script has %j', (line) => {
    const repository = withHusky();
    repository.write({ '.husky/pre-commit': `echo theirs ran\n${line}\n`, 'web/enter.sh': 'cd web\n' });
    rulevet(['init'], repository);
    expect(commits(repository, SMUGGLING_RULE).stderr).toContain('marmalade');
    expect(commits(repository, CLEAN_RULE)).toMatchObject({ code: 0, stderr: expect.stringContaining('theirs ran') });
  });

  it.each(['npx lint-staged\n', 'eslint . --fix\n', '. "$(dirname -- "$0")/_/husky.sh"\nnpx lint-staged\n'])(
    'puts its line after %j',
    (script) => {
      const repository = withHusky();
      repository.write({ '.husky/pre-commit': script });
      rulevet(['init'], repository);
      expect(read(repository, '.husky/pre-commit')).toBe(`${script}rulevet check --staged # added by rulevet init\n`);
    },
  );

  it('moves its line when a cd has come before it', () => {
    const repository = withHusky();
    rulevet(['init'], repository);
    repository.write({ '.husky/pre-commit': `cd web\n${read(repository, '.husky/pre-commit')}`, 'web/a': '' });
    rulevet(['init'], repository);
    expect(commits(repository, CLEAN_RULE).code).toBe(0);
  });

  it.skipIf(onWindows)('works from a package in a subfolder', () => {
    const repository = new Repository();
    const web = join(repository.cwd, 'web');
    addHusky(web);
    repository.write({ 'web/.husky/pre-commit': 'cd web\n', 'web/node_modules/.bin/rulevet': { symlink: CLI } });
    run('node', ['web/node_modules/husky/bin.js', 'web/.husky'], repository);
    expect(run('node', ['node_modules/.bin/rulevet', 'init'], { cwd: web }).code).toBe(0);
    expect(commits(repository, SMUGGLING_RULE).stderr).toContain('marmalade');
    expect(commits(repository, CLEAN_RULE).code).toBe(0);
  });

  const runHusky = (repository) => run('node', ['node_modules/husky/bin.js'], repository);
  const hooksPath = (repository) => repository.tryGit('config', 'core.hooksPath').stdout.trim();

  it.each([undefined, '.git/hooks'])('is switched off again by --remove, with core.hooksPath as %j', (setting) => {
    const repository = withHusky();
    if (setting) repository.git('config', 'core.hooksPath', setting);
    const before = read(repository, '.git/config');
    expect(rulevet(['init'], repository).stdout).toContain('Switched husky on');
    rulevet(['init'], repository);
    expect(repository.git('status', '--porcelain', '--untracked-files=all')).not.toContain('.husky/_');
    expect(rulevet(['init', '--remove'], repository).stdout).toContain('Switched husky off');
    expect(read(repository, '.git/config')).toBe(before);
    expect(existsSync(join(repository.cwd, '.husky'))).toBe(false);
  });

  it.each(['before', 'after'])('stays on when the user ran it %s init', (when) => {
    const repository = withHusky();
    if (when === 'before') runHusky(repository);
    rulevet(['init'], repository);
    if (when === 'after') runHusky(repository);
    rulevet(['init', '--remove'], repository);
    expect(hooksPath(repository)).toBe('.husky/_');
    expect(existsSync(join(repository.cwd, '.husky/_/h'))).toBe(true);
  });

  it('keeps the setting that it found, and takes out only the folder', () => {
    const repository = withHusky();
    repository.git('config', 'core.hooksPath', '.husky/_');
    rulevet(['init'], repository);
    rulevet(['init', '--remove'], repository);
    expect(hooksPath(repository)).toBe('.husky/_');
    expect(existsSync(join(repository.cwd, '.husky'))).toBe(false);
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

it('needs a repository', () => {
  expect(rulevet(['init'], { cwd: temporaryFolder() })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('not in a git repository'),
  });
});
