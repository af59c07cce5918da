// Builds the committed bundles, and the notices of what they include.
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'esbuild';
import { noticesFor } from './notices.mjs';

/** Keeps GitHub's client, which no commit needs, out of the bundle that every commit loads. */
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

const BUNDLES = [
  {
    entryPoints: ['src/cli/main.ts'],
    outfile: 'dist/rulevet.cjs',
    banner: { js: '#!/usr/bin/env node' },
    plugins: [separateGitHubClient],
  },
  { entryPoints: ['src/github/client.ts'], outfile: 'dist/github-client.cjs' },
  { entryPoints: ['src/index.ts'], outfile: 'dist/index.cjs' },
  { entryPoints: ['action/index.ts'], outfile: 'action/dist/index.cjs' },
];

const results = await Promise.all(
  BUNDLES.map((bundle) =>
    build({
      bundle: true,
      platform: 'node',
      // gray-matter cannot run in an ES module bundle, and Node starts CommonJS faster.
      format: 'cjs',
      supported: { 'dynamic-import': false },
      target: 'node20.19',
      minify: true,
      legalComments: 'none',
      loader: { '.yml': 'text' },
      logLevel: 'warning',
      metafile: true,
      ...bundle,
    }),
  ),
);

const inputs = results
  .flatMap(({ metafile }) => Object.values(metafile.outputs))
  .flatMap((output) => Object.keys(output.inputs));
writeFileSync('THIRD-PARTY-NOTICES.md', noticesFor(inputs));
