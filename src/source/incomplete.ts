import { messageOf } from '../core/errors.js';
import type { Draft } from '../core/finding.js';
import type { CheckId } from '../core/ids.js';
import type { FileRef } from '../core/place.js';
import { Document } from '../document/document.js';

export const NOT_TEXT = 'it is a binary file, but is sent as text';
export const NOT_READ = 'it is a PDF or an office document, whose text rulevet does not read';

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

export function failedDraft(file: FileRef, check: CheckId, error: unknown): Draft {
  return incompleteDraft(file, `the check ${check} failed on it (${messageOf(error)})`);
}
