import { readAnyRule } from '../../agents/any-rule.js';
import type { Check } from '../check.js';
import { ruleWith } from './examples.js';
import { faultsOf } from './faults.js';

export const frontmatter: Check = {
  id: 'load/frontmatter',
  summary: 'An agent reads a header differently from how it was meant.',
  why: 'Each agent has its own keys and its own parser, and none reports a header that it cannot read. It is an error when a rule is lost or gets the opposite scope, and a warning when it works by luck, the effect is not confirmed, or a key or value looks like a slip. A subagent or a command that is skipped or loses its settings is a warning.',
  remedy: 'Write the header as the finding says. `rulevet fix` repairs those that have one meaning.',
  examples: () => ({
    wrong: { files: { '.agents/rules/api.md': ruleWith('description: When you write a handler\nalways: yes') } },
    right: { files: { '.agents/rules/api.md': ruleWith('description: When you write a handler\nalways: true') } },
  }),
  *run(context) {
    yield* faultsOf('load/frontmatter')(context);
    // A header that is too large to parse.
    yield* faultsOf('scan/incomplete')(context);
    for (const { document } of context.model.shared) {
      for (const fault of document.derive(readAnyRule).faults ?? []) yield { ...fault, file: document };
    }
  },
};
