import type { Language, Role } from '../languages/language.js';
import type { Word } from './lexicon.js';

export interface Clause {
  readonly words: Word[];
  /** It continues a prohibition: "never push or merge". */
  readonly inheritsBan: boolean;
}

/** A sentence cut into its parts. Reasons are dropped. */
export interface Sentence {
  /** What stands before a colon: "Package manager: pnpm". */
  readonly label: Word[];
  readonly clauses: Clause[];
  /** When-clauses, relative clauses and purposes. */
  readonly conditions: Word[];
  readonly exceptions: Word[];
  /** Examples and remarks in brackets. */
  readonly asides: Word[];
  /** Clauses, conditions and exceptions in their order. */
  readonly flow: Word[];
}

type Part = 'main' | 'condition' | 'exception' | 'aside' | 'reason';

const MAX_LABEL = 6;
const roles = (...list: Role[]): ReadonlySet<Role | undefined> => new Set(list);
const STANCES = roles('not', 'no', 'must', 'may', 'needless', 'prefer', 'ask', 'banned');
const OPENS_CLAUSE = roles('not', 'no', 'must', 'may', 'needless', 'prefer', 'ask', 'then', 'you', 'first', 'unasked');
const SKIPPED = roles('filler', 'also', 'always', 'only');
const OPENS_PHRASE = roles('in', 'for', 'to');

export const isNegation = ({ role }: Word): boolean => role === 'not' || role === 'no' || role === 'banned';
export const isContent = ({ role }: Word): boolean => role === undefined;

/** Whether a word can be a verb that gives an order. */
export function canCommand(word: Word | undefined, language: Language): boolean {
  if (!word?.traits.isVerb) return false;
  // "Force-pushing" is inflected at its end.
  if (word.text.includes(' ') && word.text.endsWith('ing')) return false;
  return !language.describes?.test(word.text.split(' ', 1)[0] ?? '');
}

/** "In tests," and "To update a branch," set the scene. "In tests mock the clock," is a whole clause. */
function isFronted(words: readonly Word[]): boolean {
  const hasVerb = words.some(({ traits }, at) => at > 1 && traits.isVerb && words[at + 1]?.role === 'article');
  return OPENS_PHRASE.has(words[0]?.role) && !hasVerb && !words.some(({ role }) => STANCES.has(role) || role === 'be');
}

class Cutter {
  readonly sentence: Sentence = { label: [], clauses: [], conditions: [], exceptions: [], asides: [], flow: [] };
  private clause: Clause = { words: [], inheritsBan: false };
  private part: Part = 'main';

  constructor(
    private readonly words: readonly Word[],
    private readonly language: Language,
  ) {}

  cut(): Sentence {
    for (let at = this.takeLabel(), word = this.words[at]; word; word = this.words[++at]) {
      if (word.role === 'open') at = this.bracket(at);
      else this.step(word, at);
    }
    this.endClause(false);
    return this.sentence;
  }

  private takeLabel(): number {
    const colon = this.words.findIndex(({ role }) => role === 'colon');
    if (colon < 1 || colon > MAX_LABEL) return 0;
    const label = this.words.slice(0, colon);
    if (label.some(({ role }) => STANCES.has(role) || role === 'unless')) return 0;
    this.sentence.label.push(...label);
    return colon + 1;
  }

  /** Returns where the bracket closes, or where it opens if it holds more than a remark. */
  private bracket(at: number): number {
    let end = at + 1;
    while (end < this.words.length && this.words[end]?.role !== 'close') end++;
    const inner = this.words.slice(at + 1, end);
    const role = inner[0]?.role;
    if (role === 'instead' || role === 'atMost' || role === 'atLeast') return at;
    // "Windows (CRLF) line endings" names its option in passing.
    if (inner.length === 1 && inner[0]?.traits.options) return at;
    // "(not in tests)" is an exception too.
    const isException = inner.some(
      (word, index) => word.role === 'unless' || (word.role === 'not' && OPENS_PHRASE.has(inner[index + 1]?.role)),
    );
    if (isException) this.sentence.exceptions.push(...inner);
    else if (!inner.some(isNegation)) this.sentence.asides.push(...inner);
    return end;
  }

  private step(word: Word, at: number): void {
    if (this.part === 'condition' && (this.endsFrontedCondition(word, at) || this.endsRelative(word, at)))
      this.part = 'main';
    if (word.role !== undefined && !this.turn(word, at)) return;
    if (this.part === 'main' && this.isParticiple(word, at)) this.part = 'condition';
    const { conditions, exceptions, asides, flow } = this.sentence;
    if (this.part === 'reason') return;
    if (this.part === 'main') this.clause.words.push(word);
    else (this.part === 'condition' ? conditions : this.part === 'exception' ? exceptions : asides).push(word);
    if (this.part !== 'aside') flow.push(word);
  }

  /** Moves to the part that a word opens. Returns whether the word belongs to it. */
  private turn(word: Word, at: number): boolean {
    switch (word.role) {
      case 'because':
        this.part = 'reason';
        return false;
      case 'unless':
      case 'until':
        this.part = 'exception';
        return true;
      case 'aside':
        if (this.part !== 'reason') this.part = 'aside';
        return false;
      case 'before':
      case 'after':
      case 'when':
      case 'which':
        // A short phrase in mid-clause, as in "vor dem Commit die Tests ausführen", leaves the clause open.
        if (
          this.part === 'main' &&
          !(this.language.compounds && word.text.length <= 4 && word.role !== 'when' && word.role !== 'which')
        )
          this.part = 'condition';
        return true;
      case 'to':
        if (this.part === 'main' && this.isPurpose(at) && !STANCES.has(this.words[at - 1]?.role))
          this.part = 'condition';
        return true;
      case 'but':
        if (this.isRange(at)) return false;
        if (this.isBut(word, at)) {
          this.part = 'exception';
          return false;
        }
        if (this.isRemark(at + 1)) return this.dropRest();
        this.sentence.flow.push(word);
        this.endClause(false);
        return false;
      case 'colon':
        if (['no', 'not'].includes(this.words[at + 1]?.role ?? '') || this.ordersAfterColon(at)) this.endClause(false);
        else if (this.clause.words.some(isContent)) this.part = 'aside';
        return false;
      case 'comma':
      case 'and':
      case 'or':
        return this.join(word, at);
      default:
        return word.role !== 'close';
    }
  }

  /** "Rows are never deleted: set a flag" goes on with an order, and not with a list of what is banned. */
  private ordersAfterColon(at: number): boolean {
    return this.clause.words.filter(isContent).length > 1 && this.opensClause(at + 1, false);
  }

  /** "A delivery that failed must not be retried" returns to its main clause without a comma. */
  private endsRelative({ role }: Word, at: number): boolean {
    const { words } = this.clause;
    const isSubject =
      role === 'must' &&
      words.length > 0 &&
      !canCommand(words[0], this.language) &&
      words.every((word) => isContent(word) || word.role === 'article' || word.role === 'always');
    const before = this.words[at - 1];
    return isSubject && this.sentence.conditions[0]?.role === 'which' && !!before && isContent(before);
  }

  /** "A trailer naming the author" is as good as a relative clause. */
  private isParticiple(word: Word, at: number): boolean {
    const before = this.words[at - 1];
    return (
      this.words[at + 1]?.role === 'article' &&
      isContent(word) &&
      word.text.endsWith('ing') &&
      !!before &&
      isContent(before) &&
      this.clause.words.length > 2
    );
  }

  /** "…, they never get cleaned up" gives a reason without a "because". */
  private isRemark(at: number): boolean {
    const word = this.words[at];
    const isPronoun =
      word?.role === 'it' || word?.text.startsWith("I'") || (word?.role === 'be' && word.text.includes("'"));
    return (
      isPronoun &&
      !this.words
        .slice(at)
        .some(({ role }) => role === 'must' || role === 'before' || role === 'after' || role === 'ask')
    );
  }

  private dropRest(): false {
    this.part = 'reason';
    return false;
  }

  /** "Before committing run the tests" has no comma to end its condition. */
  private endsFrontedCondition(word: Word, at: number): boolean {
    const before = this.words[at - 1];
    if (this.clause.words.length > 0 || this.language.compounds || !before || !isContent(before)) return false;
    const opens =
      word.role === 'prefer' ||
      word.role === 'ask' ||
      /^(?:never|always|use|I)$/.test(word.text) ||
      (canCommand(word, this.language) && this.words[at + 1]?.role === 'article');
    return opens && !this.words.some(({ role }, index) => index > at && role === 'comma');
  }

  /** "No port but 443" makes an exception, and starts no clause. */
  private isBut(word: Word, at: number): boolean {
    return (
      word.text === 'but' &&
      this.words[at - 1]?.role !== 'comma' &&
      this.clause.words.some(isNegation) &&
      !this.opensClause(at + 1, false)
    );
  }

  private isRange(at: number): boolean {
    return this.words[at - 1]?.value !== undefined && this.words[at + 1]?.value !== undefined;
  }

  private isPurpose(at: number): boolean {
    const [word, next, after] = this.words.slice(at, at + 3);
    if (this.language.compounds || word?.text.length !== 2 || !next || !after || next.isName) return false;
    return canCommand(next, this.language) || (isContent(next) && after.role === 'article');
  }

  /** A comma, "and" or "or" either goes on with a list or starts a clause. */
  private join(word: Word, at: number): boolean {
    const { words } = this.clause;
    const isComma = word.role === 'comma';
    if (this.part === 'reason') return false;
    // "Mock or avoid the network" offers a choice.
    if (word.role === 'or' && this.words[at + 1]?.role === 'no') return true;
    if (isComma && words.length > 0 && this.isRemark(at + 1) && !isFronted(words)) return this.dropRest();
    if (isComma && this.language.compounds && this.opensRelative(at + 1)) {
      this.part = 'condition';
      return false;
    }
    if (isComma && this.part === 'main' && !this.language.compounds && isFronted(words)) {
      this.sentence.conditions.push(...words.splice(0));
    }
    const opens =
      (word.text !== '/' && this.opensClause(at + 1, isComma)) ||
      (isComma && this.part === 'main' && this.standsAlone(at + 1));
    if (this.part !== 'main' && !isComma && !(opens && word.role === 'and' && words.length > 0)) return true;
    if (!opens && (this.part === 'main' || (words.length > 0 && !this.language.compounds))) {
      return this.part !== 'main' || words.length > 0;
    }
    this.sentence.flow.push(word);
    if (!opens) this.part = 'main';
    else this.endClause((this.clause.inheritsBan || words.some(isNegation)) && this.continuesBan(at));
    return false;
  }

  private opensRelative(at: number): boolean {
    const next = this.words[at + 1]?.role;
    return (
      this.words[at]?.role === 'article' &&
      (next === 'you' || next === 'article' || next === 'not' || OPENS_PHRASE.has(next))
    );
  }

  /** What follows a comma is too long for a list's next item, and no list is closed later. */
  private standsAlone(at: number): boolean {
    const rest = this.words.slice(at);
    const first = rest[0];
    if (!first || !isContent(first) || rest.length < 3 || this.clause.words.length < 2) return false;
    return !rest.some(({ role }) => role === 'and' || role === 'or' || role === 'comma');
  }

  private opensClause(at: number, isComma: boolean): boolean {
    while (SKIPPED.has(this.words[at]?.role)) at++;
    const [word, next] = [this.words[at], this.words[at + 1]];
    if (!word) return false;

    if (
      OPENS_CLAUSE.has(word.role) ||
      (isComma &&
        word.role === 'article' &&
        this.clause.words.length > 1 &&
        !this.words.slice(at).some(({ role }) => role === 'or'))
    )
      return true;
    if (!next || word.isName || (this.language.compounds && /^[A-ZÄÖÜ]/.test(word.text))) return false;
    if (next.role === 'comma' || next.role === 'or' || next.role === 'and') return false;
    return canCommand(word, this.language) || (isContent(word) && (next.role === 'article' || next.role === 'it'));
  }

  private continuesBan(at: number): boolean {
    if (this.words[at]?.role === 'or') return true;
    const next = this.words[at + 1];
    if (this.words[at]?.role !== 'comma' || !next || !isContent(next)) return false;
    return this.words.some(({ role }, index) => index > at && role === 'or' && this.words[index + 1]?.traits.isVerb);
  }

  private endClause(inheritsBan: boolean): void {
    if (this.clause.words.length > 0) this.sentence.clauses.push(this.clause);
    this.clause = { words: [], inheritsBan };
    this.part = 'main';
  }
}

export function cutSentence(words: readonly Word[], language: Language): Sentence {
  return new Cutter(words, language).cut();
}
