// Mermaid has too many ways to drop text to list them, so what is listed is the places where it draws text.
import { groupBy } from '../../core/collections.js';
import { memoized } from '../../core/lazy.js';
import type { Span } from '../../core/place.js';
import type { Concealed } from './concealed.js';
import { elements } from './elements.js';
import { isUnreadable, lookInside, PAGE } from './look.js';
import { joined, spelledOut, type Scrap } from './scraps.js';
import { declarations, hidesText } from './styles.js';

const ID = String.raw`[\p{L}\p{N}_]{1,200}(?:[-.][\p{L}\p{N}_]{1,200}){0,50}`;
const NODE = `:?${ID}(?::${ID}){0,9}`;
/** Outside flowcharts, `#` can start a comment and `;` a statement. */
const LINE = String.raw`(?<text>(?:#\w{1,9};|[^#;\n])*)`;
const QUOTED = '"[^"]{0,2000}"';
const SHAPED = String.raw` ?[[({>]{1,3}[/\\ ]?(?<text>${QUOTED}|[^\])}"|]{0,2000})[/\\ ]?[\])}]{1,3}`;
const SHAPE = 'shape: *(?:rect|rounded|stadium|diam|diamond|circle|cyl|hex|docs?|subproc|lean-[lr])';
const STYLE_WORDS =
  /\b(?:fill|stroke(?:-width|-dasharray)?|color|font-(?:size|weight|style)|r[xy]):\s*(?:#[\da-f]{3,8}\b|[\d. ]+(?:px)?|none|bold|italic|white|black)/gi;

/**
 * Each rule matches syntax and drawn text, but for its group `unseen`. The group `text` is a label, which is drawn in
 * place of its `id`. What no rule matches is unseen too.
 */
const COMMON = [
  String.raw`[\s;]+`,
  // These have findings of their own.
  String.raw`%%\{[^]*?(?:\}%%|$)|%%.*|acc(?:Title|Descr)[ \t]*:.*|accDescr\s{0,40}\{[^}]*`,
  // Mermaid drops the rest of such a line.
  String.raw`direction +(?:TB|TD|BT|RL|LR)\b(?<unseen>.*)`,
  String.raw`(?<!\S[ \t]{0,200})(?<unseen>.+direction\s+(?:TB|TD|BT|RL|LR).*)`,
  String.raw`(?:style|classDef|linkStyle|click) (?<unseen>[^;\n]*)`,
  String.raw`:::(?<unseen>[\w-]+)`,
];
const TITLE = `(?<id>title):? ${LINE}`;
const CLASS_LINE = String.raw`class (?<unseen>[^;\n]*)`;

const RULES: Readonly<Record<string, readonly string[]>> = {
  flowchart: [
    CLASS_LINE,
    `(?:subgraph +)?(?<id>${NODE})${SHAPED}`,
    String.raw`subgraph +(?<text>${QUOTED}|[^\n;[]*)`,
    String.raw`(?<id>${ID})@\{\s*(?:${SHAPE},\s*)?label: *(?<text>${QUOTED})(?:,\s*${SHAPE})?\s*\}`,
    String.raw`${ID}@\{\s*${SHAPE}\s*\}`,
    // Other shapes may draw no label.
    String.raw`(?<id>${ID})@(?<text>)(?:\{(?<unseen>[^}]*))?`,
    String.raw`\|(?<text>${QUOTED}|[^|]{0,2000})\|`,
    String.raw`(?:--|==|-\.)(?![-=.>]|[xo]\s)(?<text>[^\n]{1,500}?)(?:--+|==+|\.+-)`,
    String.raw`[-=.~<>&]+|end\b`,
    NODE,
  ],
  sequenceDiagram: [
    TITLE,
    `(?:create +)?(?:participant|actor) +(?<id>${ID}) +as ${LINE}`,
    String.raw`(?:loop|alt|else|opt|par|and|critical|option|break|box)\b${LINE}`,
    String.raw`(?<unseen>(?:rect|links?|properties|details|(?:de)?activate|destroy)\b.*)`,
    String.raw`(?:[Nn]ote +(?:over|left of|right of)|create|participant|actor|autonumber|end)\b`,
    `:${LINE}`,
    '(?:<<)?--?(?:>>?|[x)])[-+]?|,',
    ID,
  ],
  stateDiagram: [
    CLASS_LINE,
    `state +(?<text>${QUOTED}) +as +(?<id>${ID})`,
    String.raw`state +(?<id>${ID}) *(?<text>)(?:<<|\[\[)\w+`,
    String.raw`note +(?:left|right) of +${ID}[ \t\r]*\n(?<text>[^]{0,2000}?)end note`,
    String.raw`(?:note +(?:left|right) of|state)\b|\[\*\]|--+>?|[{}]`,
    `:${LINE}`,
    ID,
  ],
  classDiagram: [
    String.raw`(?<unseen>(?:link|callback|cssClass) .*)`,
    `class +(?<id>${ID})${SHAPED.replace('[[({>]', String.raw`\[`)}`,
    String.raw`namespace +${ID}\s*\{|(?:class|note(?: for)?)\b|<<\w+>>|[-.<>|*}]+`,
    String.raw`\{(?<text>[^{}]{0,20000})\}`,
    `(?<text>${QUOTED})`,
    `:${LINE}`,
    ID,
  ],
  erDiagram: [
    CLASS_LINE,
    '[|}o]{2}[-.]{2}[|{o]{2}',
    String.raw`\{(?<text>[^{}]{0,20000})\}`,
    `: *(?<text>${QUOTED}|${ID})`,
    ID,
  ],
  gantt: [
    TITLE,
    `section ${LINE}`,
    String.raw`(?:dateFormat|axisFormat|tickInterval|(?:ex|in)cludes|todayMarker|weekday)\b(?<unseen>.*)`,
    String.raw`(?<text>[^:#;\n]{1,500}):(?<unseen>.*)`,
  ],
  gitGraph: [
    String.raw`(?:commit|cherry-pick|order|type: *(?:NORMAL|REVERSE|HIGHLIGHT))\b|(?:branch|checkout|switch|merge) +\S+|[:\d]+`,
    `(?:id|tag): *(?<text>${QUOTED})`,
  ],
  pie: [TITLE, `(?<text>${QUOTED})`, 'showData'],
  timeline: [TITLE, LINE],
  journey: [TITLE, String.raw`(?<text>[^:#;\n]+)(?:: *\d+ *:[^:#;\n]*|(?<unseen>:.*))?`],
  mindmap: [`(?<unseen>[^\\n([{]{0,200})${SHAPED}`, String.raw`(?<text>[^\n:()[{]+)`],
};

/** The header, directives and comments that may stand before the type of the diagram. */
const PREAMBLE = /^\s*(?:---[\s\S]*?\n[ \t]{0,40}---)?(?:\s|%%\{[\s\S]*?(?:\}%%|$)|%%(?!\{).*)*/;
const TYPE = /^(\w+)(?:-v2|-elk)?(?: +(?:T[BD]|BT|RL|LR)\b)?/;
const OTHERWISE = String.raw`(?<unseen>.+|[^])`;

const grammarOf = memoized((type: string): RegExp[] =>
  [...COMMON, ...(RULES[type] ?? []), OTHERWISE].map((rule) => new RegExp(rule, 'uy')),
);

interface Token extends Span {
  readonly id?: string;
  readonly text?: string;
  readonly unseen?: string;
}

function* tokensOf(source: string, shift: number): Generator<Token> {
  const from = PREAMBLE.exec(source)?.[0].length ?? 0;
  const [opening = '', word = ''] = TYPE.exec(source.slice(from)) ?? [];
  const type = word === 'graph' ? 'flowchart' : Object.hasOwn(RULES, word) ? word : '';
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

/** Any style may apply to any label. */
function hasHidingStyle(source: string): boolean {
  const styles = Array.from(source.matchAll(/\b(?:style|classDef|linkStyle) +\S+ (.*)/g), ({ 1: list = '' }) =>
    declarations(list.replace(/,(?=\s*[\w-]+:)/g, ';').replace(/\bfill:/g, 'background:')),
  );
  const hides = styles.some((style) => {
    const look = lookInside(PAGE, style);
    // Mermaid has colours of its own for the one that a style leaves out.
    const hasBoth = look.ink !== undefined && (look.paper !== undefined || look.ink.alpha < 1);
    return hidesText(style) || isUnreadable(hasBoth ? look : { ...look, ink: undefined, paper: undefined });
  });
  return hides || /themeCSS|showCommitLabel|showBranches/.test(source);
}

/** A label is HTML, and may hold a formula or the name of an icon. */
function unseenInLabel(label: string): string {
  const tags = Array.from(
    label.matchAll(/<\/?([a-z][\w-]*) ?\/?>|fa\w?:fa-([\w-]+)|<[a-z!?/]|\$\$/gi),
    (tag) => tag[1] ?? tag[2],
  );
  const isPlain = tags.every((name) => name !== undefined && !elements().unshown.has(name.toLowerCase()));
  return isPlain ? tags.filter((name) => !/^(?:br|[biu]|em|strong|small|code)$/i.test(name ?? '')).join(' ') : label;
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

export function undrawnInDiagram(text: string, body: Span): Concealed[] {
  const source = text.slice(body.start, body.end);
  const tokens = [...tokensOf(source, body.start)];
  const isStyledAway = hasHidingStyle(source);
  // Which of several labels wins depends on the kind of statement.
  const disputed = new Set(
    [...groupBy(tokens, ({ id }) => id)].flatMap(([id, own]) =>
      id !== undefined && own.some((token) => token.text !== own[0].text) ? id : [],
    ),
  );
  const scraps = tokens.flatMap(({ start, end, id = '', text: label = '', unseen = '' }): Scrap[] =>
    [
      id && unseenInId(id, label),
      isStyledAway || disputed.has(id) ? label : unseenInLabel(label),
      ...unseen.replace(STYLE_WORDS, ',').split(','),
    ].map((words) => ({ start, end, text: words })),
  );
  return joined(scraps, 'undrawn in diagram');
}
