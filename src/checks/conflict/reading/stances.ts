import { NONE, termsOf, without, type Ban, type Claim, type Demand } from './claim.js';
import type { Word } from './lexicon.js';
import { has, isTelling, type Phrase, type Predicate } from './predicate.js';
import { facetsOf } from './situation.js';

/** The words around a clause that hold for it too: its label and conditions. */
export type Around = readonly Word[];

const OPPOSES_BAN = ['demand'];
/** To do one of these to a thing is to be without it. */
const UNDOING = new Set(['delete', 'disable']);

export const wordsIn = (phrases: readonly Phrase[]): Word[] => {
  const words: Word[] = [];
  for (const phrase of phrases) words.push(...phrase.words);
  return words;
};
const headOf = (phrase: Phrase): string | undefined => phrase.words.findLast(isTelling)?.id;
const headsOf = (phrases: readonly Phrase[]): string[] => phrases.map(headOf).filter((head) => head !== undefined);
const isArgument = ({ lead }: Phrase): boolean => lead === 'with' || lead === 'to' || lead === 'without';

function bans(predicate: Predicate, around: Around): Ban[] {
  const { act, objects, others, isOrder, winner, stance, words } = predicate;
  if (
    words.some(
      ({ traits, value, role }) => traits.isDegree || value !== undefined || role === 'only' || role === 'without',
    )
  )
    return [];
  // "Instead of" keeps the circumstances of what wins, whichever side names them.
  const circumstances = [
    ...wordsIn(others.filter((phrase) => !isArgument(phrase))),
    ...around,
    ...wordsIn(winner?.others ?? NONE),
  ];
  const rest = wordsIn(others.filter(isArgument));
  return (objects.length > 0 ? objects : [undefined]).flatMap((object): Ban[] => {
    const point = [...(act ? [act] : []), ...(object?.words ?? []), ...rest];
    const keys = termsOf(point);
    if (keys.length === 0 || (!act && !object)) return [];
    return [
      {
        kind: 'ban',
        topic: 'ban',
        opposes: OPPOSES_BAN,
        side: 'ban',
        keys,
        limits: without(termsOf(circumstances), keys),
        facets: facetsOf(circumstances.filter(({ id }) => !keys.includes(id))),
        isOrder,
        point,
        act: act?.id,
        head: object && headOf(object),
        isMild: winner !== undefined || stance === 'needless',
      },
    ];
  });
}

function demand({ act, objects, others, isOrder, stance, words }: Predicate, around: Around): Demand {
  const circumstances = [...wordsIn(others.filter(({ lead }) => lead !== 'with' && lead !== 'without')), ...around];
  return {
    kind: 'demand',
    topic: 'demand',
    opposes: NONE,
    side: 'demand',
    keys: NONE,
    limits: termsOf(circumstances),
    facets: facetsOf(circumstances),
    isOrder,
    point: NONE,
    act: act?.id,
    heads: headsOf(objects),
    means: headsOf(others.filter(({ lead }) => lead === 'with' || (lead === undefined && !act))),
    terms: termsOf(
      has(words, 'without')
        ? words.slice(
            0,
            words.findIndex(({ role }) => role === 'without'),
          )
        : words,
    ),
    isPermission: stance === 'may',
  };
}

/** What a clause demands, allows or forbids. */
export function stanceClaims(predicate: Predicate, around: Around): Claim[] {
  const { stance, act, objects, others, isOrder } = predicate;
  const isBan = stance === 'not' || stance === 'needless';
  const claims: Claim[] = isBan ? bans(predicate, around) : [demand(predicate, around)];
  if (stance !== 'must' || !isOrder) return claims;
  if (act && UNDOING.has(act.id) && objects.length > 0) {
    claims.push(
      ...bans({ ...predicate, act: undefined, others: others.map((phrase) => ({ ...phrase, lead: 'in' })) }, around),
    );
  }
  const lacking = others.filter(({ lead }) => lead === 'without');
  if (lacking.length > 0) {
    const rest = [...objects, ...others].filter(({ lead }) => lead !== 'without');
    claims.push(
      ...bans({ ...predicate, act: undefined, objects: lacking, others: NONE, words: NONE }, [
        ...around,
        ...wordsIn(rest),
        ...(act ? [act] : []),
      ]),
    );
  }
  return claims;
}
