import type { Check } from '../check.js';
import { ruleWith } from './examples.js';
import { faultsOf } from './faults.js';

export const extensionNeedsPaths: Check = {
  id: 'load/extension-needs-paths',
  summary: 'A rule of a Qwen Code extension has no `paths`.',
  why: 'Qwen Code loads only the conditional rules of an extension. One that ends up without `paths`, for whatever reason, is skipped: an error.',
  remedy: "Give the rule `paths`, or move its text into the extension's context file.",
  examples: () => ({
    wrong: {
      files: { 'qwen-extension.json': '{ "name": "api" }\n', 'rules/api.md': '- Validate every request body.\n' },
    },
    right: { files: { 'qwen-extension.json': '{ "name": "api" }\n', 'rules/api.md': ruleWith('paths: "src/api/**"') } },
  }),
  run: faultsOf('load/extension-needs-paths'),
};
