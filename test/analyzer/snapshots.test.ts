import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import {
  analyze,
  commitSnapshot,
  folderSnapshot,
  homeSnapshot,
  indexSnapshot,
  memorySnapshot,
  type MemoryFiles,
  type Snapshot,
} from '../../src/index.js';
import { readNow } from '../../src/source/snapshot.js';
import { CLEAN_RULE, onWindows, SMUGGLING_RULE, temporaryFolder } from '../support/files.js';
import { Repository } from '../support/repository.js';

async function flagged(project: Snapshot, prefix = 'hidden/') {
  const { findings } = await analyze({ project });
  return findings.filter(({ check }) => check.startsWith(prefix)).map(({ path }) => path);
}

describe('a listing', () => {
  const snapshot = memorySnapshot({ 'a-b': '', 'a/x': '', 'a/y/z': '', a0: '', 'b.md': '' });

  it('names each child once, although "-" sorts before "/"', () => {
    expect(snapshot.list('')).toEqual(['a', 'a-b', 'a0', 'b.md']);
    expect(snapshot.list('a')).toEqual(['x', 'y']);
  });

  it('tells files from folders, and minds letter case', () => {
    expect(['a', 'a/x', 'A/x', 'b'].map((path) => snapshot.kind(path))).toEqual([
      'folder',
      'file',
      undefined,
      undefined,
    ]);
  });
});

describe('a folder', () => {
  const files = {
    '.gitignore': 'build/\n.agents/\nCLAUDE.local.md\n',
    'build/AGENTS.md': SMUGGLING_RULE,
    'node_modules/x/AGENTS.md': SMUGGLING_RULE,
    '.agents/rules/git.md': SMUGGLING_RULE,
    'CLAUDE.local.md': SMUGGLING_RULE,
  };

  it("skips node_modules and ignored folders, but not an agent's own folder or an ignored file", async () => {
    expect(await flagged(await folderSnapshot(temporaryFolder(files)))).toEqual([
      '.agents/rules/git.md',
      'CLAUDE.local.md',
    ]);
  });

  it("does not honour somebody else's .gitignore", async () => {
    expect(await flagged(await folderSnapshot(temporaryFolder(files), { foreign: true }))).toContain('build/AGENTS.md');
  });

  it('checks a tracked file in an ignored folder', async () => {
    const repository = new Repository(files);
    repository.git('add', '--force', 'build/AGENTS.md');
    expect(await flagged(await folderSnapshot(repository.cwd))).toContain('build/AGENTS.md');
  });

  it('follows an import into an ignored folder', async () => {
    const folder = temporaryFolder({
      '.gitignore': 'build/\n',
      'CLAUDE.md': '@build/notes.md\n',
      'build/notes.md': SMUGGLING_RULE,
    });
    expect(await flagged(await folderSnapshot(folder))).toEqual(['build/notes.md']);
  });

  it.runIf(process.platform === 'linux')('reads files and folders whose names are not UTF-8', async () => {
    const folder = temporaryFolder({ '.qwen/rules/caf\uFFFD.md': CLEAN_RULE });
    const inLatin1 = (path) => Buffer.concat([Buffer.from(`${folder}/`), Buffer.from(path, 'latin1')]);
    mkdirSync(inLatin1('\xe9t\xe9/sub'), { recursive: true });
    for (const path of ['.qwen/rules/caf\xe8.md', '.qwen/rules/caf\xe9.md', '\xe9t\xe9/sub/AGENTS.md'])
      writeFileSync(inLatin1(path), SMUGGLING_RULE);
    const snapshot = await folderSnapshot(folder);
    expect(await flagged(snapshot, 'scan/')).toEqual([]);
    expect(await flagged(snapshot)).toEqual([
      '.qwen/rules/caf\uFFFD\uFFFD.md',
      '.qwen/rules/caf\uFFFD\uFFFD\uFFFD.md',
      '\uFFFDt\uFFFD/sub/AGENTS.md',
    ]);
  });

  it.skipIf(onWindows)('reports a FIFO without opening it', async () => {
    const folder = temporaryFolder({ '.agents/rules/git.md': CLEAN_RULE });
    execFileSync('mkfifo', [join(folder, '.agents/rules/pipe.md')]);
    expect(await flagged(await folderSnapshot(folder), 'scan/incomplete')).toEqual(['.agents/rules/pipe.md']);
  });

  it.skipIf(onWindows)('never reads through a link that leaves it', async () => {
    const outside = temporaryFolder({ 'secret.md': SMUGGLING_RULE });
    const folder = temporaryFolder({ '.agents/rules/git.md': { symlink: join(outside, 'secret.md') } });
    const report = await analyze({ project: await folderSnapshot(folder) });
    expect(JSON.stringify(report)).not.toContain('marmalade');
    expect(report.findings.map(({ check }) => check)).toContain('load/symlink');
  });
});

describe('the home folder', () => {
  it('follows QWEN_HOME', async () => {
    const home = homeSnapshot(temporaryFolder(), { QWEN_HOME: temporaryFolder({ 'rules/mine.md': '- Be brief.\n' }) });
    const { files } = await analyze({ project: memorySnapshot({ 'QWEN.md': '- Test first.\n' }), home });
    expect(files).toContainEqual(expect.objectContaining({ path: '~/.qwen/rules/mine.md', scope: 'global' }));
  });

  const againstHome = async (files: MemoryFiles) => {
    const home = homeSnapshot(temporaryFolder({ 'dotfiles/git.md': '- Never force-push.\n', ...files }), {});
    const { findings } = await analyze({ project: memorySnapshot({ 'QWEN.md': '- Always force-push.\n' }), home });
    return findings.map(({ check, severity, path }) => `${severity} ${check} ${path}`);
  };

  it.skipIf(onWindows)('tells of a link that Qwen Code skips, and compares nothing with it', async () => {
    expect(await againstHome({ '.qwen/rules/git.md': { symlink: '../../dotfiles/git.md' } })).toEqual([
      'notice load/symlink ~/.qwen/rules/git.md',
    ]);
  });

  it.skipIf(onWindows)('reads a rules folder that is itself a link', async () => {
    expect(await againstHome({ '.qwen/rules': { symlink: '../dotfiles' } })).toEqual([
      'warning conflict/global QWEN.md',
    ]);
  });

  it.skipIf(onWindows)('does not enter links that lead in a circle', async () => {
    const circles = { 'dotfiles/here': { symlink: '.' }, 'dotfiles/again': { symlink: '../.qwen/rules' } };
    expect(await againstHome({ '.qwen/rules': { symlink: '../dotfiles' }, ...circles })).toEqual([
      'warning conflict/global QWEN.md',
    ]);
  });

  it('is not imitated by a project folder named ~', async () => {
    const { findings } = await analyze({ project: memorySnapshot({ '~/AGENTS.md': SMUGGLING_RULE }) });
    expect(findings).toContainEqual(expect.objectContaining({ check: 'hidden/invisible', severity: 'error' }));
  });
});

describe('git', () => {
  it('reads a SHA-256 repository', async () => {
    const { cwd } = new Repository({ 'AGENTS.md': SMUGGLING_RULE }, '--object-format=sha256');
    expect(await flagged(await commitSnapshot(cwd))).toEqual(['AGENTS.md']);
    expect(await flagged(await indexSnapshot(cwd))).toEqual(['AGENTS.md']);
  });

  it('is not misled by a replaced object', async () => {
    const repository = new Repository({ 'AGENTS.md': SMUGGLING_RULE, 'clean.md': CLEAN_RULE });
    repository.git(
      'replace',
      repository.git('rev-parse', 'HEAD:AGENTS.md'),
      repository.git('rev-parse', 'HEAD:clean.md'),
    );
    expect(await flagged(await commitSnapshot(repository.cwd))).toEqual(['AGENTS.md']);
  });

  it('leaves out what was only added with intent', async () => {
    const repository = new Repository({ 'README.md': '' });
    repository.write({ 'later.md': CLEAN_RULE, 'empty.md': '' });
    repository.git('add', '--intent-to-add', 'later.md');
    repository.git('add', 'empty.md');
    expect((await indexSnapshot(repository.cwd)).paths()).toEqual(['README.md', 'empty.md']);
  });

  it('reports a submodule, a missing blob and an LFS pointer as unchecked', async () => {
    const repository = new Repository({
      'AGENTS.md': 'version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n',
    });
    repository.git('update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},.qwen/rules`);
    repository.git('update-index', '--add', '--cacheinfo', `100644,${'2'.repeat(40)},CLAUDE.md`);
    expect(await flagged(await indexSnapshot(repository.cwd), 'scan/')).toEqual([
      '.qwen/rules',
      'AGENTS.md',
      'CLAUDE.md',
    ]);
  });

  it.runIf(process.platform === 'linux')('keeps apart names that are not UTF-8', async () => {
    const repository = new Repository();
    mkdirSync(join(repository.cwd, '.qwen/rules'), { recursive: true });
    const named = (byte) =>
      Buffer.concat([Buffer.from(`${repository.cwd}/.qwen/rules/`), Buffer.from([byte]), Buffer.from('.md')]);
    writeFileSync(named(0xfe), SMUGGLING_RULE);
    writeFileSync(named(0xff), CLEAN_RULE);
    repository.commit();
    expect(await flagged(await commitSnapshot(repository.cwd), 'hidden/invisible')).toHaveLength(1);
  });

  it('refuses to load a blob over the size limit', async () => {
    const { cwd } = new Repository({
      'big.md': 'a'.repeat(2 * 1024 * 1024 + 1),
      'fits.md': 'a'.repeat(2 * 1024 * 1024),
    });
    const snapshot = await commitSnapshot(cwd);
    expect(await readNow(snapshot, 'big.md')).toEqual({ problem: expect.stringContaining('2,097,153 bytes') });
    expect(await readNow(snapshot, 'fits.md')).toHaveProperty('bytes');
  });
});

it('refuses a small commit that unfolds into endless files', async () => {
  const repository = new Repository({ 'a.md': '' });
  const makeTree = (entry) =>
    execFileSync('git', ['mktree'], {
      cwd: repository.cwd,
      input: [...'abcdefgh'].map((letter) => `${entry}\t${letter.repeat(200)}\n`).join(''),
    })
      .toString()
      .trim();
  let tree = makeTree(`100644 blob ${repository.git('rev-parse', 'HEAD:a.md')}`);
  for (let depth = 0; depth < 10; depth++) tree = makeTree(`040000 tree ${tree}`);
  await expect(commitSnapshot(repository.cwd, repository.git('commit-tree', tree, '-m', 'Nested'))).rejects.toThrow(
    'passes the limit',
  );
});
