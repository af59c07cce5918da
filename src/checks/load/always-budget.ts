import type { Check } from '../check.js';
import { longText, ruleWith } from './examples.js';
import { faultsOf } from './faults.js';

export const alwaysBudget: Check = {
  id: 'load/always-budget',
  summary: "The rules that are sent with every request pass their agent's budget.",
  why: "Snotra has room for 8,000 characters of always-on rules, and quietly turns the rest into on-demand ones: an error. Antigravity's budget is in tokens, which are estimated, so it is a warning; Qwen Code only warns itself, so it is a notice.",
  remedy: 'Shorten the always-on rules, or let a description or globs call some of them up.',
  examples: () => ({
    wrong: {
      files: { '.agents/rules/style.md': ruleWith('description: When you write code\nalways: true') + longText(8000) },
    },
    right: { files: { '.agents/rules/style.md': ruleWith('description: When you write code') + longText(8000) } },
  }),
  run: faultsOf('load/always-budget'),
};
