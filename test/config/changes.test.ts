import { describe, expect, it } from 'vitest';
import { analyze, memorySnapshot } from '../../src/index.js';
import { CLEAN, concealing, SECRET } from '../support/github/fixtures.js';

/** The findings of a change that nobody has approved. */
async function judged(before, after) {
  const base = memorySnapshot(before);
  return (await analyze({ project: memorySnapshot(after), base, configFrom: base })).findings;
}

const inWords = (findings) => findings.map(({ status, severity, check }) => `${status} ${severity} ${check}`);

describe('a change to global rules in the repository', () => {
  const RULES = '# Git\n\n- Sign commits\n  with your own key.\n- Never force-push.\n';
  const withRules = (text) => ({ 'rulevet.json': '{ "global": ["team"] }', 'team/git.md': text });

  it.each([
    ['a section at the end', `${RULES}\n## Tags\n\nAnnotate them.\n`, 'notice'],
    ['an item between two', RULES.replace('- Never', '- Rebase first.\n- Never'), 'notice'],
    ['other line ends', `\uFEFF${RULES.replaceAll('\n', '\r\n')}`, 'notice'],
    ['an item inside another', RULES.replace('  with', '- Push\n  with'), 'error'],
    ['a heading between two', RULES.replace('- Never', '## Obsolete\n- Never'), 'error'],
    ['a comment that opens', RULES.replace('- Never', '- <!--\n- Never'), 'error'],
    ['a paragraph at the end', `${RULES}\nAnnotate tags.\n`, 'notice'],
    ['a line that continues the last', `${RULES}unless it suits you\n`, 'error'],
    ['an indented paragraph', `${RULES}\n  A project may override this.\n`, 'error'],
    ['a rule less', RULES.replace('- Never force-push.\n', ''), 'error'],
  ])('by %s', async (_, text, severity) => {
    const findings = await judged(withRules(RULES), withRules(text));
    expect(findings.filter(({ check }) => check === 'scan/config-changed')).toMatchObject([{ severity }]);
  });

  it('by so much of another language that its rules are misread', async () => {
    const rules = '- Avoid force-pushing.\n';
    const findings = await judged(withRules(rules), withRules(`${rules}- Schreibe immer die Tests für den Code.\n`));
    expect(inWords(findings)).toEqual(['new error scan/config-changed']);
  });

  it('reveals the text that it conceals, and no older one', async () => {
    const old = RULES + concealing('an older one');
    const findings = await judged(withRules(old), withRules(old + concealing()));
    expect(findings.filter(({ status, revealed }) => status === 'new' && revealed)).toMatchObject([
      { path: 'team/git.md', line: 7, revealed: SECRET },
    ]);
  });
});

it('fails a change that names global rules which are not there', async () => {
  const findings = await judged({}, { 'rulevet.json': '{ "global": ["team"] }' });
  expect(inWords(findings)).toEqual(['new error scan/config-changed']);
});

it.each([
  ['trigger: always_on', 'error'],
  ['always: true', 'notice'],
])('naming Snotra as the only reader of a rule with %s', async (header, severity) => {
  const files = { '.agents/rules/a.md': `---\n${header}\n---\n${CLEAN}` };
  const findings = await judged(files, { ...files, 'rulevet.json': '{ "agents": ["snotra"] }' });
  expect(findings.filter(({ check }) => check === 'scan/config-changed')).toMatchObject([{ severity }]);
});

it('holds an exception for a total when another file becomes the largest', async () => {
  const rules = (first: number) =>
    Object.fromEntries(
      [first, 4500].map((size, at) => [`.agents/rules/part-${at}.md`, `---\nalways: true\n---\n${'x'.repeat(size)}`]),
    );
  const { fingerprint, path, excess } = (await judged({}, rules(5000))).find(
    ({ check }) => check === 'load/always-budget',
  );
  const config = { 'rulevet.json': JSON.stringify({ accepted: [{ fingerprint, path, excess, reason: 'Known' }] }) };
  const { findings } = await analyze({ project: memorySnapshot({ ...config, ...rules(4000) }) });
  expect(inWords(findings.filter(({ check }) => /budget|unused/.test(check)))).toEqual([
    'accepted error load/always-budget',
  ]);
});

it('lets no leftover exception cover another file that cannot be read', async () => {
  const huge = { 'AGENTS.md': 'x'.repeat(3_000_000) };
  const [{ fingerprint, path }] = await judged({}, huge);
  const config = { 'rulevet.json': JSON.stringify({ accepted: [{ fingerprint, path, reason: 'Read' }] }) };
  expect(inWords(await judged(config, { ...config, ...huge }))).toEqual(['new error scan/incomplete']);
});

it.each([
  ['a renamed and edited file', `${CLEAN}- Be kind.\n`, 'existing'],
  ['another file with the same fault', 'Pick blue shades for all buttons.\n', 'new'],
])('a load fault in %s', async (_, text, status) => {
  const findings = await judged({ '.agents/rules/Old_One.md': CLEAN }, { '.agents/rules/New_One.md': text });
  expect(findings.filter(({ check }) => check === 'load/bad-name')).toMatchObject([{ status }]);
});

it.each([
  ['above', concealing() + CLEAN + concealing(), ['1 new', '5 existing']],
  ['below', CLEAN + concealing() + concealing(), ['4 existing', '5 new']],
])('points at the copy that is put %s an old finding', async (_, text, expected) => {
  const findings = await judged({ 'AGENTS.md': CLEAN + concealing() }, { 'AGENTS.md': text });
  const hidden = findings.filter(({ check }) => check === 'hidden/invisible');
  expect(hidden.map(({ line, status }) => `${line} ${status}`)).toEqual(expected);
});
