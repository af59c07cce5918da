// How a fetch from somebody's repository logs in. It never asks a person: a bot has nobody to answer.
import { dirname } from 'node:path';
import { splitRecords } from '../git-snapshot.js';
import type { Setting, Variables } from './environment.js';
import type { Git } from './git.js';
import type { Remote } from './remote.js';

/** The user's own `GIT_ASKPASS` stays. git's fallbacks for it open a window, as does the one that VS Code sets. */
export function withoutPrompts({ authorization }: Remote): Variables {
  const { GIT_ASKPASS = '', VSCODE_GIT_ASKPASS_MAIN: editors, SSH_ASKPASS_REQUIRE = 'never' } = process.env;
  const isEditors = editors !== undefined && dirname(editors) === dirname(GIT_ASKPASS);
  return {
    GIT_ASKPASS: isEditors || authorization !== undefined ? '' : GIT_ASKPASS,
    GCM_INTERACTIVE: 'never',
    SSH_ASKPASS_REQUIRE,
  };
}

/** The headers that the user's settings add to requests for an address. */
async function usersHeaders(git: Git, url: string): Promise<string[]> {
  const found = await git.tryRun(['config', '-z', '--get-regexp', String.raw`^http\.(.*\.)?extraheader$`]);
  const headers = splitRecords(found ?? '').flatMap((record) => {
    const [, scope = '', header = ''] = /^http\.(?:([^\n]*?)\/?\.)?extraheader\n(.*)/s.exec(record) ?? [];
    return scope === '' || `${url}/`.startsWith(`${scope}/`) ? [header] : [];
  });
  // An empty value clears those before it.
  return headers.slice(headers.lastIndexOf('') + 1);
}

/** Makes the token the only login. GitHub refuses a request with two Authorization headers. */
export async function tokenSettings(git: Git, { url, authorization }: Remote): Promise<Setting[]> {
  if (authorization === undefined) return [];
  const others = (await usersHeaders(git, url)).filter((header) => !/^\s*authorization\s*:/i.test(header));
  return [
    // After a refusal git would ask the helpers, and then have them erase what they gave.
    ['credential.helper', ''],
    ...['', ...others, `Authorization: ${authorization}`].map((header): Setting => [`http.${url}.extraHeader`, header]),
  ];
}
