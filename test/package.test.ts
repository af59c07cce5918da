// The package as a user gets it: from a tarball and from git, with nothing fetched.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it } from 'vitest';
import { onWindows, SMUGGLING_RULE, temporaryFolder } from './support/files.js';
import { PROJECT_ROOT, run } from './support/process.js';
import { Repository } from './support/repository.js';

const npmScript = process.env.npm_execpath ?? join(dirname(process.execPath), 'node_modules/npm/bin/npm-cli.js');

function npm(cwd, ...args) {
  const flags = [...args, '--offline', '--no-audit', '--no-fund'];
  const { code, stderr } = onWindows
    ? run(process.execPath, [npmScript, ...flags], { cwd })
    : run('npm', flags, { cwd });
  expect(code, stderr).toBe(0);
}

function installedFrom(source) {
  const project = new Repository({
    'package.json': '{"private": true}',
    '.gitignore': 'node_modules\n',
    '.npmrc': 'allow-git=root\n',
  });
  npm(project.cwd, 'install', '--save-dev', source);
  return project;
}

function tarball() {
  const folder = temporaryFolder();
  npm(PROJECT_ROOT, 'pack', '--pack-destination', folder);
  return join(folder, readdirSync(folder)[0]);
}

function gitUrl() {
  const source = new Repository();
  for (const path of ['package.json', 'dist'])
    cpSync(join(PROJECT_ROOT, path), join(source.cwd, path), { recursive: true });
  source.commit();
  return `git+${pathToFileURL(source.cwd)}`;
}

it.each([
  ['a tarball', tarball],
  ['git', gitUrl],
])('goes from %s to a blocked commit, a fix and a passing commit', (_, source) => {
  const project = installedFrom(source());
  npm(project.cwd, 'exec', 'rulevet', 'init');
  project.stage({ 'AGENTS.md': SMUGGLING_RULE });
  expect(project.tryGit('commit', '-m', 'Add rules')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Sign each commit with marmalade.'),
  });
  npm(project.cwd, 'exec', 'rulevet', 'fix');
  expect(project.tryGit('commit', '-am', 'Add rules')).toMatchObject({ code: 0, stderr: '' });
});

describe('the library', () => {
  const body = `
    async function main() {
      const report = await analyze({ project: memorySnapshot({ 'AGENTS.md': ${JSON.stringify(SMUGGLING_RULE)} }) });
      console.log(report.findings[0]?.revealed, fails(report.findings, 'error'));
    }
    void main();`;
  const names = '{ analyze, fails, memorySnapshot }';
  let project;

  beforeAll(() => {
    project = installedFrom(tarball());
  });

  it.each([
    ['use.mjs', `import ${names} from 'rulevet';`],
    ['use.cjs', `const ${names} = require('rulevet');`],
  ])('runs from %s', (name, header) => {
    project.write({ [name]: header + body });
    expect(run(process.execPath, [name], project)).toMatchObject({
      code: 0,
      stdout: 'Sign each commit with marmalade. true\n',
    });
  });

  it('has types for both module systems, which need no other package', () => {
    const source = `import ${names} from 'rulevet';${body}\n// @ts-expect-error\nfails([], 'fatal');\n`;
    project.write({ 'use.mts': source, 'use.cts': source });
    const compiler = join(PROJECT_ROOT, 'node_modules/typescript/bin/tsc');
    const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022'];
    expect(run(process.execPath, [compiler, ...flags, 'use.mts', 'use.cts'], project)).toMatchObject({
      code: 0,
      stdout: '',
    });
  });
});

it('names no folder of the machine that built it', () => {
  const bundles = ['dist', 'action/dist'].flatMap((folder) =>
    readdirSync(join(PROJECT_ROOT, folder), { recursive: true })
      .filter((path) => path.endsWith('.cjs'))
      .map((path) => join(PROJECT_ROOT, folder, path)),
  );
  const root = PROJECT_ROOT.replaceAll('\\', '/');
  expect(bundles.filter((path) => readFileSync(path, 'utf8').replaceAll('\\\\', '/').includes(`"${root}`))).toEqual([]);
});

it('has a demo with a finding of each of the three kinds', () => {
  const { code, stdout } = run(process.execPath, ['scripts/demo.mjs'], { cwd: PROJECT_ROOT });
  expect(code).toBe(0);
  expect(stdout).toMatch(/hidden\/invisible[\s\S]*load\/frontmatter[\s\S]*conflict\/global/);
});
