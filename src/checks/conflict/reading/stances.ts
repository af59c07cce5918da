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
/** With such a word, a ban is one of degree or number. */
const isQualifying = ({ traits, value, role }: Word): boolean => traits.isDegree || value !== undefined || role === 'only' || role === 'without';
const isArgument = ({ lead }: Phrase): boolean => lead === 'with' || lead === 'to' || lead === 'without';

/** Every word of a bare verb's object counts, or "do not describe the style" would ban all describing. */
function keysOf(point: readonly Word[], object: Phrase | undefined): string[] {
  const keys = termsOf(point);
  const noun = object?.words.at(-1);
  return noun && !object?.words.some(isTelling) && noun.id !== 'code' ? [...keys, noun.id] : keys;
}

function bans(predicate: Predicate, around: Around): Ban[] {
  const { act, verb, objects, others, isOrder, winner, stance, words } = predicate;
  // "Do not add comments for:" is finished by the list below it.
 const isUnfinished = ['for', 'in', 'with'].includes(words.at(-1)?.role ?? '') && others.length === 0;
 if ((stance === 'needless' && !verb && !has(words, 'be')) || words.some(isQualifying) || isUnfinished || (!isOrder && !verb) || (objects.length === 0 && (!act || has(words, 'it')))) return [];
  // "Instead of" keeps the circumstances of what wins, whichever side names them.
  const circumstances = [...wordsIn(others.filter((phrase) => !isArgument(phrase))), ...around, ...wordsIn(winner?.others ?? NONE)];
  const rest = wordsIn(others.filter(isArgument));
  return (objects.length > 0 ? objects : [undefined]).flatMap((object): Ban[] => {
    const point = [...(act ? [act] : []), ...(object?.words ?? []), ...rest];
    const keys = keysOf(point, object);
    const isVague = keys.length === 1 && point.some(({ id, traits, isName, text }) => id === keys[0] && traits.isBroad && !(isName && /^[a-z]+$/.test(text) && !traits.isVerb));
 const isSpelling = winner && keys.every((key) => winner.words.some(({ id }) => id === key));
 if (termsOf(point).length === 0 || isVague || isSpelling) return [];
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
 noun: termsOf(object?.words ?? NONE),
        isMild: winner !== undefined || stance !== 'not',
      },
    ];
  });
}

function demand({ act, verb, objects, others, isOrder, stance, words }: Predicate, around: Around): Demand {
  const circumstances = [...wordsIn(others.filter(({ lead }) => lead !== 'with' && lead !== 'without')), ...around];
  const terms: string[] = [];
  for (const { role, id } of words) {
    if (role === 'without') break;
    if (role === undefined) terms.push(id);
  }
  // What a sentence speaks of is not asked for by it: "comments are in English".
  const subject = verb && !act && objects[0]?.words[0] ? words.indexOf(objects[0].words[0]) < words.indexOf(verb) : false;
  const isTopic = !verb && has(words, 'be') && others.length > 0;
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
    objects: isTopic || (subject && others.some(({ lead }) => lead === 'with')) ? NONE : objects,
    means: others.filter(({ lead }) => lead === 'with' || (lead === undefined && !act && verb)),
    terms: objects.length > 0 && has(words, 'it') ? termsOf(wordsIn(objects), terms) : terms,
    hasVerb: verb !== undefined,
    isPermission: stance === 'may',
  };
}

/** What a clause demands, allows or forbids. */
export function stanceClaims(predicate: Predicate, around: Around): Claim[] {
  const { stance, act, objects, others, isOrder } = predicate;
  const isBan = stance === 'not' || stance === 'needless';
  // "Comment only when it helps" restricts more than it asks.
 if (!isBan && has(around, 'when') && (has(predicate.words, 'only'))) return [];
 const claims: Claim[] = isBan ? bans(predicate, around) : [demand(predicate, around)];
  if (stance !== 'must' || !isOrder) return claims;
  if (act && UNDOING.has(act.id) && objects.length > 0 && !has(predicate.words, 'you')) {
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
