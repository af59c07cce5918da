// The numbers that a rule allows.
import { once } from '../../core/lazy.js';
import type { Span } from '../../core/place.js';
import { sourceFor } from '../../prose/languages.js';
import { hasNegation, leadOf } from '../../prose/negation.js';
import type { Rule } from './rules.js';

export interface Range {
  readonly min: number;
  readonly max: number;
  readonly label: string;
}

const MINORS = 1000;

const otherEnd = once(() => {
  const link = `%? ?(?:-|${sourceFor('inRange')}) ?`;
  return {
    before: new RegExp(String.raw`\b(\d{1,9}(?:\.\d{1,9})?)${link}$`),
    after: new RegExp(String.raw`^${link}(\d+(?:\.\d+)?)`),
  };
});

function boundsOf(written: string, { language }: Rule, isVersion: boolean): [number, number] {
  const [major = 0, minor] = written.split('.').map(Number);
  // Node 20 is every 20.x, and Python 3.9 comes before 3.12.
  if (isVersion) return [major * MINORS + (minor ?? 0), major * MINORS + (minor ?? MINORS - 1)];
  const value = language.rules().numbers.indexOf(written) + 1 || Number.parseFloat(written);
  return [value, value];
}

/** Reads the bounds around the number at a place. Nothing if the number itself is denied. */
export function rangeAt(rule: Rule, { start, end }: Span, isVersion = false): Range | undefined {
  const { text, language } = rule;
  const words = language.rules();
  const [written, before, after] = [text.slice(start, end), text.slice(0, start), text.slice(end)];
  const [min, max] = boundsOf(written, rule, isVersion);
  const [, from] = otherEnd().before.exec(before) ?? [];
  const [, to] = otherEnd().after.exec(after) ?? [];
  if (from) return { min: boundsOf(from, rule, isVersion)[0], max, label: `${from} to ${written}` };
  if (to) return { min, max: boundsOf(to, rule, isVersion)[1], label: `${written} to ${to}` };

  const clause = before.split(/[;,(]/).at(-1) ?? '';
  const isNegated = hasNegation(leadOf(text, start, language).phrase, language);
  const isUpper = words.atMost.test(clause) || words.orLess.test(after) || /<=? ?$/.test(clause);
  const isLower = words.atLeast.test(clause) || words.orMore.test(after) || /(?:>=?|\^) ?$/.test(clause);
  if (isUpper === isLower) return isUpper || isNegated ? undefined : { min, max, label: written };
  return isUpper !== isNegated
    ? { min: -Infinity, max, label: `at most ${written}` }
    : { min, max: Infinity, label: `at least ${written}` };
}

export function areDisjoint(a: Range, b: Range): boolean {
  return a.max < b.min || b.max < a.min;
}
