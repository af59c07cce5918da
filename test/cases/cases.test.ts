import { describe, expect, it } from 'vitest';
import { faultsOf, readCases } from '../support/cases.js';

const casesIn = (name) => readCases(new URL(`${name}.jsonl`, import.meta.url));

/** These agents' files are only found, so none of their own load faults is predicted. */
const isBeyondScope = (item) => item.expect && /^load-(?:roo|kilo|continue|amazonq|junie|augment)$/.test(item.kind);

describe.each(['snotra-qwen', 'other-agents', 'hidden', 'conflicts'])('%s', (name) => {
  it.each(casesIn(name).filter((item) => !isBeyondScope(item)))('$id', async (item) => {
    expect(await faultsOf(item), item.why).toEqual([]);
  });
});
