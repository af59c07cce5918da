import type { Draft } from '../../finding.js';
import { once } from '../../lazy.js';
import { count } from '../../words.js';
import type { AgentFile, Budget } from '../agent.js';

export const CHARACTERS_PER_TOKEN = 4;

const MAX_RELATED = 5;

export function totalLength(files: readonly AgentFile[]): number {
  return files.reduce((sum, { text }) => sum + text.length, 0);
}

/** A budget that is measured when somebody looks at it. */
export function lazyBudget(label: string, limit: number, unit: Budget['unit'], measure: () => number): Budget {
  const used = once(measure);
  return {
    label,
    limit,
    unit,
    get used() {
      return used();
    },
  };
}

/** The project's files that an agent sends with every request. */
export function alwaysOn(files: readonly AgentFile[]): AgentFile[] {
  return files.filter(({ document, mode }) => document.scope === 'project' && mode === 'always');
}

/** Places a finding about a total on the largest file, and names the next largest. */
export function aboutTotal(
  files: readonly AgentFile[],
): Pick<Draft, 'file' | 'related' | 'causes' | 'isTotal'> | undefined {
  const [largest, ...others] = files.toSorted((a, b) => b.text.length - a.text.length);
  if (!largest) return undefined;
  return {
    file: largest.document,
    related: others
      .slice(0, MAX_RELATED)
      .map(({ document, text }) => ({ file: document, message: `adds ${count(text.length)} characters` })),
    causes: files.map(({ document }) => document.path),
    isTotal: true,
  };
}
