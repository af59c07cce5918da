// Sentences that name an action such as committing, and yet do not say what the agent does by itself.
import type { Span } from '../../core/place.js';
import { wordsFor } from '../../prose/languages.js';
import { leadOf } from '../../prose/negation.js';
import { wordsOf } from '../../prose/tokens.js';
import type { Rule } from './rules.js';

const isInBrackets = (before: string): boolean => /\([^()]*$/.test(before);

/** In "`.env` (never commit)" and "files you never commit" the verb has an object, which stands before it. */
export function isRemark({ text, written, language }: Rule, { start, end }: Span): boolean {
  if (text.includes('unasked')) return false;
  // Or it follows as a list, or stands in the sentence before.
  if (/^: [^ ,]+(?: \S+)?,/.test(text.slice(end)) || /\b(?:it|them)$/.test(text.slice(start, end))) return true;
  // In a table, it may stand in the next cell.
  if (text.startsWith(' | ', end) && /\| `[^|]+\|$/.test(written)) return true;
  const before = text.slice(0, start);
  const { openers, light, choice } = language.rules();
  const [subject = '', rest] = leadOf(text, start, language).clause.split(wordsFor('negation', language));
  const hasSubject = rest !== undefined && wordsOf(subject).some((word) => !openers.has(word) && !light.has(word));
  const code = /^[^`]*`(?!git )([\w./-]*)/.exec(written)?.[1];
  return (
    (hasSubject && choice !== undefined) ||
    isInBrackets(before) ||
    (code !== undefined && before.includes(code.toLowerCase()) && /[:|]| - /.test(before))
  );
}

/** "`git ship` - push the branch" and "Run tests: `make test`" explain a command, unless they say when to run it. */
function isGlossary({ written, block, text, context, language }: Rule): boolean {
  const { duty, dependent } = language.rules();
  const isTimed = [text, context[1] ?? ''].some((words) => duty.test(words) || dependent.test(words));
  const entry = /^\W*(?:`[^`]+`|"[^"]+")\W*(?:[–—:→]|\s-)|^[^:`]{1,30}:\W*`|^`[^`]+` [a-z]+s /;
  return block.kind === 'row' || (block.kind !== 'code' && entry.test(written) && !isTimed);
}

/** The action is a label, an aside, an entry in a list of commands, or what follows a request. */
export function ordersNothing(rule: Rule, { start, end }: Span): boolean {
  const { text, conditions, language } = rule;
  const isLabel = start === 0 && /^: ./.test(text.slice(end));
  return (
    isLabel ||
    isInBrackets(text.slice(0, start)) ||
    isGlossary(rule) ||
    [text, ...conditions].some((words) => language.rules().request.test(words))
  );
}
