import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { onWindows, temporaryFolder } from '../support/files.js';
import { CLEAN, CONCEALED, concealing, NAME, SECRET } from '../support/github/fixtures.js';
import { sarifFaults } from '../support/github/sarif.js';
import { StandIn } from '../support/github/stand-in.js';
import { onPull, runAction } from './run-action.js';

async function pullRequestWith(files) {
  const github = await StandIn.start();
  github.host(NAME, { 'AGENTS.md': CLEAN });
  return { github, pull: github.openPull(NAME, files) };
}

it('says how the always-on context moves, and lists even harmless concealed text', async () => {
  const added = '\n<!-- The list above is sorted by age. -->\n';
  const { github, pull } = await pullRequestWith({ 'AGENTS.md': CLEAN + added });
  const { code, summary, annotations } = await runAction(github, onPull(pull));
  expect(code).toBe(0);
  expect(annotations).toMatchObject([{ level: 'notice', title: 'rulevet hidden/comment' }]);
  expect(summary).toMatch(new RegExp(String.raw`\| Codex \| \d+ \| \d+ \| \+${added.length} \|`));
  expect(summary).toMatch(/### Newly concealed text.*It reads:.*sorted by age/s);
});

it("keeps within GitHub's caps, and counts every finding", async () => {
  const lines = (file: number) =>
    Array.from({ length: 40 }, (_, at) => concealing(`${file} ${at} ${'long '.repeat(500)}`));
  const files = Array.from({ length: 12 }, (_, at) => [`p${at}/AGENTS.md`, lines(at).join('')]);
  const { github, pull } = await pullRequestWith(Object.fromEntries(files));
  const { annotations, outputs, summary, log } = await runAction(github, onPull(pull));
  expect(outputs.errors).toBeGreaterThanOrEqual(480);
  expect(annotations.filter(({ level }) => level === 'error')).toHaveLength(10);
  expect(Math.max(...annotations.map(({ message }) => message.length))).toBeLessThan(4096);
  expect(annotations[0].message).toContain('39 more in this file');
  expect(log).toMatch(/\d+ more findings got no annotation/);
  expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20);
  expect(summary).toContain('did not fit here');
});

it.skipIf(onWindows)('lets no repository text command the runner', async () => {
  const path = 'a\n::warning::name ##[warning]name/AGENTS.md';
  const text = `::warning::text ##[warning]text ${concealing('##[warning]tags')}<!--\n::warning::comment\n-->\n`;
  const { github, pull } = await pullRequestWith({ [path]: text });
  const { code, log } = await runAction(github, onPull(pull));
  expect(code).toBe(1);
  expect(log).not.toContain('##[');
  const commands = log.split('\n').filter((line) => line.trimStart().startsWith('::'));
  expect(commands.filter((line) => !/^::\w+ title=rulevet /.test(line))).toEqual([]);
});

it('writes valid SARIF', async () => {
  const { github, pull } = await pullRequestWith({ 'AGENTS.md': CONCEALED });
  const workspace = temporaryFolder();
  await runAction(github, { ...onPull(pull), workspace, inputs: { sarif: 'out/rulevet.sarif' } });
  const sarif = JSON.parse(readFileSync(join(workspace, 'out/rulevet.sarif'), 'utf8'));
  expect(sarifFaults(sarif)).toEqual([]);
  expect(sarif.runs[0].results).toMatchObject([{ ruleId: 'hidden/invisible', baselineState: 'new' }]);
});

it("posts a review once with a workflow's token", async () => {
  const { github, pull } = await pullRequestWith({ 'AGENTS.md': CONCEALED });
  github.login = 'github-actions[bot]';
  const event = { ...onPull(pull), inputs: { review: 'true' } };
  expect((await runAction(github, event)).code).toBe(1);
  expect((await runAction(github, event)).log).toContain('nothing new to post');
  expect(github.writes).toHaveLength(1);
  expect(pull.comments).toMatchObject([{ path: 'AGENTS.md', line: 4, body: expect.stringContaining(SECRET) }]);
});

it('posts nothing from a run for an older commit', async () => {
  const { github, pull } = await pullRequestWith({ 'AGENTS.md': CONCEALED });
  const event = { ...onPull(pull), inputs: { review: 'true' } };
  pull.push({ 'AGENTS.md': CLEAN });
  expect((await runAction(github, event)).log).toContain('has a newer commit');
  expect(github.writes).toEqual([]);
});

it('says so when it may not post, and still annotates', async () => {
  const { github, pull } = await pullRequestWith({ 'AGENTS.md': CONCEALED });
  github.canWrite = false;
  const run = await runAction(github, { ...onPull(pull), inputs: { review: 'true', 'fail-on': 'never' } });
  expect(run).toMatchObject({ code: 0, annotations: [{ level: 'error', line: '4' }] });
  expect(run.log).toContain('the token lacks the permission');
  expect(run.summary).toContain('The review was not posted');
  expect(github.writes).toHaveLength(1);
});
