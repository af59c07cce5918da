import { describe, expect, it } from 'vitest';
import { fixFiles, rule } from './support.js';

const [SNOTRA, QWEN] = ['.agents/rules/a.md', '.qwen/rules/a.md'];
const RULES = '- Always use tabs.\n- Never use var.\n\n- Keep it short.';

async function fixed(path: string, text: string, unsafe = false) {
  return (await fixFiles({ [path]: text, 'src/a.ts': '' }, unsafe)).fixed[path];
}

describe('a header that is never closed', () => {
  it.each([
    [SNOTRA, 'always: true', RULES],
    [SNOTRA, 'always: true', '  - Always use tabs.'],
    [SNOTRA, 'always: true', '- Always use tabs.\n----\n- Never use var.'],
    [SNOTRA, 'always: true\ndescription: |\n  - When testing', RULES],
    [QWEN, 'paths:\n  - "src/**"', RULES],
    [QWEN, 'paths:\n- "src/**"\n- src/*.ts', `\n${RULES}`],
  ])('in %s ends after %j', async (path, header, body) => {
    expect(await fixed(path, `---\n${header}\n${body}\n`, true)).toBe(rule(header, body));
  });

  it.each([
    [QWEN, '---\npaths:\n- "src/**"\n- Always use tabs.\n'],
    [SNOTRA, '---\nalways: true\nImportant: never use var.\n'],
    [SNOTRA, '---\nalways: true\n  Never use var.\n'],
    [SNOTRA, '---\ndescription: Style\n\nalways: true\n- Never use var.\n'],
    [QWEN, '\n---\npaths: "src/**"\n- Always use tabs.\n---\n- Never use var.\n'],
  ])('in %s stays when its end is unclear: %j', async (path, text) => {
    expect(await fixed(path, text, true)).toBe(text);
  });
});

describe('quoting a value with a `#`', () => {
  const SKILL = '.agents/skills/b/SKILL.md';

  it.each([
    [
      SKILL,
      'name: b\ndescription: Use when: fixing #12 or any bug',
      'name: b\ndescription: "Use when: fixing #12 or any bug"',
    ],
    [
      '.claude/rules/a.md',
      'description: For: #12 too\npaths: [**/*.ts]',
      'description: "For: #12 too"\npaths: ["**/*.ts"]',
    ],
    [
      '.claude/rules/a.md',
      'description: For #12 too\npaths: [**/*.ts]',
      'description: "For #12 too"\npaths: ["**/*.ts"]',
    ],
    [QWEN, 'paths:\n  - **/*.ts #sources', 'paths:\n  - "**/*.ts" #sources'],
  ])('in %s keeps the meaning of %j', async (path, wrong, right) => {
    expect(await fixed(path, rule(wrong))).toBe(rule(right));
  });

  it('needs --unsafe when the rest may be a comment', async () => {
    const text = rule('name: b\ndescription: Use when: the # of bugs grows');
    expect(await fixed(SKILL, text)).toBe(text);
    expect(await fixed(SKILL, text, true)).toBe(rule('name: b\ndescription: "Use when: the # of bugs grows"'));
  });
});

describe("another agent's scope key beside an empty own one", () => {
  const CURSOR = '.cursor/rules/a.mdc';

  it.each([
    [CURSOR, 'globs:\npaths:\n  - src/**\nalwaysApply: false', 'globs: src/**\nalwaysApply: false'],
    [CURSOR, 'applyTo: "src/**"\nglobs: ', 'globs: src/**'],
    [CURSOR, 'globs: []\npaths: src/**', 'globs: src/**'],
    [QWEN, 'paths: []\nglobs: src/**', 'paths:\n  - "src/**"'],
    ['.github/instructions/a.instructions.md', 'applyTo: ""\nglobs: src/**', 'applyTo: "src/**"'],
  ])('in %s is translated: %j', async (path, wrong, right) => {
    expect(await fixed(path, rule(wrong), true)).toBe(rule(right));
  });
});
