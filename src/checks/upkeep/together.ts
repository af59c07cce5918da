import { isExtra, type AgentFile } from '../../agents/agent.js';
import type { Reading, RuleFile } from '../../agents/model/model.js';
import { unique } from '../../core/collections.js';
import { isWithin, nameOf } from '../../core/paths.js';
import { isKeptBySnotra } from './snotra.js';

/** A file whose rules are compared, with the ways in which agents load it. */
export interface Source {
  readonly file: RuleFile;
  readonly readings: readonly Reading[];
  /** Whom the file is kept for. Several agents read CLAUDE.md, but it is kept for one. */
  readonly owner: string;
  readonly isSnotras: boolean;
}

function importRoot(file: AgentFile): AgentFile {
  return file.importedBy ? importRoot(file.importedBy) : file;
}

/** A file that agents find on their own is theirs, even if another agent's file imports it or links to it. */
function ownerOf({ readings: all }: RuleFile): string {
  const direct = all.filter(({ file }) => !file.importedBy);
  const readings = direct.length > 0 ? direct : all;
  const named = readings.find(({ agent, file }) => {
    const path = importRoot(file).document.path.toLowerCase();
    return `/${path}`.includes(`/.${agent.agent.id}`) || nameOf(path).startsWith(`${agent.agent.id}.`);
  });
  if (named) return named.agent.agent.id;
  // A nested AGENTS.md has fewer readers than the one at the root, but is kept for the same.
  if (readings.some(({ file }) => /^agents\./i.test(nameOf(importRoot(file).document.path)))) return 'all';
  return unique(readings.map(({ agent }) => agent.agent.id)).join();
}

/** Nothing for a skill and its files, which are a manual rather than a list of rules, or for a file that no agent loads. */
export function toSource(file: RuleFile): Source | undefined {
  const isSnotras = file.readings.some(isKeptBySnotra);
  const readings = file.readings.filter(
    (reading) =>
      isKeptBySnotra(reading) ||
      (file.agents.includes(reading.agent.agent.id) &&
        reading.file.mode !== 'not-loaded' &&
        !isExtra(reading.file) &&
        reading.agent.agent.id !== 'skills' &&
        importRoot(reading.file).role !== 'skill'),
  );
  if (readings.length === 0 && file.document.scope !== 'shared') return undefined;
  return { file, readings, isSnotras, owner: isSnotras ? 'snotra' : ownerOf(file) };
}

/** Whether `wide` is there whenever `narrow` is, so that a rule in both is sent twice. */
function covers(wide: AgentFile, narrow: AgentFile): boolean {
  if (!isWithin(narrow.folder ?? '', wide.folder ?? '')) return false;
  if (wide.mode === 'always') return true;
  if (wide.mode !== 'paths') return false;
  const { globs = [] } = wide;
  if (globs.length === 0) return true;
  return narrow.mode === 'paths' && globs.some((glob) => /^\*\*(?:\/\*)?$/.test(glob) || narrow.globs?.includes(glob));
}

/** The agents that get both files at once. None for copies that are kept for different agents. */
export function agentsLoadingBoth(a: Source, b: Source): string[] {
  const [scopeA, scopeB] = [a.file.document.scope, b.file.document.scope];
  if (a === b || scopeB === 'shared') return [...a.file.agents];
  if (scopeA === scopeB && a.owner !== b.owner) return [];
  const together = a.readings.filter(({ agent, file }) =>
    b.readings.some(
      (other) =>
        other.agent === agent && ((a.isSnotras && b.isSnotras) || covers(file, other.file) || covers(other.file, file)),
    ),
  );
  return unique(together.map(({ agent }) => agent.agent.id));
}
