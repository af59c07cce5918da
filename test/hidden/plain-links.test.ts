import fc from 'fast-check';
import { expect, it } from 'vitest';
import { collectInlines, noInlines } from '../../src/document/markdown/inline.js';
import { BudgetedParser } from '../../src/document/markdown/parser.js';
import { plainDefinitions } from '../../src/document/markdown/plain-links.js';
import { skim } from '../../src/document/markdown/skim.js';

const RUNS = { seed: 7, numRuns: Number(process.env.RUNS ?? 1500) };
const links = ['REF', 'A B', 'ONE TWO THREE', '`C`'];
const textOf = (...pieces: string[]) =>
  fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 7 }).map((parts) => parts.join(''));

function parsed(text: string) {
  const inlines = noInlines();
  collectInlines(new BudgetedParser().parse(text, 'text', { links, footnotes: [], key: 'key' }), text, 0, inlines);
  return inlines;
}

it('reads references and titled links as the parser does', () => {
  const pieces = textOf(
    ...[
      '[ref]',
      '[Ref]',
      '[a  b]',
      '[a\nb]',
      '[one two three]',
      '[`c`]',
      '[other]',
      '[]',
      '[ ]',
      '[',
      ']',
      '!',
      ' ',
      'w',
    ],
    ...[
      '(u)',
      '(u "some title")',
      '(u_(v) "a (b) & c")',
      '(u "a &amp; b")',
      '(',
      ')',
      '`',
      '\\',
      'https://e.com/',
      '<b>',
    ],
  );
  let read = 0;
  fc.assert(
    fc.property(pieces, (rest) => {
      const text = `x ${rest}`;
      const skimmed = skim(text, new Set(links));
      if (!skimmed) return;
      const { concealed, linkReferences } = parsed(text);
      const titles = (all) => all.filter(({ construct }) => construct === 'title' || construct === 'label');
      read += skimmed.references.length + titles(skimmed.concealed).length;
      expect([skimmed.references, titles(skimmed.concealed)]).toEqual([linkReferences, titles(concealed)]);
    }),
    RUNS,
  );
  expect(read).toBeGreaterThan(100);
});

it('reads a paragraph of definitions as the parser does', () => {
  const pieces = textOf(
    '[a]: u\n',
    '[B c ]: u(v) "a title"\n',
    ' [#1]:  u?a&b\r\n',
    '[ ]: u\n',
    '[d]:',
    '"t"\n',
    '[e]: u',
    ' ',
  );
  let read = 0;
  fc.assert(
    fc.property(pieces, (written) => {
      const text = written.trim();
      const definitions = plainDefinitions(text, 0);
      if (!definitions) return;
      read += definitions.length;
      expect(parsed(text).definitions).toMatchObject(definitions.map((one) => ({ ...one, title: one.title ?? null })));
    }),
    RUNS,
  );
  expect(read).toBeGreaterThan(100);
});
