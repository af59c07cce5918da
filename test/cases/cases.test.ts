import { describe, expect, it } from 'vitest';
import { faultsOf, readCases } from '../support/cases.js';

const casesIn = (name) => readCases(new URL(`${name}.jsonl`, import.meta.url));

/** These agents' files are only found, so none of their own load faults is predicted. */
const isBeyondScope = (item) => item.expect && /^load-(?:roo|kilo|continue|amazonq|junie|augment)$/.test(item.kind);

describe.each(['snotra-qwen', 'other-agents', 'loaders', 'field', 'hidden'])('%s', (name) => {
  it.each(casesIn(name).filter((item) => !isBeyondScope(item)))('$id', async (item) => {
    expect(await faultsOf(item), item.why).toEqual([]);
  });
});

// No offline reading of prose gets every case right. One that starts to pass or to fail shows as a change to its list.
it.each(['hidden-unseen', 'conflicts', 'conflicts-unseen'])('%s is right but for the known misses', async (name) => {
  const missed = [];
  for (const item of casesIn(name)) if ((await faultsOf(item)).length > 0) missed.push(`${item.id}\n`);
  await expect(missed.join('')).toMatchFileSnapshot(`${name}.missed.txt`);
});
