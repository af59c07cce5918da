import fc from 'fast-check';
import matter from 'gray-matter';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { readPlainYaml } from '../../src/agents/header/plain-yaml.js';

const PIECES = [
  ...['a', 'Z', 'word', 'src/**', 'true', 'False', 'null', 'no', 'e3', '1', '0x1', '2026-01-01', '\u00FC', '\u2014'],
  ...[' ', ' ', '\t', '\u00A0', '\u2028', '\r', ':', '#', ',', '-', '?', '"', "'", '\\', '[', ']', '{', '}'],
  ...['&', '*', '!', '|', '>', '%', '@', '`', '~', '<<', '---', '...'],
];
const pieces = fc.array(fc.constantFrom(...PIECES), { maxLength: 4 }).map((parts) => parts.join(''));
const value = fc.oneof(
  pieces,
  fc.constant(''),
  ...[(text) => `a${text}`, (text) => `"${text}"`, (text) => `'${text}'`].map((wrap) => pieces.map(wrap)),
);
const start = fc.constantFrom('paths: ', 'name: ', 'name:', 'constructor: ', 'null: ', '- ', '  - ', '  - ', '  ', '');
const header = fc
  .array(fc.tuple(start, value), { minLength: 1, maxLength: 3 })
  .map((lines) => lines.map((line) => line.join('')).join('\n'));

it('reads a header as both parsers do, or not at all', () => {
  let read = 0;
  const property = fc.property(fc.constantFrom('', 'globs:\n'), header, (first, rest) => {
    const yaml = first + rest;
    const fields = readPlainYaml(yaml);
    if (!fields) return;
    read++;
    expect(fields).toEqual(parse(yaml, { schema: 'core' }));
    expect(fields).toEqual(matter(`---\n${yaml}\n---\n`, {}).data);
  });
  fc.assert(property, { seed: 20261225, numRuns: 10_000 });
  expect(read).toBeGreaterThan(300);
});

it('reads the usual header', () => {
  expect(readPlainYaml('description: C# rules, in short\nalwaysApply: false\npaths:\n  - "src/**"\n')).toEqual({
    description: 'C# rules, in short',
    alwaysApply: false,
    paths: ['src/**'],
  });
});
