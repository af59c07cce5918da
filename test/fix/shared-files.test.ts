import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { MemoryFiles } from '../../src/index.js';
import { fixFiles, rule } from './support.js';

const FILE = 'rules/a.md';
const LINKS = [
  '.claude/rules/a.md',
  '.cursor/rules/a.mdc',
  '.github/instructions/a.instructions.md',
  '.agents/rules/a.md',
];

function shared(text: string, links = LINKS.slice(0, 2)): MemoryFiles {
  return {
    [FILE]: text,
    'src/a.ts': '',
    ...Object.fromEntries(links.map((link) => [link, { symlink: `../../${FILE}` }])),
  };
}

it.each(['a.md', 'a.mdc'])('offers no new ending for %s, which another agent reads by its name', async (name) => {
  const link = { symlink: '../.agents/rules' };
  const files = { [`.agents/rules/${name}`]: rule('description: Style'), '.claude/rules': link, '.cursor/rules': link };
  const { fixed, analysis } = await fixFiles(files, true);
  expect(fixed).toEqual(files);
  expect(analysis.findings.filter(({ severity }) => severity === 'error')).toMatchObject([
    { check: 'load/not-read', repair: undefined, help: expect.stringContaining('Another agent reads it') },
  ]);
});

it.each([
  ['globs: src/**', 'globs: src/**\npaths:\n  - "src/**"', LINKS.slice(0, 2)],
  ['paths: src/**', 'paths: src/**\nglobs: src/**', LINKS.slice(0, 2)],
  ['always: true', 'always: true\nalwaysApply: true', ['.agents/rules/a.md', '.cursor/rules/a.mdc']],
])("adds the other agent's key beside %j", async (wrong, right, links) => {
  const { fixed, analysis } = await fixFiles(shared(rule(wrong), links), true);
  expect([fixed[FILE], analysis.summary.errors]).toEqual([rule(right), 0]);
});

it('does not trade one spelling for another that a second agent minds', async () => {
  const files = shared(rule('globs: **/*.ts\napplyTo: "**/*.ts"'), LINKS.slice(1, 3));
  const { fixed, reasons } = await fixFiles(files);
  expect([fixed, reasons]).toEqual([files, expect.stringContaining('Cursor reads the file too')]);
});

it('settles, whichever agents share a file', () => {
  const header = fc.shuffledSubarray(
    [
      'globs: **/*.ts',
      'globs: [src/**]',
      'paths: src/**',
      'paths: [**/*.ts]',
      'applyTo: **/*.ts',
      'always: yes',
      'alwaysApply: true',
      'description: a: b',
    ],
    { minLength: 1, maxLength: 3 },
  );
  return fc.assert(
    fc.asyncProperty(header, fc.subarray(LINKS, { minLength: 2 }), fc.boolean(), async (lines, links, unsafe) => {
      const { fixed, files } = await fixFiles(shared(rule(lines.join('\n')), links), unsafe);
      expect(files.flatMap(({ steps }) => steps).length).toBeLessThan(10);
      expect((await fixFiles(fixed, unsafe)).files).toEqual([]);
    }),
    { seed: 7, numRuns: 200 },
  );
});
