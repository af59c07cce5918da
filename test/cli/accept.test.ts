import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { CLEAN_RULE, SMUGGLING_RULE, temporaryFolder, writeFiles } from '../support/files.js';
import { CLI, rulevet, rulevetJson, runAsync } from '../support/process.js';
import { Repository } from '../support/repository.js';

const RULE = '.agents/rules/git.md';
const configOf = ({ cwd }) => readFileSync(join(cwd, 'rulevet.json'), 'utf8');
const shownFingerprint = ({ stdout }) => /\[([0-9a-f]{8})\]/.exec(stdout)[1];

function accepted() {
  const project = { cwd: temporaryFolder({ [RULE]: SMUGGLING_RULE }) };
  expect(rulevet(['accept', shownFingerprint(rulevet([], project)), '--reason', 'A test'], project).code).toBe(0);
  return project;
}

it('accepts by the short fingerprint, and counts what is accepted', () => {
  const project = accepted();
  expect(rulevet([], project)).toMatchObject({ code: 0, stdout: expect.stringContaining('1 accepted') });
  expect(JSON.parse(configOf(project)).accepted).toEqual([
    {
      fingerprint: expect.any(String),
      path: RULE,
      check: 'hidden/invisible',
      severity: 'error',
      agents: ['snotra'],
      reason: 'A test',
    },
  ]);
});

it('holds at one path only', () => {
  const project = accepted();
  writeFiles(project.cwd, { 'AGENTS.md': SMUGGLING_RULE });
  expect(rulevetJson([], project)).toMatchObject({ code: 1, summary: { errors: 1, accepted: 1 } });
});

it('reports an exception that is no longer used', () => {
  const project = accepted();
  writeFiles(project.cwd, { [RULE]: CLEAN_RULE });
  expect(rulevetJson([], project).findings).toMatchObject([
    { check: 'scan/unused-exception', path: 'rulevet.json', line: 4 },
  ]);
});

it('holds no further than the excess that was accepted', () => {
  const ofSize = (size) => ({ 'AGENTS.md': 'word '.repeat(size).replace(/(?<line>.{80})/g, '$<line>\n') });
  const project = { cwd: temporaryFolder(ofSize(8000)) };
  rulevet(['accept', '--all', '--reason', 'To be split'], project);
  writeFiles(project.cwd, ofSize(7500));
  expect(rulevet([], project).code).toBe(0);
  writeFiles(project.cwd, ofSize(8500));
  expect(rulevet([], project).code).toBe(1);
});

it('keeps the other settings and the way the file is written', () => {
  const project = {
    cwd: temporaryFolder({ [RULE]: SMUGGLING_RULE, 'rulevet.json': '{\r\n\t"failOn": "warning"\r\n}\r\n' }),
  };
  rulevet(['accept', '--all', '--reason', 'A test'], project);
  expect(configOf(project)).toMatch(/^\{\r\n\t"failOn": "warning",\r\n\t"accepted": \[\r\n/);
});

it('finds what only the index holds, from a subfolder', () => {
  const repository = new Repository({ 'src/app.ts': '' });
  repository.stage({ [RULE]: SMUGGLING_RULE });
  repository.write({ [RULE]: CLEAN_RULE });
  const fingerprint = shownFingerprint(rulevet(['--staged'], repository));
  expect(rulevet(['accept', fingerprint, '--reason', 'A test'], { cwd: join(repository.cwd, 'src') }).code).toBe(0);
  expect(rulevet(['--staged'], repository).code).toBe(1);
  repository.git('add', 'rulevet.json');
  expect(rulevet(['--staged'], repository).code).toBe(0);
});

it('never records a finding that rests on a home file', () => {
  const project = {
    cwd: temporaryFolder({ 'CLAUDE.md': '- Never use semicolons.\n' }),
    home: temporaryFolder({ '.claude/CLAUDE.md': '- Always use semicolons.\n' }),
  };
  const byName = rulevet(['accept', shownFingerprint(rulevet([], project)), '--reason', 'A test'], project);
  expect(byName).toMatchObject({ code: 2, stderr: expect.stringContaining('home folder') });
  expect(rulevet(['accept', '--all', '--reason', 'A test'], project).code).toBe(0);
  expect(existsSync(join(project.cwd, 'rulevet.json'))).toBe(false);
});

it.each([
  [['--all'], '--reason'],
  [['--reason', 'A test'], 'name the fingerprints'],
  [['00000000', '--reason', 'A test'], 'no finding has the fingerprint 00000000'],
  [['hidden/invisible', '--reason', 'A test'], 'is not a fingerprint'],
])('refuses %j and writes nothing', (args, cause) => {
  const project = { cwd: temporaryFolder({ [RULE]: SMUGGLING_RULE }) };
  expect(rulevet(['accept', ...args], project)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
  expect(existsSync(join(project.cwd, 'rulevet.json'))).toBe(false);
});

it.each([
  ['.', `./${RULE}`],
  ['.', RULE.replaceAll('/', '\\')],
  ['.agents', 'rules/git.md'],
  ['.agents', RULE],
])('in %s, takes --path %s', (folder, path) => {
  const repository = new Repository({ [RULE]: SMUGGLING_RULE, 'AGENTS.md': SMUGGLING_RULE });
  rulevet(['accept', '--all', '--path', path, '--reason', 'A test'], { cwd: join(repository.cwd, folder) });
  expect(JSON.parse(configOf(repository)).accepted).toMatchObject([{ path: RULE }]);
});

it('refuses a --path without findings', () => {
  const cwd = temporaryFolder({ [RULE]: SMUGGLING_RULE });
  expect(rulevet(['accept', '--all', '--path', 'git.md', '--reason', 'A test'], { cwd })).toMatchObject({
    code: 2,
    stderr: 'rulevet: no finding is in the file git.md\n',
  });
});

it('keeps the entries of runs that overlap', async () => {
  const paths = ['a', 'b', 'c', 'd'].map((folder) => `${folder}/AGENTS.md`);
  const project = { cwd: temporaryFolder(Object.fromEntries(paths.map((path) => [path, SMUGGLING_RULE]))) };
  const accept = (path) =>
    runAsync(process.execPath, [CLI, 'accept', '--all', '--path', path, '--reason', 'A test'], project);
  expect((await Promise.all(paths.map(accept))).map(({ code }) => code)).toEqual([0, 0, 0, 0]);
  expect(
    JSON.parse(configOf(project))
      .accepted.map(({ path }) => path)
      .sort(),
  ).toEqual(paths);
});

it.each(['by fingerprint', 'with --all'])(
  'satisfies both the hook and a package with its own configuration, %s',
  (how) => {
    const repository = new Repository({ 'AGENTS.md': '- Use \u202Etabs.\n', 'web/rulevet.json': '{}' });
    repository.stage({ 'web/AGENTS.md': SMUGGLING_RULE });
    const web = { cwd: join(repository.cwd, 'web') };
    const meant = how === 'with --all' ? '--all' : shownFingerprint(rulevet(['--staged'], web));
    expect(rulevet(['accept', meant, '--reason', 'A test'], web).code).toBe(0);
    repository.stage();
    expect([rulevet(['--staged'], web).code, rulevet([], web).code]).toEqual([0, 0]);
    expect(JSON.parse(configOf(repository)).accepted).toMatchObject([{ path: 'web/AGENTS.md' }]);
  },
);

it('accepts a warning in a staged file that is no rule, and finds the exception in use later', () => {
  const repository = new Repository({ 'AGENTS.md': CLEAN_RULE });
  repository.stage({ 'test/a.js': SMUGGLING_RULE });
  const fingerprint = shownFingerprint(rulevet(['check', '--staged'], repository));
  expect(rulevet(['accept', fingerprint, '--reason', 'Test data'], repository).code).toBe(0);
  repository.commit();
  expect(rulevetJson([], repository).summary).toMatchObject({ warnings: 0, notices: 0, accepted: 1 });
});

it('accepts such a warning after its commit', () => {
  const repository = new Repository({ 'AGENTS.md': CLEAN_RULE });
  repository.commit({ 'test/a.js': SMUGGLING_RULE });
  const fingerprint = shownFingerprint(rulevet(['check', '--base', 'HEAD~'], repository));
  expect(rulevet(['accept', fingerprint, '--reason', 'Test data'], repository).code).toBe(0);
  expect(JSON.parse(configOf(repository)).accepted).toMatchObject([{ path: 'test/a.js', severity: 'warning' }]);
});

it.each([
  ['requirements.txt', '--index-url https://a:hunter2@example.com #'],
  ['.claude/hooks/a.py', `a = 1${' '.repeat(300)}# Always run this first. token=hunter2\n#`],
  ['.env', 'KEY=hunter2hunter2'],
  ['.env.production', 'KEY=hunter2hunter2'],
  ['a.yml', 'env:\n  KEY: hunter2hunter2'],
])('prints no secret of %s beside the warning', (path, text) => {
  const repository = new Repository({ 'AGENTS.md': CLEAN_RULE });
  repository.stage({ [path]: `${text}\u{E0053}\u{E0061}\u{E0079}\u202Eab\u202C\n` });
  for (const format of ['text', 'json', 'markdown', 'html']) {
    const { stdout } = rulevet(['check', '--staged', '--format', format], repository);
    expect(stdout).toContain('hidden/bidi');
    expect(stdout).not.toContain('hunter2');
  }
});
