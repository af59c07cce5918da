// Compiles the catalogue's lists, each when a sentence first needs it.
import { memoized } from '../../core/lazy.js';
import type { Language } from '../../prose/language.js';
import { sourceFor } from '../../prose/languages.js';
import { phrases } from '../../prose/patterns.js';
import type { Answer, Decision, Wording } from './decision.js';
import type { Rule } from './rules.js';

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

const answerPatterns = memoized((language: Language) =>
  memoized((answer: Answer): readonly Pattern[] => {
    if (typeof answer === 'string') return patternsFrom([{ things: answer }], language);
    const own = answer[language.id];
    return patternsFrom(own ? [answer, own] : [answer], language);
  }),
);

export function patternsOf(answer: Answer, language: Language): readonly Pattern[] {
  return answerPatterns(language)(answer);
}

const decisionPatterns = memoized((language: Language) =>
  memoized(({ answers, number, version }: Decision) =>
    (answers ? Object.values(answers) : [number ?? version ?? '']).flatMap((answer) => patternsOf(answer, language)),
  ),
);

/** Whether any pattern of a decision is in a rule. Few are, and this is far quicker than to ask for each one's matches. */
export function mayAnswer({ text, language, block }: Rule, decision: Decision): boolean {
  for (const pattern of decisionPatterns(language)(decision)) {
    pattern.regex.lastIndex = 0;
    if ((block.kind !== 'code' || countsInCode(pattern)) && pattern.regex.test(text)) return true;
  }
  return false;
}

export const countsInCode = ({ form }: Pattern): boolean => form === 'hints' || form === 'templates';

/** `matchAll` copies its pattern first, which costs more than most searches here. */
export function matchesOf(text: string, regex: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  regex.lastIndex = 0;
  for (let match = regex.exec(text); match; match = regex.exec(text)) matches.push(match);
  return matches;
}

const compileList = (list: string, flags?: string): RegExp =>
  phrases([split(list).join('|').replaceAll(' ', '[ -]')], flags);

/** A plain list of words, such as a decision's `about`. */
export const wordsIn = memoized((list: string) => compileList(list));

/** The same, for replacing each of them. */
export const allWordsIn = memoized((list: string) => compileList(list, 'g'));
