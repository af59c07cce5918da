import { english } from '../languages/english.js';
import type { Language, Role } from '../languages/language.js';
import { NONE } from './claim.js';
import { changedWord, lexiconOf, toWord, type Lexicon, type Phrase, type Sense, type Word } from './lexicon.js';

/** A run of text as the tokenizer cut it, with all that can be known of it alone. */
interface Token {
  readonly text: string;
  /** Its stem in each lexicon that is asked for phrases: its own language's, then English for loanwords. */
  readonly stems: readonly string[];
  readonly openings: readonly Opening[];
  readonly words: readonly Word[];
}

/** The phrases of one lexicon that start with a token. A common word starts dozens, and seldom goes on as one. */
interface Opening {
  readonly lexicon: number;
  readonly all: readonly Phrase[];
  readonly secondStems: ReadonlySet<string | undefined>;
  readonly split: readonly Phrase[];
}

const TOKEN =
  /`[^`]{1,200}`|\.?[\w\u00C0-\u00D6\u00D8-\u024F]+(?:(?:[.'’/&]|,(?=\d{3}\b)|:(?=\d\d\b))[\w\u00C0-\u00D6\u00D8-\u024F]+){0,20}(?:\+\+|#|\/(?!\S))?|[<>]=?|(?<= )-{1,2}(?= )|[,;:()%+=/&—–→≤≥❌✅⛔✗✓]|🚫/g;
const PUNCTUATION: Readonly<Record<string, Role>> = {
  ',': 'comma',
  ':': 'colon',
  '(': 'open',
  ')': 'close',
  '-': 'but',
  '--': 'but',
};
const NUMBER_WITH_UNIT = /^(\d{1,9}(?:\.\d{1,6})?)(ms|s|h|px|rem|[kmg]i?b|min)$/;
const MIN_PART = 4;
const PARTICLE_REACH = 12;
const MEMO_LIMIT = 200_000;

function unknown(word: string, lexicon: Lexicon): Sense {
  const base = lexiconOf();
  if (lexicon === base) return { headword: base.stem(word), isGuess: true };
  const cognate = lexicon.language.anglicize?.(word) ?? word;
  return base.senseOf(cognate, true) ?? unknown(cognate, base);
}

/** Another language's data may name an English word that is itself a synonym, or that English has no entry for. */
function known(word: string, lexicon: Lexicon, isCode: boolean): Sense | undefined {
  const base = lexiconOf();
  const sense = lexicon.senseOf(word, isCode);
  if (lexicon === base || sense?.role) return sense;
  if (sense) return throughEnglish(sense);
  const participle = /^(.{0,5}?)ge(.{3,}?)(?:e?t|en)$/.exec(word);
  const verb = participle ? `${participle[1] ?? ''}${participle[2] ?? ''}en` : undefined;
  const infinitive = verb === undefined ? undefined : lexicon.senseOf(verb, true);
  return infinitive ? throughEnglish(infinitive) : base.senseOf(word, true);
}

function throughEnglish(sense: Sense): Sense {
  const { headword } = sense;
  if (headword === undefined || headword.includes(' ')) return sense;
  return lexiconOf().senseOf(headword, true) ?? unknown(headword, lexiconOf());
}

/** "Fehlermeldung" as "error message", or at least its last part. */
function compound(word: string, lexicon: Lexicon): Sense[] | undefined {
  let half: Sense[] | undefined;
  for (let cut = MIN_PART - 1; cut <= word.length - MIN_PART && word.length < 40; cut++) {
    const [start, end] = [word.slice(0, cut), word.slice(cut)];
    const head = known(end, lexicon, true);
    if (!head) continue;
    const first = known(start, lexicon, true);
    if (first) return [first, head];
    if (cut > MIN_PART && end.length > MIN_PART) half ??= [unknown(start, lexicon), head];
  }
  return half;
}

/** A headword such as "not edit" stands for two words. */
function spellOut(text: string, sense: Sense, isName: boolean): Word[] {
  if (!sense.headword?.startsWith('not ')) return [toWord(text, sense, isName)];
  return [toWord('', { role: 'not' }), toWord(text.toLowerCase(), { headword: sense.headword.slice('not '.length) })];
}

function wordsOfToken(text: string, lower: string, lexicon: Lexicon, isCode: boolean): Word[] {
  if (Object.hasOwn(PUNCTUATION, text)) return isCode ? [] : [toWord(text, { role: PUNCTUATION[text] })];
  const measure = NUMBER_WITH_UNIT.exec(lower);
  if (measure)
    return measure.slice(1).flatMap((part) => wordsOfToken(part, part === 'min' ? 'minute' : part, lexicon, isCode));
  const { compounds } = lexicon.language;
  const isName = isCode || /.[A-Z]|[a-z][._\d]/.test(text);
  const sense = text === 'Go' ? { headword: 'golang' } : known(lower, lexicon, isCode);
  if (sense) return spellOut(text, sense, isName);
  if (/^[^./]{2,}\/[^./]{2,}$/.test(text) && !isCode) return read(text.replace('/', ' / '), lexicon, false);
  if (isCode && !/\w/.test(text)) return [];
  const senses = (compounds && compound(lower, lexicon)) || [unknown(lower, lexicon)];
  return senses.map((part) => toWord(text, part, isName));
}

function toCodeToken(text: string): Token {
  const plain = read(text.slice(1, -1), lexiconOf(), true);
  const words = plain.length > 1 ? plain.map((word) => changedWord(word, { isInCommand: true })) : plain;
  return { text, stems: NONE, openings: NONE, words };
}

function openingsOf(word: string, lexicons: readonly Lexicon[], isCode: boolean): readonly Opening[] {
  let openings: readonly Opening[] = NONE;
  lexicons.forEach((each, lexicon) => {
    const all = each.phrasesOf(word)?.filter(({ role }) => !role || (!isCode && lexicon === 0));
    if (!all?.length) return;
    const secondStems = new Set(all.map(({ rest }) => rest[0]));
    openings = [...openings, { lexicon, all, secondStems, split: all.filter(({ isSplit }) => isSplit) }];
  });
  return openings;
}

function toToken(text: string, lexicon: Lexicon, isCode: boolean): Token {
  const spelled = text.toLowerCase().replaceAll('’', "'");
  const bare = spelled.replace(/'s$|,|^\.(?=\w{4})/g, '');
  const lower = bare === spelled || lexicon.senseOf(spelled) ? spelled : bare;
  const lexicons = lexicon.language === english ? [lexicon] : [lexicon, lexiconOf()];
  return {
    text,
    stems: lexicons.map((each) => each.stem(lower)),
    openings: openingsOf(lower, lexicons, isCode),
    words: wordsOfToken(text, lower, lexicon, isCode),
  };
}

const proseTokens = new Map<Lexicon, Map<string, Token>>();
const codeTokens = new Map<string, Token>();

function tokenize(text: string, lexicon: Lexicon, isCode: boolean): Token[] {
  const memo = isCode ? codeTokens : (proseTokens.get(lexicon) ?? new Map<string, Token>());
  if (!isCode) proseTokens.set(lexicon, memo);
  if (memo.size > MEMO_LIMIT) memo.clear();
  const tokens: Token[] = [];
  for (const piece of text.match(TOKEN) ?? []) {
    // Code spans seldom repeat, and the words in them are remembered.
    let token = piece.startsWith('`') ? toCodeToken(piece) : memo.get(piece);
    if (!token) memo.set(piece, (token = toToken(piece, lexicon, isCode)));
    tokens.push(token);
  }
  return tokens;
}

/** Where a split verb's particle stands: next to it, or later and with no noun of its own. */
function particleAt(tokens: readonly Token[], from: number, particle: string | undefined, lexicon: number): number {
  for (let at = from + 1; at < Math.min(tokens.length, from + PARTICLE_REACH); at++) {
    const role = tokens[at]?.words[0]?.role;
    if (role === 'comma' || role === 'but') break;
    if (tokens[at]?.stems[lexicon] !== particle) continue;
    const next = tokens[at + 1]?.words[0];
    if (
      !next ||
      (tokens[at]?.stems.length === 2 && next.role === 'when') ||
      ['comma', 'but', 'and', 'of', 'open', 'colon'].includes(next.role ?? '')
    )
      return at;
    if (at === from + 1 && tokens[from]?.stems.length === 1 && particle !== 'in') return at;
  }
  return -1;
}

/** Takes a phrase that starts at a token out of the list, all but that first token. */
function takePhrase(tokens: Token[], at: number, { openings }: Token, isCode: boolean): Word[] | undefined {
  for (const { lexicon, all, secondStems, split } of openings) {
    const second = tokens[at + 1]?.stems[lexicon];
    for (const phrase of secondStems.has(second) ? all : split) {
      const { rest, isSplit } = phrase;
      if (!isSplit && second !== rest[0]) continue;
      const start = isSplit ? particleAt(tokens, at, rest[0], lexicon) : at + 1;
      if (start < 0 || !rest.every((stem, offset) => tokens[start + offset]?.stems[lexicon] === stem)) continue;
      const text = [tokens[at], ...tokens.splice(start, rest.length)].map((token) => token?.text).join(' ');
      return spellOut(text, throughEnglish(phrase), isCode);
    }
  }
  return undefined;
}

function read(text: string, lexicon: Lexicon, isCode: boolean): Word[] {
  const tokens = tokenize(text, lexicon, isCode);
  const words: Word[] = [];
  for (let at = 0, token = tokens[0]; token; token = tokens[++at]) {
    const phrase = token.openings.length > 0 ? takePhrase(tokens, at, token, isCode) : undefined;
    for (const word of phrase ?? token.words) words.push(word);
  }
  return words;
}

/** A sentence as words of known meaning, with fixed phrases joined and compounds split. */
export function wordsOf(text: string, language: Language): Word[] {
  return read(text, lexiconOf(language), false);
}
