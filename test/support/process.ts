import { spawn, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { JsonReport } from '../../src/index.js';
import { temporaryFolder } from './files.js';

export const PROJECT_ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = fileURLToPath(new URL('../../dist/rulevet.cjs', import.meta.url));

export interface RunOptions {
  cwd: string;
  home?: string;
  env?: Record<string, string | undefined>;
}

export interface RunResult {
  code: number | null;
  stdout: string;
  stderr: string;
}

let home = '';

/** It is removed after each test file. */
const emptyHome = () => (existsSync(home) ? home : (home = temporaryFolder()));

/** Nobody's own settings or rules take part in a test. */
export function bareEnvironment({ home = emptyHome(), env }: Omit<RunOptions, 'cwd'> = {}) {
  const { PATH, PATHEXT, SystemRoot, ComSpec, TEMP, TMPDIR } = process.env;
  return {
    ...{ PATH, PATHEXT, SystemRoot, ComSpec, TEMP, TMPDIR },
    HOME: home,
    USERPROFILE: home,
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_AUTHOR_NAME: 'test',
    GIT_AUTHOR_EMAIL: 'test@example.invalid',
    GIT_COMMITTER_NAME: 'test',
    GIT_COMMITTER_EMAIL: 'test@example.invalid',
    ...env,
  };
}

export function run(program: string, args: string[], options: RunOptions): RunResult {
  const result = spawnSync(program, args, {
    cwd: options.cwd,
    env: bareEnvironment(options),
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (result.error) throw result.error;
  return { code: result.status, stdout: result.stdout, stderr: result.stderr };
}

/** For a process that talks to a server in the test itself. */
export function runAsync(program: string, args: string[], options: RunOptions): Promise<RunResult> {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, {
      cwd: options.cwd,
      env: bareEnvironment(options),
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    const output = { stdout: '', stderr: '' };
    child.stdout.setEncoding('utf8').on('data', (chunk) => (output.stdout += chunk));
    child.stderr.setEncoding('utf8').on('data', (chunk) => (output.stderr += chunk));
    child.on('error', reject).on('close', (code) => resolve({ code, ...output }));
  });
}

/** Runs the built command. */
export function rulevet(args: string[], options: RunOptions) {
  return run(process.execPath, [CLI, ...args], options);
}

export function rulevetJson(args: string[], options: RunOptions): JsonReport & { code: number | null } {
  const { code, stdout, stderr } = rulevet([...args, '--format', 'json'], options);
  if (stdout === '') throw new Error(`no report, exit ${code}: ${stderr}`);
  return { code, ...JSON.parse(stdout) };
}
