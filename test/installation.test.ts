import { cpSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { SMUGGLING_RULE, temporaryFolder } from './support/files.js';
import { CLI, run } from './support/process.js';
import { Repository } from './support/repository.js';

it('writes nothing into the installation', () => {
  const folder = temporaryFolder();
  cpSync(dirname(CLI), folder, { recursive: true });
  const installed = readdirSync(folder, { recursive: true });
  const repository = new Repository();
  repository.stage({ 'AGENTS.md': SMUGGLING_RULE });
  const exitCodes = [['init'], ['check', '--staged'], ['show'], ['--version']].map(
    (args) => run(process.execPath, [join(folder, 'rulevet.cjs'), ...args], repository).code,
  );
  expect(exitCodes).toEqual([0, 1, 0, 0]);
  expect(readdirSync(folder, { recursive: true })).toEqual(installed);
});
