// A change can bring about a conflict only on a question that a changed sentence answers, before or after it.
import { groupBy } from '../../core/collections.js';
import { memoized, weaklyMemoized } from '../../core/lazy.js';
import type { Document } from '../../document/document.js';
import { outlineOf, type Block } from '../../document/outline.js';
import { fold } from '../../prose/patterns.js';
import { changedBlocks, type Focus } from '../focus.js';
import { answersOf } from './answers.js';
import type { Question, Wanted } from './claim.js';
import { languageOfFile, readerOf } from './rules.js';
import { wordingsOf } from './same-words.js';
import { sourcesOf } from './sources.js';

/** The questions that are compared, and the parts of a file that can answer them. */
export interface Extent {
  readonly asks: Wanted;
  blocksOf(document: Document): readonly Block[];
}

/** Up to here, searching each block for each question is quicker than reading it. */
const FEW_QUESTIONS = 200;

const EVERYTHING: Extent = { asks: () => true, blocksOf: (document) => document.derive(outlineOf) };

/** A sentence without marks of its own is read in the language of its file, which an edit can tip. */
function defaultLanguage(document: Document): string {
  return document.derive(readerOf).languages.length > 1 ? document.derive(languageOfFile).id : '';
}

function changedQuestions(focus: Focus): Question[] {
  return focus.models
    .flatMap((model) => sourcesOf(model, (document) => focus.files.has(document)))
    .flatMap(({ file: { document }, subject }) => {
      const isTipped = defaultLanguage(document) !== defaultLanguage(focus.files.get(document) ?? document);
      const blocks = isTipped ? document.derive(outlineOf) : changedBlocks(focus, document);
      return [...answersOf(document, subject, undefined, blocks), ...wordingsOf(document, undefined, blocks)];
    })
    .map(({ question }) => question);
}

function mayAnswer(words: string, { anchors, terms = [] }: Question): boolean {
  const has = (word: string): boolean => words.includes(word);
  return anchors ? anchors.some(has) : terms.every(has);
}

function narrowedTo(focus: Focus): Extent {
  const byId = groupBy(changedQuestions(focus), ({ id }) => id);
  if (byId.size > FEW_QUESTIONS) return EVERYTHING;
  const questions = [...byId.values()].map(([first]) => first);
  const search = (document: Document): Block[] => {
    const words = questions.length > 0 ? fold(document.text).toLowerCase() : '';
    const touched = questions.filter((question) => mayAnswer(words, question));
    return (touched.length > 0 ? document.derive(outlineOf) : []).filter((block) => {
      const own = fold(document.slice(block)).toLowerCase();
      return touched.some((question) => mayAnswer(own, question));
    });
  };
  return { asks: ({ id }) => byId.has(id), blocksOf: memoized(search) };
}

const extents = weaklyMemoized(narrowedTo);

export function extentOf(focus: Focus | undefined): Extent {
  return focus ? extents(focus) : EVERYTHING;
}

/** Picks the files that are worth reading. */
export function canAnswer(focus: Focus | undefined): (document: Document) => boolean {
  return (document) => !focus || extentOf(focus).blocksOf(document).length > 0;
}
