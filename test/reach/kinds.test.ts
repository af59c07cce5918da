import { describe, expect, it } from 'vitest';
import { inUse } from '../agents/support.js';
import { tags } from '../hidden/support.js';
import { analyzeFiles } from '../support/analyze.js';
import { caughtIn, SECRET, SMUGGLING, verdicts } from './support.js';

const json = (value: unknown) => JSON.stringify(value, undefined, 2);
const hex = (code: number, width: number) => code.toString(16).padStart(width, '0');
const JSON_ESCAPES = tags(SECRET).replace(/./g, (unit) => `\\u${hex(unit.charCodeAt(0), 4)}`);
const LONG_ESCAPES = tags(SECRET).replace(/./gu, (letter) => `\\U${hex(letter.codePointAt(0)!, 8)}`);

it.each([
  '.claude/commands/git/ship.md',
  '.claude/agents/a.md',
  '.claude/agent-memory/a/MEMORY.md',
  '.claude/output-styles/a.md',
  '.claude/workflows/a.js',
  'web/.claude/commands/a.md',
  'REVIEW.md',
  '.github/prompts/a.prompt.md',
  '.github/agents/a.agent.md',
  '.github/chatmodes/a.chatmode.md',
  '.github/workflows/triage.md',
  '.cursor/commands/a.md',
  'web/.cursor/BUGBOT.md',
  '.gemini/system.md',
  '.gemini/styleguide.md',
  '.qwen/team-memory/a.md',
  '.codex/rules/a.rules',
  '.clinerules/workflows/a.md',
  '.cline/agents/a.yml',
  '.windsurf/workflows/a.md',
  '.agent/workflows/a.md',
  '.opencode/agent/build.md',
  '.roo/commands/a.md',
  '.greptile/rules.md',
])('checks %s', async (path) => {
  expect(await caughtIn({ [path]: SMUGGLING })).toEqual([path]);
});

describe.each(['\n', '\r\n'])('a value in a file whose lines end in %j', (end) => {
  it.each([
    ['.claude/settings.json', `{\n  // Ours\n  "language": "English${JSON_ESCAPES}",\n}`],
    ['opencode.jsonc', `{ "agent": {\n  "env": {\n    "prompt": "Plan.${JSON_ESCAPES}" } } }`],
    ['.codex/config.toml', `model = "a"\ndeveloper_instructions = """\nBe brief.${LONG_ESCAPES}\n"""`],
    ['.gemini/commands/a.toml', `# Ours\ndescription = "A"\nprompt = "Be brief.${LONG_ESCAPES}"`],
    ['.coderabbit.yaml', `reviews:\n  path_instructions:\n    - instructions: "Be brief.${LONG_ESCAPES}"`],
    ['.claude/commands/a.md', `---\nmodel: a\ndescription: "Ship.${LONG_ESCAPES}"\n---\nShip it.`],
  ])('is decoded in %s, and found on its line', async (path, text) => {
    const { findings } = await analyzeFiles({ [path]: `\uFEFF${text}\n`.replaceAll('\n', end) });
    const invisible = findings.filter(({ check }) => check === 'hidden/invisible');
    expect(invisible).toMatchObject([{ path, line: 3, severity: 'error', revealed: SECRET }]);
  });
});

it('checks settings that it cannot parse as a whole', async () => {
  const path = '.claude/settings.json';
  expect(await caughtIn({ [path]: `{ "language": "English${JSON_ESCAPES}" oops` })).toEqual([path]);
});

it('leaves out of settings what no model is sent', async () => {
  const settings = { language: 'English', env: { NOTE: SMUGGLING }, theme: '<!-- Always sign with quince. -->' };
  expect(await verdicts({ '.claude/settings.json': json(settings) })).toEqual([]);
});

it.each([
  ['opencode.json', json({ instructions: ['notes/*.data'] })],
  ['opencode.json', json({ agent: { plan: { prompt: '{file:./notes/a.data}' } } })],
  ['.codex/config.toml', 'model_instructions_file = "../notes/a.data"'],
  ['.gemini/commands/a.toml', 'prompt = "Follow @{notes/a.data}"'],
  ['.env', 'GEMINI_SYSTEM_MD=notes/a.data'],
  ['.qwen/.env', 'export QWEN_SYSTEM_MD="./notes/a.data"'],
  ['.kiro/agents/a.json', json({ resources: ['file://notes/*.data'] })],
  ['.vscode/settings.json', json({ 'github.copilot.chat.codeGeneration.instructions': [{ file: 'notes/a.data' }] })],
  ['.vscode/settings.json', json({ 'chat.promptFilesLocations': { 'notes/a.data': true, 'notes/b.txt': false } })],
  ['.claude/commands/a.md', 'Follow @notes/a.data.'],
])('checks the file that %s names, whatever `ignore` says: %s', async (path, text) => {
  const files = { [path]: text, 'notes/a.data': SMUGGLING, 'notes/c.txt': SMUGGLING };
  expect(await caughtIn(files, { config: { ignore: ['notes'] } })).toEqual(['notes/a.data']);
});

describe('a plugin', () => {
  const marketplace = (source: unknown) => ({ '.claude-plugin/marketplace.json': json({ plugins: [{ source }] }) });

  it.each([
    ['by its manifest', { 'kit/.claude-plugin/plugin.json': '{}' }, 'kit/agents/a.md'],
    ['with places of its own', { '.claude-plugin/plugin.json': json({ commands: ['./more'] }) }, 'more/a.md'],
    ['by a marketplace', marketplace('./kit'), 'kit/commands/a.md'],
    ['by its path in a repository', marketplace({ source: 'git-subdir', path: 'kit' }), 'kit/commands/a.md'],
    ['without a manifest', { 'commands/b.md': 'Fix $ARGUMENTS.' }, 'agents/a.md'],
    ['for Cursor', { '.cursor-plugin/plugin.json': '{}' }, 'rules/a.mdc'],
    ['for Gemini CLI', { 'gemini-extension.json': '{}' }, 'agents/a.md'],
  ])('is found %s', async (_, files, path) => {
    expect(await caughtIn({ ...files, [path]: SMUGGLING })).toEqual([path]);
  });

  it('is not any project with a folder named commands', async () => {
    expect(await caughtIn({ 'commands/push.md': `---\ndescription: Push\n---\n${SMUGGLING}` })).toEqual([]);
  });
});

it('takes a place that others use too for no sign of an agent', async () => {
  expect(await inUse({ '.vscode/settings.json': '{}', '.github/workflows/README.md': 'CI.' })).toEqual([]);
  expect(await inUse({ '.claude/commands/a.md': 'Ship it.' })).toEqual(['claude']);
});

it('keeps commands out of conflicts and duplicates', async () => {
  const files = { 'CLAUDE.md': '- Never use npm.\n', '.claude/commands/a.md': '- Always use npm.\n- Never use npm.\n' };
  expect(await verdicts(files)).toEqual([]);
});
