import { describe, expect, it } from 'vitest';
import { findAffected } from '../../hook/affected.js';
import { Git } from '../../src/source/git/git.js';
import { readStagedChange } from '../../src/source/staged.js';
import { onPull, runAction } from '../action/run-action.js';
import { reviewJson } from '../review/run-review.js';
import { onWindows, temporaryFolder } from '../support/files.js';
import { NAME } from '../support/github/fixtures.js';
import { StandIn } from '../support/github/stand-in.js';
import { repositoryWithHook } from '../support/hooks.js';
import { rulevet } from '../support/process.js';
import { Repository } from '../support/repository.js';
import { SECRET, SMUGGLING } from './support.js';

const START = {
  'AGENTS.md': '- Read docs/guide.md. The code is in `src/`.\n',
  'docs/guide.md': 'See [more](more.md).\n',
  'docs/more.md': 'More.\n',
  'kit/.claude-plugin/plugin.json': '{}\n',
  'opencode.json': '{ "instructions": ["house/*.data"] }\n',
  'src/app.ts': '',
};

const NEW_KINDS = {
  '.Cursor/rules/a.mdc': SMUGGLING,
  '.claude/commands/a.md': SMUGGLING,
  '.codex/config.toml': `developer_instructions = """${SMUGGLING}"""\n`,
  'docs/more.md': SMUGGLING,
  'house/a.data': SMUGGLING,
  'kit/agents/a.md': SMUGGLING,
};

describe('the hook', () => {
  async function affected(change, start = START) {
    const repository = new Repository(start);
    repository.stage(change);
    return findAffected(await readStagedChange(new Git(repository.cwd)), undefined, new Map());
  }

  it.each(Object.entries(NEW_KINDS))('does not end early for %s', async (path, text) => {
    expect(await affected({ [path]: text })).toEqual([path]);
  });

  it('ends early for code, a workflow and a document that no rule names', async () => {
    const change = { 'src/app.ts': '1', '.github/workflows/ci.yml': '', 'kit/agents/a.py': '', 'NEWS.md': 'New.\n' };
    expect(await affected(change)).toEqual([]);
  });

  it.skipIf(onWindows)('sees the file behind a linked document', async () => {
    const start = { ...START, 'docs/more.md': { symlink: '../a.bin' }, 'a.bin': '' };
    expect(await affected({ 'a.bin': SMUGGLING }, start)).toEqual(['a.bin']);
  });

  it('checks an untouched document when a commit first points to it, and not again', () => {
    const repository = repositoryWithHook('git', { ...START, 'old.md': SMUGGLING });
    repository.stage({ 'AGENTS.md': '- Read old.md.\n' });
    expect(repository.tryGit('commit', '--message', 'Change').stderr).toContain(SECRET);
    repository.commit();
    repository.stage({ 'AGENTS.md': '- Read old.md first.\n' });
    expect(repository.tryGit('commit', '--message', 'Change')).toMatchObject({ code: 0, stderr: '' });
  });

  it('blocks a commit that changes only a document two steps from a rule', () => {
    const repository = repositoryWithHook('git', START);
    repository.stage({ 'docs/more.md': SMUGGLING });
    expect(repository.tryGit('commit', '--message', 'Change')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(SECRET),
    });
  });
});

describe('a pull request', () => {
  async function opened() {
    const github = await StandIn.start();
    github.host(NAME, START);
    return { github, pull: github.openPull(NAME, NEW_KINDS) };
  }

  it('gets an error from the Action for each kind', async () => {
    const { github, pull } = await opened();
    const { code, annotations } = await runAction(github, onPull(pull));
    expect(code).toBe(1);
    expect(annotations.filter(({ level }) => level === 'error').map(({ file }) => file)).toEqual(
      Object.keys(NEW_KINDS),
    );
  });

  it('and from the bot', async () => {
    const { github } = await opened();
    const { findings } = await reviewJson(github, [`${NAME}#1`]);
    expect(findings.filter(({ severity }) => severity === 'error').map(({ path }) => path)).toEqual(
      Object.keys(NEW_KINDS),
    );
  });
});

describe('show', () => {
  const pages = Array.from({ length: 9 }, (_, number) => [`docs/${number}.md`, 'Page.\n']);
  const cwd = temporaryFolder({
    'CLAUDE.md': 'Read guide.md.\n',
    'guide.md': 'Guide.\n',
    '.claude/settings.json': '{ "language": "Dutch" }\n',
    '.claude/commands/ship.md': '---\ndescription: Ships\n---\nShip it.\n',
    '.claude/agents/broken.md': '---\nmodel: sonnet\n---\nReview.\n',
    'GEMINI.md': 'Read `docs/`.\n',
    ...Object.fromEntries(pages),
  });

  it('lists each kind with its role and what is sent', () => {
    const { agents } = JSON.parse(rulevet(['show', '--agent', 'claude', '--format', 'json'], { cwd }).stdout);
    expect(agents[0].files.map(({ path, role, mode, text }) => [path, role, mode, text])).toEqual([
      ['CLAUDE.md', 'context', 'always', 'Read guide.md.'],
      ['.claude/commands/ship.md', 'command', 'on-demand', 'Ship it.'],
      ['.claude/agents/broken.md', 'subagent', 'not-loaded', ''],
      ['.claude/settings.json', 'settings', 'always', 'Dutch'],
      ['guide.md', 'document', 'manual', 'Guide.'],
    ]);
  });

  it('folds many linked documents into one row', () => {
    const { stdout } = rulevet(['show', '--agent', 'gemini'], { cwd });
    expect(stdout).toMatch(/manual +45 {2}9 linked documents/);
  });
});
