import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import type { MemoryFiles } from '../../../src/index.js';
import { temporaryFolder } from '../files.js';
import { Repository } from '../repository.js';
import { serveGit } from './git-backend.js';
import { matchOperation } from './openapi.js';
import { Pull } from './pulls.js';

export const TOKEN = 'stand-in-token-0123456789';
const API_ROOT = '/api/v3';

export interface Answer {
  status: number;
  headers?: Record<string, string>;
  /** A string is sent as it is. */
  body?: unknown;
}

/**
 * Replaces one answer. With `afterEffect`, the request does its work first, and with `effectAfterMs` that much later.
 * With `until`, it waits for that and is then answered as usual.
 */
export interface Fault extends Partial<Answer> {
  /** An operation's id, or `git`. */
  on: string;
  afterEffect?: boolean;
  effectAfterMs?: number;
  until?: (response: ServerResponse) => Promise<unknown>;
}

const NOT_FOUND = { status: 404, body: { message: 'Not Found' } };
const FORBIDDEN = { status: 403, body: { message: 'Resource not accessible by integration' } };

/** GitHub on loopback, laid out like Enterprise Server: real git over HTTP, and the part of the API that rulevet uses. */
export class StandIn {
  readonly requests: { id: string; method: string; url: string; headers: IncomingHttpHeaders; time: number }[] = [];
  readonly faults: Fault[] = [];
  /** A login that ends in [bot] has a token that is no user's. */
  login = 'rules-bot';
  canWrite = true;
  isPrivate = false;
  plainGit = false;
  plainGitFilters = false;
  pageSize = 100;
  url = '';
  private readonly clock = join(temporaryFolder({ ahead: '0' }), 'ahead');
  private readonly lateEffects: { time: number; apply: () => void }[] = [];
  private readonly violations: string[] = [];
  private readonly repositories = new Map<string, { repository: Repository; pulls: Pull[] }>();

  /** Stops with the test, which fails if a request went against GitHub's OpenAPI description. */
  static async start() {
    const standIn = new StandIn();
    const server = createServer((request, response) => void standIn.handle(request, response));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    standIn.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    onTestFinished(() => {
      server.close().closeAllConnections();
      expect(standIn.violations).toEqual([]);
    });
    return standIn;
  }

  get env() {
    return {
      GITHUB_SERVER_URL: this.url,
      GITHUB_API_URL: this.url + API_ROOT,
      NODE_OPTIONS: `--require ${JSON.stringify(join(import.meta.dirname, 'clock.cjs'))}`,
      STAND_IN_CLOCK: this.clock,
    };
  }

  get apiCalls() {
    return this.requests.filter(({ id }) => id !== 'git');
  }

  get writes() {
    return this.apiCalls.filter(({ id, method }) => method !== 'GET' && id !== 'graphql');
  }

  /** Never answers the next request of git. `closed` settles when the client has gone. */
  hang() {
    return new Promise<{ closed: Promise<unknown> }>((arrived) =>
      this.faults.push({
        on: 'git',
        until(response) {
          const closed = once(response, 'close');
          arrived({ closed });
          return closed;
        },
      }),
    );
  }

  host(name: string, files: MemoryFiles, ...initFlags: string[]) {
    const repository = new Repository(files, ...initFlags);
    this.repositories.set(name, { repository, pulls: [] });
    return repository;
  }

  openPull(name: string, files: MemoryFiles, prepare?: () => void) {
    const { repository, pulls } = this.repositories.get(name);
    pulls.push(new Pull(repository, pulls.length + 1).push(files, prepare));
    return pulls.at(-1);
  }

  private async handle(request: IncomingMessage, response: ServerResponse) {
    const { method, headers } = request;
    const url = new URL(request.url, this.url);
    const raw = await buffer(request).catch(() => Buffer.alloc(0));
    const isApi = url.pathname.startsWith('/api/');
    const body = isApi && raw.length > 0 ? JSON.parse(raw.toString()) : null;
    const { id, parameters, faults } = url.pathname.startsWith(API_ROOT)
      ? matchOperation(method, url.pathname.slice(API_ROOT.length), url.searchParams, body)
      : { id: isApi ? 'graphql' : 'git', parameters: {}, faults: [] };
    this.violations.push(...faults);
    if (isApi && headers['x-github-api-version'] !== '2022-11-28') this.violations.push(`${id}: no API version`);
    const time = Date.now() + Number(readFileSync(this.clock, 'utf8'));
    this.requests.push({ id, method, url: request.url, headers, time });
    while (this.lateEffects[0]?.time <= time) this.lateEffects.shift().apply();

    const send = ({ status, headers: fields, body: data = { message: 'Fault' } }: Partial<Answer>) =>
      response
        .writeHead(status, { 'content-type': 'application/json', ...fields })
        .end(typeof data === 'string' ? data : JSON.stringify(data));
    if (request.headersDistinct.authorization?.length > 1)
      return send({ status: 400, body: { message: 'Duplicate header: "Authorization"' } });
    const at = this.faults.findIndex(({ on }) => on === id);
    const [fault] = at < 0 ? [] : this.faults.splice(at, 1);
    await fault?.until?.(response);
    if (response.closed) return;
    if (fault?.effectAfterMs)
      this.lateEffects.push({ time: time + fault.effectAfterMs, apply: () => this.answer(id, parameters, body) });
    if (fault?.status && !fault.afterEffect) return send(fault);
    const expected = isApi ? `token ${TOKEN}` : `Basic ${btoa(`x-access-token:${TOKEN}`)}`;
    if (headers.authorization !== expected && (this.isPrivate || headers.authorization))
      return send({
        status: 401,
        headers: { 'www-authenticate': 'Basic realm="GitHub"' },
        body: { message: 'Bad credentials' },
      });
    if (isApi) {
      const answer = this.answer(id, parameters, body);
      return send(fault?.status ? fault : answer);
    }
    const [, name, path] = /^\/([^/]+\/[^/]+)\.git(\/.*)$/.exec(url.pathname) ?? [];
    const folder = this.repositories.get(name)?.repository.cwd;
    if (!folder) return send(NOT_FOUND);
    return serveGit(request, response, {
      folder,
      path,
      query: url.search.slice(1),
      body: raw,
      plain: this.plainGit,
      filters: this.plainGitFilters,
    });
  }

  private answer(id: string, parameters, body): Answer {
    const { login } = this;
    if (id === 'graphql') return { status: 200, body: { data: { viewer: { login } } } };
    if (id === 'users/get-authenticated') return login.endsWith('[bot]') ? FORBIDDEN : { status: 200, body: { login } };
    if (body && !this.canWrite) return FORBIDDEN;
    const pulls = this.repositories.get(`${parameters.owner}/${parameters.repo}`)?.pulls;
    if (!pulls) return NOT_FOUND;
    if (id === 'pulls/list') return this.page(pulls, parameters);
    if (id.startsWith('pulls/update-')) {
      const posts = pulls.flatMap((pull) => (parameters.review_id ? pull.reviews : pull.comments));
      const post = posts.find((one) => one.id === (parameters.review_id ?? parameters.comment_id));
      return post?.user.login === login ? { status: 200, body: Object.assign(post, body) } : FORBIDDEN;
    }
    if (id === 'pulls/delete-review-comment') {
      const isMeant = (post) => post.id === parameters.comment_id;
      const { comments } = pulls.find((pull) => pull.comments.some(isMeant)) ?? {};
      comments?.splice(comments.findIndex(isMeant), 1);
      return comments ? { status: 204, body: '' } : NOT_FOUND;
    }
    const pull = pulls[parameters.pull_number - 1];
    if (!pull) return NOT_FOUND;
    if (id === 'pulls/get') return { status: 200, body: pull };
    if (id === 'pulls/list-files') return this.page(pull.files(), parameters);
    if (id === 'pulls/list-reviews') return this.page(pull.reviews, parameters);
    if (id === 'pulls/list-review-comments') return this.page(pull.comments, parameters);
    const refusal = pull.review(login, body);
    return refusal ? { status: 422, body: { message: refusal } } : { status: 200, body: pull.reviews.at(-1) };
  }

  private page(items: unknown[], { page = 1, per_page = 30 }): Answer {
    const size = Math.min(per_page, this.pageSize);
    // The address leads nowhere, so a client that follows it shows up as a violation.
    const headers = page * size < items.length ? { link: `<${this.url}${API_ROOT}/elsewhere>; rel="next"` } : undefined;
    return { status: 200, headers, body: items.slice((page - 1) * size, page * size) };
  }
}
