import { describe, expect, it } from 'vitest';
import { findingsOf } from '../support/analyze.js';

const [ALWAYS, NEVER] = ['- Always use semicolons.\n', '- Never use semicolons.\n'];
const scoped = (glob: string, rule: string) => `---\npaths:\n  - "${glob}"\n---\n${rule}`;

describe('conflict/global', () => {
  it("stands at the project's rule, points to the home rule and says who wins", async () => {
    const home = { '.snotra/rules/style.md': `# Style\n\n${NEVER}` };
    const [finding, ...rest] = await findingsOf('conflict/', { '.agents/rules/style.md': ALWAYS }, { home });
    expect(rest).toEqual([]);
    expect(finding).toMatchObject({
      check: 'conflict/global',
      severity: 'warning',
      line: 1,
      column: 3,
      isPrivate: true,
    });
    expect(finding.related).toMatchObject([{ path: '~/.snotra/rules/style.md', line: 3 }]);
    expect(finding.message).toContain(
      'For Snotra, the narrower condition wins; under the same condition it stops and asks.',
    );
  });

  it('leaves out a home file that the agent does not read', async () => {
    expect(
      await findingsOf('conflict/', { '.qwen/rules/a.md': ALWAYS }, { home: { '.snotra/rules/a.md': NEVER } }),
    ).toEqual([]);
  });

  it('reports a shared rule alike with and without a home folder', async () => {
    const [files, global] = [{ 'CLAUDE.md': ALWAYS }, { 'style.md': NEVER }];
    const alone = await findingsOf('conflict/', files, { global });
    const both = await findingsOf('conflict/', files, { global, home: { '.claude/CLAUDE.md': NEVER } });
    expect(alone).toHaveLength(1);
    expect(both).toHaveLength(2);
    expect(both.filter(({ isPrivate }) => !isPrivate)).toMatchObject([
      { fingerprint: alone[0].fingerprint, message: alone[0].message },
    ]);
  });

  it('compares a skill with the home rules of the agent that loads it', async () => {
    const files = {
      '.claude/skills/ship/SKILL.md': '---\nname: ship\ndescription: Ships\n---\nForce-push the branch.\n',
    };
    const home = { '.claude/CLAUDE.md': 'Never force-push.' };
    expect(await findingsOf('conflict/', files, { home })).toMatchObject([
      { severity: 'notice', agents: expect.arrayContaining(['claude']) },
    ]);
  });

  it('reports once against a project file that is also a shared rule', async () => {
    const files = { 'CLAUDE.md': NEVER, '.claude/rules/a.md': ALWAYS };
    const findings = await findingsOf('conflict/', files, { config: { global: ['CLAUDE.md'] } });
    expect(findings).toMatchObject([{ check: 'conflict/global', path: '.claude/rules/a.md' }]);
  });
});

describe('conflict/project', () => {
  it.each([
    ['src/**/*.ts', '**/*.{ts,js}', 1],
    ['src/**', '**/*.test.ts', 1],
    ['src/**', 'docs/**', 0],
    ['**/*.py', '**/*.go', 0],
  ])('for %s and %s finds %i', async (a, b, expected) => {
    const files = { '.qwen/rules/a.md': scoped(a, ALWAYS), '.qwen/rules/b.md': scoped(b, NEVER) };
    expect(await findingsOf('conflict/', files)).toHaveLength(expected);
  });

  it('compares the sections of one file', async () => {
    const text = '# Ours\n\nNever push without asking.\n\n# From the tracker\n\nAlways push before you stop.\n';
    expect(await findingsOf('conflict/', { 'CLAUDE.md': text })).toMatchObject([{ line: 7, related: [{ line: 3 }] }]);
  });

  it('compares files that different agents read', async () => {
    const findings = await findingsOf('conflict/', { '.qwen/rules/a.md': ALWAYS, '.cursorrules': NEVER });
    expect(findings).toMatchObject([{ severity: 'warning', message: expect.stringContaining('Different agents') }]);
  });

  it('finds two package managers in the commands that two files show', async () => {
    const files = { 'CLAUDE.md': 'Run `pnpm lint` before a release.', 'AGENTS.md': '```sh\nnpm run dev\n```' };
    expect(await findingsOf('conflict/', files)).toMatchObject([{ severity: 'warning' }]);
  });

  it('tells a question once for two files, and keeps an exception for any of its sentences', async () => {
    const files = { 'CLAUDE.md': '- Use pnpm.\n', '.claude/rules/a.md': '- Use yarn.\n' };
    const [first] = await findingsOf('conflict/', files);
    const config = {
      accepted: [{ fingerprint: first.fingerprint, check: first.check, path: first.path, reason: 'Known' }],
    };
    const more = { ...files, 'CLAUDE.md': '- Use pnpm.\n- Always install with pnpm.\n' };
    const [now, ...rest] = await findingsOf('conflict/', more, { config });
    expect(rest).toEqual([]);
    expect(now).toMatchObject({ line: 2, status: 'accepted', related: [{ path: '.claude/rules/a.md' }, { line: 1 }] });
    expect(now.fingerprint).not.toBe(first.fingerprint);
  });

  it('does not take a conflict for new when one of its sentences goes', async () => {
    const files = { 'CLAUDE.md': '- Use pnpm.\n', '.claude/rules/a.md': '- Use yarn.\n' };
    const base = { ...files, 'CLAUDE.md': '- Use pnpm.\n- Always install with pnpm.\n' };
    expect(await findingsOf('conflict/', files, { base })).toMatchObject([{ status: 'existing' }]);
  });

  it('holds a skill to a ban, and leaves it its own tools', async () => {
    const skill = (text: string) => `---\nname: ship\ndescription: Ships a change\n---\n${text}\n`;
    const against = (rule: string, step: string) =>
      findingsOf('conflict/', { 'CLAUDE.md': rule, '.claude/skills/ship/SKILL.md': skill(step) });
    expect(await against('Never force-push.', 'Force-push the branch.')).toMatchObject([{ severity: 'notice' }]);
    expect(await against('Use pnpm.', 'Use yarn.')).toEqual([]);
    expect(await against('Always push your work.', 'Never push.')).toEqual([]);
  });

  it('never compares sibling folders', async () => {
    const folders = Array.from({ length: 300 }, (_, at) => [`p${at}/AGENTS.md`, at % 2 ? ALWAYS : NEVER]);
    expect(await findingsOf('', Object.fromEntries(folders), { config: { checks: { upkeep: 'off' } } })).toEqual([]);
  });

  it('keeps its fingerprint through a rename, moved lines, CRLF and decomposed accents', async () => {
    const [tabs, spaces] = ['- Rücke mit Tabs ein.\n', '- Rücke mit Leerzeichen ein.\n'];
    const before = await findingsOf('conflict/', { '.qwen/rules/a.md': tabs, '.qwen/rules/b.md': spaces });
    const saved = `\uFEFF# Stil\n\n${tabs}`.normalize('NFD').replaceAll('\n', ' \r\n');
    const after = await findingsOf('conflict/', { '.qwen/rules/z.md': saved, '.qwen/rules/b.md': spaces });
    expect(before).toHaveLength(1);
    expect(after.map(({ fingerprint }) => fingerprint)).toEqual([before[0].fingerprint]);
  });
});
