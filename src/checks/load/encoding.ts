import type { Check } from '../check.js';
import { longText } from './examples.js';
import { faultsOf } from './faults.js';

export const encoding: Check = {
  id: 'load/encoding',
  summary: 'A file is not UTF-8.',
  why: 'Agents decode UTF-8 only. UTF-16, which Windows PowerShell writes by default, loses the header and garbles the text: an error. Stray bytes of another encoding spoil single characters: a warning.',
  remedy: 'Save the file as UTF-8. `rulevet fix` converts UTF-16.',
  examples: () => ({
    wrong: { files: { 'AGENTS.md': Buffer.from(`\uFEFF${longText(20)}`, 'utf16le') } },
    right: { files: { 'AGENTS.md': longText(20) } },
  }),
  run: faultsOf('load/encoding'),
};
