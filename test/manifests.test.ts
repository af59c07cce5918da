// What the project's own YAML files promise to pre-commit, GitHub's runners and npm.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { PROJECT_ROOT } from './support/process.js';

const WORKFLOWS = '.github/workflows';
const read = (path: string) => readFileSync(join(PROJECT_ROOT, path), 'utf8');

it('has pre-commit run on every commit, and show the warnings of one that passes', () => {
  expect(parse(read('.pre-commit-hooks.yaml'))).toMatchObject([
    { always_run: true, pass_filenames: false, verbose: true },
  ]);
});

it.each(readdirSync(join(PROJECT_ROOT, WORKFLOWS)))('%s does not rely on $CONDA, which not all runners set', (name) => {
  expect(read(`${WORKFLOWS}/${name}`)).not.toMatch(/\$\{?CONDA\b/);
});

it('names the repository before it packs a release, since npm compares that with the provenance', () => {
  expect(read(`${WORKFLOWS}/release.yml`)).toMatch(/npm pkg set .*repository\.url=.*\n[\s\S]*- run: npm pack\n/);
});
