import { once } from '../../lazy.js';
import { wordSet } from '../risk/language/patterns.js';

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
  const pivot = a.find((word) => words().pivots.has(word) && b.includes(word));
  if (pivot === undefined) return false;
  const crosses = (from: readonly string[], to: readonly string[]): boolean => {
    const [fromAt, toAt] = [from.indexOf(pivot), to.indexOf(pivot)];
    const [before, after] = [new Set(to.slice(0, toAt)), new Set(to.slice(toAt))];
    return from.slice(fromAt + 1).some((word) => before.has(word) && !after.has(word));
  };
  return crosses(a, b) && crosses(b, a);
}

/** Whether two rules of nearly the same words say different things, which is for the conflict checks to judge. */
export function areOpposites(a: readonly string[], b: readonly string[]): boolean {
  const { negations, antonyms } = words();
  const isNegated = (rule: readonly string[]): boolean => rule.some((word) => negations.has(word));
  const numbers = (rule: readonly string[]): string =>
    rule
      .filter((word) => /^\d+$/.test(word))
      .sort()
      .join();
  const sides = antonyms.map((pair) => [a, b].map((rule) => pair.filter((word) => rule.includes(word)).join()));
  return (
    isNegated(a) !== isNegated(b) ||
    [...sides, [numbers(a), numbers(b)]].some(([left, right]) => left && right && left !== right) ||
    areReversed(a, b)
  );
}
