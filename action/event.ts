import { readFileSync } from 'node:fs';
import { isRecord } from '../src/core/collections.js';
import { fileErrorCause, RulevetError } from '../src/core/errors.js';
import { parseRepositoryName, type RepositoryName } from '../src/github/host.js';
import { toBranch } from '../src/github/pulls.js';
import { isCommitId, type Branch } from '../src/source/git/history.js';

export interface PullEvent {
  readonly kind: 'pull';
  readonly branch: Branch;
  readonly number?: number;
  /** The label whose adding started this run. */
  readonly addedLabel?: string;
}

/** Commits that are in the repository, or approved to be. */
export interface CommitEvent {
  readonly kind: 'commit';
  readonly head: string;
  readonly base?: string;
}

export type Event = PullEvent | CommitEvent | { readonly kind: 'deletion' };

const NO_COMMIT = /^0+$/;

function readPayload(path: string | undefined): Record<string, unknown> {
  if (!path) return {};
  try {
    const payload: unknown = JSON.parse(readFileSync(path, 'utf8'));
    if (isRecord(payload)) return payload;
    throw new Error('it is not a JSON object');
  } catch (error) {
    throw new RulevetError(`cannot read the event in GITHUB_EVENT_PATH: ${fileErrorCause(error)}`);
  }
}

function commitId(value: unknown, source: string): string {
  if (isCommitId(value)) return value;
  throw new RulevetError(`${source} is missing or names no commit`);
}

export function readRepository({ GITHUB_REPOSITORY = '' }: NodeJS.ProcessEnv): RepositoryName {
  const repository = parseRepositoryName(GITHUB_REPOSITORY);
  if (repository) return repository;
  throw new RulevetError('GITHUB_REPOSITORY is not owner/repo; outside GitHub Actions, run `rulevet check`');
}

function pullEvent(payload: Record<string, unknown>, env: NodeJS.ProcessEnv): PullEvent {
  const { action, label } = payload;
  const data = isRecord(payload.pull_request) ? payload.pull_request : {};
  const number = [data.number, payload.number].find((value) => typeof value === 'number');
  const merge = env.GITHUB_EVENT_NAME === 'pull_request' ? env.GITHUB_SHA : data.merge_commit_sha;
  const isLabelling = action === 'labeled' && isRecord(label);
  return {
    kind: 'pull',
    branch: toBranch({ ...data, merge_commit_sha: merge }, number),
    number,
    ...(isLabelling && typeof label.name === 'string' && { addedLabel: label.name }),
  };
}

function pushEvent({ before, after, deleted }: Record<string, unknown>, env: NodeJS.ProcessEnv): Event {
  const head = commitId(after ?? env.GITHUB_SHA, "the push's `after`");
  if (deleted === true || NO_COMMIT.test(head)) return { kind: 'deletion' };
  return { kind: 'commit', head, ...(isCommitId(before) && !NO_COMMIT.test(before) && { base: before }) };
}

/** What this run is about. Any event without a change, such as a schedule, is about its commit as a whole. */
export function readEvent(env: NodeJS.ProcessEnv): Event {
  const name = env.GITHUB_EVENT_NAME ?? '';
  const payload = readPayload(env.GITHUB_EVENT_PATH);
  if (name.startsWith('pull_request')) return pullEvent(payload, env);
  if (name === 'push') return pushEvent(payload, env);
  if (name !== 'merge_group') return { kind: 'commit', head: commitId(env.GITHUB_SHA, 'GITHUB_SHA') };
  const group = isRecord(payload.merge_group) ? payload.merge_group : {};
  return { kind: 'commit', head: commitId(group.head_sha, '`head_sha`'), base: commitId(group.base_sha, '`base_sha`') };
}
