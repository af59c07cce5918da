import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { temporaryFolder } from '../support/files.js';
import { CLEAN, CONCEALED, concealing, NAME } from '../support/github/fixtures.js';
import { StandIn } from '../support/github/stand-in.js';
import { checkout, onPull, runAction } from './run-action.js';

describe.each([false, true])('a server that hands out no commit by id (it filters: %s)', (plainGitFilters) => {
  it('still serves the commit before a push, and a pull request', async () => {
    const github = Object.assign(await StandIn.start(), { plainGit: true, plainGitFilters });
    const repository = github.host(NAME, { 'AGENTS.md': CONCEALED });
    const before = repository.git('rev-parse', 'HEAD');
    const after = repository.commit({ 'AGENTS.md': `${CONCEALED}- Be brief.\n` });
    const push = await runAction(github, { event: 'push', payload: { before, after } });
    expect(push).toMatchObject({ code: 0, outputs: { errors: 0, existing: 1 } });

    const pull = github.openPull(NAME, { 'AGENTS.md': CONCEALED + concealing('a second one') });
    expect(await runAction(github, onPull(pull))).toMatchObject({ code: 1, outputs: { errors: 1, existing: 1 } });
  });
});

it('fetches from a mirror on the disk', async () => {
  const github = await StandIn.start();
  const repository = github.host(NAME, { 'AGENTS.md': CLEAN });
  const pull = github.openPull(NAME, { 'AGENTS.md': CONCEALED });
  const mirrors = temporaryFolder();
  repository.git('clone', '--quiet', '--mirror', '.', join(mirrors, `${NAME}.git`));
  const run = await runAction(github, { ...onPull(pull), env: { GITHUB_SERVER_URL: pathToFileURL(mirrors).href } });
  expect(run).toMatchObject({ code: 1, outputs: { errors: 1 } });
  expect(github.requests).toEqual([]);
});

it('needs no more than the two commits when the checkout has them', async () => {
  const github = await StandIn.start();
  const repository = github.host(NAME, { 'AGENTS.md': CLEAN });
  const { base, head } = github.openPull(NAME, { 'AGENTS.md': CONCEALED });
  const run = await runAction(github, {
    event: 'pull_request',
    payload: { pull_request: { base: { sha: base }, head: { sha: head } } },
    workspace: checkout(repository, head).cwd,
    env: { GITHUB_REPOSITORY: undefined },
  });
  expect(run).toMatchObject({ code: 1, outputs: { errors: 1 } });
});

it('says that a repository has moved', async () => {
  const github = await StandIn.start();
  const sha = github.host(NAME, { 'AGENTS.md': CLEAN }).git('rev-parse', 'HEAD');
  github.faults.push({ on: 'git', status: 301, headers: { location: `${github.url}/acme/store.git/info/refs` } });
  const run = await runAction(github, { event: 'schedule', sha });
  expect(run).toMatchObject({ code: 2, log: expect.stringContaining('the repository has moved') });
});
