// Builds the committed bundles.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'esbuild';

const common = {
  bundle: true,
  platform: 'node',
  format: 'cjs',
  target: 'node20.19',
  minify: true,
  legalComments: 'none',
  logLevel: 'warning',
};

/** Keeps GitHub's client, which is larger than all the rest, out of the bundle that every commit loads. */
const separateGitHubClient = {
  name: 'separate-github-client',
  setup(bundler) {
    bundler.onResolve({ filter: /\/client\.js$/ }, ({ path, resolveDir }) =>
      resolve(resolveDir, path) === resolve('src/github/client.js')
        ? { path: './github-client.cjs', external: true }
        : undefined,
    );
  },
};

await Promise.all([
  build({ ...common, entryPoints: ['src/github/client.ts'], outfile: 'dist/github-client.cjs' }),
  build({
    ...common,
    entryPoints: ['src/cli/main.ts'],
    outfile: 'dist/rulevet.cjs',
    plugins: [separateGitHubClient],
    supported: { 'dynamic-import': false },
    banner: { js: '#!/usr/bin/env node' },
  }),
  build({ ...common, entryPoints: ['src/index.ts'], outfile: 'dist/index.cjs' }),
  existsSync('action/index.ts') &&
    build({ ...common, entryPoints: ['action/index.ts'], outfile: 'action/dist/index.cjs' }),
]);
