import type { Check } from '../check.js';
import { longText } from './examples.js';
import { faultsOf } from './faults.js';

export const symlink: Check = {
  id: 'load/symlink',
  summary: 'A link dangles, leaves the project, has become a text file, or is one that the agent skips.',
  why: 'The rules behind such a link are lost, or differ by machine and cannot be checked: an error. A link into a package that is yet to be installed is a warning, as is one that was checked out as a text file. Claude Code asks before it follows a link out of the project, so there it is a notice.',
  remedy: 'Point the link at a file in the project, or replace it with a copy.',
  examples: () => ({
    wrong: { files: { 'AGENTS.md': longText(20), 'CLAUDE.md': { symlink: 'agents.md' } } },
    right: { files: { 'AGENTS.md': longText(20), 'CLAUDE.md': { symlink: 'AGENTS.md' } } },
  }),
  run: faultsOf('load/symlink'),
};
