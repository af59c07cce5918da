import { once } from '../../core/lazy.js';
import { wordSet } from '../risk/language/patterns.js';
import { wordsOf } from './word-sets.js';

const words = once(() => ({
  // "t" is what remains of "don't".
  negations: wordSet('never not no t avoid without nie niemals nicht kein keine keinen vermeide ohne'),
  pivots: wordSet('over before after instead than not never then statt anstatt vor nach bevor nicht dann'),
  antonyms:
    `before/after enable/disable allow/forbid allowed/forbidden include/exclude least/most min/max minimum/maximum
    above/below with/without first/last vor/nach mindestens/höchstens erlaubt/verboten mit/ohne`
      .split(/\s+/)
      .map((pair) => pair.split('/')),
}));

/** "Tabs over spaces" against "spaces over tabs". */
function areReversed(a: readonly string[], b: readonly string[]): boolean {
  const pivot = a.find((word) => words().pivots.has(word));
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
  return words().antonyms.some((pair) => pair.some((word) => onlyA.has(word)) && pair.some((word) => onlyB.has(word)));
}

/** Whether two rules of nearly the same words say different things, which is for the conflict checks to judge. */
export function areOpposites(first: string, second: string): boolean {
  if (haveOtherNumbers(first, second)) return true;
  const [a, b] = [wordsOf(first), wordsOf(second)];
  const isNegated = (rule: readonly string[]): boolean => rule.some((word) => words().negations.has(word));
  return isNegated(a) !== isNegated(b) || haveAntonyms(a, b) || areReversed(a, b);
}
