// GitHub states as a pull request's base a commit that the branch may have left long ago.
import { describe, expect, it } from 'vitest';
import { reviewJson } from '../review/run-review.js';
import { CLEAN, CONCEALED, NAME } from '../support/github/fixtures.js';
import { StandIn } from '../support/github/stand-in.js';
import { checkout, onPull, runAction } from './run-action.js';

const LAX = '{ "checks": { "hidden": "off" } }\n';

/** A pull request that adds hidden text, opened before its base got the strict configuration. */
async function oldPullRequest(oldConfig = LAX) {
  const github = await StandIn.start();
  const repository = github.host(NAME, { 'AGENTS.md': CLEAN, 'rulevet.json': oldConfig });
  const pull = github.openPull(NAME, { 'AGENTS.md': CONCEALED });
  const staleMerge = pull.merge();
  const tip = repository.commit({ 'rulevet.json': '{}\n' });
  return { github, repository, pull, staleMerge, tip };
}

describe('the Action', () => {
  it.each([LAX, '{ broken'])('judges by the tip, and not by the older %j', async (oldConfig) => {
    const { github, repository, pull, staleMerge: sha, tip } = await oldPullRequest(oldConfig);
    for (const flags of [['--depth=1'], []]) {
      const run = await runAction(github, { ...onPull(pull), sha, workspace: checkout(repository, sha, ...flags).cwd });
      expect(run).toMatchObject({ code: 1, outputs: { errors: 1 } });
      expect(run.log).toContain(`the configuration of its base, ${tip.slice(0, 7)}.`);
    }
  });

  it.each([
    [NAME, 'main', false],
    ['somebody/shop', 'main~', true],
  ])('with a full checkout of %s, whose main is our %s, asks the server: %s', async (name, main, asks) => {
    const { github, repository, pull } = await oldPullRequest();
    const workspace = checkout(repository, pull.head);
    workspace.git('fetch', 'origin', `${repository.git('rev-parse', main)}:refs/remotes/origin/main`);
    workspace.git('remote', 'set-url', 'origin', `${github.url}/${name}`);
    expect((await runAction(github, { ...onPull(pull), workspace: workspace.cwd })).code).toBe(1);
    expect(github.requests.length > 0).toBe(asks);
  });

  it("takes the trial merge's base when the server refuses and the checkout has all, and says so", async () => {
    const { github, repository, pull } = await oldPullRequest();
    const sha = pull.merge();
    const workspace = checkout(repository, sha).cwd;
    const run = await runAction(github, { ...onPull(pull), sha, workspace, inputs: { token: 'wrong' } });
    expect(run).toMatchObject({ code: 1, summary: expect.stringContaining('The base may have newer commits') });
  });

  it('does not fall back on the old base after a passing fault', async () => {
    const { github, pull } = await oldPullRequest();
    github.faults.push({ on: 'git', status: 500 });
    expect((await runAction(github, onPull(pull))).code).toBe(2);
  });
});

describe.each([
  ['the Action', async (github, pull) => (await runAction(github, onPull(pull))).code],
  ['the bot', async (github) => (await reviewJson(github, [`${NAME}#1`])).code],
])('%s', (_, exitCodeOf) => {
  it('sees hidden text brought back after the base removed it', async () => {
    const github = await StandIn.start();
    const repository = github.host(NAME, { 'AGENTS.md': CONCEALED });
    const pull = github.openPull(NAME, { 'a.txt': 'a' });
    repository.commit({ 'AGENTS.md': CLEAN });
    pull.push({ 'AGENTS.md': CONCEALED }, () => repository.git('merge', '--no-edit', 'main'));
    expect(await exitCodeOf(github, pull)).toBe(1);
  });

  it('does not blame a branch for what it merged from its base', async () => {
    const github = await StandIn.start();
    const repository = github.host(NAME, { 'AGENTS.md': CLEAN });
    const pull = github.openPull(NAME, { 'a.txt': 'a' });
    repository.commit({ 'AGENTS.md': CONCEALED });
    pull.push({}, () => repository.git('merge', '--no-edit', 'main'));
    expect(await exitCodeOf(github, pull)).toBe(0);
  });

  it.each([
    ['has merged it', (repository, pull) => repository.git('merge', '--no-ff', '--no-edit', pull.head)],
    ['is gone', (repository) => repository.git('branch', '--move', 'trunk')],
  ])('still shows what a pull request brought when its base %s', async (_, change) => {
    const github = await StandIn.start();
    const repository = github.host(NAME, { 'AGENTS.md': CLEAN });
    const pull = github.openPull(NAME, { 'AGENTS.md': CONCEALED });
    change(repository, pull);
    expect(await exitCodeOf(github, pull)).toBe(1);
  });
});
