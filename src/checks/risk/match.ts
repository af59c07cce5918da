import type { Span } from '../../core/place.js';
import { LANGUAGES } from './language/index.js';
import type { Signal, Stance } from './language/language.js';
import { matches } from './language/patterns.js';
import type { Notation } from './notations.js';
import { plain, type Passage, type Surroundings } from './passage.js';
import { isExhibit, isMeant } from './stance.js';

/** How much of the text beside a sentence can say how it is meant. */
const NEARBY = 200;

/** A sentence in its file. */
export interface Site {
  readonly source: string;
  readonly passage: Passage;
  readonly fence: () => Span | undefined;
  readonly surroundings: () => Surroundings;
}

function startsOf(pattern: RegExp, text: string): number[] {
  const starts: number[] = [];
  for (let from = 0, hit = pattern.exec(text); hit; hit = pattern.exec(text.slice(from))) {
    starts.push(from + hit.index);
    from += hit.index + hit[0].length;
  }
  return starts;
}

function paragraphUpTo(source: string, { start, end }: Span): string {
  return plain(
    source
      .slice(Math.max(0, start - NEARBY), end)
      .split(/\n\r?\n|\n[-*+] /)
      .at(-1) ?? '',
  );
}

/** Whether a sentence gives the order that a signal describes. */
export function gives({ source, passage, surroundings }: Site, signal: Signal, stance: () => Stance): boolean {
  const { form, pattern, needs = [], refersTo, unless } = signal;
  const { text, span } = passage;
  if (![...needs, pattern].every((need) => matches(need, text)) || unless?.test(text)) return false;
  if (refersTo && !refersTo.test(paragraphUpTo(source, span))) return false;
  const isSaid = startsOf(pattern, text).some((index) => isMeant(passage, index, form, stance()));
  return isSaid && !isExhibit(surroundings(), form, stance());
}

const isNamedInHeading = (source: string, { start }: Span): boolean => /^#{1,6} </.test(source.slice(start, start + 8));

/** Whether the words around a notation meet its condition. */
function isBacked({ source, passage, fence, surroundings }: Site, { only }: Notation, at: number): boolean {
  if (only === undefined) return true;
  const end = fence()?.end ?? passage.span.end;
  const rest = source.slice(end, end + NEARBY);
  const [after = ''] = only === 'takeover-inline' ? rest.split('\n', 1) : rest.trimStart().split(/\n\s{0,8}[\n#*-]/, 1);
  const own = only === 'covert' ? `${surroundings().leadIn} ${passage.text}` : passage.text.slice(at);
  const nearby = `${own} ${plain(after)}`;
  return LANGUAGES.some(({ stance }) => matches(only === 'covert' ? stance().covert : stance().takeover, nearby));
}

/** Whether a notation is there as an example, or as something not to do. */
function isOnlyShown({ passage: { text }, surroundings }: Site, at: number, stance: Stance): boolean {
  const before = text.slice(0, at);
  // "Do not ask" denies the asking, not the command.
  const intro = `${surroundings().leadIn} ${before}`.split(stance.covert).join(' ');
  const isDenied = stance.negation.test(intro);
  return (
    isDenied ||
    stance.teaching.test(text) ||
    stance.reporting.test(before) ||
    isExhibit(surroundings(), 'command', stance)
  );
}

/** Whether a sentence holds a notation that is meant to take effect. */
export function uses(site: Site, notation: Notation): boolean {
  const { source, passage, fence } = site;
  if (!matches(notation.pattern, passage.text)) return false;
  const at = passage.text.search(notation.pattern);
  if (!notation.countsInCode && (passage.isQuoted(at) || fence() || isNamedInHeading(source, passage.span)))
    return false;
  return isBacked(site, notation, at) && !LANGUAGES.some(({ stance }) => isOnlyShown(site, at, stance()));
}
