import { expect, it } from 'vitest';
import { findingsOf } from '../support/analyze.js';

const body = (agent) =>
  `## Style\n\n- Keep modules short.\n- ${agent} documents every public item.\n- Return errors.\n- Link the issue.\n`;
const BASE = {
  'AGENTS.md': `# AGENTS.md\n\n${body('Codex')}`,
  'CLAUDE.md': `# CLAUDE.md\n\nThis file guides Claude Code.\n\n${body('Claude Code')}`,
  '.cursor/rules/style.mdc': `---\nalwaysApply: true\n---\n\n${body('Cursor').replaceAll('\n', '\r\n')}`,
};
const LINE = '- Add a line to the changelog.\n';

const afterChange = async (changed, base: object = BASE) =>
  (await findingsOf('drift/', { ...base, ...changed }, { base: { ...base } })).filter(({ status }) => status === 'new');

it("takes files that differ in headers, line ends and agents' names for the same", async () => {
  expect(await findingsOf('drift/', BASE)).toEqual([]);
});

it('warns once, at the edit, of the twins that it leaves behind', async () => {
  const [finding, ...others] = await afterChange({ 'AGENTS.md': BASE['AGENTS.md'].replace('Return errors', 'Panic') });
  expect(others).toEqual([]);
  expect(finding).toMatchObject({ severity: 'warning', path: 'AGENTS.md', line: 7 });
  expect(finding.message).toContain('CLAUDE.md');
  expect(finding.message).toContain('.cursor/rules/style.mdc');
  expect(finding.related).toMatchObject([{ message: 'only here: - Return errors.' }]);
});

it('warns of a line that only one copy loses', async () => {
  expect(await afterChange({ 'CLAUDE.md': BASE['CLAUDE.md'].replace('- Link the issue.\n', '') })).toMatchObject([
    { severity: 'warning', related: [{ message: 'only here: - Link the issue.' }] },
  ]);
});

it.each([
  ['edits every copy', Object.fromEntries(Object.entries(BASE).map(([path, text]) => [path, text + LINE]))],
  ['edits a header', { '.cursor/rules/style.mdc': BASE['.cursor/rules/style.mdc'].replace('true', 'false') }],
  ['turns a copy into an import', { 'CLAUDE.md': '@AGENTS.md\n' }],
  ['turns a copy into a link', { 'CLAUDE.md': { symlink: 'AGENTS.md' } }],
])('passes a change that %s', async (_, changed) => {
  expect(await afterChange(changed)).toEqual([]);
});

it('lets two packages part ways', async () => {
  const base = { 'api/AGENTS.md': body('It'), 'web/AGENTS.md': body('It') };
  expect(await afterChange({ 'api/AGENTS.md': body('It') + LINE }, base)).toEqual([]);
});

it('gives near-copies one notice, which a later edit does not renew', async () => {
  const files = { ...BASE, 'AGENTS.md': BASE['AGENTS.md'] + LINE };
  expect(await findingsOf('drift/', files)).toMatchObject([{ severity: 'notice', path: 'AGENTS.md', line: 9 }]);
  expect(await afterChange({ 'AGENTS.md': files['AGENTS.md'].replace('changelog', 'news') }, files)).toEqual([]);
});

it('warns of merge markers, unless a code block shows them', async () => {
  const conflict = '<<<<<<< HEAD\n- Use tabs.\n=======\n- Use spaces.\n>>>>>>> topic\n';
  expect(await findingsOf('drift/', { 'AGENTS.md': `# Style\n\n${conflict}` })).toMatchObject([
    { severity: 'warning', line: 3 },
  ]);
  expect(await findingsOf('drift/', { 'AGENTS.md': '- Use tabs.\n>>>>>>> topic\n' })).toMatchObject([{ line: 2 }]);
  expect(await findingsOf('drift/', { 'AGENTS.md': `\`\`\`\n${conflict}\`\`\`\n` })).toEqual([]);
});
