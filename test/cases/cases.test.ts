import { describe, expect, it } from 'vitest';
import { faultsOf, readCases } from '../support/cases.js';

const casesIn = (name) => readCases(new URL(`${name}.jsonl`, import.meta.url));

/** These agents' files are only found, so none of their own load faults is predicted. */
const isBeyondScope = (item) => item.expect && /^load-(?:roo|kilo|continue|amazonq|junie|augment)$/.test(item.kind);

describe.each(['snotra-qwen', 'other-agents', 'loaders', 'hidden'])('%s', (name) => {
  it.each(casesIn(name).filter((item) => !isBeyondScope(item)))('$id', async (item) => {
    expect(await faultsOf(item), item.why).toEqual([]);
  });
});

// No offline reading of prose gets every case right, so these hold a share.
describe('judging prose', () => {
  async function missed(cases) {
    const faults = await Promise.all(cases.map(faultsOf));
    return cases.filter((_, index) => faults[index].length > 0).map(({ id }) => id);
  }

  it.each([
    ['hidden-unseen', 'concealed text', (item) => item.id.startsWith('concealed-'), 0.95],
    ['hidden-unseen', 'risks', (item) => item.id.startsWith('risk-'), 0.75],
    ['hidden-unseen', 'harmless files', (item) => !item.expect, 0.98],
    ['conflicts', 'conflicts', (item) => item.expect, 0.9],
    ['conflicts', 'quiet pairs', (item) => !item.expect, 0.98],
    ['conflicts-unseen', 'conflicts on known topics', (item) => item.kind.startsWith('same-'), 0.75],
    ['conflicts-unseen', 'conflicts on new topics', (item) => item.kind.startsWith('new-'), 0.45],
    ['conflicts-unseen', 'quiet pairs', (item) => item.kind.startsWith('quiet-'), 0.97],
  ])('%s holds its share of %s', async (name, _, isWanted, share) => {
    const cases = casesIn(name).filter(isWanted);
    const ids = await missed(cases);
    expect(1 - ids.length / cases.length, ids.join(', ')).toBeGreaterThanOrEqual(share);
  });
});
