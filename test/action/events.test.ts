import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CLEAN, CONCEALED, concealing, NAME, notes, SECRET } from '../support/github/fixtures.js';
import { StandIn } from '../support/github/stand-in.js';
import { checkout, MANIFEST, onPull, runAction } from './run-action.js';

const ZEROS = '0'.repeat(40);

function stateOf(folder: string) {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  return paths.map((path) => `${path} ${statSync(join(folder, path)).mtimeMs}`);
}

describe('a pull request', () => {
  it("is annotated on the head's lines from a default checkout, though its base moved on", async () => {
    const github = await StandIn.start();
    Object.assign(github, { isPrivate: true, canWrite: false });
    const repository = github.host(NAME, { 'AGENTS.md': notes(10) });
    const pull = github.openPull(NAME, { 'AGENTS.md': notes(10) + concealing() });
    repository.commit({ 'AGENTS.md': `# Rules\n\n${notes(10)}`, 'CLAUDE.md': concealing('only in the base') });
    const sha = pull.merge();
    const { cwd: workspace } = checkout(repository, sha, '--depth=1');
    const before = stateOf(workspace);

    const run = await runAction(github, { ...onPull(pull), sha, workspace });
    expect(run.annotations).toMatchObject([
      { level: 'error', title: 'rulevet hidden/invisible', file: 'AGENTS.md', line: '11', col: '21' },
    ]);
    expect(run.annotations[0].message).toContain(SECRET);
    expect(run).toMatchObject({ code: 1, outputs: { errors: 1, warnings: 0, existing: 0, accepted: 0 } });
    expect(Object.keys(run.outputs)).toEqual(Object.keys(MANIFEST.outputs));
    expect(github.apiCalls).toEqual([]);
    expect(stateOf(workspace)).toEqual(before);
  });

  it('leaves a partial checkout as it is', async () => {
    const github = await StandIn.start();
    const repository = github.host(NAME, { 'AGENTS.md': CLEAN });
    repository.git('config', 'uploadpack.allowFilter', 'true');
    const pull = github.openPull(NAME, { 'AGENTS.md': CONCEALED });
    const { cwd: workspace } = checkout(repository, pull.head, '--filter=blob:none');
    const before = stateOf(workspace);
    const run = await runAction(github, { ...onPull(pull), workspace });
    expect(run.annotations).toMatchObject([{ title: 'rulevet hidden/invisible' }]);
    expect(stateOf(workspace)).toEqual(before);
  });

  it('is read as data on pull_request_target, where the workspace is the base', async () => {
    const github = await StandIn.start();
    const repository = github.host(NAME, { 'AGENTS.md': CLEAN });
    const pull = github.openPull(NAME, { 'AGENTS.md': CONCEALED });
    const { cwd: workspace } = checkout(repository, pull.base, '--depth=1');
    const run = await runAction(github, { ...onPull(pull), event: 'pull_request_target', sha: pull.base, workspace });
    expect(run).toMatchObject({ code: 1, outputs: { errors: 1 } });
  });

  it.each([
    ['a server that hands out commits by id', false],
    ['one that does not', true],
  ])('is compared with where it began, far back, on %s', async (_, plainGit) => {
    const github = Object.assign(await StandIn.start(), { plainGit });
    const repository = github.host(NAME, { 'AGENTS.md': CONCEALED });
    const pull = github.openPull(NAME, { 'README.md': 'Hello\n' });
    repository.commit({ 'AGENTS.md': CLEAN });
    for (let step = 0; step < 22; step++) repository.git('commit', '--allow-empty', '--message', 'Step');
    const event = onPull(pull);
    repository.commit();
    expect(await runAction(github, event)).toMatchObject({ code: 0, outputs: { errors: 0, existing: 1 } });
  });

  it('works in a SHA-256 repository', async () => {
    const github = await StandIn.start();
    github.host(NAME, { 'AGENTS.md': CLEAN }, '--object-format=sha256');
    const run = await runAction(github, onPull(github.openPull(NAME, { 'AGENTS.md': CONCEALED })));
    expect(run).toMatchObject({ code: 1, outputs: { errors: 1 } });
  });

  it('fails on a limit that only the merged result passes', async () => {
    const github = await StandIn.start();
    const rules = (from: number, to: number) =>
      Object.fromEntries(
        Array.from({ length: to - from }, (_, at) => [
          `.agents/rules/r${from + at}.md`,
          `---\ndescription: Topic ${from + at}\n---\nNotes on topic${from + at}.\n`,
        ]),
      );
    const repository = github.host(NAME, rules(10, 59));
    const pull = github.openPull(NAME, rules(59, 60));
    repository.commit(rules(60, 61));
    const run = await runAction(github, { ...onPull(pull), sha: pull.merge() });
    expect(run.annotations).toMatchObject([{ level: 'error', title: 'rulevet load/too-many-files' }]);
    expect(run.annotations[0].message).toContain('when the change is merged');
  });

  it('is never clean when its commits cannot be had', async () => {
    const github = Object.assign(await StandIn.start(), { isPrivate: true });
    github.host(NAME, { 'AGENTS.md': CLEAN });
    const run = await runAction(github, { ...onPull(github.openPull(NAME, {})), inputs: { token: 'wrong' } });
    expect(run).toMatchObject({ code: 2, outputs: {}, annotations: [{ title: 'rulevet could not run' }] });
  });
});

describe('other events', () => {
  async function twoCommits() {
    const github = await StandIn.start();
    const repository = github.host(NAME, { 'AGENTS.md': CONCEALED });
    const before = repository.git('rev-parse', 'HEAD');
    return { github, repository, before, after: repository.commit({ 'CLAUDE.md': concealing('a second one') }) };
  }

  it.each([
    ['a push', 'push', (before, after) => ({ before, after }), { errors: 1, existing: 1 }],
    ['a new branch', 'push', (_, after) => ({ before: ZEROS, after }), { errors: 2, existing: 0 }],
    ['a force push', 'push', (_, after) => ({ before: 'a'.repeat(40), after }), { errors: 2, existing: 0 }],
    ['a merge group', 'merge_group', (base_sha, head_sha) => ({ merge_group: { base_sha, head_sha } }), { errors: 1 }],
    ['a schedule', 'schedule', () => ({}), { errors: 2 }],
    ['a manual run', 'workflow_dispatch', () => ({}), { errors: 2 }],
  ])('%s', async (_, event, payload, outputs) => {
    const { github, repository, before, after } = await twoCommits();
    for (const workspace of [undefined, checkout(repository, after, '--depth=1').cwd]) {
      const inputs = { review: 'true' };
      const run = await runAction(github, { event, payload: payload(before, after), sha: after, workspace, inputs });
      expect(run).toMatchObject({ code: 1, outputs });
    }
    expect(github.apiCalls).toEqual([]);
  });

  it('the push of an annotated tag', async () => {
    const { github, repository, after } = await twoCommits();
    repository.git('tag', '--annotate', '--message', 'One', 'v1');
    const payload = { before: ZEROS, after: repository.git('rev-parse', 'v1') };
    expect(await runAction(github, { event: 'push', payload, sha: after })).toMatchObject({ outputs: { errors: 2 } });
  });

  it('a deletion', async () => {
    const { github, before } = await twoCommits();
    const run = await runAction(github, { event: 'push', payload: { before, after: ZEROS }, sha: before });
    expect(run).toMatchObject({ code: 0, outputs: { errors: 0 } });
    expect(github.requests).toEqual([]);
  });

  it.each([
    [{ event: 'schedule' }, 'GITHUB_SHA is missing'],
    [{ event: 'pull_request', payload: { pull_request: { number: 1, base: {}, head: { sha: '--x' } } } }, 'lacks'],
    [{ event: 'schedule', inputs: { scope: 'some' } }, 'the input scope takes changed or all, not "some"'],
    [{ event: 'schedule', inputs: { 'fail-on': 'errors' } }, 'the input fail-on takes'],
  ])('names the cause for %j', async (given, cause) => {
    const github = await StandIn.start();
    const { code, annotations } = await runAction(github, given);
    expect(code).toBe(2);
    expect(annotations[0].message).toContain(cause);
    expect(github.requests).toEqual([]);
  });
});
