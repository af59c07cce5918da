import type { Edit, Repair } from '../../core/finding.js';
import type { Document } from '../../document/document.js';
import type { Fault } from '../loading/treatment.js';
import { writtenList, type Entry } from './entries.js';
import { entryOf, findHeader } from './header.js';
import { lineEndOf } from './repairs.js';

function isBlank(document: Document, entry: Entry): boolean {
  return writtenList(entry).length === 0 && !/[#\n]/.test(document.slice(entry));
}

function withLineEnd(document: Document, { start, end }: Entry): Pick<Edit, 'start' | 'end'> {
  return { start, end: document.text.indexOf('\n', end) + 1 || end };
}

/**
 * Says under an agent's own `key` what a `foreign` entry says. `text` is the whole new entry. In a file that agents
 * share, the foreign entry stays for its reader.
 */
export function translating(
  document: Document,
  foreign: Entry,
  key: string,
  text: string,
): Pick<Fault, 'repair' | 'whenShared'> {
  const own = entryOf(document.derive(findHeader), key);
  if (own && !isBlank(document, own)) return {};
  const repair = (summary: string, ...edits: Edit[]): Repair => ({ kind: 'edit', safe: false, summary, edits });
  const writing = own
    ? { start: own.start, end: own.end, text }
    : { start: foreign.end, end: foreign.end, text: lineEndOf(document) + text };
  const turning = own
    ? [writing, { ...withLineEnd(document, foreign), text: '' }]
    : [{ start: foreign.start, end: foreign.end, text }];
  return {
    repair: repair(`turn \`${foreign.key}\` into \`${key}\``, ...turning),
    whenShared: {
      help: `Say the same under \`${key}\`, and keep \`${foreign.key}\`: another agent reads this file too.`,
      repair: repair(`add \`${key}\` beside \`${foreign.key}\``, writing),
    },
  };
}
