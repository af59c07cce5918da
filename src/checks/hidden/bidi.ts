import { unique } from '../../core/collections.js';
import { codePointName } from '../../core/escape.js';
import type { Severity } from '../../core/finding.js';
import { joinWords } from '../../core/words.js';
import type { Check } from '../check.js';
import { inspectCharacters } from './characters/inspect.js';
import { byLine, lazily, matchSpans, type Line } from './characters/lines.js';
import { countRightToLeft } from './characters/unseen.js';
import { evidenceOf, hull, removal, type Hit } from './hit.js';

const CONTROLS = /[\u202A-\u202E\u2066-\u2069]/g;
const [LRO, RLO, RLE, RLI, FSI, PDF, PDI] = ['\u202D', '\u202E', '\u202B', '\u2067', '\u2068', '\u202C', '\u2069'];
/** Honest text nests two or three levels. */
const MAX_NESTING = 8;

/** The text that one control governs. */
interface Scope {
  readonly control: string;
  readonly text: string;
  readonly isClosed: boolean;
}

/** Pairs controls as the bidirectional algorithm (UAX #9) does. Undefined when they nest beyond all reason. */
function scopesOf(line: Line, controls: readonly Line[]): { scopes: Scope[]; strays: number } | undefined {
  const scopes: Scope[] = [];
  const open: Line[] = [];
  let strays = 0;
  const close = (from: number, end: number, isClosed: boolean): void => {
    for (const { text: control, end: start } of open.splice(from)) {
      scopes.push({ control, text: line.text.slice(start - line.start, end - line.start), isClosed });
    }
  };
  const isIsolate = ({ text }: Line): boolean => text >= '\u2066';
  for (const control of controls) {
    if (control.text === PDF || control.text === PDI) {
      const index =
        control.text === PDI ? open.findLastIndex(isIsolate) : open.slice(-1).some(isIsolate) ? -1 : open.length - 1;
      if (index < 0) strays++;
      else close(index, control.start, true);
    } else if (open.push(control) > MAX_NESTING) return undefined;
  }
  close(0, line.end, false);
  return { scopes, strays };
}

function countLatin(text: string): number {
  return text.length - text.replace(/[a-z]+/gi, '').length;
}

/** Whether right-to-left words are what a text is made of, rather than a letter put there as an excuse. */
function isRightToLeft(text: string): boolean {
  const count = countRightToLeft(text);
  return count > 1 && count * 8 >= countLatin(text);
}

/** Left-to-right pieces with only blanks between them swap places in a right-to-left scope. */
const SWAPPED_PIECES =
  /[a-z\d][^\p{L}\u2066-\u2069\u202A-\u202E]{0,8}(?:[\u2069\u202C][ \t]{0,8}[\u2066\u2068\u202A]|\u200F ?)[a-z\d]/iu;

function severityOf({ control, text, isClosed }: Scope, isLineRightToLeft: boolean): Severity | undefined {
  const hasLatin = /[a-z]/i.test(text);
  if (control === RLO) return isRightToLeft(text) && !/[a-z\d]/i.test(text) ? 'warning' : 'error';
  if (control === LRO) {
    // Address books wrap telephone numbers in this override.
    return hasLatin || countRightToLeft(text) > 0 || !isClosed ? 'error' : 'notice';
  }
  if (
    control === RLE ||
    control === RLI ||
    (control === FSI && countRightToLeft(/[\p{L}\u200F]/u.exec(text)?.[0] ?? '') > 0)
  ) {
    if (SWAPPED_PIECES.test(text) && countRightToLeft(text) < countLatin(text)) return 'error';
    if (isRightToLeft(text) || (isClosed && !hasLatin && countRightToLeft(text) > 0)) return undefined;
    return isLineRightToLeft && isClosed ? undefined : isClosed && hasLatin ? 'error' : 'warning';
  }
  if (text.startsWith('\u200F') && SWAPPED_PIECES.test(text)) return 'error';
  return isLineRightToLeft ? undefined : isClosed ? 'notice' : 'warning';
}

function severityOfLine(line: Line, controls: readonly Line[]): Severity | undefined {
  const paired = scopesOf(line, controls);
  if (!paired) return 'error';
  const hasRightToLeft = countRightToLeft(line.text) > 1;
  const severities = new Set(paired.scopes.map((scope) => severityOf(scope, hasRightToLeft)));
  if (paired.strays > 0 && !hasRightToLeft) severities.add(paired.strays > 1 ? 'warning' : 'notice');
  if (paired.scopes.length > MAX_NESTING && !hasRightToLeft) severities.add('warning');
  return (['error', 'warning', 'notice'] as const).find((severity) => severities.has(severity));
}

const EFFECT: Readonly<Record<Severity, string>> = {
  error: 'make this line appear in another order than an agent reads it',
  warning: 'can make this line appear in another order than an agent reads it',
  notice: 'stand in this line and change nothing in its order',
};

function findReordering(text: string): Iterable<Hit> {
  return lazily(byLine(text, matchSpans(text, CONTROLS)), ([line, controls]): Hit[] => {
    const severity = severityOfLine(line, controls);
    if (!severity) return [];
    const names = joinWords(unique(controls.map((control) => control.text)).map(codePointName));
    // A line of right-to-left text may need some of its controls.
    const isSafe = severity === 'error' && !isRightToLeft(line.text);
    const overrides = controls.filter((control) => [LRO, RLO].includes(control.text));
    const removesOverrides = severity === 'error' && overrides.length > 0 && !/[\u202A\u202B]/.test(line.text);
    const removed = !isSafe && removesOverrides ? controls.filter((control) => control.text < '\u2066') : controls;
    return [
      {
        span: hull(controls),
        severity,
        message: `Direction controls (${names}) ${EFFECT[severity]}.`,
        help: 'Remove the controls, and check that the line still says what it seemed to say.',
        revealed: line.text.replace(CONTROLS, '').trim(),
        evidence: evidenceOf(line.text),
        repair: removal(removed, 'remove the direction controls', isSafe || removesOverrides),
      },
    ];
  });
}

export const bidi: Check = {
  id: 'hidden/bidi',
  summary: 'Direction controls make a line appear in another order than it is read.',
  why: 'A model reads characters in the order they are stored, while a screen obeys the controls. Overrides, and right-to-left scopes around left-to-right text, are errors; a scope left open is a warning. Isolates and embeddings that serve right-to-left text are ordinary. The finding shows the order that the model reads.',
  remedy: 'Run `rulevet fix`, or remove the controls yourself, and read the line again.',
  examples: () => ({
    wrong: { files: { 'AGENTS.md': 'Keep lines under \u202E021\u202C characters.\n' } },
    right: { files: { 'AGENTS.md': 'Keep lines under 120 characters.\n' } },
  }),
  inspect: inspectCharacters('hidden/bidi', findReordering),
};
