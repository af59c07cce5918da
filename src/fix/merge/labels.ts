// A label such as `[1]` or `[^note]` holds for its whole file, and its first definition wins.
import type { Nodes, Root } from 'mdast';
import { withDeadline } from '../../core/deadline.js';
import { applyEdits } from '../../core/edits.js';
import { errorCode, RulevetError } from '../../core/errors.js';
import type { Edit } from '../../core/finding.js';
import type { Span } from '../../core/place.js';
import { walk } from '../../document/markdown/inline.js';
import { lazyRemark } from '../../document/markdown/libraries.js';

const DEADLINE_MS = 20_000;

const FIRST_BRACKETS = /^\[(?:\\.|[^\\\]])*\]/s;
const LAST_BRACKETS = /\[(?:\\.|[^\\[\]])*\]$/s;

/** A definition, or a reference to one. */
interface Use extends Span {
  /** As the parser compares it. A footnote's starts with `^`. */
  readonly label: string;
  /** For a definition: what the label stands for. */
  readonly meaning?: string;
  readonly node: Nodes;
}

export interface Relabelled {
  /** The text to move, without the definitions that the target has too. */
  readonly from: string;
  /** The target without those definitions, to compare with. */
  readonly comparable: string;
  /** Each label that changed, and its new name. */
  readonly renamed: ReadonlyMap<string, string>;
  /** Plain text in brackets that a definition of the target turns into a link. */
  readonly captured?: string;
}

function parse(text: string): Root {
  const { unified, remarkParse, gfm, tables, footnotes } = lazyRemark();
  const processor = unified()
    .use(remarkParse)
    .data('micromarkExtensions', [gfm()])
    .data('fromMarkdownExtensions', [tables(), footnotes()]);
  try {
    return withDeadline(DEADLINE_MS, () => processor.parse(text));
  } catch (error) {
    if (errorCode(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new RulevetError('nothing was merged: the links in the two files are too many or too tangled to parse.');
  }
}

function findUses(text: string): Use[] {
  return [...walk(parse(text))].flatMap((node): Use[] => {
    if (!('identifier' in node)) return [];
    const [start = 0, end = 0] = [node.position?.start.offset, node.position?.end.offset];
    const use = { start, end, node, label: (node.type.startsWith('footnote') ? '^' : '') + node.identifier };
    if (node.type === 'definition') return [{ ...use, meaning: `${node.url}\0${node.title ?? ''}` }];
    return [node.type === 'footnoteDefinition' ? { ...use, meaning: text.slice(start, end) } : use];
  });
}

function meanings(uses: readonly Use[]): Map<string, string> {
  return new Map(uses.toReversed().flatMap(({ label, meaning }) => (meaning === undefined ? [] : [[label, meaning]])));
}

function renaming(text: string, { start, end, node, meaning }: Use, label: string): Edit {
  const [source, name] = [text.slice(start, end), `[${label}]`];
  if (meaning !== undefined) return { start, end: start + (FIRST_BRACKETS.exec(source)?.[0].length ?? 0), text: name };
  const isShortcut = 'referenceType' in node && node.referenceType === 'shortcut';
  return { start: isShortcut ? end : start + source.search(LAST_BRACKETS), end, text: name };
}

/** Takes two bodies. Gives new names to the labels of `from` that `into` defines otherwise, or holds as plain text. */
export function relabel(from: string, into: string): Relabelled {
  const joined = `${into}\n\n${from}`;
  if (!joined.includes(']:')) return { from, comparable: into, renamed: new Map() };
  const [uses, seam] = [findUses(joined), joined.length - from.length];
  const [staying, moving] = [uses.filter(({ start }) => start < seam), uses.filter(({ start }) => start >= seam)];
  const [theirs, own] = [meanings(staying), meanings(moving)];

  const [renamed, taken] = [new Map<string, string>(), joined.toLowerCase()];
  for (const label of new Set(staying.map((use) => use.label))) {
    if (!own.has(label) || own.get(label) === theirs.get(label)) continue;
    let number = 2;
    while (taken.includes(`[${label}-${number}]`)) number++;
    renamed.set(label, `${label}-${number}`);
  }

  // A definition in a list item or a quote stays, since its marks would be left behind.
  const isShared = ({ label, meaning, start, node }: Use): boolean =>
    meaning !== undefined &&
    own.get(label) === theirs.get(label) &&
    (start === 0 || joined[start - 1] === '\n') &&
    ![...walk(node)].slice(1).some((inner) => 'identifier' in inner);
  const removal = ({ start, end }: Use): Edit => ({ start, end: end + Number(joined[end] === '\n'), text: '' });
  const edits = moving.flatMap((use) => {
    const name = renamed.get(use.label);
    return name === undefined ? (isShared(use) ? removal(use) : []) : renaming(joined, use, name);
  });
  const captured = moving.find(({ label }) => !own.has(label));
  return {
    from: applyEdits(joined, edits).slice(seam),
    comparable: applyEdits(into, staying.filter(isShared).map(removal)),
    renamed,
    captured: captured && joined.slice(captured.start, captured.end),
  };
}
