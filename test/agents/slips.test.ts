import { describe, expect, it } from 'vitest';
import { findingsOf } from '../support/analyze.js';
import { BODY, rule, SOURCES, verdicts } from './support.js';

const SNOTRA = '.agents/rules/a.md';
const DESCRIBED = 'description: When you commit';

async function loud(files: Record<string, string>) {
  const findings = await findingsOf('load/', { ...SOURCES, ...files });
  return findings.filter(({ severity }) => severity !== 'notice').map(({ message }) => message);
}

describe('a slip is named with what was meant', () => {
  it.each([
    [SNOTRA, rule(`${DESCRIBED}\nalways: ja`), '`true`'],
    [SNOTRA, rule(`${DESCRIBED}\nalways: ture`), '`true`'],
    [SNOTRA, rule(`${DESCRIBED}\nalways: sometimes`), '`true` or `false`'],
    [SNOTRA, rule(`${DESCRIBED}\nallways: true`), '`always`'],
    [SNOTRA, rule(`${DESCRIBED}\nimmer: ja`), '`always`'],
    [SNOTRA, rule('Beschreibung: Beim Commit'), '`description`'],
    [SNOTRA, rule('descripton: When you commit'), '`description`'],
    [SNOTRA, rule(DESCRIBED, `always: true\n\n${BODY}`), 'it as a setting'],
    ['.qwen/rules/a.md', rule('pfade:\n  - "src/**"'), '`paths`'],
    ['.qwen/rules/a.md', rule(DESCRIBED, `paths:\n  - "src/**"\n\n${BODY}`), 'it as a setting'],
    ['.qwen/rules/a.md', `paths: ["src/**"]\n\n${BODY}`, 'it as a setting'],
    ['.claude/rules/a.md', rule('pahts: "src/**"'), '`paths`'],
    ['.claude/rules/a.md', rule('files: "src/**"'), '`paths`'],
    ['.cursor/rules/a.mdc', rule('alwaysAply: true'), '`alwaysApply`'],
    ['.github/instructions/a.instructions.md', rule('aplyTo: "src/**"'), '`applyTo`'],
    ['.qwen/rule/a.md', BODY, '`.qwen/rules/`'],
    ['.claude/regeln/a.md', BODY, '`.claude/rules/`'],
    ['.snotra/rules/a.md', BODY, '`.agents/rules/`'],
  ])('%s: %j', async (path, text, meant) => {
    expect(await loud({ [path]: text })).toEqual([expect.stringContaining(`Did you mean ${meant}?`)]);
  });
});

it.each([
  [SNOTRA, rule(`${DESCRIBED}\nalways: False`)],
  [SNOTRA, rule(`${DESCRIBED}\nimmer: nein`)],
  [SNOTRA, rule(DESCRIBED, 'Always: run the tests first.\n')],
  [SNOTRA, rule(DESCRIBED, `${BODY}\nalways: true\n`)],
  ['.qwen/rules/a.md', rule('files: the handlers')],
  ['.qwen/rules/a.md', 'Paths: keep them relative.\n'],
  ['.claude/rules/a.md', rule('patch: 3\ndate: today')],
  ['.agents/roles/a.md', BODY],
])('%s is no slip: %j', async (path, text) => {
  expect(await loud({ [path]: text })).toEqual([]);
});

it('a value that means off, and is taken so, is only a notice', async () => {
  expect(await verdicts({ [SNOTRA]: rule(`${DESCRIBED}\nalways: nein`) })).toEqual(['frontmatter notice']);
});
