import type { ChildProcess } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { simpleGit, type SimpleGit } from 'simple-git';
import { messageOf, RulevetError } from '../../core/errors.js';
import { once } from '../../core/lazy.js';
import { LIMITS } from '../../core/limits.js';
import { endProcessTree } from '../process-tree.js';
import { findProgram } from '../programs.js';
import { gitEnvironment, NO_FETCHING, settingNamesIn, type Variables } from './environment.js';

/** A repository's own settings must not start a program, swap one object for another, or hide a change. */
const SAFE_SETTINGS = {
  'core.fsmonitor': '',
  'core.useReplaceRefs': 'false',
  'safe.bareRepository': 'explicit',
  'diff.relative': 'false',
};

const SILENCE_SECONDS = 120;
const OLDEST_GIT = '2.25';

export const gitProgram = once((): string => {
  const program = findProgram('git');
  if (program === undefined) throw new RulevetError('git is not installed, or not on the PATH');
  return program;
});

export type CatFileMode = '--batch' | '--batch-check';

export interface GitOptions {
  /** Keeps the variables that git sets for a hook. */
  readonly inHook?: boolean;
  /** Further variables, such as credentials that must stay out of the arguments. */
  readonly env?: Variables;
  /** Further setting names that calls may write or pass. */
  readonly allowConfig?: readonly string[];
  readonly signal?: AbortSignal;
  /** The oldest version that the calls work with, where they need a newer one than the rest. */
  readonly oldest?: string;
}

export interface Call {
  readonly input?: string;
  readonly env?: Variables;
  /** git is ended when it prints more than this, or nothing for this long. */
  readonly maxBytes: number;
  readonly silenceSeconds?: number;
}

/** All git access goes through here. */
export class Git {
  constructor(
    readonly folder: string,
    private readonly options: GitOptions = {},
  ) {}

  /** git's output. Prefer commands that always print: simple-git waits 50 ms for one that is silent. */
  async run(args: readonly string[], input?: string): Promise<string> {
    const output = await this.runWithin(args, { input, maxBytes: LIMITS.listingBytes });
    // A tiny repository of nested, identical trees can make git list files without end.
    if (output === undefined)
      throw new RulevetError(`the list of files passes the limit of ${LIMITS.listingBytes / 2 ** 20} MiB`);
    return output;
  }

  /** Like `run`, but undefined when the output passes `maxBytes`. */
  runWithin(args: readonly string[], call: Call): Promise<string | undefined> {
    return this.call((git) => git.raw([...args]), call).catch((error: unknown) => this.blameVersion(error));
  }

  /** Like `run`, but undefined when git fails. */
  tryRun(args: readonly string[]): Promise<string | undefined> {
    return this.call((git) => git.raw([...args]), { maxBytes: LIMITS.listingBytes }).catch(() => undefined);
  }

  /**
   * The output of `cat-file` for a list of object ids that is not empty. Undefined when it passes `maxBytes`. It
   * fetches nothing: git would make a connection for each object.
   */
  catFile(mode: CatFileMode, ids: readonly string[], maxBytes = Infinity): Promise<Buffer | undefined> {
    const call = { input: `${ids.join('\n')}\n`, maxBytes, env: NO_FETCHING };
    return this.call((git) => git.binaryCatFile([mode, '--buffer']) as Promise<Buffer>, call);
  }

  /** The version is asked for only after a failure, so that no commit pays for the question. */
  private async blameVersion(error: unknown): Promise<never> {
    const { oldest = OLDEST_GIT } = this.options;
    const version = /^git version (\S+)/.exec((await this.tryRun(['--version'])) ?? '')?.[1];
    if (version === undefined || version.localeCompare(oldest, 'en', { numeric: true }) >= 0) throw error;
    throw new RulevetError(`this needs git ${oldest} or newer, and ${gitProgram()} is ${version}`);
  }

  private async call<T>(task: (git: SimpleGit) => Promise<T>, call: Call): Promise<T | undefined> {
    const { maxBytes, silenceSeconds = SILENCE_SECONDS } = call;
    const { signal } = this.options;
    const client = this.client(call);
    const state: { printed: number; latest?: ChildProcess; child?: ChildProcess; cause?: string } = { printed: 0 };
    const stop = (cause: string): void => {
      if (state.child && state.cause === undefined) endProcessTree(state.child);
      state.cause ??= cause;
    };
    const abort = (): void => {
      stop('git was stopped');
    };
    const silence = setTimeout(stop, silenceSeconds * 1000, `git did not answer for ${silenceSeconds} seconds`);
    // simple-git shows only the streams of its process, and does so right after starting it.
    const note = (message: unknown): void => void (state.latest = (message as { process: ChildProcess }).process);
    client.outputHandler((_command, stdout, stderr) => {
      state.child = state.latest;
      if (signal?.aborted) abort();
      stderr.on('data', () => silence.refresh());
      stdout.on('data', ({ length }: Buffer) => {
        silence.refresh();
        if ((state.printed += length) > maxBytes) abort();
      });
    });
    subscribe('child_process', note);
    signal?.addEventListener('abort', abort);
    try {
      signal?.throwIfAborted();
      const output = await task(client);
      if (state.cause === undefined) return output;
    } catch (error) {
      state.cause ??= describeFailure(messageOf(error), this.folder);
    } finally {
      clearTimeout(silence);
      unsubscribe('child_process', note);
      signal?.removeEventListener('abort', abort);
    }
    if (state.printed > maxBytes) return undefined;
    throw new RulevetError(state.cause);
  }

  private client(call: Call): SimpleGit {
    const { inHook = false, allowConfig = [] } = this.options;
    const env = gitEnvironment(inHook, { ...this.options.env, ...call.env });
    return simpleGit({
      baseDir: this.folder,
      binary: gitProgram(),
      // No shell reads the path, so any character may be in it. The environment is the user's, not a repository's.
      unsafe: { allowUnsafeCustomBinary: true, allowUnsafeConfigEnvCount: true },
      config: Object.entries(SAFE_SETTINGS).map(([key, value]) => `${key}=${value}`),
      allowConfig: [...Object.keys(SAFE_SETTINGS), ...settingNamesIn(env), ...allowConfig],
      allowEnvironment: Object.keys(env),
      completion: { onExit: false },
      input: () => call.input,
      // By default a failure that prints nothing would count as success.
      errors: (error, { exitCode }) => error ?? (exitCode === 0 ? undefined : new Error(`exit code ${exitCode}`)),
    }).env(env);
  }
}

function describeFailure(output: string, folder: string): string {
  if (output.includes('not a git repository')) return `${folder} is not in a git repository`;
  const lines = output.split('\n').filter((line) => line.trim() !== '');
  const cause =
    lines.find((line) => line.startsWith('fatal:')) ??
    lines.find((line) => line.startsWith('error:')) ??
    lines[0] ??
    'no message';
  return `git failed: ${cause.replace(/^(?:fatal|error): /i, '').trim()}`;
}
