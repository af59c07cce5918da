import { expect, test } from 'vitest';
import { changes, disagreements } from '../../bench/oracle/compare.js';

const project = {
  agent: 'qwen',
  version: '1.0.0',
  name: 'sample',
  files: {
    'QWEN.md': 'zq1x\n',
    '.qwen/rules/scoped.md': '---\npaths: ["src/**"]\n---\nzq2x <!-- zq3x -->\n',
    '../QWEN.md': 'zq4x\n',
  },
  reads: ['a.ts', 'src/a.ts'],
};
const right = { ...project, sent: { start: 'zq1x zq4x', 'src/a.ts': 'zq2x' } };

test('a file above the project is no disagreement', async () => {
  expect(await disagreements(right)).toEqual([]);
});

test('a word that is missing, early or unforeseen is named with its place', async () => {
  expect(await disagreements({ ...project, sent: { start: 'zq3x', 'a.ts': 'zq2x' } })).toEqual([
    'qwen/sample QWEN.md:1 zq1x: sent never, predicted at start',
    'qwen/sample .qwen/rules/scoped.md:4 zq2x: sent after a.ts, predicted after src/a.ts',
    'qwen/sample .qwen/rules/scoped.md:4 zq3x: sent at start, predicted never',
  ]);
});

test('a change between versions is found, also above the project', () => {
  expect(changes({ ...right, version: '2.0.0', sent: { ...right.sent, start: 'zq1x' } }, right)).toEqual([
    'qwen/sample ../QWEN.md:1 zq4x: sent never, by 1.0.0 at start',
  ]);
});
