// Agents, and the programs of one agent, treat the same file differently. The replay holds what is sent; this, what is said.
import { describe, expect, it } from 'vitest';
import { findingsOf } from '../support/analyze.js';
import { BODY, filesOf, rule, SOURCES, textOf, verdicts } from './support.js';

const COPILOT = { '.github/copilot-instructions.md': BODY };

describe('a skill finding names the agents that skip the skill', () => {
  const colon = rule('name: ship\ndescription: Use when: you ship');

  it.each([
    ['.claude/skills', BODY, {}, 'notice', ['copilot', 'opencode']],
    ['.claude/skills', colon, { 'CLAUDE.md': BODY }, 'notice', ['copilot', 'cline']],
    ['.claude/skills', colon, COPILOT, 'warning', ['copilot', 'cline']],
    ['.github/skills', colon, {}, 'warning', ['copilot']],
    ['.gemini/skills', rule('description: When you ship'), {}, 'error', ['gemini']],
    ['.codex/skills', `\uFEFF${rule('name: ship\ndescription: When you ship')}`, {}, 'error', ['codex']],
  ])('%s: %j beside %j', async (folder, text, others, severity, agents) => {
    const findings = await findingsOf('load/', { ...others, [`${folder}/ship/SKILL.md`]: text });
    expect(findings).toMatchObject([{ severity, agents: expect.arrayContaining(agents) }]);
    expect(findings[0].agents).not.toContain('claude');
  });
});

describe('what only one program of an agent loses is at most a warning, and says which', () => {
  it.each([
    ['.github/instructions/a.instructions.md', rule('applyTo: "api/**"'), "Copilot's command line never sends"],
    ['.github/instructions/a.instructions.md', rule('applyTo:\n  - **/*.ts'), 'command line loses the globs'],
    ['.clinerules/a.md', rule('paths: ["/src/**"]'), "Cline's extension never sends"],
    ['.clinerules/a.md', rule('description: a: b'), 'its command line drops it'],
    ['.claude/rules/a.md', rule('paths: "src/**"', textOf(50_000)), 'with a small model'],
  ])('%s: %#', async (path, text, says) => {
    const findings = await findingsOf('load/', { ...SOURCES, [path]: text });
    expect(findings).toContainEqual(
      expect.objectContaining({ severity: 'warning', message: expect.stringContaining(says) }),
    );
    expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
  });

  it('a file that only the editor reads counts as loaded', async () => {
    expect(await filesOf('cline', { '.cursorrules': BODY })).toMatchObject([{ mode: 'always', isEditorOnly: true }]);
  });
});

it("two of Cline's rules with one name hide each other", async () => {
  expect(await verdicts({ '.clinerules/a.md': BODY, '.cline/rules/a.md': '- Be brief.\n' })).toEqual([
    'shadowed warning',
  ]);
});

it('Claude Code takes nothing out of a folder that is matched whole', async () => {
  const files = { ...SOURCES, '.claude/rules/a.md': rule('paths: ["src/**", "!src/ui/**"]') };
  expect(await verdicts(files)).toEqual(['glob-invalid warning']);
});

describe('an AGENTS.md that an agent in use never gets', () => {
  const common = { 'AGENTS.md': BODY, 'api/AGENTS.md': '- Be brief.\n' };
  const unsent = async (files: Record<string, string>) =>
    (await findingsOf('load/', { ...common, ...files })).map(({ path, agents }) => `${path} ${agents}`);

  it.each([
    [{ 'CLAUDE.md': '@AGENTS.md\n' }, ['api/AGENTS.md claude']],
    [{ 'CLAUDE.md': '@AGENTS.md\n', 'api/CLAUDE.md': '@AGENTS.md\n' }, []],
    [{ 'GEMINI.md': '- Use tabs.\n' }, ['AGENTS.md gemini', 'api/AGENTS.md gemini']],
    [{ 'GEMINI.md': '@AGENTS.md\n', 'api/GEMINI.md': '- Use tabs.\n' }, []],
    [{ '.clinerules/a.md': '- Use tabs.\n' }, ['api/AGENTS.md cline']],
  ])('beside %j', async (files, expected) => {
    expect(await unsent(files)).toEqual(expected);
  });
});

it('a file that was over a limit says what the change adds, and which lines are cut', async () => {
  const lines = (count: number) => `${'x'.repeat(99)}\n`.repeat(count);
  const findings = await findingsOf('load/', { 'AGENTS.md': lines(335) }, { base: { 'AGENTS.md': lines(330) } });
  expect(findings.map(({ message }) => message)).toEqual([
    expect.stringContaining(
      'It was 232 bytes over before, and this change adds 500. The cut now takes lines 328 to 335.',
    ),
  ]);
});

it.each([
  ['skills/notes/SKILL.md', 'warning'],
  ['.generator/skills/notes/SKILL.md', 'notice'],
  ['server/skills/notes/SKILL.md', 'notice'],
])('a skill without a header at %s, where no agent looks, is a %s', async (path, severity) => {
  expect(await findingsOf('load/', { [path]: '# Notes\n' })).toMatchObject([{ severity }]);
});

it("a plugin's skill without a header is no mere notice, wherever the plugin lies", async () => {
  const files = { 'tools/gemini-extension.json': '{"name":"tools"}', 'tools/skills/notes/SKILL.md': '# Notes\n' };
  expect(await findingsOf('load/', files)).toMatchObject([{ severity: 'warning' }]);
});
