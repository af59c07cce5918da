import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { onWindows, temporaryFolder, writeExecutable } from '../support/files.js';
import { CLEAN, NAME } from '../support/github/fixtures.js';
import { StandIn, TOKEN } from '../support/github/stand-in.js';
import { review } from './run-review.js';

async function privateRepository() {
  const github = Object.assign(await StandIn.start(), { isPrivate: true });
  github.host(NAME, { 'AGENTS.md': CLEAN });
  return github;
}

it("sends the token in place of the user's own Authorization header, and keeps their other headers", async () => {
  const github = await privateRepository();
  const home = temporaryFolder({
    '.gitconfig': [
      '[http]\nextraHeader = Authorization: Bearer general\nextraHeader = X-Team: blue',
      `[http "${github.url}/"]\nextraHeader = AUTHORIZATION: basic other\nextraHeader = X-Door: it's 5`,
      `[http "${github.url}/other"]\nextraHeader = X-Other: 1\n`,
    ].join('\n'),
  });
  const env = { GIT_CONFIG_PARAMETERS: `'http.${github.url}/${NAME}.git.extraheader=Authorization: Bearer third'` };
  expect((await review(github, [NAME], { home, env })).code).toBe(0);
  expect(github.requests[0].headers).toMatchObject({ 'x-team': 'blue', 'x-door': "it's 5" });
  expect(github.requests[0].headers).not.toHaveProperty('x-other');
});

describe.skipIf(onWindows)('a login', () => {
  /** A program that knows the login, and leaves a trace when it is asked. */
  function askpass() {
    const folder = temporaryFolder();
    const script = 'case "$1" in User*) echo x-access-token;; *) echo "$GIT_PASSWORD";; esac';
    writeExecutable(folder, 'askpass', `#!/bin/sh\n: >"$0.asked"\n${script}\n`);
    const program = join(folder, 'askpass');
    return { folder, program, wasAsked: () => existsSync(`${program}.asked`) };
  }
  const withoutToken = { GITHUB_TOKEN: undefined, GIT_PASSWORD: TOKEN };

  it("comes from the user's GIT_ASKPASS", async () => {
    const env = { ...withoutToken, GIT_ASKPASS: askpass().program };
    expect((await review(await privateRepository(), [NAME], { env })).code).toBe(0);
  });

  it('comes from a credential helper, which is told not to ask', async () => {
    const helper =
      '!f() { [ "$GCM_INTERACTIVE" = never ] && printf "username=x-access-token\\npassword=$GIT_PASSWORD\\n"; }; f';
    const env = { ...withoutToken, GIT_CONFIG_PARAMETERS: `'credential.helper=${helper}'` };
    expect((await review(await privateRepository(), [NAME], { env })).code).toBe(0);
  });

  it.each([
    ['SSH_ASKPASS', ({ program }) => ({ SSH_ASKPASS: program })],
    ['core.askPass', ({ program }) => ({ GIT_CONFIG_PARAMETERS: `'core.askpass=${program}'` })],
    ['VS Code', ({ program, folder }) => ({ GIT_ASKPASS: program, VSCODE_GIT_ASKPASS_MAIN: join(folder, 'main.js') })],
    [
      'anything, after the token is refused',
      ({ program }) => ({
        GITHUB_TOKEN: 'wrong',
        GIT_ASKPASS: program,
        GIT_CONFIG_PARAMETERS: `'credential.helper=${program}'`,
      }),
    ],
  ])('is not asked of %s', async (_, variables) => {
    const window = askpass();
    const env = { ...withoutToken, ...variables(window) };
    const { code, stdout } = await review(await privateRepository(), [NAME], { env });
    expect([code, window.wasAsked()]).toEqual([2, false]);
    expect(stdout).toContain('it takes a token');
  });
});

it('chooses the proxy for the host that is used', async () => {
  const asked = new Set();
  const proxy = createServer().on('connect', ({ url }, socket) => {
    asked.add(url);
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  const github = await privateRepository();
  github.openPull(NAME, {});
  const https_proxy = `http://127.0.0.1:${proxy.address().port}`;
  const run = (env) => review(github, [`${NAME}#1`], { env: { GITHUB_API_URL: undefined, https_proxy, ...env } });

  expect([(await run({})).code, [...asked]]).toEqual([0, []]);
  await run({ GITHUB_SERVER_URL: 'https://git.invalid', no_proxy: 'github.com' });
  expect([...asked]).toEqual(['git.invalid:443']);
});
