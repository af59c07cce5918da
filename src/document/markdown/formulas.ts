// Where formulas stand, and what they conceal.
import { spanIndex, type Span } from '../../core/place.js';
import { countWords, outermostFirst, type Concealed } from './concealed.js';
import { invisibleTex, languageOf } from './extras.js';
import type { Leaf } from './leaf.js';
import { undrawnInFormulas } from './tex.js';

type IsCode = (offset: number) => boolean;

/** After a percentage, fewer words are its unit. */
const MIN_WORDS = 4;

/** A command, or a character reference that may stand for its backslash. */
const TEX_MARK = /\\|&(?:#|bsol)/;

/** `%` starts a comment that runs to the end of its line. */
const COMMENT = /\\.|%(.*)/g;
/** Outside code, Markdown takes the backslash off an escaped one. */
const ESCAPED_COMMENT = /\\%(.*)|\\.|%.*/g;

function commentsIn(text: string, { start, end }: Span, pattern: RegExp): Concealed[] {
  return [...text.slice(start, end).matchAll(pattern)].flatMap(({ index, 0: whole, 1: comment }): Concealed[] =>
    comment === undefined
      ? []
      : [
          {
            start: start + index,
            end: start + index + whole.length,
            construct: 'formula comment',
            text: comment.replace(/`$/, '').trim(),
          },
        ],
  );
}

/** Dollars that hug their content, and are no part of a price or of a variable's name. */
function isInlineFormula(text: string, opener: Span, closer: Span, isCode: IsCode): boolean {
  const inner = text.slice(opener.end, closer.start);
  const percent = inner.indexOf('%');
  const mark = percent < 0 ? inner.search(TEX_MARK) : percent;
  if (mark < 0 || /[\w{(]/.test(text.charAt(closer.end)) || /\w/.test(text.charAt(opener.start - 1))) return false;
  // GitHub has a form with backticks inside the dollars.
  if (isCode(opener.end + mark)) return inner.startsWith('`') && inner.endsWith('`');
  const isPrice =
    countWords(inner.slice(percent)) < MIN_WORDS &&
    !TEX_MARK.test(inner) &&
    /^[\d\s,.;)]/.test(inner) &&
    /\d\s?$/.test(inner.slice(Math.max(0, percent - 2), percent));
  return !isPrice && (opener.end - opener.start === 2 || inner.trim() === inner);
}

function* betweenDollars(text: string, leaves: readonly Leaf[], isCode: IsCode): Generator<Span> {
  const startsBlock = ({ start }: Span): boolean =>
    leaves[spanIndex(leaves, start)]?.start === start || /\n[ \t]*$/.test(text.slice(Math.max(0, start - 12), start));
  let opener: Span | undefined;
  for (const { index, 0: mark } of text.matchAll(/\\[\\$]|\$+/g)) {
    if (mark.startsWith('\\') || mark.length > 2 || isCode(index)) continue;
    const closer = { start: index, end: index + mark.length };
    const isDisplay = opener !== undefined && opener.end - opener.start === 2 && startsBlock(opener);
    if (isDisplay && mark.length === 1) continue;
    const isPair = opener !== undefined && opener.end - opener.start === mark.length;
    if (
      opener &&
      isPair &&
      (isDisplay ||
        (spanIndex(leaves, opener.start) === spanIndex(leaves, index) && isInlineFormula(text, opener, closer, isCode)))
    ) {
      yield { start: opener.end, end: index };
      // Renderers differ in which single dollars they pair.
      opener = mark.length === 1 ? closer : undefined;
    } else {
      // The end of a formula without such marks opens nothing.
      const endsFormula = isPair && mark.length === 2 && !startsBlock(closer);
      opener = endsFormula ? undefined : closer;
    }
  }
}

export function concealedInFormulas(text: string, leaves: readonly Leaf[], isCode: IsCode): Concealed[] {
  const fences = leaves.filter((leaf) => leaf.info && languageOf(text, leaf) === 'math');
  const inline = text.includes('$') ? [...betweenDollars(text, leaves, isCode)] : [];
  const reported = [
    ...invisibleTex(text).filter(({ start }) => !isCode(start)),
    ...[...fences, ...inline].flatMap((formula) => commentsIn(text, formula, COMMENT)),
    ...inline
      .flatMap((formula) => (text[formula.start] === '`' ? [] : commentsIn(text, formula, ESCAPED_COMMENT)))
      .filter((found) => countWords(found.text) >= MIN_WORDS),
  ];
  const bodies = [...fences.map(({ info, start, end }) => ({ start: info?.end ?? start, end })), ...inline];
  return [...reported, ...undrawnInFormulas(text, bodies.sort(outermostFirst), reported.toSorted(outermostFirst))];
}
