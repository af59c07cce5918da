import type { Check } from '../check.js';
import { SNOTRA_RULE } from './examples.js';
import { faultsOf } from './faults.js';

export const badName: Check = {
  id: 'load/bad-name',
  summary: 'An agent skips a file because of its name.',
  why: "Snotra takes only names of up to 64 lower-case letters, digits and hyphens, and Copilot only those that end in `.instructions.md`; neither says so. That is an error. A root file or an agent's folder in the wrong letter case loads on some disks and is a warning. A skill whose `name` breaks the specification still loads, and is a notice.",
  remedy: 'Rename the file. `rulevet fix --unsafe` does it when the new name is free.',
  examples: () => ({
    wrong: { files: { '.agents/rules/Commit_Messages.md': SNOTRA_RULE } },
    right: { files: { '.agents/rules/commit-messages.md': SNOTRA_RULE } },
  }),
  run: faultsOf('load/bad-name'),
};
