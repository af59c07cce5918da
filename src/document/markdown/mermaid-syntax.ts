// Mermaid has too many ways to drop text to list them, so what is listed is the places where it draws text.
import { memoized } from '../../core/lazy.js';
import type { Span } from '../../core/place.js';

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
/** These kinds do not wrap a label, so the edge of the picture can cut a long one. */
const UNWRAPPED = /^(?:packet|pie|xychart|quadrantChart|sankey|gantt|gitGraph|journey)/;
const MAX_UNWRAPPED = 60;
const OTHERWISE = '(?<doubted>.+|[^])';

const grammarOf = memoized((type: string): RegExp[] =>
  [...COMMON, ...(RULES[type] ?? []), OTHERWISE].map((rule) => new RegExp(rule, 'uy')),
);

export interface Token extends Span {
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

export function* tokensOf(source: string, shift: number): Generator<Token> {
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

/** The longest label that is sure to be drawn whole. */
export function maxLabelIn(source: string): number {
  return UNWRAPPED.test(source.replace(PREAMBLE, '')) ? MAX_UNWRAPPED : Infinity;
}
