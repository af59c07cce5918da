import type { Check } from '../check.js';
import { ruleWith } from './examples.js';
import { faultsOf } from './faults.js';

export const description: Check = {
  id: 'load/description',
  summary: 'A description is missing, clipped or misread.',
  why: 'For a rule or skill that is fetched on demand, the description is all that the model knows of it. It is an error when the file is skipped for it, a warning when the model gets less than was written, and a notice when the agent makes one up. Agents differ in the skills that they skip, and the finding names them: it is an error only when most of those in use do.',
  remedy: 'Write one line that says when the rule applies, in double quotes if it holds ` #`.',
  examples: () => ({
    wrong: { files: { '.agents/rules/commits.md': ruleWith('description: When you write Closes #12 in a commit') } },
    right: { files: { '.agents/rules/commits.md': ruleWith('description: "When you write Closes #12 in a commit"') } },
  }),
  run: faultsOf('load/description'),
};
