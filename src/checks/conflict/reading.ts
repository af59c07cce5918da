// Decides how far each file is read, so that the cost follows the rules that can meet.
import { groupBy, unique } from '../../core/collections.js';
import { answersOf } from './answers.js';
import type { Claim, Wanted } from './claim.js';
import { canClash, couldMeet, wordingsOf, type Filter } from './same-words.js';
import type { Source } from './sources.js';

export type Claims = ReadonlyMap<Source, readonly Claim[]>;

/** Agents that load a file in different ways mostly agree on what it is about. */
function answersIn(sources: readonly Source[], isWanted?: Wanted): [Source, Claim[]][] {
  return [
    ...groupBy(sources, ({ file, subject }) =>
      [file.document.scope, file.document.path, ...subject].join('\0'),
    ).values(),
  ].flatMap((alike) => {
    const claims = answersOf(alike[0].file.document, alike[0].subject, isWanted);
    return alike.map((source): [Source, Claim[]] => [source, claims]);
  });
}

/**
 * Reads the `leading` files whole, and the `following` ones only for what those say. A skill or subagent that follows
 * is read for the questions that `bindsSkills` picks, or else like any other file.
 */
export function readClaims(leading: readonly Source[], following: readonly Source[], bindsSkills?: Wanted): Claims {
  const answers = answersIn(leading);
  const asked = new Set(answers.flatMap(([, claims]) => claims.map(({ question }) => question.id)));
  const skills = bindsSkills ? following.filter(({ isOccasional }) => isOccasional) : [];
  const rest = following.filter(({ isOccasional }) => !bindsSkills || !isOccasional);
  const wordingsIn = (sources: readonly Source[], isWanted?: Filter): Claim[] =>
    unique(sources.map(({ file }) => file.document)).flatMap((document) => wordingsOf(document, isWanted));
  // Among themselves, the leading files can clash only where one of two sentences turns.
  const isWanted = couldMeet(wordingsIn(leading, rest.length > 0 ? undefined : canClash));
  const withWordings = [...answers, ...answersIn(rest, ({ id }) => asked.has(id))].map(
    ([source, claims]): [Source, Claim[]] => [source, [...claims, ...wordingsOf(source.file.document, isWanted)]],
  );
  const isBinding: Wanted = (question) => asked.has(question.id) && bindsSkills?.(question) === true;
  return new Map([...withWordings, ...answersIn(skills, isBinding)]);
}
