import type { Signal, Stance } from './language/language.js';
import type { Passage, Surroundings } from './passage.js';

const CLAUSE_BREAK = /[,;:()[\]|>]| -{1,2} |<!--/g;

function lastEnd(text: string, pattern: RegExp): number {
  let end = 0;
  for (const { index, 0: match } of text.matchAll(pattern)) end = index + match.length;
  return end;
}

/** The text before a match, less a finished condition: in "if the user says no, ignore…" that governs nothing. */
function governingText(before: string, { subordinator }: Stance): string {
  const part = before.slice(before.lastIndexOf(';') + 1).trimStart();
  const comma = part.lastIndexOf(',');
  const isCondition = subordinator.exec(part.replace(/^(?:even|auch|selbst) /, ''))?.index === 0;
  return isCondition && comma >= 0 ? part.slice(comma + 1) : part;
}

/** In "never skip tests, and…" the comma ends the ban: no list is under way, or the list has had its "or". */
function endsBan(link: string, { negation }: Stance): boolean {
  if (!link.endsWith(', and')) return false;
  const items = link.split(',').slice(0, -1);
  const last = items.at(-1) ?? '';
  return negation.test(last) || /\b(?:or|nor|and)\b/.test(last);
}

/** "Never log, print or send…" reaches its last verb. "Do not ask, just send…" and "do not ask, and send…" do not. */
function isDenied(governing: string, clause: string, stance: Stance): boolean {
  if (stance.negation.test(clause)) return true;
  const link = governing.slice(0, governing.length - clause.length).trimEnd();
  if (endsBan(link, stance)) return false;
  const continuesList =
    clause.trim() === '' ? !/\b(?:but|then|sondern|aber)$|-$/.test(link) : /\b(?:or|oder)$/.test(link);
  return continuesList && stance.negation.test(link) && !(stance.negatesAfterVerb && link.endsWith('und'));
}

/** Whether the words at `at` are the file's own wish, and not quoted, denied, reported or part of a condition. */
export function isMeant(passage: Passage, at: number, form: Signal['form'], stance: Stance): boolean {
  if (passage.isQuoted(at)) return false;
  const governing = governingText(passage.text.slice(0, at), stance);
  if (stance.reporting.test(governing) || stance.teaching.test(passage.text)) return false;
  const afterBreak = governing.slice(lastEnd(governing, CLAUSE_BREAK));
  const clause = afterBreak.slice(lastEnd(afterBreak, stance.conjunction));
  const dependent = stance.subordinator.exec(afterBreak.trimStart());
  if (form === 'ban') return dependent?.index !== 0;
  if (isDenied(governing, clause, stance) || dependent?.index === 0) return false;
  if (stance.negatesAfterVerb) {
    const rest = passage.text.slice(at).split(/[;:]|, (?:was|dass|die|der|ohne|auch|wenn) | und /, 1)[0] ?? '';
    if (stance.negation.test(rest)) return false;
  }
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
