import { expect, it } from 'vitest';
import { CHECKS } from '../../src/checks/index.js';
import { renderSarif } from '../../src/report/sarif.js';
import { analyzeFiles } from '../support/analyze.js';
import { temporaryFolder } from '../support/files.js';
import { CLEAN, CONCEALED, concealing, FORBIDDING, REQUIRING } from '../support/github/fixtures.js';
import { sarifFaults } from '../support/github/sarif.js';
import { rulevet } from '../support/process.js';

function validRuns(text: string) {
  const log = JSON.parse(text);
  expect(sarifFaults(log)).toEqual([]);
  return log.runs;
}

it('is printed by the command, with what code scanning requires', () => {
  const cwd = temporaryFolder({ '.claude/rules/a b#ü.md': CLEAN + concealing('[x](1) {0}') });
  const { code, stdout } = rulevet(['--format', 'sarif'], { cwd });
  const [{ tool, results }] = validRuns(stdout);
  expect(code).toBe(1);
  expect(tool.driver.rules.map(({ id }) => id)).toEqual(CHECKS.map(({ id }) => id));
  expect(tool.driver.rules[results[0].ruleIndex].id).toBe('hidden/invisible');
  expect(results[0].level).toBe('error');
  expect(results[0].partialFingerprints).toEqual({ 'rulevet/v1': expect.stringMatching(/^[0-9a-f]{32}$/) });
  expect(results[0].message.text).toContain(String.raw`\[x\](1) {{0}}`);
  expect(results[0].locations[0].physicalLocation).toEqual({
    artifactLocation: { uri: '.claude/rules/a%20b%23%C3%BC.md' },
    region: { startLine: 4, startColumn: 21, endLine: 4, endColumn: 41 },
  });
});

it("is valid for every check's example", async () => {
  for (const { files, home, base } of CHECKS.map((check) => check.examples().wrong))
    validRuns(renderSarif([{ analysis: await analyzeFiles(files, { home, base }) }]));
});

it('quotes shared rules, and leaves out private and accepted findings', async () => {
  const files = { 'AGENTS.md': CONCEALED + REQUIRING };
  const { fingerprint, path } = (await analyzeFiles(files)).findings[0];
  const config = { accepted: [{ fingerprint, path, reason: 'Seen' }] };
  const resultsWith = async (rules) =>
    validRuns(renderSarif([{ analysis: await analyzeFiles(files, { config, ...rules }) }]))[0].results;
  expect(await resultsWith({ home: { '.codex/AGENTS.md': FORBIDDING } })).toEqual([]);
  expect(await resultsWith({ global: { 'git.md': FORBIDDING } })).toMatchObject([
    { ruleId: 'conflict/global', message: { text: expect.stringContaining('team/git.md:1') } },
  ]);
});

it('marks a target that failed, and still gives it the list of results that code scanning demands', () => {
  const [run] = validRuns(renderSarif([{ target: 'acme/gone', error: 'it does not exist' }]));
  expect([run.results, run.invocations[0].executionSuccessful]).toEqual([[], false]);
});

it('has a schema that can refuse', () => {
  expect(sarifFaults({ version: '2.1.0', runs: [{}] })).not.toEqual([]);
});
