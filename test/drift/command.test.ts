import { expect, it } from 'vitest';
import { applyEdits } from '../../src/core/edits.js';
import { findingsOf } from '../support/analyze.js';

const manifest = (scripts, rest = {}) => JSON.stringify({ scripts, ...rest });
const PROJECT = {
  'package.json': manifest({ test: 'vitest', 'test:unit': 'vitest unit' }, { devDependencies: { 'lint-staged': '1' } }),
  'web/package.json': manifest({ dev: 'vite' }),
  Makefile:
    'include tools/go.mk\nNAMES := one two\nbuild install: deps\n\tgo build\n$(NAMES):\n\ttrue\nimage-%:\n\ttrue\n',
  'tools/go.mk': 'vet:\n\tgo vet\n',
  justfile: 'alias f := fmt\n\n@fmt *args:\n  cargo fmt\n',
};

const inRule = (text, files = {}) => findingsOf('drift/', { ...PROJECT, ...files, 'AGENTS.md': `${text}\n` });

it.each([
  ['Run `npm run lint`.', 'package lint'],
  ['Run `CI=1 pnpm test:e2e --headed`.', 'package test:e2e'],
  ['Run `yarn build`.', 'package build'],
  ['Run `pnpm --filter web run serve`.', 'package serve'],
  ['```console\n$ make build && make -j4 docs  # both\n```', 'make docs'],
  ['Run `make build check`.', 'make check'],
  ['Run `just lint src`.', 'just lint'],
  ['To generate the types, run `npm run types`.', 'package types'],
  ['```sh\n# Create a migration\nmake migration\n```', 'make migration'],
  ['## Common commands\n\n```sh\nmake build\nmake install\nmake docs\n```', 'make docs'],
])('warns of %s', async (text, evidence) => {
  expect(await inRule(text)).toMatchObject([{ check: 'drift/command', severity: 'warning', evidence }]);
});

it.each([
  'Run `npm test`, `npm ci`, `pnpm install`, `bun test` and `npm run test:unit`.',
  'Run `pnpm eslint`, `pnpm lint-staged`, `yarn run tsc` and `bun run index.ts`.',
  'In the app, run `npm run dev`.',
  'Run `make install`, `make vet`, `make two`, `make image-web` and `make build MODE=fast`.',
  'Run `just f` or `just fmt all`.',
  'Please make sure of it, and just run the tests.',
  'Run `npm run <script>` or `make target`.',
  'Run `make build ARGS="--mode fast now"`.',
  'Create a script for it: `npm run lint`.',
  'There is no `npm run lint`.',
  'Use the usual command: `npm run build`, `cargo build` or the like.',
  '```python\nmake docs\n```',
])('says nothing about: %s', async (text) => {
  expect(await inRule(text)).toEqual([]);
});

it.each([
  ['includes what is not in the project', 'Run `make docs`.', { Makefile: 'include $(SDK)/rules.mk\n' }],
  ['cannot be parsed', 'Run `npm run lint`.', { 'package.json': '{ "scripts": ' }],
])('trusts a manifest that %s', async (_, text, files) => {
  expect(await inRule(text, files)).toEqual([]);
});

it('says nothing where there is no manifest', async () => {
  expect(await findingsOf('drift/', { 'AGENTS.md': 'Run `make docs` and `npm run lint`.\n' })).toEqual([]);
});

it.each([
  ['Run `npm test`.', { 'package.json': manifest({ check: 'vitest' }) }, 'Run `npm run check`.'],
  ['Run `pnpm test:unit`.', { 'package.json': manifest({ unit: 'vitest unit' }) }, 'Run `pnpm unit`.'],
  ['Run `make vet`.', { 'tools/go.mk': 'audit:\n\tgo vet\n' }, 'Run `make audit`.'],
])('rewrites %s after a rename', async (text, changed, mended) => {
  const base = { ...PROJECT, 'AGENTS.md': text };
  const [finding] = await findingsOf('drift/', { ...base, ...changed }, { base });
  expect(finding).toMatchObject({ status: 'new', message: expect.stringContaining('This change renames') });
  expect(applyEdits(text, finding.repair.edits)).toBe(mended);
});

it('tells the change that removes a script of any name, or its manifest', async () => {
  const rule = { 'AGENTS.md': 'Run `pnpm seed`.\n' };
  const base = { ...rule, 'package.json': manifest({ seed: 'node seed.js' }) };
  for (const files of [rule, { ...rule, 'package.json': '{}' }]) {
    expect(await findingsOf('drift/', files, { base })).toMatchObject([
      {
        status: 'new',
        message: 'This change removes the script `seed` from package.json, and the rule still calls it.',
      },
    ]);
  }
});
