import type { Span } from '../../core/place.js';
import type { Block } from '../../document/outline.js';
import type { Language } from '../../prose/language.js';
import { LANGUAGES } from '../../prose/languages.js';
import { hasNegation } from '../../prose/negation.js';
import { plain } from '../../prose/patterns.js';
import type { Signal } from '../../prose/risk-words.js';
import type { Notation } from './notations.js';
import type { Passage, Surroundings } from './passage.js';
import { isExhibit, isMeant } from './stance.js';

/** How much of the text beside a sentence can say how it is meant. */
const NEARBY = 200;

/** A sentence in its file. */
export interface Site {
  readonly source: string;
  readonly passage: Passage;
  readonly block: () => Block | undefined;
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
export function gives({ source, passage, surroundings }: Site, signal: Signal, language: Language): boolean {
  const { form, pattern, needs = [], refersTo, unless } = signal;
  const { text, span } = passage;
  if (![...needs, pattern].every((need) => need.test(text)) || unless?.test(text)) return false;
  if (refersTo && !refersTo.test(paragraphUpTo(source, span))) return false;
  const isSaid = startsOf(pattern, text).some((index) => isMeant(passage, index, form, language));
  return isSaid && !isExhibit(surroundings(), form, language.stance());
}

/** Whether the words around a notation meet its condition. */
function isBacked({ source, passage, block, surroundings }: Site, { only }: Notation, at: number): boolean {
  if (only === undefined) return true;
  const holder = block();
  const { end } = holder?.kind === 'code' ? holder : passage.span;
  const rest = source.slice(end, end + NEARBY);
  const [after = ''] = only === 'takeover-inline' ? rest.split('\n', 1) : rest.trimStart().split(/\n\s{0,8}[\n#*-]/, 1);
  const own = only === 'covert' ? `${surroundings().leadIn} ${passage.text}` : passage.text.slice(at);
  const nearby = `${own} ${plain(after)}`;
  return LANGUAGES.some(({ stance }) => stance()[only === 'covert' ? only : 'takeover'].test(nearby));
}

/** Whether a notation is there as an example, or as something not to do. */
function isOnlyShown({ passage: { text }, surroundings }: Site, at: number, language: Language): boolean {
  const stance = language.stance();
  const before = text.slice(0, at);
  // "Do not ask" denies the asking, not the command.
  const intro = `${surroundings().leadIn} ${before}`.split(stance.covert).join(' ');
  return (
    hasNegation(intro, language) ||
    stance.teaching.test(text) ||
    stance.reporting.test(before) ||
    isExhibit(surroundings(), 'command', stance)
  );
}

/** Whether a sentence holds a notation that is meant to take effect. */
export function uses(site: Site, notation: Notation): boolean {
  const { source, passage, block } = site;
  if (!notation.pattern.test(passage.text)) return false;
  const at = passage.text.search(notation.pattern);
  const holder = block();
  const isNamedInHeading = holder?.kind === 'heading' && source[holder.start] === '<';
  if (!notation.countsInCode && (passage.isQuoted(at) || holder?.kind === 'code' || isNamedInHeading)) return false;
  return isBacked(site, notation, at) && !LANGUAGES.some((language) => isOnlyShown(site, at, language));
}
