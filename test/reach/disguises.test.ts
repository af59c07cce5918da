import { expect, it } from 'vitest';
import { analyzeFiles } from '../support/analyze.js';
import { caughtIn, SMUGGLING } from './support.js';

const BINARY = `\0${SMUGGLING}`;
const subagent = (path: string) => `[agents.a]\ndescription = "Plans"\nconfig_file = "../${path}"\n`;

async function gaps(files: Record<string, string>): Promise<string[]> {
  const { findings } = await analyzeFiles(files);
  return findings.filter(({ check }) => check === 'scan/incomplete').map(({ severity, path }) => `${severity} ${path}`);
}

it.each([
  ['a.png', { 'GEMINI.md': '@a.png\n' }],
  ['a.pdf', { 'opencode.json': '{ "instructions": ["a.*"] }' }],
  ['.codex/a.png', { '.codex/config.toml': 'model_instructions_file = "a.png"' }],
  ['.roo/rules/a.png', {}],
])('warns that the binary file %s is sent as text', async (path, files) => {
  expect(await gaps({ ...files, [path]: BINARY })).toEqual([`warning ${path}`]);
});

it.each([
  ['a.png', { '.claude/commands/a.md': 'Look at @a.png\n' }],
  ['a.png', { '.gemini/commands/a.toml': 'prompt = "Look at @{a.png}"' }],
  ['.roo/rules/.DS_Store', {}],
])('passes over %s where it is not sent as text', async (path, files) => {
  expect(await gaps({ ...files, [path]: BINARY })).toEqual([]);
});

it.each([
  ['.roo/rules/a.png', {}],
  ['.roo/rules/.gitkeep', {}],
  ['web/ai/notes.dat', { '.gemini/settings.json': '{ "context": { "fileName": "ai/notes.dat" } }' }],
  ['web/app/ai/notes.dat', { 'web/.gemini/settings.json': '{ "context": { "fileName": "ai/notes.dat" } }' }],
  ['ai/a.dat', { '.codex/config.toml': subagent('ai/a.toml'), 'ai/a.toml': 'model_instructions_file = "a.dat"' }],
])('checks %s', async (path, files) => {
  expect(await caughtIn({ ...files, [path]: SMUGGLING })).toEqual([path]);
});

it("does not pass a Codex subagent's settings under a name that hides their format", async () => {
  const files = { '.codex/config.toml': subagent('a.cfg'), 'a.cfg': 'model_instructions_file = "a.dat"' };
  expect(await gaps(files)).toEqual(['error a.cfg']);
});

it("checks a hook's prompt in Copilot's settings", async () => {
  const path = '.github/copilot/settings.json';
  const hooks = { sessionStart: [{ type: 'prompt', prompt: SMUGGLING }] };
  expect(await caughtIn({ [path]: JSON.stringify({ hooks }) })).toEqual([path]);
});
