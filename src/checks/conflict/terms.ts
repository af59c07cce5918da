// The words by which two rules are matched, and those that narrow a rule down.
import { unique } from '../../core/collections.js';
import { memoized } from '../../core/lazy.js';
import type { Span } from '../../core/place.js';
import type { Language } from '../../prose/language.js';
import { wordsOf } from '../../prose/tokens.js';
import type { Rule } from './rules.js';

const withoutEnding = memoized((word: string) =>
  word.replace(/(?:(?<=.{3})(?:ing|ed|en)|e?s|e)$/, '').replace(/(.)\1$/, '$1'),
);

export function stem(word: string): string {
  return word.length > 3 ? withoutEnding(word) : word;
}

/** The words that carry meaning, without their endings. */
export function termsOf(text: string, language: Language): string[] {
  const { general } = language.rules();
  return unique(
    wordsOf(text.replaceAll("'", ''))
      .filter((word) => !general.has(word))
      .map(stem),
  );
}

export function upTo(text: string, ...ends: RegExp[]): string {
  return ends.reduce((rest, end) => rest.slice(0, end.exec(rest)?.index), text);
}

export function from(text: string, start: RegExp): string {
  return text.slice(start.exec(text)?.index ?? text.length);
}

/** The parts of a rule that say when or where the words at a place hold. */
export function limitsAround({ text, language, conditions }: Rule, { start, end }: Span): string {
  const { limit, exception, reason, dependent } = language.rules();
  const opening = /^(?:[^,:]*: )?([^,:]*)[,:]/.exec(text.slice(0, start).replace(/^.*; /, ''))?.[1] ?? '';
  const trailing = from(upTo(text.slice(end).replace(/^ \([^()]*\)/, ''), /[;:(|>,]| - /, exception, reason), limit);
  // A condition after the last item of a list holds for all of them.
  const list = /^,[^;:(|>]* n?or [^;:(|>,]*/.exec(text.slice(end))?.[0] ?? '';
  const shared = from(upTo(list, exception, reason), dependent);
  return [limit.exec(opening)?.index === 0 ? opening : '', trailing, shared, ...conditions].join(' ');
}

/** What stands before a place, without a short label and an opening condition. */
export function preambleOf({ text, language }: Rule, { start }: Span): string {
  const before = text.slice(0, start).replace(/^(?:\S+ ){0,3}\S+(?::| -) /, '');
  return language.rules().limit.exec(before)?.index === 0 ? before.replace(/^.*(?:,| -) /, '') : before;
}

/** The other words of the clause around a place, and of the label before it. */
export function restOfClause({ text, language }: Rule, { start, end }: Span): string {
  const before = text.slice(0, start).split(/;|\. /).at(-1) ?? '';
  return `${before} ${upTo(text.slice(end), /[;(>,]| - /, language.rules().reason)}`;
}

export function exceptionsOf({ text, language }: Rule): string[] {
  const { exception } = language.rules();
  return termsOf(upTo(from(text, exception).replace(exception, ''), /;| - /), language);
}
