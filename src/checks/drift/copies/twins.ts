// Finds the files that hold one text for several agents.
import { AGENTS } from '../../../agents/index.js';
import { groupBy } from '../../../core/collections.js';
import { memoized, once } from '../../../core/lazy.js';
import { below, nameOf } from '../../../core/paths.js';
import type { Span } from '../../../core/place.js';
import { collapseSpace, hashOf } from '../../../core/words.js';
import type { Document } from '../../../document/document.js';
import { outlineOf } from '../../../document/outline.js';
import type { Focus } from '../../focus.js';
import { projectFolderOf, type Rule } from '../rules.js';

export interface Line extends Span {
  /** Without agents' names and what a formatter would change. */
  readonly key: string;
}

/** Fewer lines are a pointer to another file, or alike by chance. */
const MIN_LINES = 3;
/** A line that more files share says nothing about which two belong together. */
const MAX_SHARERS = 12;
/** Up to here, searching for the lines of each changed file is quicker than reading those of all others. */
const FEW_FILES = 20;
const MAX_TELLTALES = 16;

const agentNames = once(() => {
  const names = [
    ...AGENTS.flatMap(({ id, name }) => (id === 'skills' || id === 'continue' ? [] : [name, id])),
    'agents?',
  ].sort((a, b) => b.length - a.length);
  return new RegExp(
    String.raw`(?:\.github/(?!workflows)|\b(?:github |openai |google |ai )?(?:${names.join('|')})\b(?:-instructions|rules| code| cli|\.ai/code)?/?)+`,
    'gi',
  );
});

/** Below the header, the title, and the opening lines that say whom the copy is for. Use with `derive`. */
function bodyOf(document: Document): Line[] {
  const isOpening = (text: string): boolean => text.search(agentNames()) >= 0 && text.length < 400;
  const first = document
    .derive(outlineOf)
    .find(
      (block) =>
        !(
          block.level === 1 ||
          block.kind === 'break' ||
          block.kind === 'html' ||
          (block.kind === 'paragraph' && isOpening(document.slice(block)))
        ),
    );
  const from = first ? document.lineAt(first.markStart).start : document.text.length;
  return [...document.text.slice(from).matchAll(/[^\r\n]+/g)]
    .map(({ 0: line, index }) => ({
      start: from + index,
      end: from + index + line.length,
      key: collapseSpace(
        line
          .replace(agentNames(), '@')
          .replace(/\]\((?:\.\.?\/){1,9}/g, '](')
          .replace(/^\s*[*+] /, '- ')
          .replace(/\.?@\/?/g, '@'),
      ),
    }))
    .filter(({ key }) => /[^\s|:-]/.test(key));
}

/** The lines of one file that the other lacks. */
export function linesOnlyIn(one: Document, other: Document): Line[] {
  const keys = new Set(other.derive(bodyOf).map(({ key }) => key));
  return one.derive(bodyOf).filter(({ key }) => !keys.has(key));
}

/** The share of the longer file's lines that both have. */
export function likeness(one: Document, other: Document): number {
  const [a, b] = [one.derive(bodyOf).length, other.derive(bodyOf).length];
  const shared = Math.min(a - linesOnlyIn(one, other).length, b - linesOnlyIn(other, one).length);
  return shared < MIN_LINES ? 0 : shared / Math.max(a, b);
}

/** Two packages may start from one text and part ways. Copies speak for the same folder, from different agents' places. */
function areForDifferentAgents(one: Rule, other: Rule): boolean {
  const [a, b] = [one.document.path, other.document.path];
  if (one.skill !== undefined && other.skill !== undefined)
    return (
      nameOf(one.skill) === nameOf(other.skill) &&
      below(a, one.skill) === below(b, other.skill) &&
      [a, b].some((path) => path.startsWith('.'))
    );
  const placeOf = (path: string): string => below(path, projectFolderOf(path)).split('/')[0] ?? '';
  return projectFolderOf(a) === projectFolderOf(b) && placeOf(a) !== placeOf(b);
}

/** The pairs whose text is the same, in both orders. */
export function sameTexts(rules: readonly Rule[]): [Rule, Rule][] {
  const long = rules.filter(({ document }) => document.derive(bodyOf).length >= MIN_LINES);
  return [
    ...groupBy(long, ({ document }) =>
      document
        .derive(bodyOf)
        .map(({ key }) => key)
        .join('\n'),
    ).values(),
  ].flatMap((same) =>
    same.flatMap((one) =>
      same
        .slice(0, MAX_SHARERS)
        .filter((other) => other !== one && areForDifferentAgents(one, other))
        .map((other): [Rule, Rule] => [one, other]),
    ),
  );
}

/** The pairs that share enough lines to be worth comparing, each once. */
export function candidatePairs(rules: readonly Rule[]): [Document, Document][] {
  // By hash, so that the lines of a file without a copy need not be kept.
  const sharers = new Map<number, number[]>();
  for (const [index, { document }] of rules.entries()) {
    for (const { key } of bodyOf(document)) {
      const hash = hashOf(key);
      const known = sharers.get(hash);
      if (!known) sharers.set(hash, [index]);
      else if (known.at(-1) !== index) known.push(index);
    }
  }
  const shared = new Map<number, number>();
  for (const indexes of sharers.values()) {
    if (indexes.length < 2 || indexes.length > MAX_SHARERS) continue;
    for (const [at, one] of indexes.entries())
      for (const other of indexes.slice(at + 1)) {
        const pair = one * rules.length + other;
        shared.set(pair, (shared.get(pair) ?? 0) + 1);
      }
  }
  return [...shared].flatMap(([pair, lines]): [Document, Document][] => {
    const [one, other] = [rules[Math.floor(pair / rules.length)], rules[pair % rules.length]];
    return one && other && lines >= MIN_LINES && areForDifferentAgents(one, other)
      ? [[one.document, other.document]]
      : [];
  });
}

/** The longest words of some lines from all over a file. A copy has them as they stand. */
function findTelltales(document: Document): string[] {
  const lines = document.derive(bodyOf);
  return lines
    .filter((_, at) => at % Math.ceil(lines.length / MAX_TELLTALES) === 0)
    .map(({ key }) => (key.match(/\w+/g) ?? []).reduce((a, b) => (b.length > a.length ? b : a), ''));
}

function hasHalfOf(words: readonly string[], has: (word: string) => boolean): boolean {
  let spare = words.length / 2;
  return words.length >= MIN_LINES && words.every((word) => has(word) || --spare >= 0);
}

/** The rules in focus, and the others that may be copies of one. A text search decides, and errs towards yes. */
export function withLookAlikes(rules: readonly Rule[], { files }: Focus): Rule[] {
  if (files.size > FEW_FILES) return [...rules];
  const changed = [...files.keys()];
  return rules.filter(({ document }) => {
    // The two versions of a file have mostly the same words.
    const has = memoized((word: string) => document.text.includes(word));
    return files.has(document) || changed.some((each) => hasHalfOf(each.derive(findTelltales), has));
  });
}
