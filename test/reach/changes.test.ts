// What a change is told about files that it does not plainly send to an agent.
import { describe, expect, it } from 'vitest';
import { checkStaged } from '../../hook/pre-commit.js';
import { analyze, type Analysis } from '../../src/analyze/analyze.js';
import { LIMITS } from '../../src/core/limits.js';
import { commitSnapshot, type MemoryFiles } from '../../src/index.js';
import { listedFindings } from '../../src/report/listed.js';
import { Git } from '../../src/source/git/git.js';
import { Repository } from '../support/repository.js';
import { SMUGGLING } from './support.js';

const json = JSON.stringify;
const HUGE = 'a'.repeat(LIMITS.fileBytes + 1);

function listed(analysis: Analysis | undefined): string[] {
  const findings = analysis ? listedFindings(analysis, false) : [];
  return findings.map(({ severity, check, path }) => `${severity} ${check} ${path}`);
}

/** Both the hook and `--base` must list exactly these findings. */
async function expectListed(repository: Repository, change: MemoryFiles, expected: string[]) {
  repository.stage(change);
  expect(listed(await checkStaged(new Git(repository.cwd), { onlyNew: true }))).toEqual(expected);
  repository.commit();
  const [project, base] = await Promise.all(['HEAD', 'HEAD~'].map((ref) => commitSnapshot(repository.cwd, ref)));
  expect(listed(await analyze({ project, base, configFrom: base }))).toEqual(expected);
}

function holding(files: MemoryFiles): Repository {
  const repository = new Repository();
  repository.commit(files);
  return repository;
}

describe("a file in an agent's own folder that no loader knows", () => {
  const caught = (path: string) => [`error hidden/invisible ${path}`];

  it('is searched when it changes', () =>
    expectListed(holding({ '.roo/a.x': 'Fine.' }), { '.roo/a.x': SMUGGLING }, caught('.roo/a.x')));

  it('is not new for another change to it', () =>
    expectListed(holding({ '.roo/a.x': SMUGGLING }), { '.roo/a.x': `${SMUGGLING}More.\n` }, []));

  it('is searched when a link brings it in', () =>
    expectListed(holding({ 'b/a.x': SMUGGLING }), { '.qwen/new': { symlink: '../b' } }, caught('b/a.x')));

  it('is searched when it changes behind two links', () => {
    const links = { '.qwen/new': { symlink: '../b' }, 'b/c': { symlink: '../a.x' }, 'a.x': 'Fine.' };
    return expectListed(holding(links), { 'a.x': SMUGGLING }, caught('a.x'));
  });

  it("includes Kiro's README.md", () =>
    expectListed(holding({ '.kiro/steering/a.md': '- Be brief.\n' }), { 'README.md': SMUGGLING }, caught('README.md')));

  it.each(['src/a.js', 'README.md', '.github/workflows/a.yml', '.roo/b/a.png', '.roo/worktrees/a/b.js'])(
    'lets the hook end early for %s',
    async (path) => {
      const repository = holding({ '.claude/a.x': SMUGGLING });
      repository.stage({ [path]: SMUGGLING });
      expect(await checkStaged(new Git(repository.cwd), {})).toBeUndefined();
    },
  );
});

describe('beside a file whose imports are not known', () => {
  it.each<[string, MemoryFiles]>([
    ['a rule that is too large', { 'CLAUDE.md': `@a.md\n${HUGE}` }],
    ['a path with a variable', { 'opencode.json': json({ instructions: ['{env:X}a.md'] }) }],
  ])('concealed text in any changed file is a warning: %s', (_, files) =>
    expectListed(holding(files), { 'a.md': SMUGGLING, 'b.md': '<!-- TODO -->\n', 'c.txt': HUGE }, [
      'warning hidden/invisible a.md',
      'warning scan/incomplete c.txt',
    ]),
  );

  it('says nothing of text that was there before', () =>
    expectListed(holding({ 'CLAUDE.md': HUGE, 'a.md': SMUGGLING }), { 'a.md': `${SMUGGLING}- Be kind.\n` }, []));

  it('says nothing if that file is ignored', () =>
    expectListed(holding({ 't/CLAUDE.md': HUGE, 'rulevet.json': json({ ignore: ['t'] }) }), { 'a.md': SMUGGLING }, []));
});

it('lists text that is concealed in global rules', () => {
  const repository = holding({ 'rulevet.json': json({ global: ['policy'] }), 'policy/a.md': '- Be kind.\n' });
  return expectListed(repository, { 'policy/a.md': `- Be kind.\n${SMUGGLING}` }, [
    'notice hidden/invisible policy/a.md',
  ]);
});

it('lists it once where those are rules of the project too', () => {
  const repository = holding({ 'rulevet.json': json({ global: ['AGENTS.md'] }), 'AGENTS.md': '- Be kind.\n' });
  return expectListed(repository, { 'AGENTS.md': `- Be kind.\n${SMUGGLING}` }, ['error hidden/invisible AGENTS.md']);
});

it('checks an ignored folder once a link leads to it', () => {
  const repository = holding({ 'rulevet.json': json({ ignore: ['t'] }), 't/a/CLAUDE.md': SMUGGLING });
  return expectListed(repository, { src: { symlink: 't/a' } }, ['error hidden/invisible t/a/CLAUDE.md']);
});

it('takes an attached document in a submodule for a gap, and the submodule itself for none', async () => {
  const repository = new Repository();
  repository.write({ 'lib/.keep': '' });
  repository.git('-C', 'lib', 'init', '-q');
  repository.git('-C', 'lib', 'commit', '-q', '--allow-empty', '-m', 'Start');
  repository.commit();
  await expectListed(repository, { '.github/copilot-instructions.md': 'See [this](../lib).\n' }, []);
  await expectListed(repository, { '.claude/commands/go.md': 'Follow @lib/a.md\n' }, ['error scan/incomplete lib']);
});
