import { describe, expect, it } from 'vitest';
import { analyzeFiles, findingsOf } from '../support/analyze.js';

const file = (header: string) => `---\n${header}\n---\n\nReview the change.\n`;
const WHOLE = file('name: a\ndescription: Reviews');
const PLUGIN = { '.claude-plugin/plugin.json': '{}' };
const COPILOT = { '.github/copilot-instructions.md': '- Be brief.\n' };

const said = async (files) =>
  (await findingsOf('load/', files)).map(({ severity, message }) => `${severity}: ${message}`);

// What Claude Code 2.1.358 and Copilot CLI 1.0.102 did with each of these files.
describe.each([
  ['a whole header', WHOLE, true, true, true],
  ['a BOM and CRLF', `\uFEFF${WHOLE.replaceAll('\n', '\r\n')}`, true, true, true],
  ['no name', file('description: Reviews'), false, true, true],
  ['no description', file('name: a'), false, false, true],
  ['no header', 'Review the change.\n', false, false, true],
  ['a blank line first', `\n${WHOLE}`, false, false, false],
  ['an unquoted colon', file('name: a\ndescription: Use: always'), true, false, false],
  ['a repeated key', file('name: a\ndescription: Reviews\nmodel: a\nmodel: b'), true, false, false],
  [
    'examples on their own lines',
    file('name: a\ndescription: See:\n\n<example>\nuser: "a"\n</example>'),
    false,
    false,
    false,
  ],
  ['a list for a description', file('name: a\ndescription: [Reviews]'), false, false, false],
  ['a list for a hint', file('name: a\ndescription: Reviews\nargument-hint: [x]'), true, true, false],
  ['two lists for a hint', file('name: a\ndescription: Reviews\nargument-hint: [x] [y]'), true, false, false],
])('a file with %s', (_, text, isClaudeSubagent, isCopilotSubagent, isCopilotCommand) => {
  it('as a subagent of Claude Code', async () => {
    const { model, findings } = await analyzeFiles({ '.claude/agents/a.md': text });
    const [subagent] = model.agents.find(({ agent }) => agent.id === 'claude')!.extras;
    expect(subagent!.mode).toBe(isClaudeSubagent ? 'on-demand' : 'not-loaded');
    const warnings = findings.filter(({ check, severity }) => check === 'load/frontmatter' && severity === 'warning');
    expect(warnings).toHaveLength(isClaudeSubagent ? 0 : 1);
  });

  it('as a subagent of Copilot', async () => {
    expect(await said({ '.github/agents/a.agent.md': text })).toEqual(
      isCopilotSubagent ? [] : [expect.stringMatching(/^warning: .*Copilot's command line/)],
    );
  });

  it('as a command that Copilot borrows', async () => {
    const findings = await findingsOf('load/', { ...COPILOT, '.claude/commands/a.md': text });
    expect(findings.some(({ agents }) => agents.includes('copilot'))).toBe(!isCopilotCommand);
  });
});

it.each([
  [
    { '.claude/agents/a.md': file('model: sonnet') },
    'warning: The header lacks `name` and `description`, so Claude Code skips the file.',
  ],
  [
    { '.claude/commands/a.md': `\`\`\`markdown\n${WHOLE}\`\`\`\n` },
    'warning: Claude Code does not see this header (it is inside a code fence), so its description and settings have no effect.',
  ],
  [
    { '.claude/commands/a.md': file('argument-hint: [x] [y]') },
    'notice: The header is not valid YAML: Claude Code mends it, but a stricter agent skips the file.',
  ],
  [
    { ...COPILOT, '.claude/commands/a.md': file('argument-hint: [x]') },
    "notice: YAML reads this `argument-hint` as a list and not as text, so Copilot's command line skips the file.",
  ],
  [
    { '.github/agents/a.md': file('description: Reviews\nskills: git, sql') },
    "warning: `skills` is text and not a list, so Copilot's command line skips the file.",
  ],
  [{ '.claude/agents/a.md': '# Reviewer\n' }, 'warning: The file has no header, so Claude Code skips it.'],
  [{ '.claude/agents/notes/a.md': '# Terms\n' }, 'notice: The file has no header, so Claude Code skips it.'],
  [{ '.claude/agents/README.md': '# Our agents\n' }, 'notice: The file has no header, so Claude Code skips it.'],
  [
    { '.gemini/commands/a.toml': 'description = "Ship"\n' },
    'warning: The file has no `prompt`, so Gemini CLI does not offer this command.',
  ],
  [
    { '.qwen/commands/a.toml': 'prompt = "Match \\d+"\n' },
    'warning: The file is not valid TOML, so Qwen Code does not offer this command.',
  ],
])('%j', async (files, verdict) => {
  expect(await said(files)).toEqual([verdict]);
});

it.each([
  ['a command without a header', { '.claude/commands/a.md': 'Ship it.\n' }],
  ['a command with an empty header', { '.claude/commands/a.md': '---\n---\nShip it.\n' }],
  ['a list for a hint, without Copilot', { '.claude/commands/a.md': file('argument-hint: [x]') }],
  ["a plugin's subagent without a name", { ...PLUGIN, 'agents/a.md': file('description: Reviews') }],
  ['a README among skills', { '.claude/skills/README.md': '# Skills\n' }],
  ['notes that skills share', { '.claude/skills/shared/git.md': '- Rebase.\n' }],
  ['a folder of skills', { '.claude/skills/git/git.md': '# Git\n', '.claude/skills/git/a/SKILL.md': WHOLE }],
])('says nothing of %s', async (_, files) => {
  expect((await findingsOf('load/', files)).filter(({ path }) => !path.endsWith('SKILL.md'))).toEqual([]);
});

it.each([
  ['.claude/skills/a.md', WHOLE, 'warning', '.claude/skills/a/SKILL.md'],
  ['.claude/skills/a.md', '# A\n', 'notice', '.claude/skills/a/SKILL.md'],
  ['.claude/skills/a/README.md', WHOLE, 'warning', '.claude/skills/a/SKILL.md'],
  ['.claude/skills/a/SKILLS.md', '# A\n', 'notice', '.claude/skills/a/SKILL.md'],
  ['.github/skills/a.md', WHOLE, 'warning', '.github/skills/a/SKILL.md'],
  ['kit/skills/a.md', WHOLE, 'warning', 'kit/skills/a/SKILL.md'],
])('says that %s is no skill', async (path, text, severity, place) => {
  const findings = await findingsOf('load/', { 'kit/.claude-plugin/plugin.json': '{}', [path]: text });
  expect(findings).toMatchObject([{ check: 'load/not-read', path, severity, help: expect.stringContaining(place) }]);
});
