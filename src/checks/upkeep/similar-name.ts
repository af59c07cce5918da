import { distance } from 'fastest-levenshtein';
import type { AgentFile } from '../../agents/agent.js';
import { SHARED_FOLDER } from '../../agents/audience.js';
import type { Model } from '../../agents/model/model.js';
import { SNOTRA as SNOTRA_LIMITS } from '../../agents/snotra/limits.js';
import { byCodeUnit, groupBy } from '../../core/collections.js';
import type { Draft } from '../../core/finding.js';
import { isWithin, nameOf } from '../../core/paths.js';
import type { Check } from '../check.js';
import { mergeObstacle } from './merging/obstacle.js';
import { scopeDifference } from './merging/scope.js';
import { asSnotraFile, exampleRule, SNOTRA } from './snotra.js';

const MIN_PLURAL_LENGTH = 4;
const MIN_TYPO_LENGTH = 5;

function stemOf({ path }: AgentFile): string {
  return nameOf(path)
    .replace(/\.md$/, '')
    .split('-')
    .map((part) => (part.length >= MIN_PLURAL_LENGTH ? part.replace(/s$/, '') : part))
    .join('');
}

function areSimilar(a: string, b: string): boolean {
  return a === b || (Math.min(a.length, b.length) >= MIN_TYPO_LENGTH && !/\d/.test(a + b) && distance(a, b) === 1);
}

function whyUnmergeable(model: Model, from: AgentFile, into: AgentFile): string | undefined {
  if ([from, into].some(({ path }) => isWithin(path, `~/${SHARED_FOLDER}`)))
    return `other tools share ~/${SHARED_FOLDER}`;
  if (from.text.length + into.text.length >= SNOTRA_LIMITS.body) return 'together they are too long for one rule';
  return (
    mergeObstacle(model, from.document, into.document) ?? scopeDifference(from.document, into.document, model, model)
  );
}

function draftFor(model: Model, from: AgentFile, into: AgentFile): Draft {
  const obstacle = whyUnmergeable(model, from, into);
  return {
    check: 'upkeep/similar-name',
    severity: 'notice',
    file: from.document,
    agents: SNOTRA,
    message: `The name "${nameOf(from.path)}" is nearly the same as "${nameOf(into.path)}". If both cover one topic, Snotra's model may fetch one and miss the other.`,
    help:
      obstacle === undefined
        ? `Join them with \`rulevet merge ${from.path} ${into.path}\`, or give one a name that sets it apart.`
        : `Give one a name that sets it apart. They cannot be merged as they are: ${obstacle}.`,
    related: [{ file: into.document, message: 'has the similar name' }],
    evidence: stemOf(into),
    causes: [into.path],
  };
}

const commit = (): string => exampleRule('When you write a commit message', 'Use the imperative.');
const review = (): string => exampleRule('When you review a commit', 'Read the tests first.');

export const similarName: Check = {
  id: 'upkeep/similar-name',
  summary: 'Two Snotra rule files of one level have nearly the same name.',
  why: 'Names that differ by a plural, a hyphen or one letter usually mean one topic that was split by accident. It is a notice.',
  remedy: 'Join the files with `rulevet merge FROM INTO`, or rename one.',
  examples: () => ({
    wrong: { files: { '.agents/rules/commit.md': commit(), '.agents/rules/commits.md': review() } },
    right: { files: { '.agents/rules/commit.md': commit(), '.agents/rules/review.md': review() } },
  }),
  *run({ model }) {
    const rules = model.files.flatMap((file) => asSnotraFile(file) ?? []).filter(({ role }) => role === 'rule');
    // Snotra reads 50 files a folder, so comparing all pairs stays cheap.
    for (const level of groupBy(rules, ({ document }) => document.scope).values()) {
      const named = level
        .toSorted((a, b) => a.path.length - b.path.length || byCodeUnit(a.path, b.path))
        .map((file) => ({ file, stem: stemOf(file) }));
      for (const [index, { file, stem }] of named.entries()) {
        const twin = named.slice(0, index).find((other) => areSimilar(stem, other.stem));
        if (twin) yield draftFor(model, file, twin.file);
      }
    }
  },
};
