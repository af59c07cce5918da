// Decides how far each file is read, so that the cost follows the rules that can meet.
import { groupBy, unique } from '../../core/collections.js';
import type { Document } from '../../document/document.js';
import type { Focus } from '../focus.js';
import { answersOf } from './answers.js';
import type { Claim, Wanted } from './claim.js';
import { extentOf, type Extent } from './extent.js';
import { canClash, couldMeet, wordingsOf, type Filter } from './same-words.js';
import type { Source } from './sources.js';

export type Claims = ReadonlyMap<Source, readonly Claim[]>;

interface Options {
  /** The questions for which a skill or subagent that follows is read. Without it, they are read like any other file. */
  readonly bindsSkills?: Wanted;
  readonly focus?: Focus;
}

/** Agents that load a file in different ways mostly agree on what it is about. */
function answersIn(sources: readonly Source[], extent: Extent, isWanted: Wanted = () => true): [Source, Claim[]][] {
  return [
    ...groupBy(sources, ({ file, subject }) =>
      [file.document.scope, file.document.path, ...subject].join('\0'),
    ).values(),
  ].flatMap((alike) => {
    const [{ file, subject }] = alike;
    const isAsked: Wanted = (question) => extent.asks(question) && isWanted(question);
    const claims = answersOf(file.document, subject, isAsked, extent.blocksOf(file.document));
    return alike.map((source): [Source, Claim[]] => [source, claims]);
  });
}

/** Reads the `leading` files, and the `following` ones only for what those say. */
export function readClaims(
  leading: readonly Source[],
  following: readonly Source[],
  { bindsSkills, focus }: Options,
): Claims {
  const extent = extentOf(focus);
  const answers = answersIn(leading, extent);
  const asked = new Set(answers.flatMap(([, claims]) => claims.map(({ question }) => question.id)));
  const skills = bindsSkills ? following.filter(({ isOccasional }) => isOccasional) : [];
  const rest = following.filter(({ isOccasional }) => !bindsSkills || !isOccasional);
  const wordingsIn = (document: Document, isWanted?: Filter): Claim[] =>
    wordingsOf(document, isWanted, extent.blocksOf(document)).filter(({ question }) => extent.asks(question));
  const documents = unique(leading.map(({ file }) => file.document));
  // Among themselves, the leading files can clash only where one of two sentences turns.
  const isWanted = couldMeet(documents.flatMap((each) => wordingsIn(each, rest.length > 0 ? undefined : canClash)));
  const withWordings = [...answers, ...answersIn(rest, extent, ({ id }) => asked.has(id))].map(
    ([source, claims]): [Source, Claim[]] => [source, [...claims, ...wordingsIn(source.file.document, isWanted)]],
  );
  const isBinding: Wanted = (question) => asked.has(question.id) && bindsSkills?.(question) === true;
  return new Map([...withWordings, ...answersIn(skills, extent, isBinding)]);
}
