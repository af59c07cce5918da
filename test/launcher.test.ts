import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { SMUGGLING_RULE, temporaryFolder } from './support/files.js';
import { CLI, isNoCache, run } from './support/process.js';
import { Repository } from './support/repository.js';

function freshInstallation() {
  const folder = temporaryFolder();
  cpSync(dirname(CLI), folder, { recursive: true, filter: isNoCache });
  const repository = new Repository();
  repository.stage({ 'AGENTS.md': SMUGGLING_RULE });
  const rulevet = (...args) => run(process.execPath, [join(folder, 'rulevet.cjs'), ...args], repository);
  return { folder, cache: join(folder, 'commands/.cache'), rulevet };
}

it('fills the code cache in init, never in the hook, and gives the same result either way', () => {
  const { cache, rulevet } = freshInstallation();
  const uncached = rulevet('check', '--staged');
  expect({ code: uncached.code, hasCache: existsSync(cache) }).toEqual({ code: 1, hasCache: false });
  rulevet('init');
  expect(existsSync(cache)).toBe(true);
  expect(rulevet('check', '--staged')).toEqual(uncached);
});

it('never runs stale code, even of the same length, which is all that V8 compares', () => {
  const { folder, rulevet } = freshInstallation();
  rulevet('--version');
  const program = join(folder, 'commands/program.cjs');
  writeFileSync(program, readFileSync(program, 'utf8').replace('Exit codes', 'Exit CODES'));
  expect(rulevet('--help').stdout).toContain('Exit CODES');
});

it('works where the cache cannot be written', () => {
  const { cache, rulevet } = freshInstallation();
  writeFileSync(cache, 'a file in the way');
  expect(rulevet()).toMatchObject({ code: 1, stderr: '' });
});
