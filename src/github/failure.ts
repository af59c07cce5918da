import { isRecord } from '../core/collections.js';
import { messageOf, RulevetError } from '../core/errors.js';
import { clip, collapseSpace } from '../core/words.js';

const FIRST_BACKOFF_MS = 1000;
const FIRST_LIMIT_WAIT_MS = 60_000;

/** A request that failed for good. Without a status, no answer came. */
export class GitHubError extends RulevetError {
  constructor(
    message: string,
    readonly status?: number,
  ) {
    super(message);
  }
}

export interface Failure {
  readonly status?: number;
  readonly cause: string;
  readonly isRateLimit: boolean;
  /** How long to wait before trying again; undefined when that would not help. */
  readonly waitMs?: number;
}

function limitWait(headers: Record<string, unknown>, attempt: number): number {
  const retryAfter = Number(headers['retry-after']);
  if (retryAfter >= 0) return retryAfter * 1000;
  const reset = Number(headers['x-ratelimit-reset']);
  if (headers['x-ratelimit-remaining'] === '0' && reset > 0) return Math.max(0, reset * 1000 - Date.now()) + 1000;
  return FIRST_LIMIT_WAIT_MS * 2 ** attempt;
}

/** Reads an error of the client. A 403 is a rate limit only when it says so; otherwise a permission is missing. */
export function classify(error: unknown, attempt: number): Failure {
  const response = isRecord(error) && isRecord(error.response) ? error.response : {};
  const headers = isRecord(response.headers) ? response.headers : {};
  const status = typeof response.status === 'number' ? response.status : undefined;
  const cause = clip(collapseSpace(messageOf(error).replace(/ - https:\S+$/, '')), 200);
  const saysLimit = 'retry-after' in headers || headers['x-ratelimit-remaining'] === '0' || /rate limit/i.test(cause);
  if (status === 429 || (status === 403 && saysLimit))
    return { status, cause, isRateLimit: true, waitMs: limitWait(headers, attempt) };
  const mayPass = status === undefined || status >= 500;
  return { status, cause, isRateLimit: false, ...(mayPass && { waitMs: FIRST_BACKOFF_MS * 2 ** attempt }) };
}

export function toError(action: string, { status, cause, isRateLimit, waitMs = 0 }: Failure): GitHubError {
  if (status === undefined) return new GitHubError(`cannot ${action}: GitHub did not answer (${cause})`);
  const hints: Readonly<Record<number, string>> = {
    401: 'the token is not valid',
    403: 'the token lacks the permission',
    404: 'it does not exist, or it takes a token that can see it',
  };
  const hint = isRateLimit ? `GitHub's rate limit holds for ${Math.ceil(waitMs / 1000)} more seconds` : hints[status];
  return new GitHubError(`cannot ${action}: ${hint ?? 'GitHub answered with an error'} (${status}: ${cause})`, status);
}
