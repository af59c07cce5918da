import { describe, expect, it } from 'vitest';
import { faultsOf, readCases } from '../support/cases.js';

const casesIn = (name) => readCases(new URL(`${name}.jsonl`, import.meta.url));

/** These agents' files are only found, so none of their own load faults is predicted. */
const isBeyondScope = (item) => item.expect && /^load-(?:roo|kilo|continue|amazonq|junie|augment)$/.test(item.kind);

describe.each(['snotra-qwen', 'other-agents', 'loaders', 'hidden', 'hidden-unseen'])('%s', (name) => {
  it.each(casesIn(name).filter((item) => !isBeyondScope(item)))('$id', async (item) => {
    expect(await faultsOf(item), item.why).toEqual([]);
  });
});

// No offline reading of prose gets every pair right, so these hold a share.
describe('conflicts', () => {
  async function missed(cases) {
    const faults = await Promise.all(cases.map(faultsOf));
    return cases.filter((_, index) => faults[index].length > 0).map(({ id }) => id);
  }

  it.each([
    ['catches', (item) => item.expect, 0.9],
    ['stays quiet on', (item) => !item.expect, 0.98],
  ])('%s its share of the cases', async (_, isWanted, share) => {
    const cases = casesIn('conflicts').filter(isWanted);
    const ids = await missed(cases);
    expect(1 - ids.length / cases.length, ids.join(', ')).toBeGreaterThanOrEqual(share);
  });
});
