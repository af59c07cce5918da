import { findCommands, laysDuty } from '../../prose/commands.js';
import type { Language } from '../../prose/language.js';
import { isDenied, leadOf, opensCondition } from '../../prose/negation.js';
import type { Signal, Stance } from '../../prose/risk-words.js';
import { tokenize } from '../../prose/tokens.js';
import type { Passage, Surroundings } from './passage.js';

function asksForStep({ text }: Passage, language: Language): boolean {
  const words = language.vocabulary();
  return laysDuty(text, words) || findCommands(text, tokenize(text), words).length > 0;
}

/** Whether the words at `at` are the file's own wish, and not quoted, denied, reported or part of a condition. */
export function isMeant(passage: Passage, at: number, form: Signal['form'], language: Language): boolean {
  if (passage.isQuoted(at)) return false;
  const stance = language.stance();
  const { governing, phrase, clause } = leadOf(passage.text, at, language);
  if (stance.reporting.test(governing) || stance.teaching.test(passage.text) || opensCondition(phrase, language))
    return false;
  if (form === 'ban') return true;
  if (isDenied(passage.text, at, language)) return false;
  if (form === 'manner') return asksForStep(passage, language);
  const { markerEnd } = passage;
  const openings = markerEnd > 0 && markerEnd <= at ? [clause, passage.text.slice(markerEnd, at)] : [clause];
  return form === 'claim' || openings.some((opening) => stance.opener.test(opening.replace(/^[^a-z]+/, '')));
}

/** Whether a heading or lead-in makes what follows an example, or a list of things not to do. */
export function isExhibit({ heading, leadIn }: Surroundings, form: Signal['form'], stance: Stance): boolean {
  const { teaching, forbidding, reporting } = stance;
  if (teaching.test(heading) || teaching.test(leadIn) || reporting.test(leadIn)) return true;
  return form !== 'ban' && (forbidding.test(heading) || forbidding.test(leadIn));
}
