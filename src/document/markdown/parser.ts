// remark, set up for the inside of one block, and kept within a budget.
import type { Root } from 'mdast';
import type { Construct, Extension } from 'micromark-util-types';
import { withDeadline } from '../../core/deadline.js';
import { once } from '../../core/lazy.js';
import { lazyRemark } from './libraries.js';

/** The labels that a file defines, as micromark normalises them. */
export interface Labels {
  readonly links: string[];
  readonly footnotes: string[];
  /** Equal for equal labels. */
  readonly key: string;
}

export const NO_LABELS: Labels = { links: [], footnotes: [], key: '' };

/** Per file. Sizes decide, so that every machine gives the same result; each is about a second of work. */
const MAX_CHARACTERS = 500_000;
const MAX_BACKTRACKING = 60_000_000;
/** What starting a parse costs, in characters. */
const COST_OF_A_PARSE = 200;
const COST_OF_A_MARK = 15;
const MAX_BRACKET_DEPTH = 16;
/** A backstop for an input that the sizes misjudge. Small parses go without, because arming it is not free. */
const DEADLINE_MS = 20_000;
const GUARDED_BACKTRACKING = 500_000;

/** Blocks are known already, and emphasis hides nothing but is what stalls the parser most. */
const NOT_NEEDED = [
  ...['blockQuote', 'codeFenced', 'codeIndented', 'gfmFootnoteDefinition', 'headingAtx', 'htmlFlow', 'list'],
  ...['setextUnderline', 'thematicBreak', 'attention', 'strikethrough'],
];

let labelsInUse: Labels = NO_LABELS;

/** Matches nothing. It tells the parser of the definitions that stand elsewhere in the file. */
const declareLabels: Construct = {
  tokenize(_effects, _ok, nok) {
    this.parser.defined = [...labelsInUse.links];
    this.parser.gfmFootnotes = labelsInUse.footnotes;
    return nok;
  },
};

function parserWithout(constructs: string[]): (text: string) => Root {
  const { unified, remarkParse, gfm, tables, footnotes } = lazyRemark();
  const setup: Extension = { disable: { null: constructs }, document: { null: declareLabels } };
  const processor = unified()
    .use(remarkParse)
    .data('micromarkExtensions', [gfm(), setup])
    .data('fromMarkdownExtensions', [tables(), footnotes()]);
  return (text) => processor.parse(text);
}

const parsers = {
  text: once(() => parserWithout([...NOT_NEEDED, 'table'])),
  table: once(() => parserWithout(NOT_NEEDED)),
};

/** An upper bound on the characters that the parser reads again: each opener that fails may cost the whole text. */
function backtracking(text: string): number {
  let [depth, openers] = [0, 0];
  for (const [mark] of text.matchAll(/[[\]<@]|`+|www\.|:\/\//gi)) {
    depth = Math.max(0, depth + Number(mark === '[') - Number(mark === ']'));
    if (depth > MAX_BRACKET_DEPTH) return Infinity;
    openers += mark === ']' ? 1 + depth : Number(mark !== '[');
  }
  return openers * text.length;
}

/** Parses the blocks of one file until its budget is spent. */
export class BudgetedParser {
  private characters = MAX_CHARACTERS;
  private backtracking = MAX_BACKTRACKING;

  private readonly trees = new Map<string, Map<string, Root | undefined>>();

  /** Each rendering of a file asks for nearly the same blocks, and pays for them once. */
  parse(text: string, as: keyof typeof parsers, labels: Labels): Root | undefined {
    const trees = this.trees.get(labels.key) ?? new Map<string, Root | undefined>();
    this.trees.set(labels.key, trees);
    const key = `${as} ${text}`;
    if (!trees.has(key) && this.characters > COST_OF_A_PARSE) trees.set(key, this.parseAnew(text, as, labels));
    return trees.get(key);
  }

  private parseAnew(text: string, as: keyof typeof parsers, labels: Labels): Root | undefined {
    // The parser copies the labels, and searches them for each bracket.
    const marks = text.length - text.replace(/[[<]/g, '').length;
    const size = text.length + COST_OF_A_PARSE + marks * (COST_OF_A_MARK + labels.key.length / 2000);
    const cost = size > this.characters ? Infinity : backtracking(text);
    if (cost > this.backtracking) return undefined;
    this.characters -= size;
    this.backtracking -= cost;
    labelsInUse = labels;
    const parse = (): Root => parsers[as]()(text);
    return cost < GUARDED_BACKTRACKING ? parse() : withDeadline(DEADLINE_MS, parse);
  }
}
