import { english } from '../languages/english.js';
import type { Language, Role } from '../languages/language.js';
import { lexiconOf, toWord, type Lexicon, type Phrase, type Sense, type Word } from './lexicon.js';

/** A run of text as the tokenizer cut it, with all that can be known of it alone. */
interface Token {
  readonly text: string;
  /** Its stem in each lexicon that is asked for phrases: its own language's, then English for loanwords. */
  readonly stems: readonly string[];
  readonly phrases: readonly (readonly Phrase[] | undefined)[];
  readonly words: readonly Word[];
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

function readCode(code: string): Word[] {
  const words = read(code, lexiconOf(), true);
  return words.length > 1 ? words.map((word) => ({ ...word, isInCommand: true })) : words;
}

function toToken(text: string, lexicon: Lexicon, isCode: boolean): Token {
  if (text.startsWith('`')) return { text, stems: [], phrases: [], words: readCode(text.slice(1, -1)) };
  const spelled = text.toLowerCase().replaceAll('’', "'");
  const lower = lexicon.senseOf(spelled) ? spelled : spelled.replace(/'s$|,/g, '').replace(/^\.(?=\w{4})/, '');
  const lexicons = lexicon.language === english ? [lexicon] : [lexicon, lexiconOf()];
  return {
    text,
    stems: lexicons.map((each) => each.stem(lower)),
    phrases: lexicons.map((each, index) => {
      const phrases = each.phrasesOf(lower);
      return isCode || index > 0 ? phrases?.filter(({ role }) => !role) : phrases;
    }),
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
    let token = memo.get(piece);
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
function takePhrase(tokens: Token[], at: number, { phrases }: Token, isCode: boolean): Word[] | undefined {
  for (let lexicon = 0; lexicon < phrases.length; lexicon++) {
    const candidates = phrases[lexicon];
    if (!candidates) continue;
    for (const phrase of candidates) {
      const { rest, isSplit } = phrase;
      if (!isSplit && tokens[at + 1]?.stems[lexicon] !== rest[0]) continue;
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
    const phrase = takePhrase(tokens, at, token, isCode);
    for (const word of phrase ?? token.words) words.push(word);
  }
  return words;
}

/** A sentence as words of known meaning, with fixed phrases joined and compounds split. */
export function wordsOf(text: string, language: Language): Word[] {
  return read(text, lexiconOf(language), false);
}
