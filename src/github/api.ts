import { setTimeout as sleep } from 'node:timers/promises';
import { RulevetError } from '../core/errors.js';
import { once } from '../core/lazy.js';
import type { Client } from './client.js';
import { classify, GitHubError, toError } from './failure.js';
import type { Host } from './host.js';

interface Page<T> {
  readonly data: T[];
  readonly headers: { readonly link?: string };
}

const ATTEMPTS = 4;
const LONGEST_WAIT_MS = 15 * 60_000;
/** What GitHub asks for between two writes. */
const WRITE_GAP_MS = 1000;
const PAGE_SIZE = 100;
const MAX_PAGES = 300;
/** GitHub turns an app's token away from `/user` with 403; a proxy in front of it may use the others. */
const REFUSALS = [401, 403, 404];

/** GitHub's API with the manners that it asks for. One instance serves a whole run, since limits are per token. */
export class Api {
  private readonly client = once(async () => (await import('./client.js')).createClient(this.host));
  private pausedUntil = 0;
  private lastWrite: Promise<unknown> = Promise.resolve();
  private nextWriteAt = 0;

  constructor(
    readonly host: Host,
    private readonly onWait: (note: string) => void,
  ) {}

  /** Runs a task, and again after a rate limit or a passing fault. `action` completes "cannot …". */
  async call<T>(action: string, task: (client: Client) => Promise<T>): Promise<T> {
    const client = await this.client();
    for (let attempt = 0; ; attempt++) {
      while (Date.now() < this.pausedUntil) await sleep(this.pausedUntil - Date.now());
      try {
        return await task(client);
      } catch (error) {
        if (error instanceof RulevetError) throw error;
        const failure = classify(error, attempt);
        const { waitMs, isRateLimit } = failure;
        if (waitMs === undefined || waitMs > LONGEST_WAIT_MS || attempt + 1 === ATTEMPTS)
          throw toError(action, failure);
        if (isRateLimit) {
          this.onWait(`waiting ${Math.ceil(waitMs / 1000)} s for GitHub's rate limit`);
          this.pausedUntil = Math.max(this.pausedUntil, Date.now() + waitMs);
        } else await sleep(waitMs);
      }
    }
  }

  /** Gives a write its turn: one at a time, with a gap. */
  inTurn<T>(write: () => Promise<T>): Promise<T> {
    const turn = this.lastWrite.then(async () => {
      await sleep(Math.max(0, Math.max(this.nextWriteAt, this.pausedUntil) - Date.now()));
      return write().finally(() => (this.nextWriteAt = Date.now() + WRITE_GAP_MS));
    });
    this.lastWrite = turn.catch(() => undefined);
    return turn;
  }

  /** Every page, or those until there is `enough`. Pages are counted: the address in a `link` is never followed. */
  async list<T>(
    action: string,
    read: (client: Client, paging: { page: number; per_page: number }) => Promise<Page<T>>,
    enough: (items: readonly T[]) => boolean = () => false,
  ): Promise<T[]> {
    const items: T[] = [];
    for (let page = 1; page <= MAX_PAGES; page++) {
      const { data, headers } = await this.call(action, (client) => read(client, { page, per_page: PAGE_SIZE }));
      if (!Array.isArray(data)) throw new GitHubError(`cannot ${action}: the answer is not a list`);
      items.push(...data);
      if (!headers.link?.includes('rel="next"') || enough(items)) return items;
    }
    throw new GitHubError(`cannot ${action}: there are more than ${MAX_PAGES} pages`);
  }

  /** The user whose token this is. Undefined for the token of a workflow or an app. */
  readonly userLogin = once(async (): Promise<string | undefined> => {
    try {
      return (await this.call('find out whose token this is', ({ rest }) => rest.users.getAuthenticated())).data.login;
    } catch (error) {
      if (error instanceof GitHubError && REFUSALS.includes(error.status ?? 0)) return undefined;
      throw error;
    }
  });

  /** The app whose token this is, which only GraphQL names. */
  readonly appLogin = once(async (): Promise<string | undefined> => {
    try {
      const { viewer } = await this.call('find out whose token this is', (client) =>
        client.graphql<{ viewer: { login: string } }>('query { viewer { login } }'),
      );
      return `${viewer.login.replace(/\[bot\]$/, '')}[bot]`;
    } catch {
      return undefined;
    }
  });
}
