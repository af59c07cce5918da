import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { checkStaged } from '../../hook/pre-commit.js';
import { composeReview } from '../../src/review/compose.js';
import { Git } from '../../src/source/git/git.js';
import { analyzeFiles } from '../support/analyze.js';
import { temporaryFolder } from '../support/files.js';
import { repositoryWithHook } from '../support/hooks.js';
import { rulevet, rulevetJson } from '../support/process.js';
import { Repository } from '../support/repository.js';

const RULE = '- Send requests through `src/api/client.ts`.\n- Run `npm run lint`.\n';
const START = {
  'AGENTS.md': RULE,
  '.claude/rules/docs.md': '---\npaths:\n  - "docs/**"\n---\n\n- Be brief.\n',
  'package.json': '{ "scripts": { "lint": "eslint", "seed": "node seed" } }',
  'src/api/client.ts': 'get();\n',
  'src/api/errors.ts': 'fail();\n',
  'test/client.ts': 'test();\n',
  'docs/a.md': 'a\n',
  'docs/b.md': 'b\n',
};

const ruleIn = ({ cwd }) => readFileSync(join(cwd, 'AGENTS.md'), 'utf8');

it('tells the commit that renames a file, and fix mends the rule', () => {
  const repository = repositoryWithHook('git', START);
  repository.git('mv', 'src/api/client.ts', 'src/http.ts');
  const staged = rulevet(['check', '--staged', '--fail-on', 'warning'], repository);
  expect(staged).toMatchObject({ code: 1, stdout: expect.stringContaining('AGENTS.md:1:26 warning drift/path') });

  expect(rulevet(['fix'], repository).code).toBe(0);
  expect(ruleIn(repository)).toBe(RULE.replace('api/client', 'http'));
  repository.stage();
  expect(repository.tryGit('commit', '--message', 'Rename')).toMatchObject({ code: 0, stderr: '' });
});

it.each([
  ['a named folder', (repository) => repository.git('rm', '-r', 'src/api'), 'drift/path'],
  ["a glob's last match", (repository) => repository.git('rm', '-r', 'docs'), 'load/glob-unmatched'],
  ['a script', (repository) => repository.stage({ 'package.json': '{}' }), 'drift/command'],
])('the hook sees the loss of %s', (_, change, check) => {
  const repository = new Repository(START);
  change(repository);
  expect(rulevetJson(['check', '--staged'], repository).findings).toMatchObject([
    { check, severity: 'warning', status: 'new' },
  ]);
});

it('the hook ends early when no rule names what goes', async () => {
  const repository = new Repository(START);
  repository.git('rm', 'test/client.ts', 'src/api/errors.ts', 'docs/a.md');
  repository.stage({ 'package.json': '{ "scripts": { "lint": "biome" } }' });
  expect(await checkStaged(new Git(repository.cwd), {})).toBeUndefined();
});

it('tells a branch, and a whole check follows the renames in the history', () => {
  const repository = new Repository(START);
  repository.git('switch', '--create', 'topic');
  repository.git('mv', 'src/api/client.ts', 'src/api/http.ts');
  const first = repository.commit();
  repository.git('mv', 'src/api/http.ts', 'src/fetch.ts');
  repository.commit();

  const [ofBranch] = rulevetJson(['check', '--base', 'main'], repository).findings;
  expect(ofBranch.message).toContain('renames `src/api/client.ts` to `src/fetch.ts`');
  expect(rulevetJson(['check'], repository).findings).toMatchObject([
    {
      severity: 'warning',
      fingerprint: ofBranch.fingerprint,
      message: `\`src/api/client.ts\` was renamed in commit ${first.slice(0, 8)}, and is \`src/fetch.ts\` now.`,
    },
  ]);

  const shallow = { cwd: temporaryFolder() };
  repository.git('clone', '--depth=1', pathToFileURL(repository.cwd).href, shallow.cwd);
  expect(rulevetJson(['check'], shallow).findings).toMatchObject([{ severity: 'notice' }]);

  rulevet(['fix'], repository);
  expect(ruleIn(repository)).toBe(RULE.replace('api/client', 'fetch'));
});

it.each([
  ['Read PLAN.md first.', 'PLAN.md', 1],
  ['Open `@/docs/plan.md` first.', 'docs/plan.md', 1],
  ['The page is `src/routes/$id/page.ts`.', 'src/routes/$id/page.ts', 1],
  ['Forms are generated from these:\n\n- The schema in `src/schema.ts`', 'src/schema.ts', 1],
  ['In the demo, see `notes/plan.md`.', 'demo/notes/plan.md', 1],
  ['See `notes/plan.md`.', 'demo/notes/plan.md', 0],
])('holds "%s" against a history that removed %s', (text, path, warnings) => {
  const repository = new Repository({ 'AGENTS.md': `${text}\n`, 'src/main.ts': '', [path]: 'a\n' });
  repository.git('rm', path);
  repository.commit();
  expect(rulevetJson(['check'], repository).summary.warnings).toBe(warnings);
});

it('a review suggests the new name where the line is in the diff, and else tells it in its body', async () => {
  const { 'src/api/client.ts': client, ...rest } = START;
  const analysis = await analyzeFiles({ ...rest, 'src/http.ts': client }, { base: START });
  expect(composeReview(analysis, new Map([['AGENTS.md', [{ first: 1, last: 2 }]]])).comments).toMatchObject([
    { first: 1, body: expect.stringContaining('suggestion\n- Send requests through `src/http.ts`.\n') },
  ]);
  expect(composeReview(analysis, new Map())).toMatchObject({
    comments: [],
    body: expect.stringContaining('src/http.ts'),
  });
});
