import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { AGENTS } from './agents.mjs';

const npm = (cwd, ...args) =>
  execFileSync('npm', args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

export const newestVersion = (id) => npm('.', 'view', `${AGENTS[id].package}@latest`, 'version').trim();

/** Installs an agent below `folder`, unless it is there already. None of its scripts is run. */
export function install(id, version, folder) {
  const installed = join(folder, `${id}-${version}`);
  // npm writes the lock file last, so a broken-off install has none.
  if (existsSync(join(installed, 'package-lock.json'))) return installed;
  mkdirSync(installed, { recursive: true });
  writeFileSync(join(installed, 'package.json'), '{}\n');
  const flags = ['--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  npm(installed, 'install', ...flags, `${AGENTS[id].package}@${version}`);
  return installed;
}
