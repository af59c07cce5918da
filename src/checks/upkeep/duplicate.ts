import { findEntries, readEntries, type Entry } from '../../agents/snotra/entries.js';
import type { Draft } from '../../core/finding.js';
import { LIMITS } from '../../core/limits.js';
import type { Scope } from '../../core/place.js';
import { clip } from '../../core/words.js';
import type { Document } from '../../document/document.js';
import { outlineOf } from '../../document/outline.js';
import type { Check } from '../check.js';
import { areOpposites } from './opposites.js';
import { evidenceOf, exampleRule } from './snotra.js';
import { agentsLoadingBoth, toSource, type Source } from './together.js';
import { countShared, findNearDuplicates, hashWords } from './word-sets.js';

interface Rule extends Entry {
  readonly words: readonly number[];
}

interface Item {
  readonly source: Source;
  readonly rule: Rule;
}

/** Outside Snotra's files, shorter items are mostly labels and values. */
const MIN_WORDS = 4;
/** Per file. Snotra itself compares only the first 2,000. */
const MAX_ENTRIES = 20_000;
/** The later of two entries is marked, so across levels it is the project's. */
const SCOPE_ORDER: readonly Scope[] = ['shared', 'home', 'project'];

const toRule = ({ span, text }: Entry): Rule => ({ span, text, words: hashWords(text) });

function findSnotraRules(document: Document): Rule[] {
  return document.derive(findEntries).slice(0, MAX_ENTRIES).map(toRule);
}

/** Other agents' files are free-form: examples, lead-ins and checklists repeat themselves for good reason. */
function findProseRules(document: Document): Rule[] {
  return document
    .derive(outlineOf)
    .filter(({ kind, markStart }) => kind === 'item' && document.lineAt(markStart).start === markStart)
    .slice(0, MAX_ENTRIES)
    .flatMap(({ markStart }) => readEntries(document.slice(document.lineAt(markStart)), markStart))
    .filter(({ text }) => !text.startsWith('[') && !/:\*{0,2}$/.test(text.slice(-3)))
    .map(toRule)
    .filter(({ words }) => words.length >= MIN_WORDS);
}

function repeats(later: Item, earlier: Item): boolean {
  const [a, b] = [later.rule, earlier.rule];
  const isContained = countShared(a.words, b.words) === Math.min(a.words.length, b.words.length);
  // In free-form lists, one exchanged word is what tells two parallel rules apart.
  if (!later.source.isSnotras && !isContained) return false;
  if (agentsLoadingBoth(later.source, earlier.source).length === 0) return false;
  return a.text === b.text || !areOpposites(a.text, b.text);
}

function draftFor({ source, rule }: Item, twin: Item): Draft {
  const other = twin.source.file.document;
  const place = twin.source === source ? 'line ' : `${other.path}:`;
  return {
    check: 'upkeep/duplicate',
    severity: 'notice',
    file: source.file.document,
    span: rule.span,
    agents: agentsLoadingBoth(source, twin.source),
    message: `This rule repeats the one at ${place}${other.position(twin.rule.span.start).line}. The agent is sent both, and an edit to one leaves the other behind.`,
    help: 'Keep one of the two.',
    related: [{ file: other, span: twin.rule.span, message: clip(twin.rule.text, 120) }],
    evidence: evidenceOf(rule.text),
    causes: other.scope === 'project' && twin.source !== source ? [other.path] : undefined,
  };
}

const example = (entry: string): Record<string, string> => ({
  '.agents/rules/commits.md': exampleRule('When you commit', 'Run the linter before you commit.'),
  '.agents/rules/style.md': exampleRule('When you write code', entry),
});

export const duplicate: Check = {
  id: 'upkeep/duplicate',
  summary: 'Two list items that one agent loads together say nearly the same.',
  why: 'A repeated rule costs context, and the copies drift apart until they contradict each other. Two items are near-duplicates when they share four fifths of their words. Copies kept for different agents do not count. It is a notice.',
  remedy: 'Keep the rule in one place.',
  examples: () => ({
    wrong: { files: example('Before you commit, run the linter.') },
    right: { files: example('Keep functions short.') },
  }),
  *run({ model }) {
    const sources = SCOPE_ORDER.flatMap((scope) =>
      model.files.filter(({ document }) => document.scope === scope).flatMap((file) => toSource(file) ?? []),
    );
    const items = sources.flatMap((source) =>
      source.file.document
        .derive(source.isSnotras ? findSnotraRules : findProseRules)
        .map((rule) => ({ source, rule })),
    );
    const twins = findNearDuplicates(items, ({ rule }) => rule.words, repeats);
    const marked = new Map<Source, number>();
    for (const [item, twin] of twins) {
      const sofar = marked.get(item.source) ?? 0;
      marked.set(item.source, sofar + 1);
      if (sofar < LIMITS.findingsPerFileAndCheck) yield draftFor(item, twin);
    }
  },
};
