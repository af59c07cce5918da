import { findEntries, readEntries, type Entry } from '../../agents/snotra/entries.js';
import { groupBy } from '../../core/collections.js';
import type { Draft } from '../../core/finding.js';
import type { Scope } from '../../core/place.js';
import { clip, plural } from '../../core/words.js';
import type { Document } from '../../document/document.js';
import { outlineOf } from '../../document/outline.js';
import { findCommands, laysDuty } from '../../prose/commands.js';
import { LANGUAGES } from '../../prose/languages.js';
import { OTHER_LANGUAGE } from '../../prose/other-languages.js';
import { fold } from '../../prose/patterns.js';
import { tokenize } from '../../prose/tokens.js';
import type { Check } from '../check.js';
import { mayRepeat } from './changed-items.js';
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
/** Further repeats whose places a finding gives. */
const MAX_LISTED = 10;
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

const CODE_SPAN = /`[^`]*`/g;

/** Lists of packages, paths and fields repeat their words too, and ask for nothing. */
function isRule(item: string): boolean {
  const text = fold(item).replace(/\*/g, '');
  const prose = text.replace(CODE_SPAN, '').toLowerCase();
  if (OTHER_LANGUAGE.test(prose)) return (prose.match(/(?<!\S)\p{L}{2,}(?!\S)/gu)?.length ?? 0) >= MIN_WORDS;
  return LANGUAGES.some(({ vocabulary }) => {
    const words = vocabulary();
    const binds = laysDuty(prose, words) || words.timeless.test(prose);
    return binds || findCommands(text, tokenize(text), words).some(({ isCertain }) => isCertain);
  });
}

/** In free-form lists, one exchanged word or another command is what tells two parallel rules apart. */
function areParallel(a: Rule, b: Rule): boolean {
  const [codeA, codeB] = [a, b].map(({ text }) => text.match(CODE_SPAN)?.sort().join());
  if (codeA && codeB && codeA !== codeB) return true;
  return countShared(a.words, b.words) < Math.min(a.words.length, b.words.length);
}

function repeats(later: Item, earlier: Item): boolean {
  const [a, b] = [later.rule, earlier.rule];
  if (agentsLoadingBoth(later.source, earlier.source).length === 0) return false;
  if (!later.source.isSnotras && (areParallel(a, b) || !isRule(a.text))) return false;
  return a.text === b.text || !areOpposites(a.text, b.text);
}

type Twins = readonly [later: Item, earlier: Item];

/** One finding for all that a file repeats of one file. */
function draftFor([[{ source, rule }, twin], ...more]: readonly [Twins, ...Twins[]]): Draft {
  const [file, other] = [source.file.document, twin.source.file.document];
  const place = `${other === file ? 'line ' : `${other.path}:`}${other.position(twin.rule.span.start).line}`;
  const rest =
    more.length > 0
      ? `, and this file repeats ${plural(more.length, 'more rule')} of ${other === file ? 'its own' : 'that one'}`
      : '';
  return {
    check: 'upkeep/duplicate',
    severity: 'notice',
    file,
    span: rule.span,
    agents: agentsLoadingBoth(source, twin.source),
    message: `This rule repeats the one at ${place}${rest}. The agent is sent both, and an edit to one leaves the other behind.`,
    help: 'Keep each rule in one place.',
    related: [twin, ...more.slice(0, MAX_LISTED).map(([later]) => later)].map((item) => ({
      file: item.source.file.document,
      span: item.rule.span,
      message: clip(item.rule.text, 120),
    })),
    evidence: evidenceOf(rule.text),
    otherEvidence: more.map(([later]) => evidenceOf(later.rule.text)),
    excess: more.length + 1,
    causes: other.scope === 'project' && other !== file ? [other.path] : undefined,
  };
}

const example = (entry: string): Record<string, string> => ({
  '.agents/rules/commits.md': exampleRule('When you commit', 'Run the linter before you commit.'),
  '.agents/rules/style.md': exampleRule('When you write code', entry),
});

export const duplicate: Check = {
  id: 'upkeep/duplicate',
  summary: 'Two rules that one agent loads together say nearly the same.',
  why: 'A repeated rule costs context, and the copies drift apart until they contradict each other. Two items are near-duplicates when they share four fifths of their words. Copies kept for different agents do not count, nor do lists of packages or paths. It is one notice for each pair of files.',
  remedy: 'Keep the rule in one place.',
  examples: () => ({
    wrong: { files: example('Before you commit, run the linter.') },
    right: { files: example('Keep functions short.') },
  }),
  run({ model, focus }) {
    if (focus && !mayRepeat(focus)) return [];
    const sources = SCOPE_ORDER.flatMap((scope) =>
      model.files.filter(({ document }) => document.scope === scope).flatMap((file) => toSource(file) ?? []),
    );
    const items = sources.flatMap((source) =>
      source.file.document
        .derive(source.isSnotras ? findSnotraRules : findProseRules)
        .map((rule) => ({ source, rule })),
    );
    const twins = findNearDuplicates(items, ({ rule }) => rule.words, repeats);
    const nameOf = ({ source: { file } }: Item): string => `${file.document.scope} ${file.document.path}`;
    return Array.from(groupBy(twins, (pair) => pair.map(nameOf).join('\0')).values(), draftFor);
  },
};
