import { LIMITS } from '../../../core/limits.js';
import type { Span } from '../../../core/place.js';
import { english } from '../languages/english.js';
import { LANGUAGES, UNREAD } from '../languages/index.js';
import type { Language } from '../languages/language.js';
import { NONE } from './claim.js';
import { frameOfLead, NO_FRAME, type Frame } from './frame.js';
import { languageOf } from './lexicon.js';
import { findPassages, sentencesOf, type Lead, type Passage } from './passages.js';
import { readRule, type Rule, type Thread } from './rule.js';
import { trimClaim, trimmed } from './trim.js';

/** A rule at its place in a file. */
export interface Statement extends Span, Rule {
  /** Where its paragraph or list item starts. */
  readonly passage: number;
  readonly isItem: boolean;
  readonly frame: Frame;
}

export interface Parsed {
  readonly statements: Statement[];
  /** The text has more sentences than are read. */
  readonly isCut: boolean;
}

const MAX_SENTENCE = 300;
/** Further copies of a sentence under one heading say nothing new. */
const MAX_COPIES = 3;
/** A bare link, or a quoted sample such as `Good: "Run it."`. */
const CITED = /^(?:\[[^[\]]*\]\([^()]*\)|(?:[\w*]{1,12}:\*{0,2} )?["“„][^"“”]*["“”]\.?)$/;

class Reader {
  readonly statements: Statement[] = [];
  isCut = false;
  private sentences = 0;
  private readonly frames = new Map<Lead, Frame>();
  private readonly copies = new Map<string, number>();
  private lead: Lead | undefined;
  /** That of the whole text, when more than English may be in it. */
  private readonly language: Language | undefined;
  private readonly hasUnread: boolean;

  constructor(private readonly text: string) {
    const isMixed = LANGUAGES.some((language) => language !== english && text.search(language.markers) >= 0);
    this.language = isMixed ? languageOf(text) : undefined;
    this.hasUnread = UNREAD.test(text);
  }

  read(passage: Passage): void {
    if (passage.lead !== this.lead) this.copies.clear();
    this.lead = passage.lead;
    const frame = this.frameOf(passage.lead);
    this.isCut = this.sentences + this.frames.size > LIMITS.sentences;
    if (frame.isQuoted || this.isCut) return;
    const thread: Thread = { words: NONE, topic: NONE };
    const rules: [Span, Rule][] = [];
    for (const span of sentencesOf(this.text, passage)) {
      const written = this.text.slice(span.start, span.end);
      if (!this.isWorthReading(written)) continue;
      this.isCut = ++this.sentences > LIMITS.sentences;
      if (this.isCut) break;
      const rule = readRule(written, this.language ? languageOf(written, this.language) : english, frame, thread);
      if (rule) rules.push([span, rule]);
    }
    // An exception in another sentence holds for a list item as a whole, and for a paragraph if it is all that one says.
    const { isItem } = passage;
    const excepted = rules.find(([, rule]) => rule.exceptions && (isItem || rule.claims.length === 0))?.[1].exceptions;
    const isYielding = rules.length <= MAX_COPIES && rules.some(([, rule]) => rule.yields);
    for (const [
      { start, end },
      { claims, terms, flow, exceptions = excepted, isUniversal, isDefinite, condition, yields },
    ] of rules) {
      if (claims.length === 0) continue;
      const keptTerms = trimmed(terms);
      this.statements.push({
        start,
        end,
        passage: passage.start,
        isItem,
        frame,
        claims: claims.map((claim) => trimClaim(claim, keptTerms)),
        terms: keptTerms,
        flow: trimmed(flow),
        exceptions,
        isUniversal,
        isDefinite,
        condition,
        yields: yields || isYielding,
      });
    }
  }

  private isWorthReading(sentence: string): boolean {
    if (sentence.length > MAX_SENTENCE || CITED.test(sentence) || (this.hasUnread && UNREAD.test(sentence)))
      return false;
    const copies = (this.copies.get(sentence) ?? 0) + 1;
    this.copies.set(sentence, copies);
    return copies <= MAX_COPIES;
  }

  private frameOf(lead: Lead | undefined): Frame {
    if (!lead) return NO_FRAME;
    let frame = this.frames.get(lead);
    if (!frame) this.frames.set(lead, (frame = frameOfLead(lead, this.frameOf(lead.parent), this.language)));
    return frame;
  }
}

/** The rules in a Markdown text, from an offset on. */
export function parseStatements(text: string, from = 0): Parsed {
  const reader = new Reader(text);
  for (const passage of findPassages(text, from)) if (!reader.isCut) reader.read(passage);
  return { statements: reader.statements, isCut: reader.isCut };
}
