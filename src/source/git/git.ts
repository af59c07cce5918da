import { Readable } from 'node:stream';
import { simpleGit, type SimpleGit } from 'simple-git';
import { messageOf, RulevetError } from '../../core/errors.js';
import { once } from '../../core/lazy.js';
import { LIMITS } from '../../core/limits.js';
import { findProgram } from '../programs.js';

/** What git hands a hook. Without them `commit -a` looks empty; in any other repository they misdirect git. */
const HOOK_VARIABLES = [
  'GIT_INDEX_FILE',
  'GIT_DIR',
  'GIT_WORK_TREE',
  'GIT_COMMON_DIR',
  'GIT_OBJECT_DIRECTORY',
  'GIT_ALTERNATE_OBJECT_DIRECTORIES',
];

/** Where the user keeps their own git settings, and how they reach servers. */
const USER_VARIABLES = [
  'GIT_CONFIG_GLOBAL',
  'GIT_CONFIG_SYSTEM',
  'GIT_CONFIG_NOSYSTEM',
  'GIT_CEILING_DIRECTORIES',
  'GIT_EXEC_PATH',
  'GIT_SSH',
  'GIT_SSH_COMMAND',
  'GIT_SSL_CAINFO',
  'GIT_SSL_CAPATH',
];

/** simple-git refuses these names, and no call here needs them. */
const GUARDED = /^(?:GIT_|(?:EDITOR|VISUAL|PAGER|PREFIX|SSH_ASKPASS)$)/i;

/** A repository's own settings must not start a program, or swap one object for another. */
const SAFE_SETTINGS = { 'core.fsmonitor': '', 'core.useReplaceRefs': 'false', 'safe.bareRepository': 'explicit' };

const SILENCE_LIMIT_MS = 120_000;

const gitProgram = once((): string => {
  const program = findProgram('git');
  if (program === undefined) throw new RulevetError('git is not installed, or not on the PATH');
  return program;
});

export type CatFileMode = '--batch' | '--batch-check';

export interface GitOptions {
  /** Keeps the variables that git sets for a hook. */
  readonly inHook?: boolean;
  /** Further variables, such as credentials that must stay out of the arguments. */
  readonly env?: Readonly<Record<string, string>>;
  /** Further setting names that calls may write or pass. */
  readonly allowConfig?: readonly string[];
  readonly signal?: AbortSignal;
}

/** All git access goes through here. */
export class Git {
  constructor(
    readonly folder: string,
    private readonly options: GitOptions = {},
  ) {}

  /** git's output. Prefer commands that always print: simple-git waits 50 ms for one that is silent. */
  async run(args: readonly string[], input?: string): Promise<string> {
    const output = await this.call((git) => git.raw([...args]), input, LIMITS.listingBytes);
    // A tiny repository of nested, identical trees can make git list files without end.
    if (output === undefined)
      throw new RulevetError(`the list of files passes the limit of ${LIMITS.listingBytes / 2 ** 20} MiB`);
    return output;
  }

  /** Like `run`, but undefined when git fails. */
  async tryRun(args: readonly string[]): Promise<string | undefined> {
    try {
      return await this.run(args);
    } catch {
      return undefined;
    }
  }

  /** The output of `cat-file` for a list of object ids that is not empty. Undefined when it passes `maxBytes`. */
  catFile(mode: CatFileMode, ids: readonly string[], maxBytes = Infinity): Promise<Buffer | undefined> {
    return this.call((git) => git.binaryCatFile([mode]) as Promise<Buffer>, `${ids.join('\n')}\n`, maxBytes);
  }

  private async call<T>(
    task: (git: SimpleGit) => Promise<T>,
    input: string | undefined,
    maxBytes: number,
  ): Promise<T | undefined> {
    let printed = 0;
    const client = this.client(input).outputHandler((_command, stdout) => {
      stdout.on('data', (chunk: Buffer) => {
        printed += chunk.length;
        if (printed > maxBytes && stdout instanceof Readable) stdout.destroy();
      });
    });
    try {
      const output = await task(client);
      return printed > maxBytes ? undefined : output;
    } catch (error) {
      if (printed > maxBytes) return undefined;
      throw new RulevetError(describeFailure(messageOf(error), this.folder));
    }
  }

  private client(input: string | undefined): SimpleGit {
    const { inHook = false, env = {}, allowConfig = [], signal } = this.options;
    const kept = inHook ? [...USER_VARIABLES, ...HOOK_VARIABLES] : USER_VARIABLES;
    const inherited = Object.entries(process.env).filter(([name]) => kept.includes(name) || !GUARDED.test(name));
    const own = { GIT_OPTIONAL_LOCKS: '0', GIT_TERMINAL_PROMPT: '0', LC_ALL: 'C', ...env };
    return simpleGit({
      baseDir: this.folder,
      binary: gitProgram(),
      // No shell reads the path, so any character may be in it, as in "Program Files (x86)".
      unsafe: { allowUnsafeCustomBinary: true },
      config: Object.entries(SAFE_SETTINGS).map(([key, value]) => `${key}=${value}`),
      allowConfig: [...Object.keys(SAFE_SETTINGS), ...allowConfig],
      allowEnvironment: [...kept, ...Object.keys(own)],
      completion: { onExit: false },
      timeout: { block: SILENCE_LIMIT_MS },
      input: () => input,
      // By default a failure that prints nothing would count as success.
      errors: (error, { exitCode }) => error ?? (exitCode === 0 ? undefined : new Error(`exit code ${exitCode}`)),
      ...(signal && { abort: signal }),
    }).env({ ...Object.fromEntries(inherited), ...own });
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
