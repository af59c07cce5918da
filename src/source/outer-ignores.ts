import { lstatSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parentOf, withParents } from '../core/paths.js';
import type { Git } from './git/git.js';
import { IgnoreRules, readPatterns } from './ignore-rules.js';

/** What git ignores in a folder by files that lie outside it. */
export interface OuterIgnores {
  /** The folder's path from the repository's top. */
  readonly prefix: string;
  readonly rules: IgnoreRules;
}

export function noOuterIgnores(): OuterIgnores {
  return { prefix: '', rules: new IgnoreRules() };
}

/** Like git, this passes over a file that cannot be read. */
function withFile(rules: IgnoreRules, folder: string, location: string, stat = statSync): IgnoreRules {
  try {
    return stat(location).isFile() ? rules.with(folder, readPatterns({ text: readFileSync(location, 'utf8') })) : rules;
  } catch {
    return rules;
  }
}

function findUserIgnoreFile(git: Git): Promise<string | undefined> {
  const { XDG_CONFIG_HOME: settings = '' } = process.env;
  const usual = `${settings === '' ? '~/.config' : settings}/git/ignore`;
  return git.tryRun(['config', '--type=path', `--default=${usual}`, '--get', 'core.excludesFile']);
}

/** Reads the user's own ignore file, `info/exclude`, and each `.gitignore` above git's folder. */
export async function readOuterIgnores(git: Git): Promise<OuterIgnores> {
  const [places, userFile = ''] = await Promise.all([
    git.tryRun(['rev-parse', '--show-toplevel', '--git-path', 'info/exclude', '--show-prefix']),
    findUserIgnoreFile(git),
  ]);
  if (places === undefined) return noOuterIgnores();
  const [top = '', exclude = '', shownPrefix = ''] = places.split('\n');
  const prefix = shownPrefix.replace(/\/$/, '');

  let rules = withFile(new IgnoreRules(), '', resolve(top, userFile.replace(/\n$/, '')));
  rules = withFile(rules, '', resolve(realpathSync(git.folder), exclude));
  for (const folder of withParents(prefix).reverse()) {
    const parent = parentOf(folder);
    const inside = withFile(rules, parent, join(top, parent, '.gitignore'), lstatSync).enter(folder);
    // Whoever names an ignored folder wants it checked.
    if (!inside) return noOuterIgnores();
    rules = inside;
  }
  return { prefix, rules };
}
