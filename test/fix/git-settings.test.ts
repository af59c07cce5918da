import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { temporaryFolder } from '../support/files.js';
import { rulevet } from '../support/process.js';
import { Repository } from '../support/repository.js';
import { readFolder } from './support.js';

const NOTE = { '.agents/rules/me.local.md': '- My note.\n' };

describe('a rename', () => {
  it.each([
    ['.gitignore', '*.local.md', 'git ignores the file'],
    ['.git/info/exclude', '*.local.md', 'git ignores the file'],
    ['.gitignore', '*-local.md', 'git would ignore the file'],
  ])('is left out when %s holds %s', (path, pattern, reason) => {
    const repository = new Repository();
    repository.write({ ...NOTE, [path]: `${pattern}\n` });
    expect(rulevet(['fix', '--unsafe'], repository).stdout).toContain(reason);
    expect(readFolder(repository.cwd)).toMatchObject(NOTE);
  });

  it('heeds .gitignore before there is a repository', () => {
    const cwd = temporaryFolder({ ...NOTE, '.gitignore': '*.local.md\n' });
    expect(rulevet(['fix', '--unsafe'], { cwd }).stdout).toContain('git ignores the file');
  });

  it('is made when git tracks the file despite a pattern', () => {
    const repository = new Repository(NOTE);
    repository.write({ '.gitignore': '*.local.md\n' });
    expect(rulevet(['fix', '--unsafe'], repository).stdout).toContain('git add');
  });

  it('is made when both names are ignored, with no advice to stage it', () => {
    const repository = new Repository();
    repository.write({ ...NOTE, '.gitignore': '.agents/\n' });
    const { stdout } = rulevet(['fix', '--unsafe'], repository);
    expect(stdout).toContain('made 1 repair');
    expect(stdout).not.toContain('Stage');
  });
});

it('does not convert a file that git expects in UTF-16', () => {
  const bytes = Buffer.from('\uFEFF- Use tabs.\n', 'utf16le');
  const repository = new Repository();
  repository.stage({
    '.gitattributes': 'AGENTS.md working-tree-encoding=UTF-16\n',
    'AGENTS.md': bytes,
    'QWEN.md': bytes,
  });
  expect(rulevet(['fix'], repository).stdout).toContain('`working-tree-encoding=UTF-16`');
  expect(readFileSync(join(repository.cwd, 'AGENTS.md'))).toEqual(bytes);
  expect(readFolder(repository.cwd)['QWEN.md']).toBe('- Use tabs.\n');
});
