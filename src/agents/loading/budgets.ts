import type { Draft } from '../../core/finding.js';
import { once } from '../../core/lazy.js';
import { count } from '../../core/words.js';
import type { AgentFile, Budget } from '../agent.js';
import type { Loader } from './loader.js';

const CHARACTERS_PER_TOKEN = 4;

const MAX_RELATED = 5;

export function totalLength(files: readonly AgentFile[]): number {
  return files.reduce((sum, { text }) => sum + text.length, 0);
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

export interface AlwaysBudget extends Omit<Budget, 'used'>, Pick<Draft, 'severity' | 'help'> {
  readonly message: (used: string, limit: string) => string;
}

/** A budget for all that an agent always sends. The finding counts the project's part only, which is the same for all. */
export function addAlwaysBudget(loader: Loader, { label, limit, unit, severity, help, message }: AlwaysBudget): void {
  const measure = (files: readonly AgentFile[]): number =>
    Math.ceil(totalLength(files) / (unit === 'tokens' ? CHARACTERS_PER_TOKEN : 1));
  const used = once(() => measure(loader.files.filter(({ mode }) => mode === 'always')));
  loader.budgets.push({
    label,
    limit,
    unit,
    get used() {
      return used();
    },
  });
  loader.report(() => {
    const files = alwaysOn(loader.files);
    const [total, place] = [measure(files), aboutTotal(files)];
    if (total <= limit || !place) return [];
    const evidence = `${loader.id} always`;
    return [
      {
        ...place,
        check: 'load/always-budget',
        severity,
        message: message(count(total), count(limit)),
        help,
        evidence,
        excess: total - limit,
        unit: unit === 'tokens' ? 'token' : undefined,
      },
    ];
  });
}
