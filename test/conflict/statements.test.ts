import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseStatements } from '../../src/checks/conflict/reading/statements.js';
import { LIMITS } from '../../src/core/limits.js';
import { findingsOf } from '../support/analyze.js';

const PIECES =
  `never use not, and or but if unless before then first ask without 3 1.5 seconds npm tabs keine der zieh vor ein
  constructor __proto__ toString ( ) : ; \` ** - # . ? / instead of it the be at most`.split(/\s+/);

it('reads any text into statements that lie inside it', () => {
  const piece = fc.oneof(
    fc.constantFrom(...PIECES, '\n', '\n- ', '\n## ', '\n```\n'),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
      const text = pieces.join(' ');
      for (const { start, end } of parseStatements(text).statements)
        expect(start >= 0 && start < end && end <= text.length).toBe(true);
    }),
    { seed: 5, numRuns: 500 },
  );
});

it('says when a file has more sentences than are compared', async () => {
  const filler = (amount: number) => Array.from({ length: amount }, (_, n) => `- Item ${n % 99}\n# Part\n`).join('');
  const incomplete = (amount: number) => findingsOf('scan/', { 'AGENTS.md': filler(amount) });
  expect(await incomplete(LIMITS.sentences / 2 + 10)).toMatchObject([
    { message: expect.stringContaining('60,000 sentences') },
  ]);
  expect(await incomplete(100)).toEqual([]);
});
