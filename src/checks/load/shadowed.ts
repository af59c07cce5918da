import type { Check } from '../check.js';
import { longText } from './examples.js';
import { faultsOf } from './faults.js';

export const shadowed: Check = {
  id: 'load/shadowed',
  summary: 'An agent reads another file in place of this one.',
  why: "Codex prefers AGENTS.override.md, Claude Code prefers CLAUDE.md to AGENTS.md, and Snotra prefers its own global folder. That is often meant, and so a notice. An empty override leaves a folder without instructions, and is an error. Two of Cline's rules with one name are a warning.",
  remedy: 'Import or link the hidden file from the one that wins, or remove one of them.',
  examples: () => ({
    wrong: { files: { 'AGENTS.md': longText(20), 'AGENTS.override.md': '' } },
    right: { files: { 'AGENTS.md': longText(20) } },
  }),
  run: faultsOf('load/shadowed'),
};
