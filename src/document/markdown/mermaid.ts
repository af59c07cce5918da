// The words of a diagram that are not drawn: those outside its labels, and labels that are replaced or styled away.
import { groupBy, unique } from '../../core/collections.js';
import type { Span } from '../../core/place.js';
import type { Concealed, Piece } from './concealed.js';
import { elements } from './elements.js';
import { isUnreadable, lookInside, PAGE } from './look.js';
import { maxLabelIn, tokensOf, type Token } from './mermaid-syntax.js';
import { joined, spelledOut, type Scrap } from './scraps.js';
import { declarations, hidesText, type Declarations } from './styles.js';

const STYLE_WORDS =
  /\b(?:fill|stroke(?:-width|-dasharray)?|color|font-(?:size|weight|style)|r[xy]):\s*(?:#[\da-f]{3,8}\b|[\d. ]+(?:px)?|none|bold|italic|white|black)/gi;
const IN_LABEL = /<\/?([a-z][\w-]{0,200})([^>]{0,200})>|fa\w?:fa-([\w-]+)|<[a-z!?/]|\$\$/gi;
/** Mermaid draws a message in place of a longer diagram. */
const MAX_LENGTH = 50_000;

function hides(style: Declarations): boolean {
  const look = lookInside(PAGE, style);
  // Mermaid has colours of its own for the one that a style leaves out.
  const hasBoth = look.ink !== undefined && (look.paper !== undefined || look.ink.alpha < 1);
  return hidesText(style) || isUnreadable(hasBoth ? look : { ...look, ink: undefined, paper: undefined });
}

/** The nodes, classes and links that are given a style that hides text. */
function styledAway(source: string): Set<string> {
  const statements = [...source.matchAll(/\b(?:style|classDef|linkStyle) +(\S+) (.*)/g)];
  return new Set(
    statements.flatMap(({ 1: name = '', 2: list = '' }) =>
      hides(declarations(list.replace(/,(?=\s*[\w-]+:)/g, ';').replace(/\bfill:/g, 'background:'))) ? name : [],
    ),
  );
}

const HIDING_MARKUP = /<!--|<[a-z]{1,20} hidden\b|\\[hv]?phantom/i;
const HIDING_SETTING =
  /themeCSS|Update(?:Element|Rel|Boundary)Style(?!\(\w+, ?\w+(?:, ?\$offset[XY]="-?\d{1,2}"){1,2}\))|show(?:CommitLabel|Branches)(?!["']?: *true\b)/;

/** Whether a tag shows what follows it. Types, as in `Result<T, Error>`, and placeholders read as such tags. */
function isPlainTag(name: string, attributes: string): boolean {
  const rest = attributes
    .replace(/\bstyle=(["'])([^"'&]*)\1/i, (all, _, style: string) => (hides(declarations(style)) ? all : ''))
    .replace(/\balign=["']?\w+["']?/i, '');
  return !elements().unshown.has(name.toLowerCase()) && !/[=&]|hidden|popover/i.test(rest);
}

/** A label is HTML, and may hold a formula or the name of an icon. */
function unseenInLabel(label: string): Piece {
  const words: string[] = [];
  for (const { 1: name, 2: attributes = '', 3: icon } of label.matchAll(IN_LABEL)) {
    if (!icon && !(name && isPlainTag(name, attributes))) return { text: label, isDoubted: !HIDING_MARKUP.test(label) };
    words.push(icon ?? `${name?.replace(/^(?:br|[biu]|em|strong|small|code|div|span)$/i, '')}${attributes}`);
  }
  return { text: words.join(' '), isDoubted: true };
}

function unseenInId(id: string, label: string): string {
  const shown = ` ${spelledOut(label)
    .toLowerCase()
    .replace(/\P{L}+/gu, ' ')}`;
  const words =
    spelledOut(id)
      .toLowerCase()
      .match(/\p{L}{2,}/gu) ?? [];
  return id === 'title' || words.every((word) => shown.includes(` ${word}`)) ? '' : id;
}

/** Whether a label only adds a few words to another, so that either says much the same. */
const isLonger = (label: string, other: string): boolean => label.includes(other) && label.length < other.length * 1.5;

/** The labels that another one for the same id may replace. Mostly the last wins, but that depends on the statement. */
function disputedAmong(tokens: readonly Token[]): Map<Token, Piece> {
  const disputed = new Map<Token, Piece>();
  for (const [id, own] of groupBy(tokens, (token) => token.id)) {
    const last = own.at(-1)?.text ?? '';
    if (id === undefined || own.every(({ text = '' }) => text === last || (text !== '' && isLonger(last, text))))
      continue;
    for (const token of own) disputed.set(token, { text: token.text ?? '', isDoubted: token.text === last });
  }
  return disputed;
}

/** The names in a statement that are linked to themselves, once for each such link. */
function loopsIn(text: string, statement: readonly Token[]): string[] {
  const names = statement.flatMap(({ id, node }) => id ?? node ?? []);
  // `A & B --> A` links each name on the left to each on the right.
  const hasGroups = text.slice(statement[0]?.start, statement.at(-1)?.end).includes('&');
  return (hasGroups ? names.toSorted() : names).filter((name, at, all) => name === all[at - 1]);
}

/** Of several links from a node to itself, only the last is drawn. Gives the tokens of their statements. */
function inRepeatedLoops(text: string, tokens: readonly Token[]): Set<Token> {
  const statements: Token[][] = [];
  for (const [at, token] of tokens.entries()) {
    if (at === 0 || /[\n;]/.test(text.slice(tokens[at - 1]?.end, token.start))) statements.push([]);
    statements.at(-1)?.push(token);
  }
  const loops = statements.flatMap((own) => loopsIn(text, own).map((name) => ({ name, own })));
  const repeated = [...groupBy(loops, ({ name }) => name).values()].filter(({ length }) => length > 1);
  return new Set(unique(repeated.flat().map(({ own }) => own)).flat());
}

export function undrawnInDiagram(text: string, body: Span): Concealed[] {
  const source = text.slice(body.start, body.end);
  if (source.length > MAX_LENGTH) return joined([{ ...body, text: source, isDoubted: true }], 'undrawn in diagram');
  const tokens = [...tokensOf(source, body.start)];
  const hidden = styledAway(source);
  // A style or a setting may apply to any label.
  const mayHideAny = hidden.size > 0 || HIDING_SETTING.test(source);
  const disputed = disputedAmong(tokens);
  const looped = inRepeatedLoops(text, tokens);
  const maxLabel = maxLabelIn(source);
  const listed = (words: string): string[] => words.replace(STYLE_WORDS, ',').split(',');
  const scraps = tokens.flatMap((token): Scrap[] => {
    const { start, end, id = '', text: label = '', unseen = '', doubted = '' } = token;
    const pieces: Piece[] = [
      { text: id && unseenInId(id, label) },
      disputed.get(token) ??
        (mayHideAny || looped.has(token) || label.length > maxLabel
          ? { text: label, isDoubted: !hidden.has(id) }
          : unseenInLabel(label)),
      ...listed(unseen).map((words) => ({ text: words })),
      ...listed(doubted).map((words) => ({ text: words, isDoubted: true })),
    ];
    return pieces.map((piece) => ({ start, end, ...piece }));
  });
  return joined(scraps, 'undrawn in diagram');
}
