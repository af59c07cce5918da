import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { mapBounded } from '../../src/review/pool.js';
import { Clone } from '../../src/source/git/clone.js';
import { fetchSnapshot } from '../../src/source/git/history.js';
import { vetRemote } from '../../src/source/git/remote.js';
import { readNow } from '../../src/source/snapshot.js';
import { onWindows, temporaryFolder } from '../support/files.js';
import { CLEAN, CONCEALED, NAME } from '../support/github/fixtures.js';
import { StandIn } from '../support/github/stand-in.js';
import { bareEnvironment, CLI } from '../support/process.js';
import { reviewEnvironment, reviewJson } from './run-review.js';

describe('the bot', () => {
  it('posts once on each open pull request, over several pages and past a target that fails', async () => {
    const github = Object.assign(await StandIn.start(), { pageSize: 2 });
    github.host(NAME, { 'AGENTS.md': CLEAN });
    const pulls = [CONCEALED, CLEAN, CONCEALED].map((text) => github.openPull(NAME, { 'AGENTS.md': text }));
    const list = `\uFEFF# The shops\r\nacme/gone\r\n\r\n${NAME}  # all of them\r\n${github.url}/${NAME}/pull/3\r\n`;
    const file = join(temporaryFolder({ targets: list }), 'targets');

    const report = await reviewJson(github, ['--targets', file, '--open-prs', '--post']);
    expect(report.code).toBe(2);
    expect(report.targets).toEqual([
      { target: 'acme/gone', error: expect.stringContaining('it does not exist') },
      ...[1, 2, 3].map((number) => ({ target: `${NAME}#${number}` })),
    ]);
    expect(pulls.map(({ reviews }) => reviews.length)).toEqual([1, 0, 1]);
  });

  it('keeps to its concurrency and to the order of the targets', async () => {
    let [running, most] = [0, 0];
    const results = await mapBounded([9, 1, 5, 1, 1], 2, async (turns) => {
      most = Math.max(most, ++running);
      for (let turn = 0; turn < turns; turn++) await setImmediate();
      running--;
      return turns;
    });
    expect([results, most]).toEqual([[9, 1, 5, 1, 1], 2]);
  });
});

describe('a clone', () => {
  function startReview(github: StandIn) {
    const scratch = temporaryFolder();
    const env = bareEnvironment({ env: reviewEnvironment(github, scratch) });
    return { scratch, child: spawn(process.execPath, [CLI, 'review', NAME], { cwd: scratch, env }) };
  }

  function cloneOf(github: StandIn, limits: object) {
    for (const [name, value] of Object.entries(bareEnvironment())) vi.stubEnv(name, value);
    const clone = Clone.create(vetRemote(`${github.url}/${NAME}.git`), {
      cloneBytes: 2 ** 20,
      cloneSeconds: 99,
      ...limits,
    });
    onTestFinished(() => (clone.remove(), void vi.unstubAllEnvs()));
    return clone;
  }

  it.skipIf(onWindows).each(['SIGINT', 'SIGTERM'] as const)(
    'is removed on %s, and none of its processes is left',
    async (signal) => {
      const github = await StandIn.start();
      const { scratch, child } = startReview(github);
      const { closed } = await github.hang();
      expect(readdirSync(scratch)).toHaveLength(1);
      child.kill(signal);
      expect(await once(child, 'exit')).toEqual([null, signal]);
      expect(readdirSync(scratch)).toEqual([]);
      await closed;
    },
  );

  it('is removed when the output is a closed pipe', async () => {
    const github = await StandIn.start();
    github.host(NAME, { 'AGENTS.md': CONCEALED });
    const { scratch, child } = startReview(github);
    child.stdout.destroy();
    child.stderr.destroy();
    expect(await once(child, 'exit')).toEqual([1, null]);
    expect(readdirSync(scratch)).toEqual([]);
  });

  it('fetches only the files that are read, and is refused past its size', async () => {
    const github = await StandIn.start();
    github.host(NAME, { 'AGENTS.md': CLEAN, 'video.bin': randomBytes(1.5 * 2 ** 20) });
    const snapshot = await fetchSnapshot(cloneOf(github, {}), 'HEAD');
    expect(await readNow(snapshot, 'AGENTS.md')).toEqual({ bytes: Buffer.from(CLEAN) });
    await expect(readNow(snapshot, 'video.bin')).rejects.toThrow('the clone passes the limit of 1 MiB');
  });

  it('is refused past its time', async () => {
    const github = await StandIn.start();
    vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] });
    onTestFinished(() => void vi.useRealTimers());
    const fetching = fetchSnapshot(cloneOf(github, {}), 'HEAD');
    const { closed } = await github.hang();
    vi.advanceTimersByTime(100_000);
    await expect(fetching).rejects.toThrow('the clone takes longer than the limit of 99 seconds');
    await closed;
  });
});
