// A document's sentences as rules: in plain words, with what the lead-ins and headings above them add.
import { memoized, once } from '../../core/lazy.js';
import type { Span } from '../../core/place.js';
import type { Document } from '../../document/document.js';
import { introduces, leadInsOf, outlineOf, type Block } from '../../document/outline.js';
import { ENGLISH } from '../../prose/english/index.js';
import type { Language } from '../../prose/language.js';
import { languageOf, LANGUAGES, sourceFor, wordsFor } from '../../prose/languages.js';
import { hasNegation } from '../../prose/negation.js';
import { OTHER_LANGUAGE } from '../../prose/other-languages.js';
import { plain } from '../../prose/patterns.js';
import { sentencesIn } from '../../prose/sentences.js';

const LONGEST_SENTENCE = 500;
const SHELL = /^(?:(?:ba|z)?sh|shell|console|powershell|text|markdown|md)?$/;
/** These are everyday words too, so they keep a mark when they are written as code. */
const KEYWORD =
  /`(any|let|var|const|type|interface|function|class|for|fetch|requests|black|find|print|null|undefined|make|just|gh|cd)(?:\(\))?`/g;

const listsCases = once(() => new RegExp(String.raw`\b${sourceFor('listsCases')}$`));

/** A sentence, or a line of a shell block. */
export interface Sentence extends Span {
  readonly block: Block;
  readonly written: string;
}

export interface Rule extends Sentence {
  readonly language: Language;
  /** Plain and rewritten, after the negation of a lead-in such as "Never:". */
  readonly text: string;
  /** In plain words, nearest first: its block, its lead-ins and its headings. */
  readonly context: readonly string[];
  /** The lead-ins and headings that say when it holds. */
  readonly conditions: readonly string[];
  /** It stands in a list of faults or samples, where only an outright ban is a rule. */
  readonly isAmongSamples: boolean;
}

const SIGNS: Readonly<Record<string, string>> = { '≥': '>=', '≤': '<=', '→': ' - ', '->': ' - ', ' · ': '; ' };

export function plainWords(written: string): string {
  const bare = (written.includes('`') ? written.replace(KEYWORD, '<$1>') : written).replace(
    /\]\([^()\s]{0,300}\)|->| · |[`[\]≥≤→]/g,
    (mark) => SIGNS[mark] ?? '',
  );
  return plain(bare)
    .replace(/^[?\s]*(?:[-+] )?|(?<! )[.!]{1,3}$/g, '')
    .trimEnd();
}

function rewritten(text: string, language: Language): string {
  let result = text;
  for (const { trigger, steps } of language.rules().rewrites) {
    if (trigger.test(result)) for (const [from, to] of steps()) result = result.replace(from, to);
  }
  return result;
}

function linesIn(text: string, block: Block): Span[] {
  return [
    ...text.slice(block.start, block.end).matchAll(/^([ \t>$]*)(?:#+ |#?[A-Z]{3}|[a-z<[{]|Co-)[^\n#]*[^\s#]/gm),
  ].map(({ index, 0: line, 1: prompt = '' }) => ({
    start: block.start + index + prompt.length,
    end: block.start + index + line.length,
  }));
}

function spansOf(text: string, block: Block): Span[] {
  if (block.kind === 'html' || block.kind === 'break') return [];
  if (block.kind === 'row' || block.kind === 'heading') return [block];
  if (block.kind !== 'code') return sentencesIn(text, block);
  return block.info && SHELL.test(text.slice(block.info.start, block.info.end).trim()) ? linesIn(text, block) : [];
}

/** What the blocks above a sentence make of it. */
interface Frame extends Pick<Rule, 'context' | 'conditions' | 'isAmongSamples'> {
  readonly prefix: string;
  /** What stands before a command in a checklist. */
  readonly order?: string;
  /** Its lead-in makes it a situation or an option, and no rule. */
  readonly isVoid: boolean;
}

/** Reads a document's sentences. Use with `derive`. */
export class RuleReader {
  private readonly sentences = new Map<Block, readonly Sentence[]>();
  private readonly plainBlocks = new Map<Block, string>();
  /** By language, and by the nearest block above. */
  private readonly frames = memoized<Language, Map<Block | undefined, Frame>>(() => new Map());
  private readonly rules = new Map<Sentence, Rule | undefined>();
  /** Only where a file has words of several languages is each sentence asked for its own. */
  readonly languages: readonly Language[];

  constructor(private readonly document: Document) {
    const { text } = document;
    this.languages = LANGUAGES.filter((language) => language === ENGLISH || text.search(language.marks) >= 0);
  }

  /** By default, those of the whole document. */
  sentencesOf(blocks: readonly Block[] = this.document.derive(outlineOf)): Sentence[] {
    const { text } = this.document;
    const all: Sentence[] = [];
    for (const block of blocks) {
      const sentences =
        this.sentences.get(block) ??
        spansOf(text, block)
          .filter(({ start, end }) => end - start <= LONGEST_SENTENCE)
          .map(({ start, end }) => ({ start, end, block, written: text.slice(start, end) }));
      this.sentences.set(block, sentences);
      for (const sentence of sentences) all.push(sentence);
    }
    return all;
  }

  /** Whether a lead-in such as "Never:" makes a ban of a sentence. */
  isUnderBan(sentence: Sentence): boolean {
    const above = sentence.block.leadIn ?? sentence.block.headings.at(-1);
    return (
      above !== undefined &&
      above.end - above.start < 60 &&
      this.frameOf(sentence.block, this.languageOf(sentence)).prefix !== ''
    );
  }

  /** Nothing for a question, a quotation, a table's head, or words in a language that rulevet cannot read. */
  ruleOf(sentence: Sentence): Rule | undefined {
    if (!this.rules.has(sentence)) this.rules.set(sentence, this.read(sentence));
    return this.rules.get(sentence);
  }

  private read(sentence: Sentence): Rule | undefined {
    const { block, written } = sentence;
    if (/\?[*_]*$|^["“„][^"“”]*["“”]\.?$/.test(written)) return undefined;
    if (block.kind === 'row' && block.leadIn?.kind !== 'row') return undefined;
    if (OTHER_LANGUAGE.test(written) && OTHER_LANGUAGE.test(written.replace(/\([^()]*\)|"[^"]*"/g, '')))
      return undefined;
    const own = plainWords(written);
    const language = this.languageOf(sentence);
    const { prefix, order, isVoid, context, conditions, isAmongSamples } = this.frameOf(block, language);
    if (isVoid) return undefined;
    let text = rewritten(own, language);
    // A negation that only the rewriting of "without" or "instead of" brings in is not the item's own.
    const isNegated = hasNegation(`${own.split(' ', 3).join(' ')} ${text.split(' ', 1).join('')}`, language);
    if (prefix && !isNegated) {
      // What follows a forbidden thing is its reason or its remedy.
      if (sentence.start > block.start && block.kind !== 'code') return undefined;
      // In "Never: use A instead of B", only A is forbidden.
      text = rewritten(`${prefix} ${own}`, language).replace(/ > no .*/, '');
    } else if (order && (block.kind === 'code' ? /^[a-z.]/ : /^`/).test(written)) text = `${order} ${text}`;
    return {
      start: sentence.start,
      end: sentence.end,
      block,
      written,
      language,
      text,
      context: [
        block.kind === 'code' ? '' : written.length === block.end - block.start ? own : this.plainOf(block),
      ].concat(context),
      conditions,
      isAmongSamples: isAmongSamples || wordsFor('quoting', language).test(/^\w+(?=:| \()/.exec(own)?.[0] ?? ''),
    };
  }

  private languageOf({ written, block }: Sentence): Language {
    if (this.languages.length === 1 || block.kind === 'code') return ENGLISH;
    return languageOf(written) ?? this.document.derive(languageOfFile);
  }

  private plainOf(block: Block): string {
    let text = this.plainBlocks.get(block);
    if (text === undefined) {
      const start = Math.max(block.start, block.end - 2 * LONGEST_SENTENCE);
      this.plainBlocks.set(block, (text = plainWords(this.document.text.slice(start, block.end))));
    }
    return text;
  }

  private frameOf(block: Block, language: Language): Frame {
    const [frames, key] = [this.frames(language), block.leadIn ?? block.headings.at(-1)];
    let frame = frames.get(key);
    if (!frame) frames.set(key, (frame = this.readFrame(block, language)));
    return frame;
  }

  private readFrame(block: Block, language: Language): Frame {
    const words = language.rules();
    const above = [...leadInsOf(block), ...block.headings.toReversed()];
    const lastSentence = (each: Block): string =>
      (this.plainOf(each).split(/[.!] /).at(-1) ?? '').replace(/[\s:?]{1,4}$/, '');
    const labels = above.map(lastSentence);
    const [nearest] = above;
    const lead = rewritten(labels[0] ?? '', language);
    const isBan = words.bareBan.test(lead);
    const isNegated = !isBan && nearest?.kind !== 'heading' && hasNegation(lead, language);
    const announces = nearest !== undefined && introduces(this.document.text, nearest);
    // "Never commit:" goes on in its items. A longer lead-in leaves open whether they are forbidden or the remedy.
    const goesOn = isNegated && announces && lead.split(' ').length <= 4;
    // Only its end says what the items are: "…, such as:".
    const lastWords = lead
      .split(' ')
      .slice(-3)
      .join(' ')
      .replace(/\b(?:says )?otherwise$|^how to/, '');
    const opensWithBan = isNegated && hasNegation(lead.split(' ', 3).join(' '), language);
    const quoting = wordsFor('quoting', language);
    return {
      prefix: isBan ? words.never : goesOn ? lead : '',
      order: !isNegated && words.checklist?.lead.test(lead) ? words.checklist.order : undefined,
      isVoid:
        (nearest?.kind === 'row' && (isNegated || quoting.test(lead))) ||
        (announces && (words.hedge.test(lastWords) || listsCases().test(lead))),
      isAmongSamples:
        !isBan &&
        ((opensWithBan && !goesOn && announces && this.plainOf(nearest).endsWith(':')) ||
          labels.slice(0, 2).some((label) => label.length < 60 && quoting.test(label))),
      context: above.map((each) => this.plainOf(each)),
      conditions: labels.filter((label) => words.condition.test(label) || words.request.test(label)),
    };
  }
}

export function languageOfFile({ text }: Document): Language {
  return languageOf(text) ?? ENGLISH;
}

export function readerOf(document: Document): RuleReader {
  return new RuleReader(document);
}
