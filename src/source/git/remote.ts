import { RulevetError } from '../../core/errors.js';

/** A repository to fetch from, at an address that has been vetted. */
export interface Remote {
  readonly url: string;
  readonly protocol: 'https' | 'http' | 'ssh' | 'file';
  /** The value of an Authorization header, for this address alone. */
  readonly authorization?: string;
}

/** `user@host:path`. Neither part can start with a dash, which ssh would take for an option. */
const SCP_LIKE = /^(?:\w[\w.-]*@\w[\w.-]*|\w[\w-]*\.[\w.-]+):(?![:-]|\/\/)[^\s@]+$/;

export function parseUrl(text: string): URL | undefined {
  return /^[a-z][\w+.-]*:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
}

/** Whether a token or a repository can travel to this address unread. */
export function isSecureHttp({ protocol, hostname }: URL): boolean {
  const isLoopback = /^(?:localhost|\[::1\]|127(?:\.\d{1,3}){3})$/.test(hostname);
  return protocol === 'https:' || (protocol === 'http:' && isLoopback);
}

export function looksLikeRemote(text: string): boolean {
  return /^[\w+.-]+:(?:\/\/|:)/.test(text) || SCP_LIKE.test(text);
}

/** An address as it may be shown: without a password, or a token in the place of a user. */
export function withoutCredentials(text: string): string {
  return /^ssh:\/\/[\w.-]+@[^@]*$/i.test(text) ? text : text.replace(/^([\w+.-]+:\/\/).*@/s, '$1***@');
}

/** Refuses, before any connection is made, every address that could run a program or give away a secret. */
export function vetRemote(text: string): Remote {
  if (SCP_LIKE.test(text)) return { url: text, protocol: 'ssh' };
  const url = parseUrl(text);
  const protocol = (['https', 'http', 'ssh', 'file'] as const).find((name) => url?.protocol === `${name}:`);
  if (!url || !protocol || (protocol === 'http' && !isSecureHttp(url)))
    throw new RulevetError('this address is refused: only https, ssh, file and, on loopback, http are allowed');
  if (url.password !== '' || (url.username !== '' && protocol !== 'ssh'))
    throw new RulevetError("an address must not hold credentials: use GITHUB_TOKEN, ssh or git's credential helper");
  if (protocol === 'ssh' && !/^\w[\w.-]*@[\w[]|^@[\w[]/.test(`${url.username}@${url.hostname}`))
    throw new RulevetError('this address is refused: its user or host is not a plain name');
  // git gets the address as it was understood here, so that the two cannot read different hosts in it.
  return { url: url.href, protocol };
}
