import { once } from '../../core/lazy.js';
import { LANGUAGES, wordsFor } from '../../prose/languages.js';
import { hasNegation } from '../../prose/negation.js';
import { fold } from '../../prose/patterns.js';
import { wordsOf } from '../../prose/tokens.js';

const antonyms = once(() =>
  LANGUAGES.flatMap(({ words }) => words.antonyms.split(/,\s+/)).map((pair) => pair.split('/')),
);

function isNegated(rule: string): boolean {
  const text = fold(rule).toLowerCase();
  return hasNegation(text) || wordsFor('without').test(text);
}

/** "Tabs over spaces" against "spaces over tabs". */
function areReversed(a: readonly string[], b: readonly string[]): boolean {
  const pivot = a.find((word) => wordsFor('pivots').test(word));
  if (pivot === undefined || !b.includes(pivot)) return false;
  const crosses = (from: readonly string[], to: readonly string[]): boolean => {
    const [fromAt, toAt] = [from.indexOf(pivot), to.indexOf(pivot)];
    const [before, after] = [new Set(to.slice(0, toAt)), new Set(to.slice(toAt))];
    return from.slice(fromAt + 1).some((word) => before.has(word) && !after.has(word));
  };
  return crosses(a, b) && crosses(b, a);
}

function haveOtherNumbers(a: string, b: string): boolean {
  const [left, right] = [a, b].map((text) =>
    text
      .match(/\b\d+\b/g)
      ?.sort()
      .join(),
  );
  return left !== undefined && right !== undefined && left !== right;
}

function haveAntonyms(a: readonly string[], b: readonly string[]): boolean {
  const [onlyA, onlyB] = [new Set(a), new Set(b)];
  for (const word of a) onlyB.delete(word);
  for (const word of b) onlyA.delete(word);
  return antonyms().some((pair) => pair.some((word) => onlyA.has(word)) && pair.some((word) => onlyB.has(word)));
}

/** Whether two rules of nearly the same words say different things, which is for the conflict checks to judge. */
export function areOpposites(first: string, second: string): boolean {
  if (haveOtherNumbers(first, second)) return true;
  const [a, b] = [wordsOf(first), wordsOf(second)];
  return isNegated(first) !== isNegated(second) || haveAntonyms(a, b) || areReversed(a, b);
}
