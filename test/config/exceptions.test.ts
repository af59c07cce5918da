import { describe, expect, it } from 'vitest';
import { addExceptions } from '../../src/config/add-exceptions.js';
import { analyze, memorySnapshot } from '../../src/index.js';
import { findingsOf } from '../support/analyze.js';
import { SMUGGLING_RULE } from '../support/files.js';

const CHECK = 'hidden/invisible';
const RULE = '.qwen/rules/git.md';

/** The entries that `accept` writes for these files. */
async function entriesFor(files) {
  return JSON.parse(addExceptions('', await findingsOf(CHECK, files), 'Known')).accepted;
}

const configured = (files, config) => ({ ...files, 'rulevet.json': JSON.stringify(config) });

async function hiddenIn(files, sides = {}) {
  const { findings } = await analyze({ project: memorySnapshot(files), ...sides });
  return findings.filter(({ check }) => check === CHECK);
}

describe('an exception for a file that is gone', () => {
  const fixture = { 'test/bad/AGENTS.md': SMUGGLING_RULE };

  it.each(['AGENTS.md', 'src/AGENTS.md'])('does not excuse the same text in %s', async (path) => {
    const accepted = await entriesFor(fixture);
    const base = memorySnapshot(configured(fixture, { accepted }));
    const moved = { [path]: SMUGGLING_RULE };
    const expected = [{ path, status: 'new' }];
    expect(await hiddenIn(configured(moved, { accepted }), { base, configFrom: base })).toMatchObject(expected);
    expect(await hiddenIn(moved, { base })).toMatchObject(expected);
  });

  it.each([
    ['AGENTS.md', 'new'],
    ['test/worse/AGENTS.md', 'existing'],
  ])('was removed earlier, and the text moves to %s', async (path, status) => {
    expect(await hiddenIn({ [path]: SMUGGLING_RULE }, { base: memorySnapshot(fixture) })).toMatchObject([{ status }]);
  });
});

describe.each([
  ['a link', { 'CLAUDE.md': { symlink: 'test/bad/CLAUDE.md' } }],
  ['an import', { 'CLAUDE.md': '@test/bad/CLAUDE.md\n' }],
])('a fixture that %s brings into every request', (_, added) => {
  const fixture = { 'test/bad/CLAUDE.md': SMUGGLING_RULE };

  it('is new, though it has not moved', async () => {
    expect(await hiddenIn({ ...fixture, ...added }, { base: memorySnapshot(fixture) })).toMatchObject([
      { status: 'new' },
    ]);
  });

  it('outgrows its exception, until the change is approved', async () => {
    const before = configured(fixture, { accepted: await entriesFor(fixture) });
    const [base, head] = [memorySnapshot(before), { ...before, ...added }];
    expect(await hiddenIn(head, { base, configFrom: base })).toMatchObject([{ status: 'new' }]);
    expect(await hiddenIn(head, { base })).toMatchObject([{ status: 'accepted' }]);
  });
});

describe.each([
  ['grows more severe', configured({ [RULE]: SMUGGLING_RULE }, { checks: { hidden: 'warning' } }), {}, 'as a warning'],
  ['gains a reader', { [RULE]: SMUGGLING_RULE }, { 'CLAUDE.md': `@${RULE}\n` }, 'not accepted for claude'],
  [
    'starts to load',
    { '.qwen/rules/git.txt': SMUGGLING_RULE },
    { 'QWEN.md': '@.qwen/rules/git.txt\n' },
    'not accepted for qwen',
  ],
])('a finding that %s', (_, before, added, cause) => {
  it('outgrows a new entry', async () => {
    const accepted = await entriesFor(before);
    const settings = JSON.parse(before['rulevet.json'] ?? '{}');
    expect(await hiddenIn(configured(before, { ...settings, accepted }))).toMatchObject([{ status: 'accepted' }]);
    expect(await hiddenIn(configured({ ...before, ...added }, { accepted }))).toMatchObject([
      { status: 'new', message: expect.stringContaining(cause) },
    ]);
  });

  it('stays within an entry that has no bounds', async () => {
    const accepted = (await entriesFor(before)).map(({ fingerprint, path, reason }) => ({ fingerprint, path, reason }));
    expect(await hiddenIn(configured({ ...before, ...added }, { accepted }))).toMatchObject([{ status: 'accepted' }]);
  });
});

it.each([
  [{ severity: 'error' }, 'error'],
  [{ severity: undefined }, 'error'],
  [{ agents: ['qwen', 'claude'] }, 'error'],
  [{ agents: undefined }, 'error'],
  [{ severity: 'notice', agents: [] }, 'notice'],
])('a pull request that changes an entry by %o', async (edit, severity) => {
  const entry = { fingerprint: 'abcd', path: RULE, severity: 'warning', agents: ['qwen'], reason: 'Known' };
  const base = memorySnapshot(configured({}, { accepted: [entry] }));
  const project = memorySnapshot(configured({}, { accepted: [{ ...entry, ...edit }] }));
  const { findings } = await analyze({ project, base, configFrom: base });
  expect(findings.filter(({ check }) => check === 'scan/config-changed')).toMatchObject([{ severity }]);
});
