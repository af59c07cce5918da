// All of a command's changes to files are made, or none.
import { chmodSync, chownSync, readdirSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { changeFiles } from '../../src/fix/write/changes.js';
import { CLEAN_RULE, onWindows, SMUGGLING_RULE, temporaryFolder, writeExecutable } from '../support/files.js';
import { addHusky } from '../support/hooks.js';
import { CLI, PROJECT_ROOT, rulevet, run } from '../support/process.js';
import { Repository } from '../support/repository.js';
import { readFolder } from './support.js';

const NEW = Buffer.from('new');
const FILES = { written: 'old', moved: 'old', 'removed/file': 'old' };

function changeAll(changes, folder) {
  changes.lock(join(folder, 'written'));
  changes.write(join(folder, 'written'), NEW);
  changes.write(join(folder, 'made/deep/file'), NEW);
  changes.move(join(folder, 'moved'), join(folder, 'made/moved'));
  changes.remove(join(folder, 'removed'));
}

it('makes all changes, and leaves nothing else', () => {
  const folder = temporaryFolder(FILES);
  changeFiles((changes) => changeAll(changes, folder));
  expect(readFolder(folder)).toEqual({ written: 'new', 'made/deep/file': 'new', 'made/moved': 'old' });
});

it('takes all back when the last one fails', () => {
  const folder = temporaryFolder(FILES);
  const work = (changes) => {
    changeAll(changes, folder);
    changes.write(join(folder, 'made'), NEW);
  };
  expect(() => changeFiles(work)).toThrow(/^cannot write .*made: /);
  expect(readFolder(folder)).toEqual(FILES);
  expect(readdirSync(folder).sort()).toEqual(['moved', 'removed', 'written']);
});

it.skipIf(onWindows)('keeps a mode that the umask would narrow', () => {
  const location = join(temporaryFolder({ a: 'old' }), 'a');
  chmodSync(location, 0o777);
  changeFiles((changes) => changes.write(location, NEW));
  expect(statSync(location).mode & 0o777).toBe(0o777);
});

it.runIf(process.getuid?.() === 0)('leaves a file to its owner when root repairs it', () => {
  const cwd = temporaryFolder({ 'AGENTS.md': SMUGGLING_RULE });
  chownSync(join(cwd, 'AGENTS.md'), 1234, 5678);
  expect(rulevet(['fix'], { cwd }).code).toBe(0);
  expect(statSync(join(cwd, 'AGENTS.md'))).toMatchObject({ uid: 1234, gid: 5678 });
});

it('names a lock that a killed run has left, and writes nothing', () => {
  const files = { 'AGENTS.md': SMUGGLING_RULE, '.rulevet.lock': '' };
  const cwd = temporaryFolder(files);
  utimesSync(join(cwd, '.rulevet.lock'), 0, 0);
  expect(rulevet(['accept', '--all', '--reason', 'A test'], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('another rulevet holds .rulevet.lock'),
  });
  expect(readFolder(cwd)).toEqual(files);
});

describe.skipIf(onWindows)('a signal', () => {
  it('lets fix finish the file that it is writing', () => {
    // The process signals itself at the moment when the temporary file is there.
    const preload = `const fs = require('fs'), { fsyncSync } = fs;
      fs.fsyncSync = (descriptor) => { process.kill(process.pid, 'SIGTERM'); fsyncSync(descriptor); };`;
    const cwd = temporaryFolder({ 'AGENTS.md': SMUGGLING_RULE });
    run(process.execPath, ['--require', join(temporaryFolder({ 'a.cjs': preload }), 'a.cjs'), CLI, 'fix'], { cwd });
    expect(readFolder(cwd)).toEqual({ 'AGENTS.md': `${CLEAN_RULE}- Keep it short.\n` });
  });

  it('takes back the changes of work that is still waiting', () => {
    const folder = temporaryFolder(FILES);
    const script = `import { changeFiles } from '${pathToFileURL(join(PROJECT_ROOT, 'src/fix/write/changes.ts'))}';
      await changeFiles(async (changes) => {
        changes.write(process.argv[1], Buffer.from('new'));
        process.kill(process.pid, 'SIGINT');
        await new Promise((resolve) => setTimeout(resolve, 60_000));
      });`;
    const args = ['--import', 'tsx', '--input-type=module', '--eval', script, join(folder, 'written')];
    expect(run(process.execPath, args, { cwd: PROJECT_ROOT })).toMatchObject({ code: null, stderr: '' });
    expect(readFolder(folder)).toEqual(FILES);
  });
});

describe.skipIf(onWindows)('where no file can grow', () => {
  const limited = (args, options) =>
    run('sh', ['-c', 'trap "" XFSZ; ulimit -f 0; exec "$@"', 'sh', process.execPath, CLI, ...args], options);
  const everything = ({ cwd }) => [readFolder(cwd), readFolder(join(cwd, '.git')), readdirSync(join(cwd, '.git'))];

  it.each([
    ['fix'],
    ['accept --all --reason test'],
    ['merge .clinerules/a.md .clinerules/b.md'],
    ['init --workflow'],
    ['init', 'with husky'],
  ])('%s says so, and changes nothing', (command, husky) => {
    const repository = new Repository();
    repository.write({
      'AGENTS.md': SMUGGLING_RULE,
      '.clinerules/a.md': '- Use tabs.\n',
      '.clinerules/b.md': '- Be brief.\n',
    });
    if (husky) addHusky(repository.cwd);
    else writeExecutable(repository.cwd, '.git/hooks/pre-commit', '#!/usr/bin/env node\nprocess.exit(1);\n');
    const before = everything(repository);
    expect(limited(command.split(' '), repository)).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/cannot write \S+: it would pass the limit on file size/),
    });
    expect(everything(repository)).toEqual(before);
  });
});
