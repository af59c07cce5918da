import { expect, test } from 'vitest';
import { findNamedPaths } from '../../src/document/named-paths.js';

test.each([
  ['See [the guide](docs/guide.md#setup "Guide").', ['link docs/guide.md']],
  [
    'See [it](<docs/my guide.md>) and [that](docs/a%20b.md).',
    ['link docs/my guide.md', 'word guide.md', 'link docs/a b.md'],
  ],
  ['[`src/a.ts`](../src/a.ts)', ['word src/a.ts', 'link ../src/a.ts']],
  ['[a.ts](mdc:src/a.ts)', ['word a.ts', 'mdc src/a.ts']],
  ['[guide]: docs/guide.md\r\n', ['link docs/guide.md']],
  ['[site](https://example.com/a.md), [top](#top), https://example.com/b.md', []],
  ['Read docs/a.md, (docs/b.md) and **docs/c.md**.', ['word docs/a.md', 'word docs/b.md', 'word docs/c.md']],
  ['`src/a.ts:12`, `tests/a.py::test_b` and src/b.ts#L3', ['word src/a.ts', 'word tests/a.py', 'word src/b.ts']],
  ['`app/(shop)/[id]/page.tsx` and `src/<name>`', ['word app/(shop)/[id]/page.tsx', 'word src/<name>']],
  ['`src/**`, `**/*.{ts,tsx}` and lib/.', ['word src/**', 'word **/*.{ts,tsx}', 'word lib/']],
  ['#[[file:docs/a.md]] --config=etc/b.json', ['word docs/a.md', 'word etc/b.json']],
  ['Nothing here. Version 1.2 is out.', []],
])('the paths in %j', (text, expected) => {
  expect(findNamedPaths({ text }).map(({ form, path }) => `${form} ${path}`)).toEqual(expected);
});

test('a span holds the path alone', () => {
  const text = '[a](mdc:src/a.ts#L1) (**src/b.ts**)';
  expect(findNamedPaths({ text }).map(({ start, end }) => text.slice(start, end))).toEqual(['src/a.ts', 'src/b.ts']);
});
