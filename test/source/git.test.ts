import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { endProcessTree } from '../../src/source/process-tree.js';
import { findProgram } from '../../src/source/programs.js';
import { onWindows, temporaryFolder, writeExecutable } from '../support/files.js';
import { CLEAN, CONCEALED } from '../support/github/fixtures.js';
import { run, rulevet, rulevetJson } from '../support/process.js';
import { Repository } from '../support/repository.js';

describe("git's variables", () => {
  function staged() {
    const repository = new Repository({});
    repository.stage({ 'AGENTS.md': CONCEALED });
    return repository.cwd;
  }

  it('may declare a folder safe', () => {
    const cwd = staged();
    const foreign = { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' };
    const safe = { ...foreign, GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: 'safe.directory', GIT_CONFIG_VALUE_0: '*' };
    expect(rulevet(['--staged'], { cwd, env: foreign })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('ownership'),
    });
    expect(rulevet(['--staged'], { cwd, env: safe })).toMatchObject({ code: 1, stderr: '' });
  });

  it('hide no change, and start no program', () => {
    const env = {
      GIT_CONFIG_PARAMETERS: "'core.fsmonitor=echo >started' 'diff.relative=true'",
      GIT_EXTERNAL_DIFF: 'true',
      GIT_TRACE: '1',
      GIT_PAGER: 'true',
    };
    const cwd = staged();
    expect(rulevet(['--staged'], { cwd, env })).toMatchObject({ code: 1, stderr: '' });
    expect(run('git', ['status', '--short'], { cwd }).stdout).toBe('A  AGENTS.md\n');
  });
});

describe.skipIf(onWindows)('a sparse clone without blobs', () => {
  function sparseClone() {
    const packages = Array.from({ length: 9 }, (_, at) => [`p/${at}/AGENTS.md`, `- Read note${at} first.\n`]);
    const server = new Repository({
      ...Object.fromEntries(packages),
      'p/CLAUDE.md': '@../notes.md\n',
      'notes.md': CLEAN,
    });
    server.git('config', 'uploadpack.allowFilter', 'true');
    server.git('config', 'uploadpack.allowAnySHA1InWant', 'true');
    const [cwd, log] = [temporaryFolder(), join(temporaryFolder({ log: '' }), 'log')];
    server.git('clone', '--filter=blob:none', '--sparse', pathToFileURL(server.cwd).href, cwd);
    const clone = Object.assign(new Repository(), { cwd });
    return {
      clone,
      server,
      serveWith: (program) => clone.git('config', 'remote.origin.uploadpack', `echo >>'${log}'; ${program}`),
      connections: () => readFileSync(log, 'utf8').length,
    };
  }

  it('fetches the rule files at once, and sees what one of them imports', () => {
    const { clone, serveWith, connections } = sparseClone();
    serveWith('git-upload-pack');
    clone.stage({ 'notes.md': CONCEALED });
    expect(rulevetJson(['--staged'], clone)).toMatchObject({ code: 1, findings: [{ path: 'notes.md' }] });
    expect(connections()).toBe(1);
  });

  it('fetches no other file for a commit, and those of a change for --base', () => {
    const { clone, server, serveWith, connections } = sparseClone();
    server.commit({ 'p/0/a.js': CONCEALED });
    clone.git('fetch');
    clone.stage({ 'a.txt': 'a' });
    // This fetches the rule files.
    rulevet(['--staged'], clone);
    clone.commit();
    clone.git('merge', '--no-commit', '--no-ff', 'origin/HEAD');
    serveWith('git-upload-pack');
    expect(rulevet(['--staged'], clone)).toEqual({ code: 0, stdout: '', stderr: '' });
    expect(connections()).toBe(0);
    clone.git('commit', '--no-verify', '--no-edit', '--quiet');
    expect(rulevetJson(['--base', 'HEAD~'], clone).findings).toMatchObject([{ path: 'p/0/a.js', severity: 'warning' }]);
  });

  it('offline, passes an unrelated commit and checks the rule files that are there', () => {
    const { clone, serveWith } = sparseClone();
    serveWith('false');
    clone.stage({ 'a.txt': 'a' });
    expect(rulevet(['--staged'], clone)).toEqual({ code: 0, stdout: '', stderr: '' });
    clone.stage({ 'AGENTS.md': CONCEALED });
    expect(rulevetJson(['--staged'], clone)).toMatchObject({ code: 1, summary: { errors: 1, existing: 10 } });
  });
});

it.skipIf(onWindows).each([
  ['2.20.1', '--staged', 'this needs git 2.25 or newer'],
  ['2.9.5', '--staged', 'this needs git 2.25 or newer'],
  ['2.25.0', '--staged', 'git failed: no such option'],
  ['2.25.0', 'review', 'this needs git 2.29 or newer'],
  ['2.100.0.windows.1', 'review', 'git failed: no such option'],
])('when git %s fails in %s, the cause is: %s', (version, command, cause) => {
  const [{ cwd }, folder] = [new Repository({}), temporaryFolder()];
  const script = `case "$*" in *--version) echo git version ${version};; *) echo 'error: no such option' >&2; exit 129;; esac`;
  writeExecutable(folder, 'git', `#!/bin/sh\n${script}\n`);
  const args = command === 'review' ? [command, pathToFileURL(cwd).href] : [command];
  const { code, stdout, stderr } = rulevet(args, { cwd, env: { PATH: folder + delimiter + process.env.PATH } });
  expect([code, stdout + stderr]).toEqual([2, expect.stringContaining(cause)]);
});

it.skipIf(onWindows)('ends a tree of processes on Windows with taskkill, while its root still runs', async () => {
  const folder = temporaryFolder();
  writeExecutable(folder, 'taskkill.exe', '#!/bin/sh\nkill -0 "$2" && echo "$@" >"$0.log"\n');
  const child = spawn(findProgram('cat'));
  const { platform } = process;
  Object.defineProperty(process, 'platform', { value: 'win32' });
  vi.stubEnv('PATH', folder);
  onTestFinished(() => (Object.defineProperty(process, 'platform', { value: platform }), void vi.unstubAllEnvs()));
  endProcessTree(child);
  await once(child, 'close');
  expect(readFileSync(join(folder, 'taskkill.exe.log'), 'utf8')).toBe(`/pid ${child.pid} /t /f\n`);
});
