import { describe, expect, it } from 'vitest';
import { findingsOf } from '../support/analyze.js';
import { BODY, filesOf, rule, SOURCES, verdicts } from './support.js';

const PATHS = {
  snotra: '.agents/rules/api.md',
  qwen: '.qwen/rules/api.md',
  claude: '.claude/rules/api.md',
  cursor: '.cursor/rules/api.mdc',
  copilot: '.github/instructions/api.instructions.md',
  antigravity: '.agent/rules/api.md',
  windsurf: '.windsurf/rules/api.md',
  cline: '.clinerules/api.md',
  kiro: '.kiro/steering/api.md',
  skills: '.github/skills/api/SKILL.md',
};
const WHEN = 'description: When you write a handler';

const HEADERS: [keyof typeof PATHS, text: string, mode: string, ...findings: string[]][] = [
  ['snotra', rule(`${WHEN}\nalways:TRUE # note`), 'always'],
  ['snotra', `\n--- \n${WHEN}\nalways: 'true'\n---\t\n${BODY}`, 'always'],
  ['snotra', rule(`${WHEN}\nalways: "true" # note`), 'on-demand', 'frontmatter error'],
  ['snotra', rule(`${WHEN}\nAlways: true`), 'on-demand', 'frontmatter error'],
  ['snotra', rule(`${WHEN}\nmeta:\n  always: true`), 'always', 'frontmatter warning'],
  ['snotra', rule(`${WHEN}\nalways: false\nmeta:\n  always: true`), 'on-demand'],
  ['snotra', rule(`${WHEN}\nalways: true\npaths: src/**`), 'always', 'frontmatter warning'],
  ['snotra', rule(`${WHEN}\n${WHEN}`), 'on-demand', 'frontmatter notice'],
  ['snotra', rule('description:\n  When you write a handler'), 'on-demand', 'description warning'],
  ['snotra', rule('description: [handlers]'), 'on-demand', 'description warning'],
  ['snotra', `<!-- note -->\n${rule(`${WHEN}\nalways: true`)}`, 'on-demand', 'frontmatter error'],
  ['snotra', rule(WHEN, '-\n'), 'on-demand', 'empty warning'],
  ['qwen', rule('"paths": src/**'), 'paths'],
  ['qwen', rule('paths:\n  - **/*.ts'), 'paths', 'frontmatter warning'],
  ['qwen', rule('paths:\n- **/*.ts'), 'always', 'frontmatter error'],
  ['qwen', rule('paths: [**/*.ts, **/*.tsx]'), 'paths', 'frontmatter error'],
  ['qwen', rule('paths:\n  - **/*.ts # why'), 'paths', 'frontmatter error'],
  ['qwen', rule('paths:\n  - src/**\n  - !src/ui/**'), 'paths', 'frontmatter warning'],
  ['qwen', rule('paths:\n  - {a,b}'), 'always', 'frontmatter error'],
  ['qwen', rule('paths: 5'), 'always', 'frontmatter error'],
  ['qwen', rule('Paths: src/**'), 'always', 'frontmatter error'],
  ['qwen', rule('globs: src/**\nalwaysApply: true'), 'always'],
  ['qwen', `---yaml\npaths: src/**\n---\n${BODY}`, 'always', 'frontmatter error'],
  ['qwen', `---\n${WHEN}\n...\n${BODY}`, 'always', 'frontmatter warning'],
  ['qwen', `---\n# Handlers\n\nReturn early.\n\n---\n${BODY}`, 'always', 'frontmatter error'],
  ['qwen', rule('paths: src/**', `One <!--> two -->\n`), 'paths', 'truncated warning'],
  ['claude', rule('paths: **/*.ts'), 'paths'],
  ['claude', rule('paths: "**"'), 'always'],
  ['claude', rule('paths: []'), 'always', 'frontmatter warning'],
  ['claude', rule('description: a: b\npaths: ["src/**"]'), 'paths'],
  ['claude', rule('paths: [**/*.ts]'), 'paths', 'frontmatter error'],
  ['claude', rule('description: a --- b\npaths: ["src/**"]'), 'always', 'frontmatter error'],
  ['claude', rule('applyTo: "src/**"'), 'always', 'frontmatter error'],
  ['cursor', rule('globs: *.ts, src/**/*.{ts,tsx}'), 'paths'],
  ['cursor', rule('globs: ["src/**"]'), 'paths', 'glob-invalid warning'],
  ['cursor', rule('globs: "src/**"'), 'paths', 'frontmatter notice'],
  ['cursor', rule('globs:\n- src/**'), 'manual', 'frontmatter warning'],
  ['cursor', rule('alwaysApply: True'), 'manual', 'frontmatter error'],
  ['cursor', rule(`${WHEN}\npaths: src/**`), 'on-demand', 'frontmatter error'],
  ['cursor', rule(`${WHEN}\nglobs: gone/**`), 'paths', 'glob-unmatched notice'],
  ['copilot', rule('applyTo: "**"'), 'always'],
  ['copilot', rule('applyTo: **/*.ts'), 'paths', 'frontmatter notice'],
  ['copilot', rule(WHEN), 'always', 'frontmatter notice'],
  ['antigravity', rule('trigger: model_decision\ndescription: Handlers: all of them'), 'on-demand'],
  ['antigravity', rule('trigger: model_decision'), 'on-demand', 'description warning'],
  ['antigravity', rule('trigger: glob'), 'not-loaded', 'frontmatter error'],
  ['antigravity', rule('trigger: glob\nglobs: *.ts'), 'paths', 'frontmatter warning'],
  ['antigravity', BODY, 'not-loaded', 'frontmatter warning'],
  ['windsurf', rule(`trigger: agent\n${WHEN}`), 'on-demand'],
  ['windsurf', rule('trigger: glob'), 'manual', 'frontmatter warning'],
  ['cline', rule('paths: []'), 'always'],
  ['cline', rule('paths:\n  - **/*.ts'), 'always', 'frontmatter error'],
  ['cline', rule('paths: ["*.ts"]'), 'always', 'glob-unmatched warning'],
  ['kiro', rule('inclusion: fileMatch'), 'not-loaded', 'frontmatter error'],
  ['kiro', rule('fileMatchPattern: "src/**"'), 'always', 'frontmatter error'],
  ['kiro', rule(`inclusion: auto\n${WHEN}`), 'on-demand', 'description warning'],
  ['skills', rule(`name: API\n${WHEN}`), 'on-demand', 'bad-name notice'],
  ['skills', rule('name: api\ndescription: Use when: testing'), 'on-demand', 'frontmatter warning'],
];

describe.each([
  ['as written', (text: string) => text],
  ['with a BOM and CRLF', (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
])('a header %s', (_, saved) => {
  it.each(HEADERS)('%s reads %j as %s', async (id, text, mode, ...findings) => {
    const files = { ...SOURCES, [PATHS[id]]: saved(text) };
    expect((await filesOf(id, files))[0]?.mode).toBe(mode);
    expect(await verdicts(files)).toEqual(findings);
  });

  it.each<[keyof typeof PATHS, string, string, boolean]>([
    ['snotra', rule(`${WHEN}\nalways: yes # note`), rule(`${WHEN}\nalways: true # note`), true],
    ['snotra', rule(`${WHEN}\nalwaysApply: true`), rule(`${WHEN}\nalways: true`), false],
    ['snotra', rule('description: When you close #12'), rule('description: "When you close #12"'), true],
    ['qwen', `\n--- \npaths: src/**\n---\t\n\n${BODY}`, rule('paths: src/**'), true],
    ['qwen', rule('paths:\n\t- **/*.ts # why'), rule('paths:\n  - "**/*.ts" # why'), true],
    ['qwen', rule('globs: src/**, app/**'), rule('paths:\n  - "src/**"\n  - "app/**"'), false],
    ['claude', rule('paths:\n  - **/*.ts'), rule('paths:\n  - "**/*.ts"'), true],
    ['cursor', rule('alwaysApply: "true"'), rule('alwaysApply: true'), true],
    ['cursor', rule('globs: ["src/**", "app/**"]'), rule('globs: src/**,app/**'), true],
    ['copilot', rule('applyTo:\n  - src/**\n  - app/**'), rule('applyTo: "src/**,app/**"'), true],
    ['antigravity', rule('trigger: alwaysOn'), rule('trigger: always_on'), true],
    ['cline', rule('paths: src/**'), rule('paths:\n  - "src/**"'), true],
  ])('%s has a repair for %j', async (id, wrong, right, safe) => {
    const [finding] = await findingsOf('load/', { ...SOURCES, [PATHS[id]]: saved(wrong) });
    const edits = finding?.repair?.kind === 'edit' ? finding.repair.edits : [];
    const repaired = edits.reduceRight(
      (text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end),
      saved(wrong),
    );
    expect([repaired, finding?.repair?.safe]).toEqual([saved(right), safe]);
    expect(await verdicts({ ...SOURCES, [PATHS[id]]: repaired })).toEqual([]);
  });
});

describe.each(Object.values(PATHS))('a hostile header in %s', (path) => {
  it('is never run', async () => {
    await verdicts({ [path]: `---js\ndescription: (globalThis.wasRun = true)\n---\n${BODY}` });
    expect(globalThis).not.toHaveProperty('wasRun');
  });

  it('is unchecked when it is too large', async () => {
    const findings = await findingsOf('scan/', { [path]: rule(`note: ${'x '.repeat(17_000)}`) });
    expect(findings.map(({ message }) => message)).toContainEqual(expect.stringContaining('its header is over'));
  });
});

it('ends on a list that holds itself', async () => {
  const [file] = await filesOf('qwen', { [PATHS.qwen]: rule(`paths: &a [${'*a, '.repeat(60)}x]`) });
  expect(file?.mode).toBe('always');
});
