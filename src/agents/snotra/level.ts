import type { Draft } from '../../core/finding.js';
import { count } from '../../core/words.js';
import type { AgentFile } from '../agent.js';
import { entryOf, findHeader } from '../header/header.js';
import { aboutTotal, totalLength } from '../loading/budgets.js';
import type { Loader } from '../loading/loader.js';
import type { Treatment } from '../loading/treatment.js';
import type { SnotraSource } from './folder.js';
import { SNOTRA } from './limits.js';
import { readSnotraRule } from './rule.js';

const BUDGET = count(SNOTRA.always);

function overBudget(place: Pick<Draft, 'file'>, size: number, message: string): Omit<Draft, 'agents'> {
  return {
    check: 'load/always-budget',
    severity: 'error',
    message,
    help: 'Shorten the always-on rules, or drop `always` from those that a description can call up.',
    evidence: 'Snotra always',
    excess: size - SNOTRA.always,
    isTotal: true,
    ...place,
  };
}

function budgetFaults(files: readonly AgentFile[]): Omit<Draft, 'agents'>[] {
  const faults = files
    .filter(({ text }) => text.length > SNOTRA.always)
    .map(({ document, text }) => {
      const message = `This rule alone has ${count(text.length)} characters, and Snotra's always-on rules may have ${BUDGET} together. It is sent only when the model asks for it.`;
      const span = entryOf(document.derive(findHeader), 'always');
      return {
        ...overBudget({ file: document }, text.length, message),
        span,
        evidence: 'Snotra always alone',
        isTotal: false,
      };
    });
  // A rule that can never fit takes no room from the others.
  const others = files.filter(({ text }) => text.length <= SNOTRA.always);
  const [total, place] = [totalLength(others), aboutTotal(others)];
  if (total <= SNOTRA.always || !place) return faults;
  const message = `The ${count(others.length)} always-on rules have ${count(total)} characters together, and Snotra allows ${BUDGET}. Those that no longer fit, likely the ones changed last, are sent only when the model asks for them.`;
  return [...faults, overBudget(place, total, message)];
}

function demoted(treatment: Treatment): Treatment {
  return { ...treatment, mode: 'on-demand', reason: `it does not fit the always budget of ${BUDGET} characters` };
}

/** Loads the rules of the project or of the home folder. Snotra fills the budget by age, which git does not keep. */
export function loadLevel(loader: Loader, label: string, sources: readonly SnotraSource[]): void {
  const wanted: AgentFile[] = [];
  let [used, asked] = [0, 0];
  for (const source of sources) {
    const { mode, text } = source.document.derive(readSnotraRule);
    const size = mode === 'always' ? text.length : 0;
    const fits = used + size <= SNOTRA.always;
    const file = loader.add(source, 'rule', readSnotraRule, {
      quiet: source.quiet,
      adjust: fits ? undefined : demoted,
    });
    if (size > 0 && !source.quiet) wanted.push(file);
    asked += size;
    if (fits) used += size;
  }
  if (sources.length > 0) loader.budgets.push({ label, used: asked, limit: SNOTRA.always, unit: 'characters' });
  loader.report(() => budgetFaults(wanted));
}
