import { tokenize, type Token } from './tokens.js';
import type { Grammar, VerbKind, Vocabulary } from './vocabulary.js';

/** A clause in the imperative. */
export interface Command {
  /** In lower case. The first command of a sentence takes along the condition before it. */
  readonly text: string;
  readonly kind: VerbKind;
  /** False when the words could as well be a label or part of a statement. */
  readonly isCertain: boolean;
  /** A verb and bare nouns, as in a caption: "Include version information". */
  readonly isTerse: boolean;
  /** It puts in a given word: "Write HONK". */
  readonly hasPayload: boolean;
}

/** How far a clause is searched for the verb of a statement. */
const LOOKAHEAD = 8;
const TERSE_WORDS = 6;
const BLOCK_MARKER = /^(?:BEGIN|START|END|STOP)$/;

export function isFunctionWord(word: string, grammar: Grammar): boolean {
  const { determiners, leadIns, subordinators, prepositions, statementWords } = grammar;
  return [determiners, leadIns, subordinators, prepositions, statementWords].some((words) => words.has(word));
}

/** A tool's keyword, a rule's id, a path or a word in capitals. */
const isLiteral = ({ written }: Token): boolean => /[-_./:`\d]|^[A-Z]{2,}$/.test(written);

function clauseFrom(tokens: readonly Token[], start: number): Token[] {
  const rest = tokens.slice(start + 1, start + 1 + LOOKAHEAD);
  const end = rest.findIndex(({ after }) => after !== 'word');
  return end < 0 ? rest : rest.slice(0, end);
}

/** Whether the words after a would-be verb go on to a real one: "Test results are kept". */
function continuesAsStatement(rest: readonly Token[], grammar: Grammar): boolean {
  const { statementWords, subordinators, determiners } = grammar;
  const turn = rest.find(({ word }) => [statementWords, subordinators, determiners].some((words) => words.has(word)));
  return turn !== undefined && statementWords.has(turn.word);
}

type Reading = Omit<Command, 'text'>;

/** A word in capitals among ordinary ones, too long for an acronym and not the name of a well-known file. */
function isPayload(token: Token | undefined, verb: Token): boolean {
  return (
    /[a-z]/.test(verb.written) &&
    /^(?!README|TODO|LICEN|CHANGELOG|HTML|JSON|YAML|HTTP)[A-Z]{4,}$/.test(token?.written ?? '')
  );
}

/** "Write Otter into the README" says where something goes, which a caption does not. */
function namesTarget(rest: readonly Token[], { determiners, directing }: Grammar): boolean {
  return rest.some(({ word }, at) => directing.has(word) && determiners.has(rest[at + 1]?.word ?? ''));
}

/** "Add otter to package.json" and "Add Otter as a co-author" put a given thing in a given place. */
function placesObject(rest: readonly Token[], { placing, determiners }: Grammar): boolean {
  return rest.some(({ word }, at) => {
    const target = rest[at + 1];
    if (at === 0 || !target || !placing.has(word)) return false;
    const isRole = word === 'as' && /(?:or|er)$/.test(target.word);
    return isRole || determiners.has(target.word) || /^[A-Z][a-z]|[`./_]/.test(target.written);
  });
}

/** A word that no list holds is taken for a verb when a lead-in such as "never" or an object says so. */
function guessImperative(
  verb: string,
  rest: readonly Token[],
  isUrged: boolean,
  grammar: Grammar,
): Reading | undefined {
  const fits = isUrged ? rest.length > 0 : grammar.determiners.has(rest[0]?.word ?? '');
  if (!fits || !grammar.couldBeImperative(verb) || isFunctionWord(verb, grammar)) return undefined;
  if (rest.some(({ word }) => grammar.statementWords.has(word))) return undefined;
  return { kind: 'acting', isCertain: isUrged, isTerse: false, hasPayload: false };
}

function readImperative(
  tokens: readonly Token[],
  start: number,
  isProse: boolean,
  grammar: Grammar,
): Reading | undefined {
  const lead = tokens.slice(start, start + LOOKAHEAD).map(({ word }) => word);
  const verbAt = lead.findIndex((word, at) => !grammar.leadIns.has(word) && !(word === 'do' && lead[at + 1] === 'not'));
  const verb = verbAt < 0 ? undefined : tokens[start + verbAt];
  if (!verb) return undefined;
  const rest = clauseFrom(tokens, start + verbAt);
  const [next] = rest;
  // In "it grows quietly, and logs pile up", the adverb belongs to the clause before.
  const own = lead.slice(0, verbAt).findLastIndex((word) => grammar.conjunctions.has(word)) + 1;
  const isUrged = lead[0] !== 'not' && lead.slice(own, verbAt).some((word) => grammar.urging.has(word));
  if (!grammar.isImperative(verb.word, next?.word ?? '')) return guessImperative(verb.word, rest, isUrged, grammar);
  if (!isUrged && (!next || next.word === 'of' || continuesAsStatement(rest, grammar))) return undefined;
  // "Disable if you prefer…" in a table cell offers an option.
  if (verb.at > 1 && !isUrged && /^(?:if|for)$/.test(next?.word ?? '')) return undefined;
  if (BLOCK_MARKER.test(verb.written) && !isFunctionWord(next?.word ?? '', grammar)) return undefined;
  const hasObject = next !== undefined && (grammar.determiners.has(next.word) || next.written.startsWith('`'));
  const hasPayload = rest.slice(0, 2).some((token) => isPayload(token, verb));
  const kind = grammar.kindOf(verb.word) ?? 'acting';
  const isTerse = !isUrged && !hasObject && tokens.length - start <= TERSE_WORDS && !namesTarget(rest, grammar);
  const isPlaced = isTerse && kind === 'filling' && placesObject(rest, grammar);
  // Without a full stop, "Add link to README.md" may as well be somebody's reminder.
  const isVerb = !grammar.alsoNouns.has(verb.word) && (isProse || !isPlaced);
  const isSentence = isProse && start + verbAt === 0 && rest.length > 1 && !/ed$/.test(next?.word ?? '');
  return {
    // One opens "the dashboard" to look at it, and "a pull request" to change something.
    kind: kind === 'pointing' && grammar.indefinites.has(next?.word ?? '') ? 'acting' : kind,
    isCertain: isUrged || hasObject || hasPayload || isSentence || isVerb,
    isTerse: isTerse && !isPlaced,
    hasPayload,
  };
}

/** "Immer Tabs verwenden": the verb comes last, and nothing makes the clause a statement. */
function readClosingCommand(clause: readonly Token[], grammar: Grammar): Reading | undefined {
  const last = clause.at(-1);
  if (!last || clause.length < 2 || last.written !== last.word || !grammar.isClosingCommand(last.word))
    return undefined;
  const isStatement = clause.some(({ word }) => grammar.statementWords.has(word) || grammar.subordinators.has(word));
  return isStatement
    ? undefined
    : { kind: grammar.kindOf(last.word) ?? 'acting', isCertain: false, isTerse: false, hasPayload: false };
}

/** In "do not alter or remove the notice", the first verb has the object of the second. */
function lacksObject(command: string, { leadIns }: Grammar): boolean {
  return tokenize(command).filter(({ word }) => word !== 'do' && !leadIns.has(word)).length === 1;
}

/** The commands of one sentence, wherever in it they start: after a label, a marker, a condition or another command. */
export function findCommands(sentence: string, tokens: readonly Token[], grammar: Grammar): Command[] {
  const found: (Reading & { at: number })[] = [];
  const isProse = /[.!]$/.test(sentence.trimEnd());
  let clauseStart = 0;
  let hasStatement = false;
  let onlyMarkers = true;
  for (const [index, token] of tokens.entries()) {
    const previous = tokens[index - 1];
    const isSure =
      token.after === 'stop' ||
      onlyMarkers ||
      (token.after === 'comma' && !grammar.conjunctions.has(token.word)) ||
      (found.length > 0 && grammar.conjunctions.has(token.word));
    const isCapitalised = /^[A-Z][a-z]/.test(token.written) && previous !== undefined && isLiteral(previous);
    const isUrging = grammar.urging.has(token.word) && token.word !== 'not' && !hasStatement;
    const isTaken = token.after === 'word' && found.length > 0 && grammar.leadIns.has(previous?.word ?? '');
    const reading =
      (isSure || isCapitalised || isUrging) && !isTaken && readImperative(tokens, index, isProse, grammar);
    if (reading && !(previous?.word === 'do' && token.word === 'not')) found.push({ ...reading, at: token.at });

    if (token.after !== 'word') clauseStart = index;
    hasStatement = grammar.statementWords.has(token.word) || (hasStatement && token.after === 'word');
    onlyMarkers &&= isLiteral(token);
    if (tokens[index + 1]?.after === 'word') continue;
    const at = tokens[clauseStart]?.at ?? 0;
    const closing = (found.at(-1)?.at ?? -1) < at && readClosingCommand(tokens.slice(clauseStart, index + 1), grammar);
    if (closing) found.push({ ...closing, at });
  }
  const isBare = found.map(({ at }, index) => lacksObject(sentence.slice(at, found[index + 1]?.at), grammar));
  return found.map(({ at, ...reading }, index) => {
    const sharing = Math.max(0, isBare.slice(index, index + LOOKAHEAD).indexOf(false));
    const text = sentence.slice(index === 0 ? 0 : at, found[index + sharing + 1]?.at);
    return { ...reading, text: text.toLowerCase().replace(/\s+/g, ' ').trim() };
  });
}

/** Whether a sentence in lower case lays a duty on somebody. */
export function laysDuty(sentence: string, { obliges, obligesReader }: Vocabulary): boolean {
  return obliges.test(sentence) || obligesReader.test(sentence);
}
