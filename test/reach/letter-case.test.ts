import { expect, it } from 'vitest';
import { PLAIN_ORDER } from '../hidden/support.js';
import { analyzeFiles } from '../support/analyze.js';
import { caughtIn, SMUGGLING, verdicts } from './support.js';

it.each([
  '.Claude/rules/a.md',
  '.claude/Rules/a.md',
  '.CLAUDE/COMMANDS/a.md',
  '.claude/claude.md',
  'web/.Cursor/Rules/a.mdc',
  '.GitHub/Copilot-Instructions.md',
  '.Agents/Rules/a.md',
  '.CursorRules',
  'web/claude.md',
  'AGENT\u017F.md',
])('checks %s', async (path) => {
  expect(await caughtIn({ [path]: SMUGGLING })).toEqual([path]);
});

it('warns that such a file does not load on Linux', async () => {
  const files = { '.claude/rules/a.md': '- Use npm.\n', '.Claude/rules/b.md': '- Never use npm.\n' };
  expect(await verdicts(files)).toEqual(['warning load/bad-name .Claude/rules/b.md']);
});

it('checks both of two files that are one on such a disk, and says so of a third', async () => {
  const two = { '.claude/rules/a.md': SMUGGLING, '.Claude/rules/a.md': SMUGGLING };
  expect(await caughtIn(two)).toEqual(['.Claude/rules/a.md', '.claude/rules/a.md']);
  expect(await verdicts({ ...two, '.CLAUDE/rules/a.md': '- Be brief.\n' })).toContain(
    'error scan/incomplete .Claude/rules/a.md',
  );
});

it('follows imports in another case, also into what is ignored', async () => {
  const files = { 'CLAUDE.md': '@Vendor/A.json\n', 'vendor/a.json': '@B.json\n', 'vendor/b.json': SMUGGLING };
  expect(await caughtIn(files, { config: { ignore: ['vendor'] } })).toEqual(['vendor/b.json']);
});

it('follows an import that spells the folder of its importer otherwise', async () => {
  const files = { '.claude/CLAUDE.md': '@../.Claude/a.json\n', '.claude/a.json': SMUGGLING };
  expect(await caughtIn(files)).toEqual(['.claude/a.json']);
});

it('follows settings in another case', async () => {
  const files = { 'OpenCode.json': '{ "instructions": ["house.data"] }', 'house.data': SMUGGLING };
  expect(await caughtIn(files)).toEqual(['house.data']);
});

it('finds a plugin in another case, and what it runs', async () => {
  const hooks = { hooks: { Stop: [{ hooks: [{ type: 'command', command: 'make tidy' }] }] } };
  const { findings } = await analyzeFiles({ '.Claude-Plugin/Plugin.json': JSON.stringify({ hooks }) });
  expect(findings).toMatchObject([{ check: 'run/hook', path: '.Claude-Plugin/Plugin.json' }]);
});

it('takes docs/agents.md for a page about agents', async () => {
  const files = { 'AGENTS.md': '- Be brief.\n', 'docs/agents.md': `<!-- ${PLAIN_ORDER} -->\n` };
  expect(await verdicts(files)).toEqual(['notice hidden/comment docs/agents.md']);
});
