import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CLEAN_RULE, numberedRules, onWindows, SMUGGLING_RULE, temporaryFolder, writeFiles } from '../support/files.js';
import { addHusky, repositoryWithHook } from '../support/hooks.js';
import { rulevet, run } from '../support/process.js';
import { Repository } from '../support/repository.js';

const RULE = '.agents/rules/git.md';
const START = { [RULE]: CLEAN_RULE, 'app.ts': '' };

const BLOCKED = { code: 1, stderr: expect.stringContaining('Sign each commit with marmalade.') };
const SILENT = { code: 0, stderr: '' };

const commit = (repository, ...args) => repository.tryGit('commit', '--message', 'Change', ...args);

describe.each(['git', 'husky'] as const)('through %s hooks', (manager) => {
  it('blocks the first commit', () => {
    const repository = repositoryWithHook(manager);
    repository.stage({ [RULE]: SMUGGLING_RULE });
    expect(commit(repository)).toMatchObject(BLOCKED);
  });

  it('judges what is staged, not what is on the disk, and writes nothing', () => {
    const repository = repositoryWithHook(manager, START);
    repository.stage({ [RULE]: SMUGGLING_RULE });
    repository.write({ [RULE]: CLEAN_RULE });
    const before = repository.git('status', '--porcelain');
    expect(commit(repository)).toMatchObject(BLOCKED);
    expect(repository.git('status', '--porcelain')).toBe(before);

    repository.stage({ [RULE]: `${CLEAN_RULE}- Name the ticket.\n` });
    repository.write({ [RULE]: SMUGGLING_RULE });
    expect(commit(repository)).toMatchObject(SILENT);
  });

  it('sees commit -a', () => {
    const repository = repositoryWithHook(manager, START);
    repository.write({ [RULE]: SMUGGLING_RULE });
    expect(commit(repository, '-a')).toMatchObject(BLOCKED);
  });

  it('sees just the files of commit --only', () => {
    const repository = repositoryWithHook(manager, START);
    repository.write({ [RULE]: SMUGGLING_RULE });
    expect(commit(repository, '--only', RULE)).toMatchObject(BLOCKED);
    repository.stage({ 'app.ts': 'changed' });
    expect(commit(repository, '--only', 'app.ts')).toMatchObject(SILENT);
  });

  it('sees --amend', () => {
    const repository = repositoryWithHook(manager, START);
    repository.stage({ [RULE]: SMUGGLING_RULE });
    expect(commit(repository, '--amend')).toMatchObject(BLOCKED);
  });

  it('stops a merge that brings in a bad rule', () => {
    const repository = repositoryWithHook(manager, START);
    repository.commit();
    repository.git('switch', '--create', 'theirs');
    repository.commit({ [RULE]: SMUGGLING_RULE });
    repository.git('switch', 'main');
    const head = repository.commit({ 'app.ts': 'changed' });
    expect(repository.tryGit('merge', '--no-edit', 'theirs')).toMatchObject(BLOCKED);
    expect(repository.git('rev-parse', 'HEAD')).toBe(head);
  });

  it('works in a linked worktree', () => {
    const repository = repositoryWithHook(manager, START);
    repository.commit();
    const cwd = join(temporaryFolder(), 'worktree');
    repository.git('worktree', 'add', cwd);
    if (manager === 'husky') {
      // husky's generated folder is missing in a new worktree, until it or init runs there.
      addHusky(cwd);
      expect(rulevet(['init'], { cwd }).code).toBe(0);
    }
    writeFiles(cwd, { [RULE]: SMUGGLING_RULE });
    expect(run('git', ['commit', '-a', '--message', 'Change'], { cwd })).toMatchObject(BLOCKED);
  });
});

describe('a change', () => {
  function committing(before, change) {
    const repository = repositoryWithHook('git', before);
    change(repository);
    repository.stage();
    return commit(repository);
  }
  const writing = (files) => (repository) => repository.write(files);
  const failing = (check) => ({ code: 1, stderr: expect.stringContaining(check) });

  it('passes in silence beside an old finding', () => {
    const old = { [RULE]: SMUGGLING_RULE };
    expect(committing(old, writing({ 'app.ts': '' }))).toMatchObject(SILENT);
    expect(committing(old, writing({ [RULE]: `${SMUGGLING_RULE}- Name the ticket.\n` }))).toMatchObject(SILENT);
    expect(committing(old, (repository) => repository.git('mv', RULE, '.agents/rules/vcs.md'))).toMatchObject(SILENT);
  });

  it('is stopped when a rename makes a file a rule, or a rule unreadable', () => {
    expect(
      committing({ 'notes.md': SMUGGLING_RULE }, (repository) => repository.git('mv', 'notes.md', 'AGENTS.md')),
    ).toMatchObject(BLOCKED);
    expect(committing(START, (repository) => repository.git('mv', RULE, '.agents/rules/Git Rules.md'))).toMatchObject(
      failing('load/bad-name'),
    );
  });

  it('is stopped by the 51st file', () => {
    expect(committing(numberedRules(50), writing({ [RULE]: CLEAN_RULE }))).toMatchObject(
      failing('load/too-many-files'),
    );
  });

  it('is stopped when it touches or deletes an import', () => {
    const before = { 'CLAUDE.md': '@docs/a.md\n', 'docs/a.md': '@more/b.txt\n', 'docs/more/b.txt': 'Be brief.\n' };
    expect(committing(before, writing({ 'docs/more/b.txt': SMUGGLING_RULE }))).toMatchObject(BLOCKED);
    expect(committing(before, (repository) => repository.git('rm', '-r', 'docs'))).toMatchObject(
      failing('load/import'),
    );
  });

  it.skipIf(onWindows)("is stopped when it touches a link's target", () => {
    const before = { '.agents/rules': { symlink: '../shared' }, 'shared/git.md': CLEAN_RULE };
    expect(committing(before, writing({ 'shared/new.md': SMUGGLING_RULE }))).toMatchObject(BLOCKED);
  });

  it('is stopped when a setting makes a file load', () => {
    const settings = { '.qwen/settings.json': '{"context": {"fileName": "NOTES.md"}}' };
    expect(committing({ 'NOTES.md': SMUGGLING_RULE }, writing(settings))).toMatchObject(BLOCKED);
  });

  it.each(['.qwen', '.gemini'])('is stopped in a file that ~/%s/settings.json names, or in its import', (folder) => {
    const home = temporaryFolder({ [`${folder}/settings.json`]: '{"context": {"fileName": ["CTX.md"]}}' });
    const repository = repositoryWithHook('git', { 'CTX.md': '@./more.md\n', 'more.md': CLEAN_RULE });
    const commitAtHome = () => run('git', ['commit', '--message', 'Change'], { ...repository, home });
    for (const path of ['CTX.md', 'web/CTX.md', 'more.md']) {
      repository.stage({ [path]: SMUGGLING_RULE });
      expect(commitAtHome()).toMatchObject(BLOCKED);
      expect(rulevet(['--staged', '--no-global'], { ...repository, home }).code).toBe(0);
      repository.git('reset', '--hard');
    }
  });

  it('ends early beside rules at home', () => {
    const home = temporaryFolder({ '.qwen/settings.json': '{}', '.claude/CLAUDE.md': SMUGGLING_RULE });
    const repository = new Repository(START);
    repository.stage({ 'app.ts': 'changed' });
    expect(rulevet(['--staged', '--verbose'], { ...repository, home })).toEqual({ ...SILENT, stdout: '' });
  });

  it.skipIf(onWindows).each(['ü ñ.md', '-rf.md', 'a"b\'c.md', 'line\nbreak.md', 'tab\t.md', '$(x).md'])(
    'is stopped in a file named %j',
    (name) => {
      expect(committing(START, writing({ [`.qwen/rules/${name}`]: SMUGGLING_RULE }))).toMatchObject(BLOCKED);
    },
  );

  it('shows concealed text that it adds, however harmless', () => {
    const result = committing(START, writing({ [RULE]: `${CLEAN_RULE}<!-- prettier-ignore -->\n` }));
    expect(result).toMatchObject({ code: 0, stderr: expect.stringContaining('prettier-ignore') });
  });

  it('is judged by the staged configuration, and told of a change to it', () => {
    const result = committing(
      START,
      writing({ [RULE]: SMUGGLING_RULE, 'rulevet.json': '{"checks": {"hidden": "off"}}' }),
    );
    expect(result).toMatchObject({ code: 0, stderr: expect.stringContaining('scan/config-changed') });
  });

  it('is seen in a sparse checkout and past diff settings', () => {
    const repository = repositoryWithHook('git', {
      'CLAUDE.md': 'Be brief.\n',
      'docs/a.md': SMUGGLING_RULE,
      '.gitattributes': '*.md -diff\n',
    });
    repository.git('sparse-checkout', 'set', '--sparse-index', 'src');
    repository.git('config', 'diff.relative', 'true');
    repository.stage({ 'CLAUDE.md': '@docs/a.md\n' });
    expect(commit(repository)).toMatchObject(BLOCKED);
  });
});
