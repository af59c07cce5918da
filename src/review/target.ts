import { existsSync } from 'node:fs';
import { RulevetError } from '../core/errors.js';
import { parseRepositoryName, type Host, type RepositoryName } from '../github/host.js';
import { isFile } from '../source/disk.js';
import { looksLikeRemote, parseUrl, vetRemote, type Remote } from '../source/git/remote.js';

export type Target =
  | { readonly kind: 'folder'; readonly folder: string }
  | { readonly kind: 'file'; readonly file: string }
  | { readonly kind: 'remote'; readonly remote: Remote }
  | { readonly kind: 'repository'; readonly repository: RepositoryName }
  | { readonly kind: 'pull'; readonly repository: RepositoryName; readonly number: number };

const SHORT_FORM = /^([^#]+)(?:#([1-9]\d{0,9}))?$/;
const PAGE_PATH = /^([^/]+\/[^/]+)(?:\/?$|\/pull\/([1-9]\d{0,9})(?:\/|$))/;

function onGitHub(text: string, form: RegExp): Target | undefined {
  const [, name = '', number] = form.exec(text) ?? [];
  const repository = parseRepositoryName(name);
  if (!repository) return undefined;
  return number === undefined
    ? { kind: 'repository', repository }
    : { kind: 'pull', repository, number: Number(number) };
}

function fromAddress(text: string, host: () => Host): Target {
  const remote = vetRemote(text);
  const url = parseUrl(remote.url);
  if (!url?.protocol.startsWith('http')) return { kind: 'remote', remote };
  const [page, root] = [`${url.origin}${url.pathname}`, `${host().serverUrl}/`];
  const target = page.startsWith(root) ? onGitHub(page.slice(root.length), PAGE_PATH) : undefined;
  if (!target && /\/pull\/\d+(?:\/|$)/.test(url.pathname))
    throw new RulevetError(`this is no pull request on ${host().serverUrl}; for another host, set GITHUB_SERVER_URL`);
  return target ?? { kind: 'remote', remote };
}

/** What the operator named. A folder that exists wins over a repository of the same name. */
export function parseTarget(text: string, host: () => Host): Target {
  if (looksLikeRemote(text)) return fromAddress(text, host);
  if (existsSync(text)) return isFile(text) ? { kind: 'file', file: text } : { kind: 'folder', folder: text };
  const target = onGitHub(text, SHORT_FORM);
  if (target) return target;
  throw new RulevetError('this is no folder, git URL, owner/repo, owner/repo#N or pull request URL');
}

/** Equal for two spellings of one pull request or repository. */
export function identityOf(target: Target): string {
  return target.kind === 'pull' || target.kind === 'repository'
    ? JSON.stringify(target).toLowerCase()
    : JSON.stringify(target);
}
