import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findNearDuplicates, hashWords } from '../../src/checks/upkeep/word-sets.js';
import { findingsOf } from '../support/analyze.js';

const RULE = '- Run the linter before you commit.\n';
const duplicates = (...given: [Parameters<typeof findingsOf>[1], Parameters<typeof findingsOf>[2]?]) =>
  findingsOf('upkeep/duplicate', ...given);

describe("among Snotra's entries", () => {
  it.each([
    ['Squash commits before merging.', 'Always squash commits before merging.', 1],
    ['Squash your commits.', 'Always squash your commits.', 0],
    ['Prüfe jede Änderung.', '2026-12-01 — jede A\u0308nderung pru\u0308fe!', 1],
    ['Always squash commits before merging.', 'Never squash commits before merging.', 0],
    ['Prefer tabs over spaces.', 'Prefer spaces over tabs.', 0],
    ['Wrap every line at 80 columns.', 'Wrap every line at 100 columns.', 0],
    ['Run the linter before you commit.', 'Run the linter after you commit.', 0],
  ])('%j and %j give %i', async (first, second, count) => {
    const files = { '.agents/rules/git.md': `- ${first}\n`, '.agents/rules/style.md': `- ${second}\n` };
    expect(await duplicates(files)).toHaveLength(count);
  });

  it('count the memory file', async () => {
    expect(await duplicates({ '.agents/rules/git.md': RULE, '.agents/memory.md': RULE })).toHaveLength(1);
  });

  it("mark only the project's entry across levels, in private", async () => {
    const findings = await duplicates({ '.agents/rules/git.md': RULE }, { home: { '.snotra/rules/git.md': RULE } });
    expect(findings).toMatchObject([{ path: '.agents/rules/git.md', severity: 'notice', isPrivate: true }]);
  });
});

describe("among other agents' rules", () => {
  const scoped = (glob: string) => `---\npaths:\n  - "${glob}"\n---\n${RULE}`;

  it.each([
    ['two rules that always load', { '.qwen/rules/a.md': RULE, '.qwen/rules/b.md': RULE }, 1],
    ['a context file and a rule', { 'QWEN.md': RULE, '.qwen/rules/b.md': scoped('src/**') }, 1],
    ['rules for different paths', { '.qwen/rules/a.md': scoped('a/**'), '.qwen/rules/b.md': scoped('b/**') }, 0],
    ['copies for different agents', { 'QWEN.md': RULE, 'AGENTS.md': RULE, '.agents/rules/git.md': RULE }, 0],
    [
      'a copy of an imported AGENTS.md',
      { 'CLAUDE.md': '@AGENTS.md\n', 'AGENTS.md': RULE, '.claude/rules/a.md': RULE },
      0,
    ],
    ['a nested AGENTS.md', { 'AGENTS.md': RULE, 'web/AGENTS.md': `${RULE}- Use the design system.\n` }, 1],
    ['an example in a code block', { 'QWEN.md': `${RULE}\n~~~\n${RULE}~~~\n` }, 0],
    ['a list of packages', { 'QWEN.md': '- vue-router: ^3.4.0\n- @types/vue-router: ^3.4.0\n' }, 0],
    ['a repeated fact', { 'QWEN.md': '- Only browser allowed on phones\n'.repeat(2) }, 0],
    ['a repeated duty', { 'QWEN.md': '- File names should be short\n'.repeat(2) }, 1],
    ['two commands', { 'QWEN.md': '- Run the tests with `make test`.\n- Run the tests with `make test all`.\n' }, 0],
    ["a skill's manual", { 'skills/a/SKILL.md': RULE, 'skills/a/more.md': RULE + RULE }, 0],
    ['parallel rules', { 'QWEN.md': '- Put the client tests in test.\n- Put the server tests in test.\n' }, 0],
  ])('%s', async (_, files, count) => {
    expect(await duplicates(files)).toHaveLength(count);
  });

  describe('are folded per pair of files', () => {
    const [second, third] = ['- Keep every function short.\n', '- Write the tests first.\n'];
    const withCopy = (copy) => ({ '.qwen/rules/a.md': RULE + second + third, '.qwen/rules/b.md': copy });

    it('into one finding that gives the other places', async () => {
      const related = [1, 2, 3].map((line) => ({ path: `.qwen/rules/${line === 1 ? 'a' : 'b'}.md`, line }));
      expect(await duplicates(withCopy(RULE + second + third))).toMatchObject([
        { line: 1, related, message: expect.stringContaining('2 more rules') },
      ]);
    });

    it('which an exception for any of its rules covers', async () => {
      const [{ path, fingerprint }] = await duplicates(withCopy(second));
      const config = { accepted: [{ path, fingerprint, reason: 'Known' }] };
      expect(await duplicates(withCopy(RULE + second), { config })).toMatchObject([{ status: 'accepted' }]);
    });

    it.each([
      [RULE + second + third, 'new'],
      [second, 'existing'],
    ])('which is new only when it grows: %j', async (copy, status) => {
      expect(await duplicates(withCopy(copy), { base: withCopy(RULE + second) })).toMatchObject([{ status }]);
    });
  });

  it('count shared rules', async () => {
    const findings = await duplicates({ 'QWEN.md': RULE }, { global: { 'team.md': RULE } });
    expect(findings).toMatchObject([{ path: 'QWEN.md', isPrivate: false }]);
  });
});

it('the index finds what comparing all pairs finds', () => {
  const list = fc.uniqueArray(fc.constantFrom(...'abcdefghijkl'), { minLength: 1, maxLength: 11 });
  const areNear = (a: string[], b: string[]) =>
    a.filter((word) => b.includes(word)).length * 5 >= Math.max(a.length, b.length) * 4;
  fc.assert(
    fc.property(fc.array(list, { maxLength: 20 }), (lists) => {
      const expected = lists.filter((later, at) => lists.slice(0, at).some((earlier) => areNear(later, earlier)));
      const found = findNearDuplicates(
        lists,
        (words) => hashWords(words.join(' ')),
        () => true,
      );
      expect([...found.keys()]).toEqual(expected);
    }),
    { seed: 1, numRuns: 300 },
  );
});
