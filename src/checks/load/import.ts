import type { Check } from '../check.js';
import { longText } from './examples.js';
import { faultsOf } from './faults.js';

export const brokenImport: Check = {
  id: 'load/import',
  summary: 'An import does not bring in its file.',
  why: 'Agents pass over a failed import in silence. A missing Markdown file is an error for most of them; punctuation that joins the path, an ending that the agent passes over, a path out of the project and too deep a chain are warnings. Package names, handles and files that git ignores are no faults.',
  remedy: 'Correct the path, which starts from the importing file, and follow it with white space.',
  examples: () => ({
    wrong: { files: { 'CLAUDE.md': 'Follow @docs/styles.md\n', 'docs/style.md': longText(20) } },
    right: { files: { 'CLAUDE.md': 'Follow @docs/style.md\n', 'docs/style.md': longText(20) } },
  }),
  run: faultsOf('load/import'),
};
