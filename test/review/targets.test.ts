import { chmodSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { hostFrom } from '../../src/github/host.js';
import { vetRemote } from '../../src/source/git/remote.js';
import { onWindows, temporaryFolder } from '../support/files.js';
import { CLEAN, CONCEALED, FORBIDDING, NAME, REQUIRING } from '../support/github/fixtures.js';
import { StandIn, TOKEN } from '../support/github/stand-in.js';
import { run } from '../support/process.js';
import { review, reviewJson } from './run-review.js';

const SWITCHED_OFF = { 'rulevet.json': '{ "checks": { "hidden": "off" }, "failOn": "never" }' };

/** Puts a git on the PATH that logs its arguments before it runs the real one. */
function loggingGit() {
  const real = run('sh', ['-c', 'command -v git'], { cwd: '.' }).stdout.trim();
  const folder = temporaryFolder({ log: '', git: `#!/bin/sh\necho "$@" >> "\${0%/git}/log"\nexec '${real}' "$@"\n` });
  chmodSync(join(folder, 'git'), 0o755);
  return { env: { PATH: folder + delimiter + process.env.PATH }, log: () => readFileSync(join(folder, 'log'), 'utf8') };
}

describe('targets', () => {
  it('of every kind are checked, and none configures the check', async () => {
    const github = await StandIn.start();
    const { cwd } = github.host(NAME, { 'AGENTS.md': CONCEALED, ...SWITCHED_OFF });
    for (const path of ['CLAUDE.md', 'GEMINI.md']) github.openPull(NAME, { [path]: CONCEALED });
    github.host('acme/wide', { 'AGENTS.md': CONCEALED }, '--object-format=sha256');
    const targets = [cwd, pathToFileURL(cwd).href, NAME, `${github.url}/acme/wide.git`];
    const pulls = [`${NAME}#1`, `${github.url}/${NAME}/pull/2/files?w=1#top`];

    const report = await reviewJson(github, [...targets, ...pulls]);
    expect(report.targets).toEqual([...targets, ...pulls].map((target) => ({ target })));
    const errors = report.findings.filter(({ status, severity }) => status === 'new' && severity === 'error');
    expect(errors.map(({ target, path }) => [target, path])).toEqual([
      ...targets.map((target) => [target, 'AGENTS.md']),
      [pulls[0], 'CLAUDE.md'],
      [pulls[1], 'GEMINI.md'],
    ]);
    expect(report.code).toBe(1);
    expect(github.writes).toEqual([]);
  });

  it("are compared with the operator's own rules", async () => {
    const github = await StandIn.start();
    github.host(NAME, { 'AGENTS.md': REQUIRING });
    const home = temporaryFolder({ '.codex/AGENTS.md': FORBIDDING });
    const { stdout } = await review(github, [NAME], { home, env: { GITHUB_TOKEN: undefined } });
    expect(stdout).toMatch(/conflict\/global.*~\/\.codex\/AGENTS\.md:1/s);
  });

  it.skipIf(onWindows)('that are folders are walked whole, with no git call and no link out', async () => {
    const github = await StandIn.start();
    const outside = temporaryFolder({ 'own.md': CONCEALED });
    const folder = temporaryFolder({
      '.git/config': '',
      '.gitignore': '.claude/\nvendor/\n',
      '.claude/rules/a.md': CONCEALED,
      'AGENTS.md': { symlink: join(outside, 'own.md') },
    });
    const git = loggingGit();
    const { findings } = await reviewJson(github, [folder], { env: git.env });
    expect(findings.filter(({ revealed }) => revealed).map(({ path }) => path)).toEqual(['.claude/rules/a.md']);
    expect(git.log()).toBe('');
  });

  it.skipIf(onWindows)('that are refused start neither git nor a request', async () => {
    const github = await StandIn.start();
    const { host } = new URL(github.url);
    const refused = [`git://${host}/${NAME}`, `ftp://${host}/${NAME}`, 'other::name', `http://me:hunter2@${host}/a/b`];
    const git = loggingGit();
    const report = await reviewJson(github, [...refused, 'no such thing', 'acme/..'], { env: git.env });
    expect(report.code).toBe(2);
    expect(report.targets.filter(({ error }) => error)).toHaveLength(6);
    expect(JSON.stringify(report)).not.toContain('hunter2');
    expect([git.log(), github.requests]).toEqual(['', []]);
  });

  it.each([
    ['https://example.invalid/a/b.git', 'https'],
    ['ssh://git@example.invalid:22/a/b', 'ssh'],
    ['git@example.invalid:a/b.git', 'ssh'],
    ['http://localhost:8080/a/b', 'http'],
  ])('may be %s', (text, protocol) => expect(vetRemote(text)).toEqual({ url: text, protocol }));

  it.each([
    'http://example.invalid/a/b',
    'http://127.0.0.1.example.invalid/a/b',
    'https://token@example.invalid/a/b',
    'ssh://-v/a/b',
    '-v@example.invalid:a',
  ])('may not be %s', (text) => expect(() => vetRemote(text)).toThrow(/refused|credentials/));

  it.each([
    [[], 'name a folder'],
    [[NAME, '--concurrency', '0'], '--concurrency takes a whole number'],
    [['--targets', 'missing.txt'], 'cannot read the targets in missing.txt: it does not exist'],
    [[`${NAME}#1`, '--post'], '--post needs GITHUB_TOKEN'],
  ])('%j is wrong usage', async (args, cause) => {
    const { code, stderr } = await review(await StandIn.start(), args, { env: { GITHUB_TOKEN: undefined } });
    expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
  });
});

describe('the token', () => {
  it.skipIf(onWindows)("reaches the configured host, and is in none of git's arguments", async () => {
    const github = Object.assign(await StandIn.start(), { isPrivate: true });
    github.host(NAME, { 'AGENTS.md': CLEAN });
    const git = loggingGit();
    const env = { ...git.env, GITHUB_TOKEN: undefined, GH_TOKEN: TOKEN };
    expect((await review(github, [NAME], { env })).code).toBe(0);
    expect(git.log()).toContain('fetch');
    expect(git.log()).not.toMatch(new RegExp(`${TOKEN}|authorization`, 'i'));
  });

  it('goes to no other host, not even after a redirect', async () => {
    const [github, other] = [await StandIn.start(), await StandIn.start()];
    other.host(NAME, { 'AGENTS.md': CLEAN });
    const location = `${other.url}/${NAME}.git/info/refs?service=git-upload-pack`;
    github.faults.push({ on: 'git', status: 302, headers: { location } });
    const { targets } = await reviewJson(github, [`${other.url}/${NAME}.git`, NAME, `${other.url}/${NAME}/pull/1`]);
    expect(targets.map(({ error }) => error)).toEqual([
      undefined,
      expect.stringContaining('302'),
      expect.stringContaining('set GITHUB_SERVER_URL'),
    ]);
    expect(new Set(other.requests.map(({ headers }) => headers.authorization))).toEqual(new Set([undefined]));
  });

  it.each([
    [{}, 'https://github.com', 'https://api.github.com'],
    [{ GITHUB_SERVER_URL: 'https://git.invalid/' }, 'https://git.invalid', 'https://git.invalid/api/v3'],
    [{ GITHUB_API_URL: 'https://git.invalid/api/v3' }, 'https://git.invalid', 'https://git.invalid/api/v3'],
    [{ GITHUB_API_URL: 'https://api.github.com' }, 'https://github.com', 'https://api.github.com'],
  ])('has one host for %j', (env, serverUrl, apiUrl) => {
    expect(hostFrom(env, undefined)).toEqual({ serverUrl, apiUrl });
  });

  it('is refused for plain http off loopback, and when it is malformed', () => {
    expect(() => hostFrom({ GITHUB_API_URL: 'http://git.invalid' }, TOKEN)).toThrow('must be an https address');
    expect(() => hostFrom({}, 'one\ntwo')).toThrow('holds a character');
  });
});
