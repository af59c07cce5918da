import { RulevetError } from '../core/errors.js';
import { isSecureHttp, parseUrl, vetRemote, type Remote } from '../source/git/remote.js';

/** The one GitHub that a run talks to, and the only host that its token goes to. */
export interface Host {
  /** Both without a closing slash. */
  readonly serverUrl: string;
  readonly apiUrl: string;
  readonly token?: string;
}

export interface RepositoryName {
  readonly owner: string;
  readonly repo: string;
}

function addressIn(env: NodeJS.ProcessEnv, variable: string): URL | undefined {
  const text = env[variable];
  if (!text) return undefined;
  const url = parseUrl(text);
  // A mirror on the disk can serve the commits, but no API.
  if (url?.protocol === 'file:' && variable === 'GITHUB_SERVER_URL') return url;
  if (url && isSecureHttp(url) && url.username === '' && url.password === '') return url;
  throw new RulevetError(`${variable} must be an https address, or http on loopback, without credentials`);
}

/** One of the two addresses implies the other, so that a token for Enterprise Server never goes to github.com. */
export function hostFrom(env: NodeJS.ProcessEnv, givenToken: string | undefined): Host {
  const api = addressIn(env, 'GITHUB_API_URL');
  const server =
    addressIn(env, 'GITHUB_SERVER_URL') ?? new URL(api?.origin.replace('://api.', '://') ?? 'https://github.com');
  const isCloud = server.hostname === 'github.com' || server.hostname.endsWith('.ghe.com');
  const serverUrl = server.href.replace(/\/$/, '');
  const apiUrl = api?.href.replace(/\/$/, '') ?? (isCloud ? `https://api.${server.host}` : `${serverUrl}/api/v3`);
  const token = givenToken?.trim() ?? '';
  // The HTTP client would quote such a token in its error.
  if (/[^\x21-\x7E]/.test(token)) throw new RulevetError('the GitHub token holds a character that no token has');
  return { serverUrl, apiUrl, ...(token !== '' && { token }) };
}

export function parseRepositoryName(text: string): RepositoryName | undefined {
  const [, owner, name] = /^(\w[\w-]*)\/([\w.-]+)$/.exec(text) ?? [];
  const repo = name?.replace(/\.git$/, '');
  return owner === undefined || repo === undefined || /^\.{0,2}$/.test(repo) ? undefined : { owner, repo };
}

/** Always built from the configured address: one that an answer or an event names is never followed. */
export function remoteOf({ serverUrl, token }: Host, { owner, repo }: RepositoryName): Remote {
  // On the disk, git tries the name with and without `.git`.
  if (serverUrl.startsWith('file:')) return vetRemote(`${serverUrl}/${owner}/${repo}`);
  const remote = vetRemote(`${serverUrl}/${owner}/${repo}.git`);
  if (token === undefined) return remote;
  return { ...remote, authorization: `Basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}` };
}
