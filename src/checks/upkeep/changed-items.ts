// Whether a change can make or end a repeat. A text search tells, so that most commits need not read every list.
import { findEntries, readEntries, type Entry } from '../../agents/snotra/entries.js';
import { unique } from '../../core/collections.js';
import type { Document } from '../../document/document.js';
import { wordsOf } from '../../prose/tokens.js';
import type { Focus } from '../focus.js';
import { countShared, hashWords, sharedNeeded } from './word-sets.js';

/** Up to here, searching for each item is quicker than reading all lists. */
const FEW_ITEMS = 20;
const LONGEST_ITEM = 1000;

/** The items that the other version of a file does not have as often. */
function changedItems(document: Document, other: Document | undefined): Entry[] {
  const unmatched = new Map<string, number>();
  for (const { text } of other?.derive(findEntries) ?? []) unmatched.set(text, (unmatched.get(text) ?? 0) + 1);
  return document.derive(findEntries).filter(({ text }) => {
    const left = unmatched.get(text) ?? 0;
    unmatched.set(text, left - 1);
    return left <= 0;
  });
}

function hasNearItem(own: Document, item: Entry, documents: readonly Document[]): boolean {
  const [words, hashes] = [unique(wordsOf(item.text)), hashWords(item.text)];
  const needed = sharedNeeded(words.length);
  // A near item has one at least of any so many words, and long ones are rare.
  const longest = words.sort((a, b) => b.length - a.length).slice(0, words.length - needed + 1);
  const search = new RegExp(`(?:${longest.join('|')}).*`, 'gi');
  const isNear = (document: Document, at: number): boolean => {
    const start = document.text.lastIndexOf('\n', at) + 1;
    const end = document.text.indexOf('\n', at);
    return readEntries(document.text.slice(start, end < 0 ? undefined : end), start).some(
      ({ span, text }) =>
        (document !== own || span.start !== item.span.start) && countShared(hashes, hashWords(text)) >= needed,
    );
  };
  return (
    words.length > 0 &&
    documents.some((document) => [...document.text.matchAll(search)].some(({ index }) => isNear(document, index)))
  );
}

export function mayRepeat({ models, files }: Focus): boolean {
  const changed = models.flatMap((model) => {
    const documents = model.files.map(({ document }) => document);
    return documents
      .filter((document) => files.has(document))
      .flatMap((document) =>
        changedItems(document, files.get(document)).map((item) => ({ document, item, documents })),
      );
  });
  return (
    changed.length > FEW_ITEMS ||
    changed.some(({ item }) => item.text.length > LONGEST_ITEM) ||
    changed.some(({ document, item, documents }) => hasNearItem(document, item, documents))
  );
}
