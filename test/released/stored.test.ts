// What users stored with a release still holds. Each folder here was written by the release that it is named after:
// never edit one.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { review } from '../review/run-review.js';
import { findingsOf } from '../support/analyze.js';
import { findingsOfCase, readCases } from '../support/cases.js';
import { CLEAN_RULE, onWindows, SMUGGLING_RULE, writeExecutable } from '../support/files.js';
import { NAME } from '../support/github/fixtures.js';
import { StandIn } from '../support/github/stand-in.js';
import { addHusky } from '../support/hooks.js';
import { CLI, rulevet, rulevetJson, run } from '../support/process.js';
import { Repository } from '../support/repository.js';
import { PROJECT, PULL_BASE, PULL_HEAD } from './project.js';

describe.each(['98e78b6'])('stored with %s', (release) => {
  const stored = (name) => readFileSync(new URL(`${release}/${name}`, import.meta.url), 'utf8');

  it('the configuration accepts all that it did', () => {
    const config = stored('config.json');
    const repository = new Repository({ ...PROJECT, 'rulevet.json': config });
    const { code, findings } = rulevetJson(['check', '--today', '2026-12-25'], repository);
    const accepted = findings.filter(({ status }) => status === 'accepted');
    const names = (list) => list.map(({ check, path }) => `${check} ${path}`).sort();
    expect(names(accepted)).toEqual(names(JSON.parse(config).accepted));
    expect(findings.filter(({ check }) => check === 'scan/unused-exception')).toEqual([]);
    expect(code).toBe(0);
  });

  it('a finding that is still reported in the labelled cases answers to its old fingerprint', async () => {
    const sets = new Map();
    const changed = [];
    let compared = 0;
    for (const [set, id, old] of stored('fingerprints.jsonl')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))) {
      if (!sets.has(set)) sets.set(set, readCases(new URL(`../cases/${set}.jsonl`, import.meta.url)));
      const accepted = old.map(([, path, , , fingerprint]) => ({ path, fingerprint, reason: 'Known' }));
      const findings = await findingsOfCase(
        sets.get(set).find((item) => item.id === id),
        { accepted },
      );
      for (const [check, path, line, column] of old) {
        const same = findings.filter(
          (f) => f.check === check && f.path === path && f.line === line && f.column === column,
        );
        compared += Math.min(1, same.length);
        if (same.length > 0 && !same.some(({ status }) => status === 'accepted')) changed.push(`${set} ${id} ${check}`);
      }
    }
    expect(changed).toEqual([]);
    expect(compared).toBeGreaterThan(800);
  });

  describe.skipIf(onWindows).each(Object.entries(JSON.parse(stored('hooks.json'))))(
    'the %s hook',
    (kind, { own, files }) => {
      function installed() {
        const repository = new Repository({ '.gitignore': 'node_modules\n' });
        repository.write({ 'node_modules/rulevet/dist': { symlink: dirname(CLI) } });
        for (const [path, text] of Object.entries(files)) writeExecutable(repository.cwd, path, text);
        if (kind === 'wrapped') writeExecutable(repository.cwd, '.git/hooks.before-rulevet/pre-commit', own);
        if (kind === 'husky') {
          addHusky(repository.cwd);
          run(process.execPath, ['node_modules/husky/bin.js'], repository);
        }
        const commit = (rule) => {
          repository.stage({ 'AGENTS.md': rule });
          return repository.tryGit('commit', '--message', 'Change');
        };
        return { repository, commit };
      }

      it('blocks hidden text and passes a clean rule, also after another init', () => {
        const { repository, commit } = installed();
        expect(commit(SMUGGLING_RULE).code).toBe(1);
        expect(rulevet(['init'], repository).code).toBe(0);
        const { code, stderr } = commit(SMUGGLING_RULE);
        expect([code, stderr.split('reads: ').length - 1]).toEqual([1, 1]);
        expect(commit(CLEAN_RULE)).toMatchObject({ code: 0, stderr: own ? 'own hook\n' : '' });
      });

      it('is taken out by init --remove, with its workflow', () => {
        const { repository, commit } = installed();
        expect(rulevet(['init', '--remove'], repository).code).toBe(0);
        expect(commit(SMUGGLING_RULE)).toMatchObject({ code: 0, stderr: own ? 'own hook\n' : '' });
        expect(existsSync(join(repository.cwd, '.github/workflows/rulevet.yml'))).toBe(false);
      });
    },
  );

  it('a posted review is not posted again, and is marked when fixed', async () => {
    const github = await StandIn.start();
    github.host(NAME, PULL_BASE);
    const pull = github.openPull(NAME, PULL_HEAD);
    pull.review(github.login, { ...JSON.parse(stored('review.json')), commit_id: pull.head, event: 'COMMENT' });
    expect((await review(github, [`${NAME}#1`, '--post'])).code).toBe(1);
    expect(github.writes).toEqual([]);

    pull.push(PULL_BASE);
    await review(github, [`${NAME}#1`, '--post']);
    expect(pull.comments).toMatchObject([{ body: expect.stringContaining('**Fixed**') }]);
  });
});

it.each([
  ['.claude/rules/api.md', '---\npaths:src/**\n---\n- Validate input.\n', '02b622f6c7f6d0b00a3cd7d793271f5e'],
  [
    '.github/instructions/go.instructions.md',
    'applyTo: "**/*.go"\n\n- Wrap errors.\n',
    '4ad9a4ad762bcea6adfe2a3b3e5d629f',
  ],
])('keeps the exception of 98e78b6 for %s, whose fault now has a closer name', async (path, text, fingerprint) => {
  const config = { accepted: [{ path, fingerprint, reason: 'Known' }] };
  expect(await findingsOf('load/frontmatter', { [path]: text }, { config })).toMatchObject([{ status: 'accepted' }]);
});
