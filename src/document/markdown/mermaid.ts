// Mermaid has too many ways to drop text to list them, so what is listed is the places where it draws text.
import { groupBy, unique } from '../../core/collections.js';
import { memoized } from '../../core/lazy.js';
import type { Span } from '../../core/place.js';
import type { Concealed, Piece } from './concealed.js';
import { elements } from './elements.js';
import { isUnreadable, lookInside, PAGE } from './look.js';
import { joined, spelledOut, type Scrap } from './scraps.js';
import { declarations, hidesText, type Declarations } from './styles.js';

const ID = String.raw`[\p{L}\p{N}_]{1,200}(?:[-.][\p{L}\p{N}_]{1,200}){0,50}`;
const NODE = `:?${ID}(?::${ID}){0,9}`;
/** Outside flowcharts, `#` can start a comment and `;` a statement. */
const LINE = String.raw`(?<text>(?:#\w{1,9};|[^#;\n])*)`;
const QUOTED = '"[^"]{0,2000}"';
const SHAPED = String.raw` ?[[({>]{1,3}[/\\ ]?(?<text>${QUOTED}|[^\])}"|]{0,2000})[/\\ ]?[\])}]{1,3}(?![\])}]{0,2}@)`;
/** Words in a row are no name. Mermaid may make them one id, scatter them as nodes, or drop them. */
const BARE_WORDS = String.raw`(?<doubted>${ID}(?:[ \t]+${ID}){3}.*)`;
const SHAPE = `shape: *(?:${[
  'rect|rounded|stadium|diam|diamond|decision|circle|dbl-circ|cyl|cylinder|database|db|hex|hexagon|docs?|document',
  'process|subproc|subprocess|terminal|delay|manual-input|lean-[lr]|trap-[bt]|(?:notch|sl|st|fr|lin|div|tag)-rect',
].join('|')})`;
const STYLE_WORDS =
  /\b(?:fill|stroke(?:-width|-dasharray)?|color|font-(?:size|weight|style)|r[xy]):\s*(?:#[\da-f]{3,8}\b|[\d. ]+(?:px)?|none|bold|italic|white|black)/gi;

/**
 * Each rule matches syntax and drawn text, but for its group `unseen`. The group `text` is a label, which is drawn in
 * place of its `id`. The group `doubted` may be drawn or not, and so may what no rule matches.
 */
const COMMON = [
  String.raw`[\s;]+`,
  // These have findings of their own.
  String.raw`%%\{[^]*?(?:\}%%|$)|%%.*|acc(?:Title|Descr)[ \t]*:.*|accDescr\s{0,40}\{[^}]*`,
  String.raw`(?:style|classDef|linkStyle|click) (?<unseen>[^;\n]*)`,
  String.raw`(?<=\n[ \t]{0,200})(?::::|::icon\()(?<unseen>.*)`,
  String.raw`:::(?<unseen>[\w-]+)`,
  String.raw`(?<=\n[ \t]{0,200})#(?<unseen> .*)`,
];
/** Mermaid drops the rest of such a line. */
const DIRECTION = [
  String.raw`direction +(?:TB|TD|BT|RL|LR)(?<unseen>.*)`,
  String.raw`(?<!\S[ \t]{0,200})(?<doubted>.+direction\s+(?:TB|TD|BT|RL|LR).*)`,
];
const TITLE = `(?<id>title):? ${LINE}`;
/** A section is drawn only with a task. */
const SECTION = [
  String.raw`section (?<text>[^:#;\n]*)(?=\n\s{0,200}(?!section|title|acc|click|date|axis|tick|[ie][nx]cludes|today|week|top)[\p{L}\p{N}][^:#;%\n]{0,500}:(?!.*\bvert\b))`,
  'section (?<doubted>.*)',
];
const CLASS_LINE = String.raw`class (?<unseen>[^;\n]*)`;

const AXIS = `(?<id>[xy]-axis|quadrant-[1-4]) ${LINE}`;
const NAMED_BOX = `(?<id>${ID})${SHAPED.replace('[[({>]', String.raw`\[`)}`;

/** An element of a C4 diagram, which draws that many of its strings unless a named argument replaces one. */
const c4 = (name: string, strings: number, id = ID): string =>
  String.raw`(?:${name})(?:Db|Queue)?(?:_Ext)? ?\((?<id>${id})(?<text>(?:,\s*${QUOTED}){1,${strings}})(?=(?:,\s*(?:\$(?:tags|link|sprite) ?= ?)?${QUOTED}){0,9}\s*\))`;

const FLOWCHART = [
  ...DIRECTION,
  CLASS_LINE,
  `(?:subgraph +)?(?<id>${NODE})${SHAPED}`,
  String.raw`subgraph +(?<text>${QUOTED}|[^\n;["]*)(?=[ \t\r]{0,200}(?:[;\n]|$))`,
  String.raw`subgraph +(?<id>[^\n;[]{1,500})${SHAPED}`,
  String.raw`(?<id>${ID})@\{\s*(?:${SHAPE},\s*)?label: *(?<text>${QUOTED})(?:,\s*${SHAPE})?\s*\}`,
  String.raw`${ID}@\{\s*${SHAPE}\s*\}`,
  // Other shapes may draw no label.
  String.raw`(?<id>${ID})@(?<text>)(?:\{(?:(?<doubted>[^}]*label:[^}]*)|(?<unseen>[^}]*))\}?)?`,
  String.raw`\|(?<text>${QUOTED}|[^|]{0,2000})\|`,
  String.raw`(?:--|==|-\.)(?![-=.>]|[xo]\s)(?<text>[^\n]{1,500}?)(?:--+|==+|\.+-)`,
  BARE_WORDS,
  String.raw`[-=.~<>&]+|end\b`,
  `(?<node>${NODE})`,
];

const RULES: Readonly<Record<string, readonly string[]>> = {
  flowchart: FLOWCHART,
  graph: FLOWCHART,
  block: FLOWCHART,
  sequenceDiagram: [
    TITLE,
    `(?:create +)?(?:participant|actor) +(?<id>${ID}) +as ${LINE}`,
    String.raw`(?:loop|alt|else|opt|par|and|critical|option|break)\b${LINE}`,
    String.raw`box\b(?:${LINE}(?=\n\s{0,200}(?:participant|actor) )|(?<doubted>.*))`,
    String.raw`(?<unseen>(?:rect|links?|properties|details|(?:de)?activate|destroy)\b.*)`,
    String.raw`(?:[Nn]ote +(?:over|left of|right of)|create|participant|actor|autonumber|end)\b`,
    `:${LINE}`,
    '(?:<<)?--?(?:>>?|[x)])[-+]?|,',
    ID,
  ],
  stateDiagram: [
    ...DIRECTION,
    CLASS_LINE,
    String.raw`state +(?<text>${QUOTED}) +as +(?<id>${ID})(?<doubted>[^{\n]*)`,
    String.raw`state +(?<id>${ID}) *(?<text>)(?:<<|\[\[)(?<doubted>.*)`,
    String.raw`state (?<doubted>.{0,2000}(?:<<|\[\[).*)`,
    String.raw`note +(?:left|right) of +${ID}[ \t\r]*\n(?<text>[^]{0,2000}?)end note`,
    String.raw`(?:note +(?:left|right) of|state)\b|\[\*\]|--+>?|[{}]`,
    `:${LINE}`,
    BARE_WORDS,
    `(?<node>${ID})`,
  ],
  classDiagram: [
    ...DIRECTION,
    String.raw`(?<unseen>(?:link|callback|cssClass) .*)`,
    `class +${NAMED_BOX}`,
    String.raw`~(?<doubted>[^\n{}]{1,100})~`,
    String.raw`namespace +${ID}\s*\{|(?:class|note(?: for)?)\b|<<\w+>>|[-.<>|*}]+`,
    String.raw`\{(?<text>[^{}]{0,20000})\}`,
    `(?<text>${QUOTED})`,
    `:${LINE}`,
    BARE_WORDS,
    `(?<node>${ID})`,
  ],
  erDiagram: [
    ...DIRECTION,
    CLASS_LINE,
    '[|}o]{2}[-.]{2}[|{o]{2}',
    String.raw`\{(?<text>[^{}]{0,20000})\}`,
    NAMED_BOX,
    `: *(?<text>${QUOTED}|${ID})`,
    String.raw`(?<text>${QUOTED})(?![ \t]{0,200}\[)`,
    BARE_WORDS,
    `(?<node>${ID})`,
  ],
  gantt: [
    TITLE,
    ...SECTION,
    String.raw`(?:dateFormat|axisFormat|tickInterval|(?:ex|in)cludes|todayMarker|weekday)\b(?<unseen>.*)`,
    String.raw`(?<text>[^:#;\n]{1,500}):(?<doubted>.*)`,
  ],
  gitGraph: [
    String.raw`(?:commit|cherry-pick|order|type: *(?:NORMAL|REVERSE|HIGHLIGHT))\b|(?:branch|checkout|switch|merge) +\S+|[:\d]+`,
    `(?:id|tag): *(?<text>${QUOTED})`,
  ],
  pie: [TITLE, `(?<text>${QUOTED})`, 'showData'],
  timeline: [TITLE, LINE],
  journey: [TITLE, ...SECTION, String.raw`(?<text>[^:#;\n]+)(?:: *\d+ *:[^:#;\n]*|(?<unseen>:.*))?`],
  mindmap: [
    String.raw`(?<doubted>[^\n()]{0,200})\){1,2}(?<text>[^\n()]{0,2000})\({1,2}`,
    `(?<doubted>[^\\n([{]{0,200})${SHAPED}`,
    String.raw`(?<text>(?:[^\n:()[{]|:(?!:))+)(?=\n|$)`,
  ],
  kanban: [NAMED_BOX, SHAPED, String.raw`@\{(?<doubted>[^}]*)\}?`, String.raw`(?<text>[^\n:()[{@]+)(?=\r?\n|$)`],
  C4: [
    TITLE,
    c4('Container|Component', 3),
    c4('Person|System', 2),
    c4(String.raw`\w{0,20}Boundary`, 1),
    c4(String.raw`(?:Bi)?Rel(?:_\w{1,5})?`, 2, `${ID}, *${ID}`),
    '[){}]',
  ],
  xychart: [TITLE, AXIS, String.raw`horizontal|(?:bar|line) *\[[-\d., ]*\]`],
  quadrantChart: [TITLE, AXIS, String.raw`(?<text>[^:#;\n]{1,500}): *\[[\d., ]*\]`],
  architecture: [String.raw`(?:group|service) +(?<id>${ID})(?:\((?<unseen>[\w:-]*)\))?\[(?<text>[^\]\n]{0,500})\]`],
  sankey: [String.raw`(?<text>[^,\n]+,[^,\n]+),[\d. ]+`],
  packet: [TITLE, String.raw`[\d+-]+: *(?<text>${QUOTED})`],
  requirementDiagram: [
    String.raw`\w+ +(?<id>${ID}) *\{\s*id: *[\w.]+\s+text: *(?<text>${QUOTED}|[\w .]*)(?:\s+(?:risk|verify[mM]ethod): *\w+){0,2}\s*\}`,
  ],
};

/** The header, directives and comments that may stand before the type of the diagram. */
const PREAMBLE = /^\s*(?:---[\s\S]*?\n[ \t]{0,40}---)?(?:\s|%%\{[\s\S]*?(?:\}%%|$)|%%(?!\{).*)*/;
const TYPE =
  /^(C4|\w+)(?:Context|Container|Component|Dynamic|Deployment)?(?:-v2|-elk|-beta)?(?: +(?:T[BD]|BT|RL|LR)\b)?/;
const IN_LABEL = /<\/?([a-z][\w-]{0,200})([^>]{0,200})>|fa\w?:fa-([\w-]+)|<[a-z!?/]|\$\$/gi;
/** Mermaid draws a message in place of a longer diagram. */
const MAX_LENGTH = 50_000;
/** These kinds do not wrap a label, so the edge of the picture can cut a long one. */
const UNWRAPPED = /^(?:packet|pie|xychart|quadrantChart|sankey|gantt|gitGraph|journey)/;
const MAX_UNWRAPPED = 60;
const OTHERWISE = '(?<doubted>.+|[^])';

const grammarOf = memoized((type: string): RegExp[] =>
  [...COMMON, ...(RULES[type] ?? []), OTHERWISE].map((rule) => new RegExp(rule, 'uy')),
);

interface Token extends Span {
  readonly id?: string;
  /** An id without a label. */
  readonly node?: string;
  readonly text?: string;
  readonly unseen?: string;
  readonly doubted?: string;
}

/** A timeline drops its first line, what comes before its first section, and events that have no period. */
function isWholeTimeline(body: string): boolean {
  const [opening = '', ...rest] = body.split('\n').map((line) => line.trim());
  const lines = rest.filter((line) => !/^(?:$|%%|title )/.test(line));
  const isSection = (line = ''): boolean => /^section\s/i.test(line);
  const isStray = (line: string, at: number): boolean =>
    isSection(line)
      ? line.includes(':') || !isSection(lines[0])
      : line.startsWith(':') && (at === 0 || isSection(lines[at - 1]));
  return opening === '' && !lines.some(isStray);
}

function* tokensOf(source: string, shift: number): Generator<Token> {
  const from = PREAMBLE.exec(source)?.[0].length ?? 0;
  const [opening = '', word = ''] = TYPE.exec(source.slice(from)) ?? [];
  const isKnown =
    word === 'timeline' ? isWholeTimeline(source.slice(from + opening.length)) : Object.hasOwn(RULES, word);
  const type = isKnown ? word : '';
  const grammar = grammarOf(type);
  for (let at = from + (type ? opening.length : 0); at < source.length;) {
    for (const rule of grammar) {
      rule.lastIndex = at;
      const match = rule.exec(source);
      if (!match?.[0]) continue;
      if (match.groups) yield { ...match.groups, start: shift + at, end: shift + rule.lastIndex };
      at = rule.lastIndex;
      break;
    }
  }
}

const DRAWS_TITLE =
  /^(?:flowchart|graph|(?:sequence|state|class|er|requirement)Diagram|gantt|gitGraph|pie|journey|xychart|quadrantChart|packet)/;

/** Whether the title in a diagram's header is drawn. A `title` statement replaces it. */
export function drawsTitle(source: string): boolean {
  const body = source.replace(PREAMBLE, '');
  const isReplaced =
    !/^(?:flowchart|graph)/.test(body) && /(?:^\w+(?: showData)?|[\n;])[ \t]{0,200}title\b/i.test(body);
  return DRAWS_TITLE.test(body) && !isReplaced;
}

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
  const maxLabel = UNWRAPPED.test(source.replace(PREAMBLE, '')) ? MAX_UNWRAPPED : Infinity;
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
