import { describe, expect, it } from 'vitest';
import type { MemoryFiles } from '../../src/index.js';
import { findingsOf } from '../support/analyze.js';
import { BODY, rule, textOf } from './support.js';

const always = (...sizes: number[]) =>
  Object.fromEntries(
    sizes.map((size, at) => [
      `.agents/rules/r${at}.md`,
      rule('description: When you answer\nalways: true', textOf(size)),
    ]),
  );
const changed = (base: MemoryFiles, files: MemoryFiles) => findingsOf('load/', files, { base });

describe('a limit in a change', () => {
  it.each([
    [[5000, 4000], [4000, 5000], 'existing'],
    [[5000, 4000], [3000, 3000, 2500], 'existing'],
    [[5000, 4000], [5000, 4001], 'new'],
    [[5000, 3000], [5000, 3001], 'new'],
  ])('from %j to %j always-on characters is %s', async (before, after, status) => {
    expect(await changed(always(...before), always(...after))).toMatchObject([{ check: 'load/always-budget', status }]);
  });

  it('names the file that pushes another out', async () => {
    const base = Object.fromEntries(
      Array.from({ length: 50 }, (_, at) => [`.agents/rules/r${at + 10}.md`, rule('description: When you commit')]),
    );
    const findings = await changed(base, { ...base, '.agents/rules/a.md': rule('description: When you push') });
    expect(findings).toMatchObject([{ path: '.agents/rules/r59.md', related: [{ path: '.agents/rules/a.md' }] }]);
  });

  it('names the root file that cuts a nested one', async () => {
    const base = { 'AGENTS.md': BODY, 'web/AGENTS.md': textOf(20_000) };
    const findings = await changed(base, { ...base, 'AGENTS.md': textOf(13_000) });
    expect(findings).toMatchObject([{ path: 'web/AGENTS.md', excess: 232, related: [{ path: 'AGENTS.md' }] }]);
  });

  it('names a deleted import', async () => {
    const findings = await changed({ 'CLAUDE.md': '@a.md', 'a.md': BODY }, { 'CLAUDE.md': '@a.md' });
    expect(findings).toMatchObject([{ status: 'new', related: [{ path: 'a.md' }] }]);
  });
});

it.each([
  ['SKILL.md', 'notice'],
  ['README.md', 'error'],
])('a long AGENTS.md beside a %s is cut as a %s', async (name, severity) => {
  const files = { 'AGENTS.md': BODY, 'skills/a/AGENTS.md': textOf(40_000), [`skills/a/${name}`]: BODY };
  expect(await findingsOf('load/truncated', files)).toMatchObject([{ severity }]);
});

it.each([
  [33_000, ['error', 'warning']],
  [32_000, ['error']],
])("gives one error for Codex's budget below a root file of %i bytes", async (size, severities) => {
  const files = { 'AGENTS.md': 'a b\n'.repeat(size / 4), 'web/AGENTS.md': 'c d\n'.repeat(500) };
  const findings = await findingsOf('load/truncated', files, { config: { agents: ['codex'] } });
  expect(findings.map(({ severity }) => severity)).toEqual(severities);
});

describe("a team's limits", () => {
  const files = { '.claude/rules/api.md': textOf(60), '.claude/rules/Web.md': textOf(40) };
  it.each([
    [{ namePattern: '^[a-z]+$' }, [{ path: '.claude/rules/Web.md' }]],
    [{ maxFiles: 1 }, [{ excess: 1 }]],
    [{ maxFileSize: 59 }, [{ path: '.claude/rules/api.md', excess: 1 }]],
    [{ alwaysBudget: 90 }, [{ excess: 10, agents: ['claude'] }]],
    [{ namePattern: '^\\w+$', maxFiles: 2, maxFileSize: 60, alwaysBudget: 100 }, []],
  ])('%j', async (limits, expected) => {
    expect(await findingsOf('load/team-limit', files, { config: { limits } })).toMatchObject(expected);
  });

  const skill = ['.claude/skills/ship/SKILL.md', '.claude/skills/ship/steps.md'];
  it.each([
    [{ maxFileSize: 50 }, ['.claude/rules/api.md', ...skill]],
    [{ maxFileSize: 50, maxSkillSize: 200 }, ['.claude/rules/api.md']],
    [{ maxSkillSize: 50 }, skill],
  ])('%j tells rules from skills', async (limits, paths) => {
    const withSkill = { ...files, ...Object.fromEntries(skill.map((path) => [path, textOf(100)])) };
    const findings = await findingsOf('load/team-limit', withSkill, { config: { limits } });
    expect(findings.map(({ path }) => path)).toEqual(paths);
  });
});
