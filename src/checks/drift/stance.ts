// Whether the words around a path or a command say that it is there.
import { isInSpans, type Span } from '../../core/place.js';
import type { Document } from '../../document/document.js';
import { blockAt, leadInsOf, outlineOf, type Block } from '../../document/outline.js';
import type { CommonWords } from '../../prose/language.js';
import { wordsFor } from '../../prose/languages.js';
import { hasNegation } from '../../prose/negation.js';
import { OTHER_LANGUAGE } from '../../prose/other-languages.js';
import { plain } from '../../prose/patterns.js';
import { REACH, sentencesIn } from '../../prose/sentences.js';
import { codeSpanAt, findTemplates } from './code.js';

/** How firmly a text says that something is there. The better the evidence that it is gone, the less is needed. */
export const STANCE = {
  /** It is called gone or optional, or is to be created. */
  absent: 0,
  /** It may be forbidden, or be what some step writes. */
  doubtful: 1,
  /** It is brought in as an example. */
  example: 2,
  /** It stands among examples or advice. */
  loose: 3,
  /** Nothing speaks against it, but its language is not one that rulevet reads. */
  unread: 4,
  present: 5,
} as const;

/** In characters: a word further off than this is about something else. */
const NEAR = 40;

/** The words in a path or in code say nothing about it. */
function wordsIn(text: string): string {
  return plain(
    text.replace(
      /`[^`\n]{1,300}`|\]\([^()\s]{1,300}\)|(?<![\w./-])[\w.-]{0,100}(?:\/|\w\.[a-z]{2})[\w./-]{0,200}/g,
      ' x ',
    ),
  );
}

function statementAround(document: Document, block: Block, { start, end }: Span): Span {
  const isLine = block.kind === 'code' || block.kind === 'html';
  const whole = isLine ? document.lineAt(start) : block;
  const near = { start: Math.max(whole.start, start - REACH), end: Math.min(whole.end, end + REACH) };
  if (isLine || block.kind === 'row') return near;
  return sentencesIn(document.text, near).find((sentence) => sentence.end > start) ?? near;
}

/** The end of a lead-in is what introduces. */
function lastSentenceOf(document: Document, block: Block): string {
  return wordsIn(document.slice(statementAround(document, block, { start: block.end - 1, end: block.end })));
}

/** In a block of code, a comment speaks for the lines below it. */
function commentAbove(document: Document, block: Block, { start }: Span): string[] {
  if (block.kind !== 'code') return [];
  const lines = document.text
    .slice(Math.max(block.start, start - REACH), start)
    .split('\n')
    .slice(0, -1);
  const nearest = lines.findLast((line) => /^\s*(?:#|$)/.test(line));
  return nearest?.trim() ? [wordsIn(nearest)] : [];
}

/** A fence that is not indented under a list item is still introduced by it. */
function introductionsOf(document: Document, block: Block): Block[] {
  const { text } = document;
  const above = text.slice(0, document.lineAt(block.start).start).trimEnd();
  const item = block.kind === 'code' && !block.leadIn && above.endsWith(':');
  const introduction = item ? blockAt(document.derive(outlineOf), above.length - 1) : undefined;
  return introduction ? [introduction] : leadInsOf(block).slice(0, 2);
}

const has = (kind: keyof CommonWords, ...parts: string[]): boolean => parts.some((part) => wordsFor(kind).test(part));

/** With `isCall`, what is created is the work of a command, unless the text speaks of the script itself. */
export function stanceAt(document: Document, span: Span, isCall = false): number {
  const block = blockAt(document.derive(outlineOf), span.start);
  if (!block || isInSpans(document.derive(findTemplates), span.start)) return STANCE.doubtful;
  // A task that is ticked off tells of the past.
  if (/^\s*[-*+] \[x\] /i.test(document.slice(document.lineAt(block.start)).slice(0, NEAR))) return STANCE.absent;
  const statement = statementAround(document, block, span);
  const code = block.kind === 'code' ? undefined : codeSpanAt(document, span.start);
  const before = wordsIn(document.text.slice(statement.start, code?.start ?? span.start).replace(/`{1,9}$/, ''));
  const justBefore = before.slice(before.lastIndexOf(' ', before.length - NEAR) + 1);
  const whole = wordsIn(document.slice(statement));
  const leadIns = [
    ...commentAbove(document, block, span),
    ...introductionsOf(document, block).map((leadIn) => lastSentenceOf(document, leadIn)),
  ];
  const [heading = '', outer = ''] = block.headings
    .slice(-2)
    .map((each) => lastSentenceOf(document, each))
    .reverse();
  const [leadIn = ''] = leadIns;

  const mayBeNew = !isCall || has('scripts', before, leadIn);
  const creates = (...parts: string[]): boolean => mayBeNew && has('creating', ...parts);
  const lastWords = before.split(' ').slice(-4).join(' ');
  const isRuledOut =
    hasNegation(before.slice(before.lastIndexOf(' ') + 1)) || (creates(justBefore) && hasNegation(before));
  if (has('absence', whole, leadIn, heading) || creates(lastWords) || isRuledOut) return STANCE.absent;
  if (creates(before, leadIn) || hasNegation(justBefore)) return STANCE.doubtful;
  if (has('forExample', before, leadIn)) return STANCE.example;
  const around = [whole, ...leadIns, heading];
  if (has('illustrating', ...around, outer) || has('forExample', ...leadIns, heading) || creates(...around))
    return STANCE.loose;
  return OTHER_LANGUAGE.test(document.slice(statement)) ? STANCE.unread : STANCE.present;
}
