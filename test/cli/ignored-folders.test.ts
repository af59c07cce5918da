import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { SMUGGLING_RULE, temporaryFolder, writeFiles } from '../support/files.js';
import { rulevet, rulevetJson } from '../support/process.js';
import { Repository } from '../support/repository.js';

const checked = (options, args = ['check']) => rulevetJson(args, options).files.map(({ path }) => path);

function withRulesIn(folders: string[], files = {}) {
  const repository = new Repository({ 'README.md': '' });
  const rules = folders.map((folder) => [`${folder}/AGENTS.md`, SMUGGLING_RULE]);
  repository.write({ ...Object.fromEntries(rules), ...files });
  return repository;
}

describe.each([
  ['.git/info/exclude', { '.git/info/exclude': 'ex/\n' }, {}],
  ['~/.config/git/ignore', {}, { '.config/git/ignore': 'ex/\n' }],
  ['core.excludesFile', {}, { '.gitconfig': '[core]\nexcludesFile = ~/mine\n', mine: 'ex/\n' }],
])('a folder that %s ignores', (_, files, homeFiles) => {
  const home = temporaryFolder(homeFiles);

  it('is neither checked nor repaired', () => {
    const { cwd } = withRulesIn(['ex', 'web'], files);
    expect(checked({ cwd, home })).toEqual(['web/AGENTS.md']);
    rulevet(['fix'], { cwd, home });
    expect(readFileSync(join(cwd, 'ex/AGENTS.md'), 'utf8')).toBe(SMUGGLING_RULE);
  });

  it('has its tracked files checked', () => {
    const repository = withRulesIn(['ex', 'ex/new'], files);
    repository.git('add', '--force', 'ex/AGENTS.md');
    expect(checked({ ...repository, home })).toEqual(['ex/AGENTS.md']);
  });

  it('is checked whole when it is named, reviewed, or let in again by .gitignore', () => {
    const repository = withRulesIn(['ex/sub'], files);
    expect(checked({ ...repository, home }, ['check', 'ex'])).toEqual(['sub/AGENTS.md']);
    expect(checked({ ...repository, home }, ['review', '.'])).toEqual(['ex/sub/AGENTS.md']);
    repository.write({ '.gitignore': '!ex/\n' });
    expect(checked({ ...repository, home })).toEqual(['ex/sub/AGENTS.md']);
  });
});

it('follows XDG_CONFIG_HOME', () => {
  const env = { XDG_CONFIG_HOME: temporaryFolder({ 'git/ignore': 'ex/\n' }) };
  expect(checked({ ...withRulesIn(['ex', 'web']), env })).toEqual(['web/AGENTS.md']);
});

it('applies the ignore files above a subfolder from their own place', () => {
  const ignores = { '.gitignore': '/web/a/\n/c/\n', '.git/info/exclude': '/web/b/\n' };
  const repository = withRulesIn(['web/a', 'web/b', 'web/c'], ignores);
  expect(checked(repository, ['check', 'web'])).toEqual(['c/AGENTS.md']);
});

it('lets a folder with glob characters in again', () => {
  const repository = withRulesIn(['app/[id]/sub'], { '.git/info/exclude': '/app/*/\n', '.gitignore': '!/app/*/\n' });
  expect(checked(repository)).toEqual(['app/[id]/sub/AGENTS.md']);
});

it("finds the repository's exclude file from a linked worktree", () => {
  const repository = new Repository({ 'README.md': '' });
  const cwd = temporaryFolder();
  repository.git('worktree', 'add', cwd);
  repository.write({ '.git/info/exclude': 'ex/\n' });
  writeFiles(cwd, { 'ex/AGENTS.md': SMUGGLING_RULE });
  expect(checked({ cwd })).toEqual([]);
});
