import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'vitest';
import { parse } from 'yaml';
import { temporaryFolder } from '../support/files.js';
import { NAME } from '../support/github/fixtures.js';
import type { Pull } from '../support/github/pulls.js';
import { TOKEN, type StandIn } from '../support/github/stand-in.js';
import { PROJECT_ROOT, runAsync } from '../support/process.js';
import { Repository } from '../support/repository.js';

export const MANIFEST = parse(readFileSync(join(PROJECT_ROOT, 'action.yml'), 'utf8'));

export interface ActionRun {
  event: string;
  payload?: object;
  sha?: string;
  workspace?: string;
  inputs?: Record<string, string>;
  home?: string;
  env?: Record<string, string | undefined>;
}

/** What actions/checkout leaves behind. */
export function checkout(source: Repository, commit: string, ...fetchFlags: string[]) {
  const workspace = new Repository();
  workspace.git('remote', 'add', 'origin', pathToFileURL(source.cwd).href);
  workspace.git('fetch', ...fetchFlags, 'origin', commit);
  workspace.git('checkout', '--quiet', '--detach', commit);
  return workspace;
}

export function onPull(pull: Pull, more: object = {}): ActionRun {
  return { event: 'pull_request', payload: { action: 'synchronize', pull_request: pull.toJSON(), ...more } };
}

function annotationsIn(log: string) {
  return [...log.matchAll(/^::(error|warning|notice) ([^:]*)::(.*)$/gm)].map(([, level, properties, message]) => ({
    level,
    ...Object.fromEntries(properties.split(',').map((property) => property.split('=').map(decodeURIComponent))),
    message: decodeURIComponent(message),
  }));
}

/** Runs the bundle as the runner does, with the defaults of action.yml. */
export async function runAction(github: StandIn, { event, payload = {}, sha, inputs, home, ...rest }: ActionRun) {
  const runner = temporaryFolder({ event: JSON.stringify(payload), output: '', summary: '' });
  const [scratch, workspace] = [temporaryFolder(), rest.workspace ?? temporaryFolder()];
  const defaults = Object.entries(MANIFEST.inputs).map(([name, input]) => [name, input.default ?? '']);
  const given = Object.entries({ ...Object.fromEntries(defaults), token: TOKEN, ...inputs });
  const env = {
    ...github.env,
    ...Object.fromEntries(given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
    GITHUB_REPOSITORY: NAME,
    GITHUB_WORKSPACE: workspace,
    GITHUB_SHA: sha,
    GITHUB_EVENT_NAME: event,
    GITHUB_EVENT_PATH: join(runner, 'event'),
    GITHUB_OUTPUT: join(runner, 'output'),
    GITHUB_STEP_SUMMARY: join(runner, 'summary'),
    TMPDIR: scratch,
    TEMP: scratch,
    ...rest.env,
  };
  const bundle = join(PROJECT_ROOT, MANIFEST.runs.main);
  const { code, stdout, stderr } = await runAsync(process.execPath, [bundle], { cwd: workspace, home, env });
  expect(stderr).toBe('');
  expect(stdout).not.toContain(TOKEN);
  expect(readdirSync(scratch)).toEqual([]);
  const outputs = [...readFileSync(env.GITHUB_OUTPUT, 'utf8').matchAll(/^(\w+)<<.*\r?\n(\d+)/gm)];
  return {
    code,
    log: stdout,
    annotations: annotationsIn(stdout),
    outputs: Object.fromEntries(outputs.map(([, name, value]) => [name, Number(value)])),
    summary: readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8'),
  };
}
