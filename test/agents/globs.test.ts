import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { compileGlobs, type Dialect } from '../../src/agents/globs/dialects.js';
import { queryKey, searchGlobs } from '../../src/agents/globs/search.js';
import * as deadline from '../../src/core/deadline.js';
import { memorySnapshot } from '../../src/index.js';
import { findingsOf } from '../support/analyze.js';
import { filesOf, rule, SOURCES, verdicts } from './support.js';

const scoped = (id: string, globs: string[]) => ({
  ...SOURCES,
  [`.${id}/rules/api.md`]: rule(`paths: ${JSON.stringify(globs)}`),
});

describe('globs', () => {
  it.each<[string, string[], ...string[]]>([
    ['qwen', ['./src/**', '**.ts', 'app/[id]/**', '**/*.(ts|tsx)']],
    ['qwen', ['!src/**']],
    ...['/src/**', '../x/**', 'src/**/', 'src\\**\\*.ts', 'src//api/*', 'src/** ', 'src/{a', '**/*.{ts}'].map(
      (glob): [string, string[], string] => ['qwen', [glob], 'glob-invalid error'],
    ),
    ['qwen', ['src/**', '/lib/**'], 'glob-invalid warning'],
    ['qwen', ['**/*.{ts, tsx}'], 'glob-invalid warning'],
    ['qwen', ['src/**', '!src/ui/**'], 'glob-invalid error'],
    ['qwen', ['src'], 'glob-unmatched warning'],
    ['qwen', ['src/**', 'gone/**'], 'glob-unmatched notice'],
    ['claude', ['*.ts', '/src/', '!src/ui/**']],
    ['claude', ['src/**', './app/**'], 'glob-unmatched warning'],
    ['claude', ['src/**', 'app/[id]/**'], 'glob-unmatched warning'],
    ['claude', ['{a,b}'.repeat(10)], 'glob-invalid error'],
  ])('%s: %j', async (id, globs, ...findings) => {
    expect(await verdicts(scoped(id, globs))).toEqual(findings);
  });

  it('never calls a rule dead that a negation makes Qwen Code send', async () => {
    const findings = await findingsOf('load/', scoped('qwen', ['gone/**', '!src/gen/**', 'src\\**']));
    expect(findings).toHaveLength(3);
    expect(findings.filter(({ message }) => message.includes('never sends'))).toEqual([]);
  });

  it('matches a nested rule from its own folder', async () => {
    const files = { 'web/.claude/rules/api.md': rule('paths: src/*.ts'), 'web/src/a.ts': '' };
    const [file] = await filesOf('claude', files);
    expect(['web/src/a.ts', 'src/a.ts'].map((path) => file?.matches?.(path))).toEqual([true, false]);
    expect(await verdicts(files)).toEqual([]);
  });

  it('gives a glob into a linked folder the benefit of the doubt', async () => {
    expect(await verdicts({ ...scoped('qwen', ['linked/**/*.ts']), linked: { symlink: 'src' } })).toEqual([]);
  });

  it.each([`${'*a'.repeat(14)}*b`, '{a,b}'.repeat(3000)])(
    'leaves a file unchecked when a glob cannot be matched',
    async (glob) => {
      // The clock runs a hundred times as fast, so that nobody waits for the stalled matcher.
      const { finishesWithin } = deadline;
      const clock = vi
        .spyOn(deadline, 'finishesWithin')
        .mockImplementation((milliseconds, work) => finishesWithin(Math.ceil(milliseconds / 100), work));
      onTestFinished(() => clock.mockRestore());
      const findings = await findingsOf('scan/', { ...scoped('qwen', [glob]), ['a'.repeat(200)]: '' });
      expect(new Set(findings.map(({ path }) => path))).toEqual(new Set(['.qwen/rules/api.md']));
    },
  );

  it.each<Dialect>(['picomatch', 'gitignore', 'loose', 'floating'])(
    'searches as a scan of all paths would in %s',
    (dialect) => {
      const paths = [
        'a.ts',
        'README.md',
        'src/İ.js',
        'src/api/users.ts',
        'lib/ui/b.tsx',
        'app/[id]/page.tsx',
        'app/(shop)/x.py',
        'v3.txt',
      ];
      const globs = [
        '*.ts',
        'src/**/*.tsx',
        'lib/**/*.tsx',
        '**/*.{py,rb}',
        '{src,x}/api/*',
        'app/[id]/**',
        'app/(shop)/**',
        '*.(md|rb)',
        'readme.md',
        'zz|a.ts',
        'v{1..4}.txt',
        'api/*.ts',
        'src/',
        '@(lib|x)/ui/?.tsx',
      ];
      const queries = globs.map((glob) => ({ dialect, glob, folder: '' }));
      const answers = searchGlobs(memorySnapshot(Object.fromEntries(paths.map((path) => [path, '']))), queries);
      expect(queries.map((query) => answers.get(queryKey(query)))).toEqual(
        globs.map((glob) => paths.some(compileGlobs(dialect, [glob]))),
      );
    },
  );
});

it.each([
  [['gone/**'], 'warning'],
  [['gone/a/**', 'gone/b/**', 'gone/c/**'], 'warning'],
  [['**/*.rs', '**/*.go', '**/*.py'], 'notice'],
  [['app/**', 'web/**', 'infra/**'], 'notice'],
])('rules for %j, which match nothing, get a %s each', async (globs, severity) => {
  const rules = globs.map((glob, at) => [`.claude/rules/r${at}.md`, `---\npaths: ["${glob}"]\n---\n\n- Be brief.\n`]);
  const findings = await findingsOf('load/glob-unmatched', { ...Object.fromEntries(rules), 'src/a.ts': '' });
  expect(findings.map((finding) => finding.severity)).toEqual(globs.map(() => severity));
});
