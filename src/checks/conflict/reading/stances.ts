import { NONE, termsOf, type Ban, type Claim, type Demand } from './claim.js';
import { has, type Word } from './lexicon.js';
import { changedPredicate, isTelling, type Phrase, type Predicate } from './predicate.js';
import { facetsOf } from './situation.js';

/** The words around a clause that hold for it too: its label and conditions. */
export type Around = readonly Word[];

const EVERYWHERE = new Set(['project', 'repository', 'work', 'case', 'general']);
const OPPOSES_BAN = ['demand'];
/** To do one of these to a thing is to be without it. */
const UNDOING = new Set(['delete', 'disable', 'clear']);

export const wordsIn = (phrases: readonly Phrase[]): Word[] => {
  const words: Word[] = [];
  for (const phrase of phrases) words.push(...phrase.words);
  return words;
};
/** With such a word, a ban is one of degree or number. */
const isQualifying = ({ traits, value, role }: Word): boolean =>
  traits.isDegree || value !== undefined || role === 'then' || role === 'over' || role === 'only' || role === 'without';

/** "The `Signed-off-by` line" is the name and no more. */
function nounOf(object: Phrase | undefined): Word[] {
  const telling = object?.words.filter(isTelling) ?? [];
  const [name, kind] = telling.slice(-2);
  return name?.isName && kind?.traits.isBroad && !kind.isName ? telling.slice(0, -1) : telling;
}

/** A lone word of many uses. Only a name, such as `any`, is exact on its own. */
function isVague(point: readonly Word[]): boolean {
  const [word, second] = point;
  return (
    !word ||
    (!second && word.id.length < 2) ||
    (!second && word.traits.isBroad && !(word.isName && (word.traits.isVerb ? /^[A-Z]+$/ : /^[a-z]+$/).test(word.text)))
  );
}

function ban(predicate: Predicate, object: Phrase | undefined, around: Around): Ban[] {
  const { act, others, isOrder, winner, stance } = predicate;
  // "Buckets must not be public" does not ban buckets.
  const isCopula = !predicate.verb && has(predicate.words, 'be') && !has(predicate.words, 'banned');
  const isArgument = ({ lead }: Phrase): boolean =>
    lead === 'with' || (lead === 'to' && act !== undefined) || (lead === undefined && isCopula);
  const noun = nounOf(object);
  const places = wordsIn(others.filter((phrase) => !isArgument(phrase)));
  const point = [...(act ? [act] : []), ...noun, ...wordsIn(others.filter(isArgument)).filter(isTelling)];
  // The place may be what makes it definite: "no logic in templates".
  const isPlaced = isVague(point);
  if (isPlaced) point.push(...places.filter(isTelling));
  // Many verbs edit a thing, so a ban on editing is looked up by its object.
  const keys = termsOf(
    (act?.id === 'edit' && noun.some(({ traits }) => !traits.isBroad)) || (act?.id === 'edit' && noun.length > 1)
      ? point.slice(1)
      : point,
  );
  if (
    isVague(point) ||
    ((isPlaced || (point.length === 1 && point[0]?.traits.isBroad)) && winner) ||
    keys.every((key) => winner?.words.some(({ id }) => id === key))
  )
    return [];
  // A verb with a general object, as in "do not describe the style", is not banned outright.
  const general = noun.length === 0 ? object?.words.at(-1) : undefined;
  if (general && general.id !== 'code') keys.push(general.id);
  // "Instead of" keeps the circumstances of what wins, whichever side names them.
  const circumstances = [...places, ...around, ...wordsIn(winner?.others ?? NONE)].filter(
    ({ id }) => !keys.includes(id),
  );
  return [
    {
      kind: 'ban',
      topic: 'ban',
      opposes: OPPOSES_BAN,
      side: 'ban',
      keys,
      limits: termsOf(circumstances),
      facets: facetsOf(circumstances),
      isOrder,
      point,
      act: act?.id,
      noun: termsOf(noun),
      isMild: winner !== undefined || stance !== 'not',
      isConfined: others.some(
        ({ lead, words }) => lead === 'in' && words.every(({ traits, id }) => traits.isWeak && !EVERYWHERE.has(id)),
      ),
      isWaiver: stance === 'needless',
    },
  ];
}

function bans(predicate: Predicate, around: Around): Ban[] {
  const { act, verb, objects, others, isOrder, stance, words } = predicate;
  // "Do not add comments for:" is finished by the list below it.
  const isUnfinished = ['for', 'in', 'with'].includes(words.at(-1)?.role ?? '') && others.length === 0;
  // "No errors remain" is an item to tick off.
  const isFragment = !verb && (stance === 'needless' ? !has(words, 'be') : !isOrder || words.at(-1)?.role === 'be');
  const isInability = words[0]?.role !== 'you' && words.some(({ text }) => /^can/.test(text));
  const isOpenEnded =
    around.at(-1)?.role === 'when' ||
    (has(words.slice(1), 'it') &&
      !objects.some((object) => object.words.some(isTelling)) &&
      !words.some((word) => word.isName));
  if (isFragment || isInability || isOpenEnded || isUnfinished || words.some(isQualifying)) return [];
  if (objects.length === 0) return act && !has(words.slice(1), 'it') ? ban(predicate, undefined, around) : [];
  return objects.flatMap((object) => ban(predicate, object, around));
}

/** "Mocks make tests brittle" does not ask for mocks. */
function withoutAgent(predicate: Predicate): Predicate {
  const { verb, words, isOrder, objects, others } = predicate;
  if (isOrder || !verb || verb.id === 'put' || has(words, 'be')) return predicate;
  const agent = words.slice(0, words.indexOf(verb));
  const isOther = (phrase: Phrase): boolean =>
    phrase.lead !== undefined || !phrase.words.some((word) => agent.includes(word));
  return changedPredicate(predicate, { objects: objects.filter(isOther), others: others.filter(isOther) });
}

function demand(predicate: Predicate, around: Around): Demand {
  const { act, verb, objects, others, isOrder, stance, words } = withoutAgent(predicate);
  const circumstances = [
    ...wordsIn(predicate.others.filter(({ lead }) => lead !== 'with' && lead !== 'without')),
    ...around,
  ];
  const terms: string[] = [];
  for (const { role, id } of words) {
    if (role === 'without') break;
    if (role === undefined) terms.push(id);
  }
  // What a sentence speaks of is not asked for by it: "comments are in English".
  const subject =
    verb && !act && objects[0]?.words[0] ? words.indexOf(objects[0].words[0]) < words.indexOf(verb) : false;
  const isTopic =
    !verb &&
    has(words, 'be') &&
    others.length > 0 &&
    !has(words.slice(words.findIndex(({ role }) => role === 'be')), 'must') &&
    stance !== 'may';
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
    objects:
      isTopic || (subject && (others.some(({ lead }) => lead === 'with') || (has(words, 'must') && !has(words, 'be'))))
        ? NONE
        : objects,
    means: others.filter(({ lead }) => lead === 'with' || (lead === undefined && !act && verb)),
    terms: objects.length > 0 && has(words, 'it') ? termsOf(wordsIn(objects), terms) : terms,
    places: objects.length > 0 && verb ? others.filter(({ lead }) => lead === 'in') : NONE,
    phrases: (isTopic ? others : [...objects, ...others]).filter(
      ({ lead }) => lead !== 'for' && lead !== 'of' && lead !== 'without',
    ),
    hasVerb: verb !== undefined,
    isPermission: stance === 'may',
    isStrict: (has(words, 'must') && !has(words, 'only')) || has(words, 'always'),
  };
}

/** What a clause demands, allows or forbids. */
export function stanceClaims(predicate: Predicate, around: Around): Claim[] {
  const { stance, act, objects, others, isOrder } = predicate;
  const isBan = stance === 'not' || stance === 'needless';
  // "Comment only when it helps" restricts more than it asks.
  if (!isBan && has(around, 'when') && has(predicate.words, 'only')) return [];
  // "A or B" asks for neither.
  if (
    stance === 'must' &&
    objects.length > 1 &&
    predicate.words.some(({ role, text }) => role === 'or' && text !== '/')
  )
    return [];
  // A bare noun phrase is a title or an item in an inventory.
  if (!isOrder && !predicate.verb && around.length === 0 && predicate.words.every(({ role }) => role === undefined))
    return [];
  // "Enums are out" ends in a word that the data does not read, and may mean anything.
  const [copula, last] = predicate.words.slice(-2);
  if (!isBan && !isOrder && copula?.role === 'be' && last?.role === 'filler' && last.text !== 'on') return [];
  const claims: Claim[] = isBan ? bans(predicate, around) : [demand(predicate, around)];
  // "Never disable it" wants it on.
  if (stance === 'not' && act?.id === 'disable')
    claims.push(demand(changedPredicate(predicate, { act: undefined, stance: 'must' }), around));
  if (stance !== 'must' || (!isOrder && act?.id !== 'disable')) return claims;
  if (
    act &&
    UNDOING.has(act.id) &&
    objects.length > 0 &&
    (!act.traits.isWeak || around.length > 0) &&
    !around.some(({ role, text }) => role === 'when' && text.startsWith('as'))
  ) {
    claims.push(
      ...bans(
        changedPredicate(predicate, {
          act: undefined,
          others: others.map(({ words, isListed }) => ({ lead: 'in', words, isListed })),
        }),
        around,
      ),
    );
  }
  const lacking = others.filter(({ lead }) => lead === 'without');
  if (lacking.length > 0 && !has(predicate.words, 'ask')) {
    const rest = [...objects, ...others].filter(({ lead }) => lead !== 'without');
    claims.push(
      ...bans(changedPredicate(predicate, { act: undefined, objects: lacking, others: NONE, words: NONE }), [
        ...around,
        ...wordsIn(rest),
        ...(act ? [act] : []),
      ]),
    );
  }
  return claims;
}
