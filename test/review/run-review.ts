import { readdirSync } from 'node:fs';
import { expect } from 'vitest';
import { temporaryFolder } from '../support/files.js';
import { TOKEN, type StandIn } from '../support/github/stand-in.js';
import { CLI, runAsync, type RunOptions } from '../support/process.js';

export function reviewEnvironment(github: StandIn, scratch: string) {
  return { ...github.env, GITHUB_TOKEN: TOKEN, TMPDIR: scratch, TEMP: scratch };
}

/** Runs the built command against the stand-in. No run may show the token or leave a folder behind. */
export async function review(github: StandIn, args: string[], options: Partial<RunOptions> = {}) {
  const scratch = temporaryFolder();
  const env = { ...reviewEnvironment(github, scratch), ...options.env };
  const result = await runAsync(process.execPath, [CLI, 'review', ...args], { cwd: scratch, ...options, env });
  expect(result.stdout + result.stderr + github.requests.map(({ url }) => url)).not.toContain(TOKEN);
  expect(readdirSync(scratch)).toEqual([]);
  return result;
}

export async function reviewJson(github: StandIn, args: string[], options?: Partial<RunOptions>) {
  const { code, stdout } = await review(github, [...args, '--format', 'json'], options);
  return { code, ...JSON.parse(stdout) };
}
