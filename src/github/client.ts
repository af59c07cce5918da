// The only door to @actions/github. The command loads it from a bundle of its own, which the hook never reads.
// Its `getOctokit` insists on a token, which a public repository does not need.
import { GitHub } from '@actions/github/lib/utils';
import { HttpClient } from '@actions/http-client';
import { fetch, type RequestInit } from 'undici';
import { isRecord } from '../core/collections.js';
import { VERSION } from '../core/version.js';
import type { Host } from './host.js';

export type Client = InstanceType<typeof GitHub>;

/** Every supported Enterprise Server has this one. */
const API_VERSION = '2022-11-28';
const ANSWER_TIME_MS = 60_000;

/** A proxy's login page comes with 200 too, and a redirect turns a write into a request for a list. */
function isAnswerTo(method: string, data: unknown): boolean {
  return method === 'DELETE' ? data === '' : isRecord(data) || (method === 'GET' && Array.isArray(data));
}

export function createClient({ apiUrl, token }: Host): Client {
  // The library's own choice of proxy is for GITHUB_API_URL or github.com, whatever host it is given.
  const dispatcher = new HttpClient().getAgentDispatcher(apiUrl);
  const client = new GitHub({
    baseUrl: apiUrl,
    auth: token,
    userAgent: `rulevet/${VERSION}`,
    request: {
      fetch: (url: string, init: RequestInit) =>
        fetch(url, { ...init, dispatcher, signal: AbortSignal.timeout(ANSWER_TIME_MS) }),
    },
  });
  client.hook.before('request', ({ headers }) => {
    headers['x-github-api-version'] = API_VERSION;
  });
  client.hook.after('request', ({ status, data }, { method }) => {
    if (!isAnswerTo(method, data)) throw new Error(`a ${status} came without the JSON that GitHub sends`);
  });
  return client;
}
