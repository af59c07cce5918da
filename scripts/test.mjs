// `npm test`: installs what is missing, builds the bundles that the tests run, and runs them.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

function node(...args) {
  const { status } = spawnSync(process.execPath, args, { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

if (!existsSync('node_modules/vitest')) node(process.env.npm_execpath, 'ci');
node('scripts/bundle.mjs');
node('node_modules/vitest/vitest.mjs', 'run', ...process.argv.slice(2));
