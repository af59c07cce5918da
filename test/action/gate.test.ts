import { describe, expect, it } from 'vitest';
import { onWindows, temporaryFolder } from '../support/files.js';
import { CLEAN, CONCEALED, FORBIDDING, NAME, notes, REQUIRING } from '../support/github/fixtures.js';
import { StandIn } from '../support/github/stand-in.js';
import { checkout, onPull, runAction } from './run-action.js';

const HIDDEN_OFF = { 'rulevet.json': '{ "checks": { "hidden": "off" } }\n' };

const reported = ({ annotations }) => annotations.map(({ level, title }) => `${level} ${title.slice(8)}`);
const labelled = (name: string) => ({ action: 'labeled', label: { name } });

describe('the configuration', () => {
  it('fails a pull request that adds hidden text and switches the check off in one commit', async () => {
    const github = await StandIn.start();
    const repository = github.host(NAME, { 'AGENTS.md': CLEAN });
    const pull = github.openPull(NAME, { 'AGENTS.md': CONCEALED, ...HIDDEN_OFF });
    const sha = pull.merge();
    const run = await runAction(github, {
      ...onPull(pull),
      sha,
      workspace: checkout(repository, sha, '--depth=1').cwd,
    });
    expect(run.code).toBe(1);
    expect(reported(run)).toEqual(['error hidden/invisible', 'error scan/config-changed']);
  });

  it('is approved by the label, in the run that the labelling starts and no other', async () => {
    const github = await StandIn.start();
    github.host(NAME, { 'AGENTS.md': CLEAN });
    const pull = github.openPull(NAME, { 'AGENTS.md': CONCEALED, ...HIDDEN_OFF });
    const approved = await runAction(github, onPull(pull, labelled('rulevet-accept')));
    expect(approved).toMatchObject({ code: 0, outputs: { errors: 0, notices: 1 } });

    expect((await runAction(github, onPull(pull, labelled('bug')))).code).toBe(1);
    const withoutLabel = { ...onPull(pull, labelled('rulevet-accept')), inputs: { 'accept-label': '' } };
    expect((await runAction(github, withoutLabel)).code).toBe(1);
    const stillLabelled = { ...pull.push({ 'x.txt': 'x' }).toJSON(), labels: [{ name: 'rulevet-accept' }] };
    expect((await runAction(github, onPull(pull, { pull_request: stillLabelled }))).code).toBe(1);
  });

  it("is the base's newest, not the one that the branch began with", async () => {
    const github = await StandIn.start();
    const repository = github.host(NAME, { 'AGENTS.md': CLEAN, ...HIDDEN_OFF });
    const pull = github.openPull(NAME, { 'AGENTS.md': CONCEALED });
    repository.commit({ 'rulevet.json': '{}\n' });
    expect(reported(await runAction(github, onPull(pull)))).toEqual(['error hidden/invisible']);
  });

  it("is the head's on a push, where a change to it is a notice", async () => {
    const github = await StandIn.start();
    const repository = github.host(NAME, { 'AGENTS.md': CLEAN });
    const before = repository.git('rev-parse', 'HEAD');
    const after = repository.commit({ 'AGENTS.md': CONCEALED, ...HIDDEN_OFF });
    const run = await runAction(github, { event: 'push', payload: { before, after } });
    expect(run).toMatchObject({ code: 0, outputs: { errors: 0, notices: 1 } });
    expect(run.summary).toContain('scan/config-changed');
  });

  it('decides what fails unless the input does', async () => {
    const github = await StandIn.start();
    github.host(NAME, { 'AGENTS.md': CLEAN, 'rulevet.json': '{ "failOn": "never" }' });
    const event = onPull(github.openPull(NAME, { 'AGENTS.md': CONCEALED }));
    expect((await runAction(github, event)).code).toBe(0);
    expect((await runAction(github, { ...event, inputs: { 'fail-on': 'error' } })).code).toBe(1);
  });

  it('still comes from the base with the scope all, which fails on old findings too', async () => {
    const github = await StandIn.start();
    github.host(NAME, { 'AGENTS.md': CONCEALED });
    const run = await runAction(github, { ...onPull(github.openPull(NAME, HIDDEN_OFF)), inputs: { scope: 'all' } });
    expect(reported(run)).toEqual(['error hidden/invisible', 'error scan/config-changed']);
    expect(run.outputs).toMatchObject({ errors: 2, existing: 0 });
  });
});

describe('with a base that moved on, the merge', () => {
  it.each(['pull_request', 'pull_request_target'])('shows what two changes do together, on %s', async (event) => {
    const github = await StandIn.start();
    const repository = github.host(NAME, { 'CLAUDE.md': CLEAN, 'notes.md': CLEAN });
    const pull = github.openPull(NAME, { 'CLAUDE.md': `${CLEAN}@notes.md\n` });
    repository.commit({ 'notes.md': CONCEALED });
    const merge = pull.merge();
    const { payload } = onPull(pull, { pull_request: { ...pull.toJSON(), merge_commit_sha: merge } });
    const run = await runAction(github, { event, payload, sha: event === 'pull_request' ? merge : pull.base });
    expect(run.code).toBe(1);
    expect(run.annotations).toMatchObject([{ title: 'rulevet hidden/invisible', file: 'notes.md' }]);
  });

  it('takes back a limit that only the head passes', async () => {
    const github = await StandIn.start();
    const limited = { 'rulevet.json': '{ "limits": { "maxFiles": 1 } }', '.qwen/rules/a.md': CLEAN };
    const repository = github.host(NAME, limited);
    const pull = github.openPull(NAME, { '.qwen/rules/b.md': FORBIDDING });
    repository.git('rm', '.qwen/rules/a.md');
    repository.commit();
    expect((await runAction(github, onPull(pull))).code).toBe(1);
    expect((await runAction(github, { ...onPull(pull), sha: pull.merge() })).code).toBe(0);
  });

  it('is approved by the label too', async () => {
    const github = await StandIn.start();
    const repository = github.host(NAME, { 'AGENTS.md': CLEAN });
    const pull = github.openPull(NAME, { 'AGENTS.md': CONCEALED, ...HIDDEN_OFF });
    repository.commit({ 'other.txt': 'x' });
    const run = await runAction(github, { ...onPull(pull, labelled('rulevet-accept')), sha: pull.merge() });
    expect(run).toMatchObject({ code: 0, outputs: { errors: 0, notices: 1 } });
  });
});

describe('global rules', () => {
  it('that an earlier step fetched are not displaced by a file committed in their place', async () => {
    const github = await StandIn.start();
    github.host(NAME, { 'AGENTS.md': CLEAN, 'fetched/git.md': CLEAN });
    const event = onPull(github.openPull(NAME, { 'AGENTS.md': CLEAN + REQUIRING }));
    const workspace = temporaryFolder({ 'fetched/git.md': FORBIDDING });
    const run = await runAction(github, { ...event, workspace, inputs: { 'global-rules': 'fetched' } });
    expect(reported(run)).toEqual(['warning conflict/global']);
  });

  it('in the repository are read from the base, and a change to them is reported', async () => {
    const github = await StandIn.start();
    const repository = github.host(NAME, { 'AGENTS.md': CLEAN, 'team/git.md': FORBIDDING });
    const pull = github.openPull(NAME, { 'AGENTS.md': CLEAN + REQUIRING, 'team/git.md': REQUIRING });
    const { cwd: workspace } = checkout(repository, pull.head);
    const run = await runAction(github, { ...onPull(pull), workspace, inputs: { 'global-rules': './team/' } });
    expect(reported(run)).toEqual(['error scan/config-changed', 'warning conflict/global']);
  });

  it('are not read from a checkout of the trial merge', async () => {
    const github = await StandIn.start();
    const repository = github.host(NAME, { 'AGENTS.md': CLEAN, 'team/git.md': notes(5) });
    const pull = github.openPull(NAME, { 'AGENTS.md': CLEAN + REQUIRING, 'team/git.md': notes(5) + FORBIDDING });
    repository.commit({ 'team/git.md': `# Team\n${notes(5)}` });
    const sha = pull.merge();
    const { cwd: workspace } = checkout(repository, sha, '--depth=1');
    const run = await runAction(github, { ...onPull(pull), sha, workspace, inputs: { 'global-rules': 'team' } });
    expect(run).toMatchObject({ code: 0, outputs: { warnings: 0 } });
  });

  it('that are newer than an approved branch come from its base', async () => {
    const github = await StandIn.start();
    const repository = github.host(NAME, { 'AGENTS.md': CLEAN });
    const pull = github.openPull(NAME, { 'AGENTS.md': CLEAN + REQUIRING });
    repository.commit({ 'team/git.md': FORBIDDING });
    const event = onPull(pull, labelled('rulevet-accept'));
    expect(reported(await runAction(github, { ...event, inputs: { 'global-rules': 'team' } }))).toEqual([
      'warning conflict/global',
    ]);
  });

  it('come from another repository, or from the disk', async () => {
    const github = await StandIn.start();
    github.host('acme/rules', { 'agents/git.md': FORBIDDING });
    github.host(NAME, { 'AGENTS.md': CLEAN });
    const event = onPull(github.openPull(NAME, { 'AGENTS.md': CLEAN + REQUIRING }));
    const workspace = temporaryFolder({ 'fetched/git.md': FORBIDDING });
    for (const [rules, shown] of [
      ['acme/rules@main:agents', 'acme/rules@main/agents/git.md:1'],
      ['fetched', 'fetched/git.md:1'],
      [temporaryFolder({ 'git.md': FORBIDDING }), '/git.md:1'],
    ]) {
      const run = await runAction(github, { ...event, workspace, inputs: { 'global-rules': rules } });
      expect(reported(run)).toEqual(['warning conflict/global']);
      expect(run.annotations[0].message).toContain(shown);
    }
  });

  it.each(['acme/shop@main:missing', 'acme/shop@gone:rules', 'acme/none@main:rules', 'missing'])(
    'that cannot be found fail the run: %s',
    async (rules) => {
      const github = await StandIn.start();
      const sha = github.host(NAME, { 'AGENTS.md': CLEAN }).git('rev-parse', 'HEAD');
      const run = await runAction(github, { event: 'schedule', sha, inputs: { 'global-rules': rules } });
      expect(run.code).toBe(2);
      expect(run.annotations[0].message).toContain(`global-rules "${rules}": `);
    },
  );

  it.skipIf(onWindows)("are not read through a pull request's link", async () => {
    const github = await StandIn.start();
    const repository = github.host(NAME, { 'AGENTS.md': CLEAN });
    const outside = { symlink: temporaryFolder({ 'git.md': FORBIDDING }) };
    const pull = github.openPull(NAME, { 'AGENTS.md': CLEAN + REQUIRING, team: outside });
    const { cwd: workspace } = checkout(repository, pull.head);
    const run = await runAction(github, { ...onPull(pull), workspace, inputs: { 'global-rules': 'team' } });
    expect(run.code).toBe(2);
    expect(run.log).not.toContain('Never use');
  });

  it('are not read from a submodule, which a pull request could move', async () => {
    const github = await StandIn.start();
    const repository = github.host(NAME, { 'AGENTS.md': CLEAN });
    repository.git('update-index', '--add', '--cacheinfo', `160000,${'a'.repeat(40)},team`);
    repository.git('commit', '--message', 'Add a submodule');
    const [sha, workspace] = [repository.git('rev-parse', 'HEAD'), temporaryFolder({ 'team/git.md': FORBIDDING })];
    const run = await runAction(github, { event: 'schedule', sha, workspace, inputs: { 'global-rules': 'team' } });
    expect(run).toMatchObject({ code: 2, log: expect.stringContaining('it is in a submodule') });
  });

  it("never come from the runner's home folder", async () => {
    const github = await StandIn.start();
    github.host(NAME, { 'AGENTS.md': CLEAN });
    const event = onPull(github.openPull(NAME, { 'AGENTS.md': CLEAN + REQUIRING }));
    const home = temporaryFolder({ '.codex/AGENTS.md': FORBIDDING });
    expect(await runAction(github, { ...event, home })).toMatchObject({ code: 0, annotations: [] });
  });
});
