// Compiles the catalogue's lists, each when a sentence first needs it.
import type { Language } from '../../prose/language.js';
import { sourceFor } from '../../prose/languages.js';
import { phrases } from '../../prose/patterns.js';
import type { Answer, Wording } from './decision.js';

export type Form = keyof Wording;

export interface Pattern {
  readonly form: Form;
  /** It counts only as the start of an order. */
  readonly opensOrder: boolean;
  readonly regex: RegExp;
}

const FORMS: readonly Form[] = ['hints', 'templates', 'things', 'orders', 'phrases', 'bans'];

const split = (list = ''): string[] => list.trim().split(/,\s+/).filter(Boolean);

function compile(alternatives: readonly string[], language: Language): RegExp {
  const { clauseEnd, numbers } = language.rules();
  // A negation in a gap would turn the meaning round.
  const gap = `(?:(?! ${sourceFor('negation')}\\b)[^;|>]){0,70}?[ (]`;
  const source = alternatives
    .join('|')
    .replace(/ … |[ $#]/g, (mark) =>
      mark === ' '
        ? '[ -]'
        : mark === '$'
          ? clauseEnd
          : mark === '#'
            ? `(\\d+(?:\\.\\d+)*|${numbers.join('|')})`
            : `\\b${gap}`,
    );
  return phrases([source], 'g');
}

const compiled = new Map<Language, Map<Answer, readonly Pattern[]>>();

function patternsFrom(wordings: readonly Wording[], language: Language): Pattern[] {
  return FORMS.flatMap((form) => {
    const alternatives = wordings.flatMap((wording) => split(wording[form]));
    const opening = alternatives.filter((each) => each.startsWith('^')).map((each) => each.slice(1));
    const others = alternatives.filter((each) => !each.startsWith('^'));
    return [
      ...(opening.length > 0 ? [{ form, opensOrder: true, regex: compile(opening, language) }] : []),
      ...(others.length > 0 ? [{ form, opensOrder: form === 'orders', regex: compile(others, language) }] : []),
    ];
  });
}

export function patternsOf(answer: Answer, language: Language): readonly Pattern[] {
  const known = compiled.get(language) ?? new Map<Answer, readonly Pattern[]>();
  let patterns = known.get(answer);
  if (!patterns) {
    const wordings = typeof answer === 'string' ? [{ things: answer }] : [answer, answer[language.id] ?? {}];
    compiled.set(language, known.set(answer, (patterns = patternsFrom(wordings, language))));
  }
  return patterns;
}

/** `matchAll` copies its pattern first, which costs more than most searches here. */
export function matchesOf(text: string, regex: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  regex.lastIndex = 0;
  for (let match = regex.exec(text); match; match = regex.exec(text)) matches.push(match);
  return matches;
}

const lists = new Map<string, RegExp>();

/** A plain list of words, such as a decision's `about`. */
export function wordsIn(list: string): RegExp {
  let regex = lists.get(list);
  if (!regex) lists.set(list, (regex = phrases([split(list).join('|').replaceAll(' ', '[ -]')])));
  return regex;
}
