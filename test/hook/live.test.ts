// `init` says that the hook is live only after it has seen the hook stop hidden text.
import { chmodSync, cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { commitEnvironment } from '../../hook/commit-environment.js';
import { CLEAN_RULE, onWindows, SMUGGLING_RULE, temporaryFolder, writeExecutable } from '../support/files.js';
import { addHusky } from '../support/hooks.js';
import { CLI, PROJECT_ROOT, rulevet, run } from '../support/process.js';
import { Repository } from '../support/repository.js';

const [PLAIN, HUSKY] = ['.git/hooks/pre-commit', '.husky/pre-commit'];
const CHECK = `node '${CLI.replaceAll('\\', '/')}' check --staged`;
const read = ({ cwd }, path) => readFileSync(join(cwd, path), 'utf8');

function commits(repository, rule) {
  repository.stage({ 'AGENTS.md': rule });
  return repository.tryGit('commit', '--message', 'Change');
}

function expectLive(repository, init = rulevet(['init'], repository)) {
  expect(init).toMatchObject({ code: 0, stdout: expect.stringContaining('The hook is live') });
  expect(commits(repository, SMUGGLING_RULE)).toMatchObject({ code: 1, stderr: expect.stringContaining('marmalade') });
  expect(commits(repository, CLEAN_RULE).code).toBe(0);
}

function withHook(path, script) {
  const repository = new Repository();
  if (path === HUSKY) addHusky(repository.cwd);
  writeExecutable(repository.cwd, path, `#!/bin/sh\n${script}\n`);
  return repository;
}

describe('a line that names the check', () => {
  it.each([
    ['has its failure swallowed', PLAIN, `${CHECK}\necho done`],
    ['is another command', PLAIN, 'echo rulevet check --staged'],
    ['is never reached', PLAIN, `exit 0\n${CHECK}`],
    ['runs on one branch only', PLAIN, `if false; then\n${CHECK} || exit 1\nfi`],
    ['is allowed to fail', HUSKY, `${CHECK} || true`],
    ['is text', HUSKY, `cat <<END\n${CHECK}\nEND`],
  ])('does not count when it %s', (_, path, script) => {
    expectLive(withHook(path, script));
  });

  it.each([
    [PLAIN, `true || exit 1\n${CHECK}`],
    [PLAIN, `set -eu\n${CHECK}\necho done`],
    [PLAIN, `${CHECK} || exit $?\necho done`],
    [HUSKY, 'true && true\nrulevet check --staged\necho done'],
  ])('is enough in %s as %j', (path, script) => {
    const repository = withHook(path, script);
    expect(rulevet(['init'], repository).stdout).toContain(`rulevet is already in ${path}`);
    expect(read(repository, path)).toBe(`#!/bin/sh\n${script}\n`);
  });
});

it.each([PLAIN, HUSKY])('runs no step of %s, and leaves the index and the objects alone', (path) => {
  const repository = withHook(path, `touch before\n${CHECK}\ntouch after`);
  repository.stage({ 'rulevet.json': '{ "ignore": ["AGENTS.md"] }' });
  const state = () => [repository.git('ls-files', '--stage'), repository.git('count-objects')];
  const before = state();
  expect(rulevet(['init'], repository).code).toBe(0);
  expect(state()).toEqual(before);
  expect(['before', 'after'].filter((name) => existsSync(join(repository.cwd, name)))).toEqual([]);
});

it('changes nothing when only the launcher has rulevet on its PATH', () => {
  const repository = withHook(HUSKY, 'true');
  const lent = join(temporaryFolder(), 'node_modules/.bin');
  cpSync(join(repository.cwd, 'node_modules/.bin'), lent, { recursive: true });
  rmSync(join(repository.cwd, 'node_modules/.bin'), { recursive: true });
  const config = read(repository, '.git/config');
  const env = { PATH: lent + delimiter + process.env.PATH, npm_config_user_agent: 'npm' };
  expect(rulevet(['init'], { ...repository, env })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('add rulevet to the dev dependencies'),
  });
  expect([read(repository, '.git/config'), read(repository, HUSKY)]).toEqual([config, '#!/bin/sh\ntrue\n']);
  expect(existsSync(join(repository.cwd, '.husky/_'))).toBe(false);
});

it("keeps the user's own folders on the PATH", () => {
  const lent = ['/p/node_modules/.bin', '/node_modules/.bin', '/npm/node-gyp-bin'];
  const own = ['/usr/bin', '/home/u/node_modules/.bin'];
  const env = { PATH: [...lent, ...own].join(delimiter), npm_config_user_agent: 'npm', LANG: 'C' };
  expect(commitEnvironment(env)).toEqual({ PATH: own.join(delimiter), LANG: 'C' });
});

it("heeds husky's own start-up file", () => {
  const home = temporaryFolder({ '.config/husky/init.sh': 'export HUSKY=0\n' });
  expect(rulevet(['init'], { ...withHook(HUSKY, 'true'), home })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('lets hidden text pass'),
  });
});

it('names the cause when the hook would stop every commit', () => {
  const repository = new Repository();
  repository.write({ 'node_modules/rulevet/dist/rulevet.cjs': 'throw new Error("half installed");' });
  expect(rulevet(['init'], repository)).toMatchObject({ code: 2, stderr: expect.stringContaining('half installed') });
  expect(existsSync(join(repository.cwd, PLAIN))).toBe(false);
});

it.skipIf(onWindows)('brings back a hook that release 0.1.0 left behind an empty file', () => {
  const repository = new Repository();
  writeExecutable(repository.cwd, '.git/hooks.before-rulevet/pre-commit', '#!/usr/bin/env node\nprocess.exit(1);\n');
  repository.write({ [PLAIN]: '' });
  chmodSync(join(repository.cwd, PLAIN), 0o755);
  expect(rulevet(['init'], repository).code).toBe(0);
  expect(commits(repository, CLEAN_RULE).code).toBe(1);
});

function copyPackage(folder) {
  for (const name of ['package.json', 'dist'])
    cpSync(join(PROJECT_ROOT, name), join(folder, name), { recursive: true });
  return join(folder, 'dist/rulevet.cjs');
}

it('warns when the hook runs a copy in the cache of npx', () => {
  const script = copyPackage(join(temporaryFolder(), '_npx/1a2b/node_modules/rulevet'));
  expect(run(process.execPath, [script, 'init'], new Repository()).stdout).toContain("package manager's cache");
});

it.skipIf(onWindows)("names no version in the team's script, in a workspace of pnpm", () => {
  const repository = withHook(HUSKY, 'true');
  rmSync(join(repository.cwd, 'node_modules/.bin'), { recursive: true });
  const stored = 'node_modules/.pnpm/rulevet@1.2.3/node_modules/rulevet';
  const script = copyPackage(join(repository.cwd, stored));
  repository.write({ 'web/node_modules/rulevet': { symlink: `../../${stored}` } });
  expect(run(process.execPath, [script, 'init'], { cwd: join(repository.cwd, 'web') }).code).toBe(0);
  expect(read(repository, HUSKY)).toContain("node 'web/node_modules/rulevet/dist/rulevet.cjs' check");
});

describe("under Yarn's Plug'n'Play", () => {
  const YARN = join(PROJECT_ROOT, 'node_modules/@yarnpkg/cli-dist/bin/yarn.js');
  const env = { YARN_ENABLE_NETWORK: '0', YARN_ENABLE_TELEMETRY: '0', YARN_ENABLE_GLOBAL_CACHE: '0' };
  const yarn = (cwd, ...args) => run(process.execPath, [YARN, ...args], { cwd, env });

  it.each([
    ['with plain hooks', '.', false],
    ['with husky', '.', true],
    ['from a workspace', 'web', false],
  ])('works %s', (_, workspace, hasHusky) => {
    const own = temporaryFolder();
    copyPackage(own);
    const husky = hasHusky ? { husky: `file:${join(PROJECT_ROOT, 'node_modules/husky')}` } : {};
    const repository = new Repository();
    repository.write({
      '.gitignore': '.yarn\n.pnp.*\n',
      'yarn.lock': '',
      'package.json': JSON.stringify({ workspaces: [workspace] }),
    });
    repository.write({
      [`${workspace}/package.json`]: JSON.stringify({ devDependencies: { rulevet: `file:${own}`, ...husky } }),
    });
    const cwd = join(repository.cwd, workspace);
    expect(yarn(cwd, 'install').code).toBe(0);
    expectLive(repository, yarn(cwd, 'rulevet', 'init'));
    expect(existsSync(join(repository.cwd, HUSKY))).toBe(hasHusky);
  });
});
