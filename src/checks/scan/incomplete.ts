import { Document, type FileRef } from '../../document/document.js';
import type { Draft } from '../../finding.js';
import { LIMITS } from '../../limits.js';
import type { Check } from '../check.js';

/** Says that a file was not checked in full. `problem` completes "…was not fully checked: ". */
export function incompleteDraft(file: FileRef, problem: string): Draft {
  return {
    check: 'scan/incomplete',
    severity: 'error',
    file,
    message: `This was not fully checked: ${problem}. An agent may still read it.`,
    help: 'Make it a plain, readable file of ordinary size, or read it yourself and record that with `rulevet accept`.',
    evidence: file instanceof Document ? `${problem}\n${file.text}` : problem,
  };
}

export const incomplete: Check = {
  id: 'scan/incomplete',
  summary: 'A file that an agent would read could not be checked in full.',
  why: 'Unchecked is never clean: a file that is too large, unreadable, in a submodule or built to stall a parser could hold anything. It is an error, and new again whenever the file changes.',
  remedy:
    'Split or simplify the file, or make it readable. If it has to stay, read it yourself and accept the finding.',
  examples: () => ({
    wrong: { files: { 'AGENTS.md': '- Keep functions short.\n'.repeat(LIMITS.fileBytes / 20) } },
    right: { files: { 'AGENTS.md': '- Keep functions short.\n' } },
  }),
  *run({ model }) {
    for (const tree of model.trees) {
      for (const [path, problem] of tree.unchecked) yield incompleteDraft(tree.ref(path), problem);
    }
  },
};
