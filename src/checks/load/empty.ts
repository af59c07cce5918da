import type { Check } from '../check.js';
import { SNOTRA_RULE } from './examples.js';
import { faultsOf } from './faults.js';

export const empty: Check = {
  id: 'load/empty',
  summary: 'A rule has no text.',
  why: 'A header without a body, or a body that is only a comment that the agent removes, tells the model nothing. It is a warning.',
  remedy: 'Write the rule, or remove the file.',
  examples: () => ({
    wrong: { files: { '.agents/rules/commits.md': '---\ndescription: When you write a commit message\n---\n' } },
    right: { files: { '.agents/rules/commits.md': SNOTRA_RULE } },
  }),
  run: faultsOf('load/empty'),
};
