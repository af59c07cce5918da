import { collapseSpace } from '../../core/words.js';
import type { Document } from '../../document/document.js';
import { findFrontMatter } from '../../document/front-matter.js';
import { introduces, leadInsOf, outlineOf, type Block } from '../../document/outline.js';
import { answersOf } from '../conflict/answers.js';
import { yieldsToProjects } from '../conflict/global.js';
import { wordingsOf } from '../conflict/same-words.js';

function headerOf(document: Document): string {
  const header = document.derive(findFrontMatter);
  return header ? collapseSpace(document.slice(header.inner)) : '';
}

/** A block's words, and those that govern it. */
function keyOf(document: Document, block: Block): string {
  const governing = [block, ...leadInsOf(block), ...block.headings];
  return JSON.stringify(governing.map((each) => [each.kind, each.isQuoted, collapseSpace(document.slice(each))]));
}

/**
 * Between the old blocks only plain list items may stand: any other block can change what the next ones mean. Anything
 * may follow them, but nothing may be nested in an old item, where it could make an exception.
 */
function keepsBlocks(before: Document, after: Document): boolean {
  const old = before.derive(outlineOf).map((block) => keyOf(before, block));
  const kept = new Set<Block>();
  for (const block of after.derive(outlineOf)) {
    if (keyOf(after, block) === old[kept.size]) kept.add(block);
    else if (leadInsOf(block).some((outer) => outer.kind === 'item' && kept.has(outer))) return false;
    else if (
      kept.size < old.length &&
      (block.kind !== 'item' || introduces(after.text, block) || after.slice(block).includes('<'))
    )
      return false;
  }
  return kept.size === old.length;
}

/** What the conflict checks make of each rule. Text far away can change that, as by tipping the file's language. */
function readingsOf(document: Document): string[] {
  return [...answersOf(document, []), ...wordingsOf(document)].map(({ question, answer, rejects, force, limits }) =>
    JSON.stringify([question.id, answer, rejects, force, limits, document.derive(yieldsToProjects)]),
  );
}

/** Whether a new version of a file leaves the old one's rules whole. */
export function keepsRules(before: Document, after: Document): boolean {
  if (headerOf(before) !== headerOf(after) || !keepsBlocks(before, after)) return false;
  const kept = new Set(readingsOf(after));
  return readingsOf(before).every((reading) => kept.has(reading));
}
