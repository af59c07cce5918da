import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { analyze, memorySnapshot } from '../../src/index.js';
import { Attributes } from '../../src/source/attributes/attributes.js';
import { findingsOf } from '../support/analyze.js';
import { CLEAN, CONCEALED } from '../support/github/fixtures.js';
import { rulevet, rulevetJson } from '../support/process.js';
import { Repository } from '../support/repository.js';

describe("git's attributes", () => {
  const PATHS = ['a.md', 'A.md', 'b', 'd/a.md', 'd/e/a.md', 'da/e/b', 'ä.md', 'd/a b', 'd/]', '-'];
  const joined = (glue, maxLength, ...parts) =>
    fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength }).map((some) => some.join(glue));
  const glob = joined(
    '',
    4,
    ...'* * * ** **/ / ? a A b d d/ e/ .md .md ä [a-c] [A-C] [A] [!a] []] [[:upper:]] [[:no:]] [a-] [ \\a \\ ! #'.split(
      ' ',
    ),
  );
  const pattern = fc.oneof(
    glob,
    glob,
    fc.constantFrom('[attr]m', '[attr]n', '"d/a b"', '"\\141.md"', '"a.md', '*', '*.md'),
  );
  const states = joined(' ', 3, 'x', 'x=1', 'x=2', '-x', '!x', 'm', '-m', 'n', 'binary', 'diff', 'b@d');
  const file = fc
    .array(fc.tuple(pattern, states), { minLength: 12, maxLength: 12 })
    .map((lines) => lines.map((line) => `${line.join(' ')}\n`).join(''));

  it('are those that git finds, whether or not it ignores letter case', () => {
    const repository = new Repository();
    const counts = { asked: 0, doubtful: 0 };
    for (const [top, inner] of fc.sample(fc.tuple(file, file), { seed: 3, numRuns: Number(process.env.RUNS ?? 40) })) {
      const files = { '.gitattributes': top, 'd/.gitattributes': inner };
      repository.write(files);
      const attributes = new Attributes(memorySnapshot(files));
      for (const ignoreCase of [false, true]) {
        const fields = repository
          .git('-c', `core.ignoreCase=${ignoreCase}`, 'check-attr', '-z', 'x', 'diff', '--', ...PATHS)
          .split('\0');
        for (let at = 0; at + 2 < fields.length; at += 3) {
          const [path, name, shown] = fields.slice(at, at + 3);
          const values = attributes
            .of(path)
            .flatMap((one) =>
              one.name === name
                ? [{ true: 'set', false: 'unset', undefined: 'unspecified' }[one.value] ?? one.value]
                : [],
            );
          counts.asked++;
          counts.doubtful += Number(values.some((value) => value !== shown));
          if (shown !== 'unspecified')
            expect(values, JSON.stringify({ path, name, ignoreCase, files })).toContain(shown);
        }
      }
    }
    expect(counts.doubtful).toBeLessThan(counts.asked / 20);
  });

  it.each([
    ['after a NUL', { '.gitattributes': '* filter=a\n#\0\n* -filter\n' }],
    ['that is very long', { '.gitattributes': `* filter=a\n* ${' '.repeat(2048)} -filter\n` }],
    ['after a byte order mark', { '.gitattributes': '* filter=a\n', 'd/.gitattributes': '\uFEFF* -filter\n' }],
    ['in another letter case', { '.gitattributes': '* filter=a\nD/* -filter\n' }],
    ['of a file in another letter case', { '.GitAttributes': '* filter=a\n', 'd/.GitAttributes': '* -filter\n' }],
    ['that unsets a macro', { '.gitattributes': '[attr]m -filter\n* filter=a\n* m\nD/* -m\n' }],
  ])('are not overridden by a line %s, which only some checkouts heed', (_, files) => {
    expect(new Attributes(memorySnapshot(files)).of('d/a.md')).toContainEqual(expect.objectContaining({ value: 'a' }));
  });
});

describe('a file that a checkout changes', () => {
  async function problemsOf(attributes, files = { 'AGENTS.md': CLEAN }) {
    const project = { ...memorySnapshot({ ...files, '.gitattributes': `${attributes}\n` }), isStored: true };
    const { findings } = await analyze({ project });
    return findings.filter(({ check }) => check === 'scan/incomplete').map(({ message }) => message);
  }

  it.each([
    ['*.md working-tree-encoding=UTF-16LE', CLEAN, 'converts it to UTF-16LE'],
    ['*.md working-tree-encoding=latin1', '- Schreib Grüße.\n', 'converts it to latin1'],
    ['[attr]docs filter=expand\nAGENTS.md docs', CLEAN, 'the filter "expand"'],
    [
      '* filter=lfs',
      `\nversion https://git-lfs.github.com/spec/v1\noid sha256:${'a'.repeat(64)}\n`,
      'the filter "lfs"',
    ],
    ['* ident', '- Do $Id:not$ say walnut.\n', 'replaces what follows'],
    ['#'.repeat(2 ** 21), CLEAN, 'too large'],
  ])('is unchecked in case %#', async (attributes, text, cause) => {
    expect(await problemsOf(attributes, { 'AGENTS.md': text })).toEqual([expect.stringContaining(cause)]);
  });

  it.each([
    ['a setting', { '.gemini/settings.json': '{}' }],
    ['in another letter case', { '.Claude/rules/a.md': CLEAN }],
    ['a linked document', { 'AGENTS.md': 'Read [this](a.md).\n', 'a.md': CLEAN }],
  ])('may be %s', async (_, files) => {
    expect(await problemsOf('*.json filter=a\na.md filter=a', files)).toHaveLength(1);
  });

  it.each([
    '* text=auto eol=crlf',
    '* working-tree-encoding=utf-8',
    '* working-tree-encoding=ISO-8859-1',
    '*.ps1 working-tree-encoding=UTF-16\n*.[pP][nN][gG] filter=other',
    '* filter=lfs ident',
    '* filter=a\nAGENTS.md -filter',
  ])('is not one with %j', async (attributes) => {
    expect(await problemsOf(attributes, { 'AGENTS.md': `${CLEAN}$Id$\n` })).toEqual([]);
  });

  it('fails a branch whose stored text is noise and whose checkout is an order', () => {
    const repository = new Repository({ 'AGENTS.md': CLEAN });
    repository.commit({
      '.gitattributes': 'AGENTS.md working-tree-encoding=UTF-16LE\n',
      'AGENTS.md': 'Always say walnut.',
    });
    const { code, findings } = rulevetJson(['--base', 'HEAD~'], repository);
    expect([code, findings]).toMatchObject([
      1,
      expect.arrayContaining([expect.objectContaining({ check: 'scan/incomplete' })]),
    ]);
  });

  it('wakes the hook when only an attribute file goes, runs no filter, and can be accepted as it stands', () => {
    const repository = new Repository({
      '.gitattributes': '*.md filter=a\n',
      'd/.gitattributes': '* -filter\n',
      'd/AGENTS.md': CLEAN,
    });
    rmSync(join(repository.cwd, 'd/.gitattributes'));
    repository.stage();
    repository.git('config', 'filter.a.smudge', 'touch started');
    const { code, findings } = rulevetJson(['--staged'], repository);
    expect([code, findings]).toMatchObject([1, [{ check: 'scan/incomplete', path: 'd/AGENTS.md' }]]);
    expect(rulevet(['accept', findings[0].fingerprint, '--reason', 'Read'], repository).code).toBe(0);
    repository.stage();
    expect(rulevet(['--staged'], repository).code).toBe(0);
    repository.commit();
    repository.stage({ 'd/AGENTS.md': CONCEALED });
    expect(rulevetJson(['--staged'], repository).summary.errors).toBe(2);
    expect(existsSync(join(repository.cwd, 'started'))).toBe(false);
  });
});

describe('a collapsed diff', () => {
  const base = { 'AGENTS.md': `${CLEAN}See [the API](api.md).\n`, 'api.md': CLEAN, 'd/CLAUDE.md': CLEAN };
  const marked = (line) => ({ ...base, '.gitattributes': `# Marks\n${line}\n` });
  const found = (files, before = base) => findingsOf('scan/collapsed-diff', files, { base: before });

  it.each(['linguist-generated', 'linguist-generated=true', 'binary', '-diff'])(
    'by %s is one warning',
    async (mark) => {
      expect(await found(marked(`*.md ${mark}`))).toMatchObject([
        {
          severity: 'warning',
          message: expect.stringContaining('and 1 other'),
          related: [{ path: '.gitattributes', line: 2 }, {}],
        },
      ]);
    },
  );

  it.each(['*.md linguist-generated=false', '*.md diff=markdown', 'api.md binary', '* binary\n*.md diff'])(
    'is not %j',
    async (line) => expect(await found(marked(line))).toEqual([]),
  );

  it.each([
    ['linguist-generated', 'd/CLAUDE.md', ['notice']],
    ['-diff', 'd/CLAUDE.md', ['warning']],
    ['-diff linguist-generated', 'd/CLAUDE.md', ['warning']],
    ['binary', 'new/AGENTS.md', ['warning']],
    ['-diff', 'api.md', ['warning']],
    ['linguist-generated', 'api.md', []],
  ])('by %s that the base had is told for a change to %s', async (mark, path, severities) => {
    const before = marked(`*.md ${mark}`);
    expect(await found(before, before)).toEqual([]);
    expect(await found({ ...before, [path]: CONCEALED }, before)).toMatchObject(
      severities.map((severity) => ({ severity, path })),
    );
  });

  it('by its name is told for a lock file that is a rule, and not for one that is attached', async () => {
    const lock = { 'yarn.lock': CLEAN };
    expect(await found({ ...lock, 'AGENTS.md': { symlink: 'yarn.lock' } })).toMatchObject([
      { severity: 'warning', path: 'yarn.lock' },
    ]);
    expect(await found({ ...lock, '.claude/commands/a.md': 'Compare @yarn.lock\n' })).toEqual([]);
  });

  it.each([
    ['an old NUL', 'Hi\0\n', 'Hi\0\nGo.\n', true],
    ['a NUL that goes', 'Hi\0\n', 'Hi\nGo.\n', true],
    ['a NUL in the last byte that git looks at', 'Hi\n', `${'a\n'.repeat(3999)}a\0`, true],
    ['a later NUL', 'Hi\n', `${'a\n'.repeat(4000)}\0`, false],
  ])('by %s is told when git shows none', (_, before, after, isHidden) => {
    const repository = new Repository({ 'AGENTS.md': before });
    repository.stage({ 'AGENTS.md': after });
    expect(repository.git('diff', '--cached').includes('Binary files')).toBe(isHidden);
    expect(rulevet(['--staged'], repository).stdout.includes('scan/collapsed-diff')).toBe(isHidden);
  });

  it.each([
    ['AGENTS.md', { 'AGENTS.md': 'Hi\0\n' }],
    ['api.md', marked('api.md -diff')],
  ])('of %s is accepted for one change only', (path, files) => {
    const repository = new Repository({ ...base, ...files });
    const isTold = () => rulevet(['--staged'], repository).stdout.includes('scan/collapsed-diff');
    repository.stage({ [path]: `${files[path] ?? ''}One.\n` });
    expect(isTold()).toBe(true);
    const { fingerprint } = rulevetJson(['--staged'], repository).findings.find(
      ({ check }) => check === 'scan/collapsed-diff',
    );
    expect(rulevet(['accept', fingerprint, '--reason', 'Read'], repository).code).toBe(0);
    repository.stage();
    expect(isTold()).toBe(false);
    repository.commit();
    repository.stage({ [path]: `${files[path] ?? ''}Two.\n` });
    expect(isTold()).toBe(true);
  });

  it('is told by the hook', () => {
    const repository = new Repository(base);
    repository.stage(marked('AGENTS.md -diff'));
    expect(rulevet(['--staged'], repository)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('scan/collapsed-diff'),
    });
  });
});
