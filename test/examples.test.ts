import { describe, expect, it } from 'vitest';
import type { Example } from '../src/checks/check.js';
import { CHECKS } from '../src/checks/index.js';
import { analyzeFiles } from './support/analyze.js';

async function checksFound({ files, home, base }: Example) {
  return (await analyzeFiles(files, { home, base })).findings.map(({ check }) => check);
}

describe.each(CHECKS)('the examples of $id', (check) => {
  it('flag the wrong one', async () => {
    expect(await checksFound(check.examples().wrong)).toContain(check.id);
  });

  it('pass the right one', async () => {
    expect(await checksFound(check.examples().right)).not.toContain(check.id);
  });
});
