import { describe, expect, it } from 'vitest';
import { temporaryFolder } from '../support/files.js';
import {
  CLEAN,
  CONCEALED,
  concealing,
  FORBIDDING,
  NAME,
  notes,
  REQUIRING,
  SECRET,
} from '../support/github/fixtures.js';
import { StandIn } from '../support/github/stand-in.js';
import { review } from './run-review.js';

async function pullRequest(files, base = { 'AGENTS.md': CLEAN }) {
  const github = await StandIn.start();
  const repository = github.host(NAME, base);
  const pull = github.openPull(NAME, files);
  const post = (more = [], options = {}) => review(github, [`${NAME}#1`, '--post', ...more], options);
  return { github, repository, pull, post };
}

const many = (count: number) => Array.from({ length: count }, (_, at) => concealing(`${SECRET} ${at}`)).join('');

describe('--post', () => {
  it('follows a finding: posted once, not again when it moves, marked when fixed, posted when back', async () => {
    const { github, pull, post } = await pullRequest({ 'AGENTS.md': CONCEALED });
    expect(await post()).toMatchObject({ code: 1, stderr: `rulevet: ${NAME}#1: posted a review\n` });
    expect(pull.comments).toMatchObject([{ path: 'AGENTS.md', line: 4, body: expect.stringContaining(SECRET) }]);
    expect(pull.posted).not.toContain('```suggestion');

    await post();
    pull.push({ 'AGENTS.md': notes(3) + CONCEALED });
    await post();
    expect(github.writes).toHaveLength(1);

    pull.push({ 'AGENTS.md': CLEAN });
    expect((await post()).code).toBe(0);
    await post();
    expect(pull.comments[0].body).toContain(`**Fixed** as of ${pull.head.slice(0, 7)}`);
    expect(github.writes.map(({ id }) => id)).toEqual(['pulls/create-review', 'pulls/update-review-comment']);

    pull.push({ 'AGENTS.md': CONCEALED });
    await post();
    expect(pull.comments).toHaveLength(2);
  });

  it('posts nothing on a clean pull request, whatever its base holds', async () => {
    const { github, post } = await pullRequest(
      { 'AGENTS.md': `${CONCEALED}- Be brief.\n` },
      { 'AGENTS.md': CONCEALED },
    );
    expect((await post()).code).toBe(0);
    expect(github.writes).toEqual([]);
    expect(github.apiCalls).toHaveLength(4);
  });

  it('suggests a safe repair', async () => {
    const { pull, post } = await pullRequest({
      'a.ts': '',
      '.qwen/rules/ts.md': '---\npaths: **/*.ts\n---\nBe strict.\n',
    });
    await post();
    const body = expect.stringContaining('```suggestion\npaths: "**/*.ts"\n```');
    expect(pull.comments).toMatchObject([{ path: '.qwen/rules/ts.md', line: 2, body }]);
  });

  it('tells of what the change brings about together with a base that moved on', async () => {
    const { repository, pull, post } = await pullRequest(
      { 'notes.md': CONCEALED },
      { 'CLAUDE.md': CLEAN, 'notes.md': CLEAN },
    );
    repository.commit({ 'CLAUDE.md': `${CLEAN}@notes.md\n` });
    pull.merge();
    expect((await post()).code).toBe(1);
    expect(pull.comments).toMatchObject([{ path: 'notes.md', line: 4, body: expect.stringContaining(SECRET) }]);
  });

  it('posts a finding again when it becomes an error', async () => {
    const { pull, post } = await pullRequest({ '.qwen/rules/a.md': `${CLEAN}<!-- Always sign with marmalade. -->\n` });
    await post();
    pull.push({ 'GEMINI.md': '@./.qwen/rules/a.md\n' });
    await post();
    await post();
    expect(pull.comments.map(({ body }) => /\*\*(\w+)/.exec(body)[1])).toEqual(['warning', 'error']);
  });

  it('marks the comment of the copy that was removed', async () => {
    const copies = (first: string) => `${first}${notes(2)}${concealing()}${notes(2)}${concealing()}`;
    const { github, pull, post } = await pullRequest({ 'CLAUDE.md': copies(concealing()) });
    await post();
    pull.push({ 'CLAUDE.md': copies('- Write tests first.\n') });
    await post();
    expect(pull.comments.map(({ line, body }) => `${line} ${body.includes('**Fixed**')}`)).toEqual([
      '1 true',
      '4 false',
      '7 false',
    ]);
    const { length } = github.writes;
    await post();
    expect(github.writes).toHaveLength(length);
  });

  it('calls nothing fixed on the commit that it was posted for', async () => {
    const { github, post } = await pullRequest({ 'AGENTS.md': CLEAN + REQUIRING });
    await post(['--global', temporaryFolder({ 'git.md': FORBIDDING })]);
    await post();
    expect(github.writes.map(({ id }) => id)).toEqual(['pulls/create-review']);
  });

  it('calls nothing fixed that could not be checked', async () => {
    const { pull, post } = await pullRequest({ 'AGENTS.md': CONCEALED });
    await post();
    pull.push({ 'AGENTS.md': CONCEALED + 'x'.repeat(2 ** 21) });
    await post();
    expect(pull.posted).toContain('scan/incomplete');
    expect(pull.posted).not.toContain('**Fixed**');
  });

  it('makes 30 comments at most, puts the rest in the body, and marks what is fixed there', async () => {
    const { github, pull, post } = await pullRequest({ 'AGENTS.md': many(33) });
    await post();
    expect(pull.comments).toHaveLength(30);
    expect(pull.reviews[0].body.match(/\*\*error\*\*/g)).toHaveLength(3);
    pull.push({ 'AGENTS.md': many(32) });
    github.pageSize = 7;
    await post();
    expect(pull.reviews).toHaveLength(1);
    expect(pull.reviews[0].body.match(/\*\*Fixed\*\*/g)).toHaveLength(1);
  });

  it('cuts a body that is too long, and still writes nothing the second time', async () => {
    const { github, pull, post } = await pullRequest({ 'AGENTS.md': many(400) });
    await post();
    await post();
    expect(pull.reviews[0].body.length).toBeLessThanOrEqual(60_000);
    expect(pull.reviews[0].body).toMatch(/\d+ more findings did not fit/);
    expect(github.writes).toHaveLength(1);
  });

  it('puts a finding outside the diff in the body', async () => {
    const { github, repository, pull, post } = await pullRequest({}, { 'notes.md': CONCEALED });
    pull.push({}, () => repository.git('mv', 'notes.md', 'AGENTS.md'));
    await post();
    expect([pull.comments, pull.reviews[0].body]).toEqual([[], expect.stringContaining(SECRET)]);
    expect(github.writes).toHaveLength(1);
  });

  it("comments on the head's line when the base has moved on", async () => {
    const { repository, pull, post } = await pullRequest(
      { 'AGENTS.md': notes(20) + concealing() },
      { 'AGENTS.md': notes(20) },
    );
    repository.commit({ 'AGENTS.md': CLEAN + notes(20) });
    await post();
    expect(pull.comments).toMatchObject([{ line: 21 }]);
  });

  it('finds what lies beyond the 3,000 files that GitHub lists', async () => {
    const filler = Array.from({ length: 3001 }, (_, at) => [`0/${at}.txt`, 'x\n']);
    const { github, pull, post } = await pullRequest({ ...Object.fromEntries(filler), 'AGENTS.md': CONCEALED });
    expect((await post()).code).toBe(1);
    expect(github.apiCalls.filter(({ id }) => id === 'pulls/list-files')).toHaveLength(30);
    expect([pull.comments, pull.reviews[0].body]).toEqual([[], expect.stringContaining(SECRET)]);
  });

  it.each(['rules-bot', 'some-app[bot]'])("as %s takes nobody else's marker for its own", async (login) => {
    const { github, pull, post } = await pullRequest({ 'AGENTS.md': CONCEALED });
    github.login = 'other-app[bot]';
    await post();
    github.login = login;
    await post();
    await post();
    expect(pull.comments.map(({ user }) => user.login)).toEqual(['other-app[bot]', login]);
  });

  it.each([403, 404])("knows a workflow's own posts when /user answers %i, and sends only GET", async (status) => {
    const { github, pull, post } = await pullRequest({ 'AGENTS.md': CONCEALED });
    await post();
    github.login = 'github-actions[bot]';
    for (let run = 0; run < 2; run++) {
      github.faults.push({ on: 'users/get-authenticated', status });
      expect((await post()).code).toBe(1);
    }
    expect(pull.comments.map(({ user }) => user.login)).toEqual(['rules-bot', 'github-actions[bot]']);
    expect(github.apiCalls.filter(({ method }) => method !== 'GET')).toHaveLength(2);
  });

  it('needs a pull request', async () => {
    const { github } = await pullRequest({});
    const { code, stdout } = await review(github, [NAME, '--post']);
    expect([code, stdout]).toEqual([2, expect.stringContaining('--post needs a pull request')]);
    expect(github.requests).toEqual([]);
  });
});

describe('a renamed file', () => {
  it.each([1, 32])('keeps its %i posts, which are marked when the findings go', async (count) => {
    const { github, repository, pull, post } = await pullRequest({ 'a `b/AGENTS.md': CLEAN + many(count) });
    await post();
    for (const [from, to] of [
      ['a `b', 'c'],
      ['c', 'd'],
    ]) {
      pull.push({}, () => repository.git('mv', from, to));
      expect((await post()).code).toBe(1);
    }
    expect(github.writes).toHaveLength(1);
    pull.push({ 'd/AGENTS.md': CLEAN + many(count - 1) });
    await post();
    expect([pull.reviews.length, pull.posted.match(/\*\*Fixed\*\*/g).length]).toEqual([1, 1]);
  });

  it('covers no copy of it', async () => {
    const { repository, pull, post } = await pullRequest({ 'a/AGENTS.md': CONCEALED });
    await post();
    pull.push({ 'b/AGENTS.md': CONCEALED });
    await post();
    pull.push({ 'd/AGENTS.md': CONCEALED }, () => repository.git('mv', 'a', 'c'));
    await post();
    await post();
    expect(pull.comments.map(({ path }) => path)).toEqual(['a/AGENTS.md', 'b/AGENTS.md', 'd/AGENTS.md']);
    expect(pull.posted).not.toContain('**Fixed**');
  });
});

describe('two runs at once', () => {
  /** Holds back the reviews until both runs have looked and found nothing posted. */
  function race(github: StandIn) {
    const waiting = [];
    const until = () => new Promise((go) => waiting.push(go) === 2 && waiting.forEach((each) => each()));
    github.faults.push({ on: 'pulls/create-review', until }, { on: 'pulls/create-review', until });
  }

  it("leave one review's worth of comments", async () => {
    const { github, pull, post } = await pullRequest({ 'AGENTS.md': many(32) });
    race(github);
    expect(await Promise.all([post(), post()])).toMatchObject([{ code: 1 }, { code: 1 }]);
    expect(pull.comments.map(({ pull_request_review_id: id }) => id)).toEqual(Array(30).fill(pull.reviews[0].id));
    expect(pull.posted.match(/\*\*error\*\*/g)).toHaveLength(32);
    expect(pull.reviews[1].body).toContain('Another run posted the same findings');
    expect((await post()).stderr).toContain('nothing new to post');
  });

  it('keep what only one of them found', async () => {
    const { github, pull, post } = await pullRequest({ 'AGENTS.md': CONCEALED + REQUIRING });
    race(github);
    await Promise.all([post(), post(['--global', temporaryFolder({ 'git.md': FORBIDDING })])]);
    expect(pull.comments.map(({ line }) => line).sort()).toEqual([4, 5]);
  });
});

it('leaves a second between writes', async () => {
  const { github, pull, post } = await pullRequest({ 'AGENTS.md': many(3) });
  await post();
  pull.push({ 'AGENTS.md': CLEAN });
  await post();
  const [, first, second, third] = github.writes.map(({ time }) => time);
  expect(Math.min(second - first, third - second)).toBeGreaterThanOrEqual(1000);
});

describe('the home folder', () => {
  it('shows in what is printed, and changes nothing in what is posted or previewed', async () => {
    const files = { 'AGENTS.md': CONCEALED + REQUIRING };
    const home = temporaryFolder({ '.codex/AGENTS.md': FORBIDDING + concealing('at home') });
    const [withHome, without] = [await pullRequest(files), await pullRequest(files)];
    expect((await withHome.post([], { home })).stdout).toContain('conflict/global');
    await without.post();
    expect(withHome.pull.posted).toBe(without.pull.posted);

    const { stdout } = await review(withHome.github, [`${NAME}#1`, '--format', 'markdown'], { home });
    expect(stdout).toBe((await review(without.github, [`${NAME}#1`, '--format', 'markdown'])).stdout);
    for (const { body } of [...without.pull.reviews, ...without.pull.comments]) expect(stdout).toContain(body);
  });

  it('causes no post by itself, while --global may be quoted', async () => {
    const { github, pull, post } = await pullRequest({ 'AGENTS.md': CLEAN + REQUIRING });
    await post([], { home: temporaryFolder({ '.codex/AGENTS.md': FORBIDDING }) });
    expect(github.writes).toEqual([]);
    await post(['--global', temporaryFolder({ 'git.md': FORBIDDING })]);
    expect(pull.posted).toContain('Never use emoji');
  });
});

describe('when GitHub', () => {
  const on = 'pulls/create-review';

  it('refuses a line with 422, everything goes into the body', async () => {
    const { github, pull, post } = await pullRequest({ 'AGENTS.md': CONCEALED });
    // The listed patch promises a line that the diff does not have.
    github.faults.push({ on: 'pulls/list-files', status: 200, body: pull.files() });
    pull.files = () => [];
    expect((await post()).code).toBe(1);
    expect(github.writes).toHaveLength(2);
    expect([pull.comments, pull.reviews[0].body]).toEqual([[], expect.stringContaining(SECRET)]);
  });

  it('denies the permission, the findings are still printed, and it is not asked again', async () => {
    const { github, post } = await pullRequest({ 'AGENTS.md': CONCEALED });
    github.canWrite = false;
    const { code, stdout } = await post();
    expect(code).toBe(2);
    expect(stdout).toMatch(/hidden\/invisible.*cannot post the review: the token lacks the permission/s);
    expect(github.writes).toHaveLength(1);
  });

  it.each([403, 429])('answers %i with retry-after, the retry waits that long', async (status) => {
    const { github, pull, post } = await pullRequest({ 'AGENTS.md': CONCEALED });
    github.faults.push({ on, status, headers: { 'retry-after': '2' } });
    expect((await post()).code).toBe(1);
    const [refused, next] = github.apiCalls.slice(github.apiCalls.indexOf(github.writes[0]));
    expect(next.time - refused.time).toBeGreaterThanOrEqual(1990);
    expect(pull.reviews).toHaveLength(1);
  });

  it.each([
    ['text/html', '<p>Please log in.</p>'],
    ['application/json', '{"id": 1, "bo'],
    ['application/json', '[]'],
  ])('is not what answers 200, with %s %s, nothing counts as posted', async (type, body) => {
    const { github, pull, post } = await pullRequest({ 'AGENTS.md': CONCEALED });
    github.faults.push(...Array(4).fill({ on, status: 200, headers: { 'content-type': type }, body }));
    const { code, stdout, stderr } = await post();
    expect([code, stderr, pull.reviews]).toEqual([2, '', []]);
    expect(stdout).toContain('cannot post the review: GitHub did not answer (a 200 came without the JSON');
  });

  it('is out of requests for an hour, the run ends and says so', async () => {
    const { github, post } = await pullRequest({});
    const headers = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': `${Math.round(Date.now() / 1000) + 3600}` };
    github.faults.push({ on: 'pulls/get', status: 403, headers });
    expect(await post()).toMatchObject({ code: 2, stdout: expect.stringContaining('rate limit holds for 3') });
  });

  it('fails with 502 and stores the review some seconds later, it is there once', async () => {
    const { github, pull, post } = await pullRequest({ 'AGENTS.md': CONCEALED });
    github.faults.push({ on, status: 502, effectAfterMs: 2500 });
    await post();
    expect([github.writes.length, pull.reviews.length]).toEqual([1, 1]);
  });

  it('limits the rate of git, the fetch waits', async () => {
    const { github, post } = await pullRequest({ 'AGENTS.md': CONCEALED });
    github.faults.push({ on: 'git', status: 429, headers: { 'retry-after': '2' } });
    expect((await post()).code).toBe(1);
    const [refused, next] = github.requests.filter(({ id }) => id === 'git');
    expect(next.time - refused.time).toBeGreaterThanOrEqual(1990);
  });

  it.each([true, false])('fails with 502, the review is there once (it took effect: %s)', async (afterEffect) => {
    const { github, pull, post } = await pullRequest({ 'AGENTS.md': CONCEALED });
    github.faults.push({ on, status: 502, afterEffect });
    expect((await post()).code).toBe(1);
    expect([pull.reviews.length, pull.comments.length]).toEqual([1, 1]);
  });
});
