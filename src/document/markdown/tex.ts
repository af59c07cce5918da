// TeX has too many ways to drop text to list them, so what is listed is the commands that draw all that they are given.
import { once } from '../../core/lazy.js';
import { isInSpans, type Span } from '../../core/place.js';
import type { Concealed } from './concealed.js';
import { joined, runsOf, type Scrap } from './scraps.js';

const drawing = once(
  () =>
    new Set(
      `alpha beta gamma delta epsilon varepsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau upsilon phi
      varphi chi psi omega ell hbar infty partial nabla emptyset forall exists neg top bot prime
      text textbf textit textrm texttt mathrm mathbf mathit mathsf mathtt mathcal mathbb mathfrak boldsymbol
      operatorname frac dfrac tfrac binom sqrt boxed underbrace overbrace underline overline underset overset
      hat widehat bar vec dot ddot tilde left right big bigg langle rangle lfloor rfloor lceil rceil vert lvert rvert
      sum prod int lim min max arg sup inf log ln exp sin cos tan det mod bmod pmod
      times cdot div pm circ ast star oplus otimes cup cap setminus land lor wedge vee
      le leq ge geq ne neq ll gg approx sim simeq equiv propto in notin subset subseteq supset mid perp not
      to gets mapsto implies iff rightarrow leftarrow leftrightarrow longrightarrow xrightarrow uparrow downarrow
      dots ldots cdots vdots ddots quad qquad hline displaystyle textstyle limits tag nonumber notag
      gt lt leqslant geqslant cong parallel supseteq triangleq coloneqq longleftarrow longleftrightarrow longmapsto
      sinh cosh tanh coth cot sec csc arcsin arccos arctan dim ker deg gcd pr argmin argmax limsup liminf
      bigcup bigcap bigoplus bigl bigr biggl biggr middle iint oint odot bullet dagger checkmark angle square colon
      vartheta varrho varnothing mathscr textsf mbox bm cfrac stackrel substack widetilde overrightarrow cancel`.split(
        /\s+/,
      ),
    ),
);

const ENVIRONMENT = String.raw`(?:begin|end)\{(?:align(?:ed)?|gather(?:ed)?|equation|split|cases|[pbvBV]?matrix|array(?:\}\{[lcr| ]*)?)\*?\}`;
/** What draws nothing of its own and hides nothing. */
const LAYOUT = new RegExp(
  String.raw`\\${ENVIRONMENT}(?!\s*\[)(?<!begin\{array\})|\\\\\[(?:\d\d?(?:pt|mm)|[0-2]?(?:\.\d\d?)?e[mx])\]|\\(?:text)?color\{(?:red|green|blue|orange|purple|gray)\}`,
  'g',
);
/** Markdown makes one backslash of two, and of a character reference. */
const COMMAND = /\\([a-z]+)|\\\\\*?\[|&(?:#|bsol)/gi;
/** After one of these, a known command may do anything. */
const DEFINING = /\\(?:[a-z]{0,20}(?:def|let|command|environment)|Declare|require)|&(?:#|bsol)/;
/** These commands draw nothing of what they are given, or only one part. */
const DROPPING =
  /\\(?:[gex]?def|(?:re)?newcommand|label|mathchoice|color)(?:\\+[a-z]{1,40}|#\d|\s){0,9}(?:\{[^{}]*(?:\{[^{}]*\}[^{}]*){0,99}\}){1,4}|\\iffalse[^\\]*/g;
const WORDS = /\\[a-z]+|&#?\w+;|[^\\{}[\]$`&^=]+/gi;

const SPACING = /\\(?:q?quad|[^a-z{}|])|[~&]/gi;
/** Past these, spacing or plain length can push words off the page. */
const MAX_SPACINGS = 16;
const MAX_LENGTH = 300;

const isLarge = (formula: string): boolean =>
  formula.length > MAX_LENGTH || (formula.match(SPACING)?.length ?? 0) > MAX_SPACINGS;

const isKnown = (command = ''): boolean => drawing().has(command.toLowerCase());

function scrapsIn(text: string, { start, end }: Span): Scrap[] {
  const source = text.slice(start, end).replace(LAYOUT, (layout) => ' '.repeat(layout.length));
  const dropped = Array.from(source.matchAll(DROPPING), ({ index, 0: all }) => ({
    start: index,
    end: index + all.length,
  }));
  return Array.from(source.matchAll(WORDS), ({ index, 0: words }) => ({
    start: start + index,
    end: start + index + words.length,
    text: words.replaceAll('~', ' ').trim(),
    isDoubted: !isInSpans(dropped, index),
  }));
}

/** The words of the formulas that are large or have another command, less those that are `reported` already. Both are in order. */
export function undrawnInFormulas(text: string, formulas: readonly Span[], reported: readonly Span[]): Concealed[] {
  const definition = formulas.find(({ start, end }) => DEFINING.test(text.slice(start, end)));
  const doubtful = formulas.filter(({ start, end }) => {
    const formula = text.slice(start, end);
    if (isLarge(formula)) return true;
    const commands = [...formula.replace(LAYOUT, ' ').matchAll(COMMAND)];
    return commands.some(({ 1: name }) => !isKnown(name) || start >= (definition?.start ?? Infinity));
  });
  return runsOf(text, doubtful).flatMap((run) => {
    const scraps = run.flatMap((formula) => scrapsIn(text, formula)).filter(({ end }) => !isInSpans(reported, end - 1));
    const words = scraps.filter((scrap) => !/^[\\&]/.test(scrap.text) && /\p{L}{2}|^[aI]$/u.test(scrap.text));
    const names = scraps
      .filter((scrap) => scrap.text.startsWith('\\') && !isKnown(scrap.text.slice(1)))
      .map((scrap) => ({ ...scrap, text: scrap.text.slice(1) }));
    return [words, names].flatMap((each) => joined(each, 'undrawn in formula'));
  });
}
