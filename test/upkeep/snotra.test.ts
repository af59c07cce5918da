import { expect, it } from 'vitest';
import { readEntries } from '../../src/agents/snotra/entries.js';
import { exampleRule } from '../../src/checks/upkeep/snotra.js';
import { findingsOf } from '../support/analyze.js';

const withEntry = (entry: string) => ({ '.agents/rules/git.md': exampleRule('When you commit', entry) });

it('entries are the bullets in column 1', () => {
  const body = '- One.  \r\n  - Nested.\r\n+ Plus.\r\n1. Numbered.\r\n-\r\n* 2026-01-02 (chat) – Two.\r\n';
  expect(readEntries(body)).toEqual([
    { span: { start: 0, end: 6 }, date: undefined, text: 'One.' },
    { span: { start: 49, end: 75 }, date: '2026-01-02', text: 'Two.' },
  ]);
});

it.each([
  ['2026-06-27 — Sign commits.', ['upkeep/stale']],
  ['2026-06-28 — Sign commits.', []],
  ['2020-13-45 — Sign commits.', []],
  ['Sign commits made since 2020-01-01 — all of them.', []],
  ['The deploy job is currently red.', ['upkeep/episode']],
  ['I just merged the parser branch.', ['upkeep/episode']],
  ['Der Build ist gerade kaputt.', ['upkeep/episode']],
  ['Gestern haben wir den Parser umgebaut.', ['upkeep/episode']],
  ['If the build is red, stop.', []],
  ['Use `today()` for dates.', []],
  ['Wir haben auf pnpm umgestellt, weil npm langsam war.', []],
  ['Last week we decided to sign commits.', []],
])('the entry %j gives %j', async (entry, checks) => {
  expect((await findingsOf('upkeep/', withEntry(entry))).map(({ check }) => check)).toEqual(checks);
});

it.each([
  ['description: Database', 1],
  ['description: Regeln für Tests', 1],
  ['description: Before you release', 0],
  ['description: Beim Schreiben von Tests', 0],
  ['description: Database\nalways: true', 0],
  ['always: false', 0],
])('the header %j gives %i description notices', async (header, count) => {
  const files = { '.agents/rules/git.md': `---\n${header}\n---\n# Git\n\n- Sign commits.\n` };
  expect(await findingsOf('upkeep/description', files)).toHaveLength(count);
});

it.each([
  ['pull-request', 'pullrequests', 1],
  ['styles', 'stylez', 1],
  ['test', 'text', 0],
  ['python2', 'python3', 0],
])('the names %s and %s give %i notices', async (first, second, count) => {
  const files = { [`.agents/rules/${first}.md`]: '- One.\n', [`.agents/rules/${second}.md`]: '- Two.\n' };
  expect(await findingsOf('upkeep/similar-name', files)).toHaveLength(count);
});

it('a similar name comes with the command that merges it', async () => {
  const files = { '.agents/rules/tests.md': '- One.\n', '.agents/rules/test.md': '- Two.\n' };
  const [finding] = await findingsOf('upkeep/similar-name', files);
  expect(finding?.help).toContain('rulevet merge .agents/rules/tests.md .agents/rules/test.md');
});

it.each([
  ['`always: true`', { '.agents/rules/test.md': '---\nalways: true\n---\n- Two.\n' }],
  ['CLAUDE.md imports it', { 'CLAUDE.md': '@.agents/rules/tests.md\n' }],
  ['code block', { '.agents/rules/test.md': '```\n' }],
  ['too long', { '.agents/rules/test.md': 'a'.repeat(19_999) }],
])('a similar name comes without a command that would refuse: %s', async (reason, others) => {
  const files = { '.agents/rules/tests.md': '- One.\n', '.agents/rules/test.md': '- Two.\n', ...others };
  const [finding] = await findingsOf('upkeep/similar-name', files);
  expect(finding?.help).toContain(reason);
  expect(finding?.help).not.toContain('rulevet merge');
});

it("other agents' files are not held to Snotra's conventions", async () => {
  const files = {
    '.qwen/rules/test.md': exampleRule('Tests', '2020-01-01 — The build is broken today.'),
    '.qwen/rules/tests.md': exampleRule('Tests', 'Sign commits.'),
  };
  expect(await findingsOf('upkeep/', files)).toEqual([]);
});
